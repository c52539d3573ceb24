//! One definition per parameter: its doc comment, default and range feed validation, serde, the schema and bindings.

use crate::limits::{MAX_LENGTH, MAX_SEGMENTS};
use crate::{Angle, Error, Result};

/// Settings with ranges: a plain struct, or a choice of one.
pub trait Parameters {
    /// Checks each field against its range, and fields against each other. Calls that take parameters do
    /// this themselves.
    fn validate(&self) -> Result<()>;
}

/// The values that a numeric parameter may take. NaN is in no range.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The lower end.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// Whether the lower end is allowed too.
    pub min_included: bool,
}

pub(crate) const LENGTH: Range = Range::between(0.0, MAX_LENGTH as f64);
pub(crate) const POSITIVE: Range = Range::above(0.0, MAX_LENGTH as f64);
pub(crate) const SIGNED: Range = Range::between(-MAX_LENGTH as f64, MAX_LENGTH as f64);
pub(crate) const FRACTION: Range = Range::between(0.0, 1.0);
pub(crate) const SWEEP: Range = Range::between(0.0, 360.0);
pub(crate) const UV_SET: Range = Range::between(0.0, 7.0);
pub(crate) const COUNT: Range = Range::between(1.0, MAX_SEGMENTS as f64);

impl Range {
    pub(crate) const fn between(min: f64, max: f64) -> Self {
        Self { min, max, min_included: true }
    }

    pub(crate) const fn above(min: f64, max: f64) -> Self {
        Self { min, max, min_included: false }
    }

    #[cfg_attr(not(meshwright_small), inline(always))]
    #[cfg_attr(meshwright_small, inline)]
    pub(crate) fn check(self, name: &'static str, value: &impl Numbers) -> Result<()> {
        value.try_each(&mut |number| {
            let above_min = if self.min_included { number >= self.min } else { number > self.min };
            if above_min && number <= self.max { Ok(()) } else { Err(self.refuse(name, number)) }
        })
    }

    #[cold]
    fn refuse(self, name: &'static str, number: f64) -> Error {
        let (need, bound) = match () {
            () if !number.is_finite() => {
                return Error::parameter(name, format!("must be a finite number, not {number}"));
            }
            () if number > self.max => ("at most", self.max),
            () if self.min_included => ("at least", self.min),
            () => ("more than", self.min),
        };
        // Most values began as `f32`, whose widened digits the user never typed.
        let typed = if number.fract() == 0.0 && number.abs() < 1e10 {
            number.to_string()
        } else {
            format!("{:?}", number as f32)
        };
        Error::parameter(name, format!("must be {need} {bound}, not {typed}"))
    }
}

/// Writes the range into a field's schema, or into its items' for an array.
#[cfg(feature = "schemars")]
impl schemars::transform::Transform for Range {
    fn transform(&mut self, schema: &mut schemars::Schema) {
        if let Some(Ok(items)) = schema.get_mut("items").map(TryInto::try_into) {
            return self.transform(items);
        }
        schema.remove("minimum");
        let lower = if self.min_included { "minimum" } else { "exclusiveMinimum" };
        schema.insert(lower.into(), self.min.into());
        schema.insert("maximum".into(), self.max.into());
    }
}

/// A field made of numbers, all of which share one range.
pub(crate) trait Numbers {
    fn try_each(&self, check: &mut impl FnMut(f64) -> Result<()>) -> Result<()>;
}

macro_rules! scalar_numbers {
    ($($scalar:ty),*) => {$(
        impl Numbers for $scalar {
            #[inline(always)]
            fn try_each(&self, check: &mut impl FnMut(f64) -> Result<()>) -> Result<()> {
                check(f64::from(*self))
            }
        }
    )*};
}
scalar_numbers!(f32, f64, u32);

impl Numbers for Angle {
    #[inline]
    fn try_each(&self, check: &mut impl FnMut(f64) -> Result<()>) -> Result<()> {
        self.degrees().try_each(check)
    }
}

macro_rules! nested_numbers {
    ($([$($generics:tt)*] $container:ty),*) => {$(
        impl<T: Numbers, $($generics)*> Numbers for $container {
            #[inline(always)]
            fn try_each(&self, check: &mut impl FnMut(f64) -> Result<()>) -> Result<()> {
                self.iter().try_for_each(|item| item.try_each(check))
            }
        }
    )*};
}
nested_numbers!([] Option<T>, [] Vec<T>, [const N: usize] [T; N]);

/// Defines a parameter struct. A field reads `name: Type = default, in RANGE;`, the range being optional,
/// and a trailing `check method;` names a method for rules that span fields.
macro_rules! parameters {
    (
        $(#[doc = $doc:expr])*
        $(#[derive($($derive:ident),*)])?
        pub struct $name:ident {
            $($(#[doc = $field_doc:expr])* $field:ident: $type:ty = $default:expr $(, in $range:expr)?;)*
        }
        $(check $check:ident;)?
    ) => {
        // A glob, since a module may define several of these.
        #[cfg(feature = "bevy_reflect")]
        #[allow(unused_imports)]
        use bevy_reflect::std_traits::*;

        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq $($(, $derive)*)?)]
        #[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
        #[cfg_attr(feature = "bevy_reflect", reflect(Default, no_auto_register, no_field_bounds))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        pub struct $name {
            $(
                $(#[doc = $field_doc])*
                $(#[cfg_attr(feature = "schemars", schemars(transform = Clone::clone(&$range)))])?
                pub $field: $type,
            )*
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::Parameters for $name {
            #[cfg_attr(not(meshwright_small), inline(always))]
            #[cfg_attr(meshwright_small, inline)]
            fn validate(&self) -> $crate::Result<()> {
                $($($range.check(stringify!($field), &self.$field)?;)?)*
                $(self.$check()?;)?
                Ok(())
            }
        }

        const _: () = {
            use $crate::plain::{self, Definition, Field, Kind, Plain, Reader, Type};

            impl Plain for $name {
                const TYPE: Type = Type::Named(|| {
                    let fields = vec![$(Field::of::<$type>(
                        stringify!($field),
                        concat!($($field_doc, "\n",)*),
                        &[$($range)?],
                        &$default,
                    ),)*];
                    Definition::of::<Self>(stringify!($name), concat!($($doc, "\n",)*), Kind::Struct(fields))
                });
                const WORDS: Option<usize> = plain::all_of(&[$(<$type>::WORDS,)*]);

                #[inline]
                fn read(reader: &mut Reader<'_>, _: &'static str) -> Self {
                    Self { $($field: Plain::read(reader, stringify!($field)),)* }
                }

                fn write(&self, words: &mut Vec<u32>) {
                    $(self.$field.write(words);)*
                }
            }
        };
    };
}

/// Defines a parameter that is one of a few names. Bindings store it by position, so new names go last.
macro_rules! choice {
    (
        $(#[doc = $doc:expr])*
        $(#[derive($derive:ident)])?
        pub enum $name:ident {
            $($(#[doc = $variant_doc:expr])* $(#[default $($nothing:tt)*])? $variant:ident,)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash $(, $derive)?)]
        #[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
        pub enum $name {
            $($(#[doc = $variant_doc])* $(#[default $($nothing)*])? $variant,)*
        }

        const _: () = {
            use $crate::plain::{Definition, Kind, Plain, Reader, Type};

            impl Plain for $name {
                const TYPE: Type = Type::Named(|| {
                    let kind = Kind::choice(&[$((stringify!($variant), concat!($($variant_doc, "\n",)*)),)*]);
                    Definition::of::<Self>(stringify!($name), concat!($($doc, "\n",)*), kind)
                });
                const WORDS: Option<usize> = Some(1);

                #[inline]
                fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
                    let all = [$(Self::$variant,)*];
                    all[reader.tag(name, all.len())]
                }

                fn write(&self, words: &mut Vec<u32>) {
                    words.push(*self as u32);
                }
            }
        };
    };
}

/// Defines an enum that is any one of some parameter structs. Binary formats and bindings store it by position,
/// so new ones go last. A variant reads `Struct` or, to go by another name, `Name(Struct)`.
macro_rules! any_of {
    (
        $(#[doc = $doc:expr])*
        $(#[derive($derive:ident)])?
        pub enum $name:ident { $($variant:ident $(($type:ident))?,)* }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq $(, $derive)?)]
        #[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum $name {
            $(
                #[doc = concat!("See [`", $crate::parameters::held!(name $($type)? $variant), "`].")]
                #[cfg_attr(feature = "schemars", schemars(description = ""))]
                $variant($crate::parameters::held!(type $($type)? $variant)),
            )*
        }

        impl $crate::Parameters for $name {
            fn validate(&self) -> $crate::Result<()> {
                match self {
                    $(Self::$variant(variant) => $crate::Parameters::validate(variant),)*
                }
            }
        }

        impl $name {
            /// One of each, with default parameters.
            pub fn catalogue() -> Vec<Self> {
                vec![$(Self::$variant(Default::default()),)*]
            }
        }

        $(impl From<$crate::parameters::held!(type $($type)? $variant)> for $name {
            #[inline]
            fn from(variant: $crate::parameters::held!(type $($type)? $variant)) -> Self {
                Self::$variant(variant)
            }
        })*

        $crate::plain::plain_union!(concat!($($doc, "\n",)*), $name {
            $("", $variant($crate::parameters::held!(type $($type)? $variant)),)*
        });
    };
}

/// The struct that a variant of [`any_of`] holds, or its name.
macro_rules! held {
    (type $type:ident $($variant:ident)?) => {
        $type
    };
    (name $type:ident $($variant:ident)?) => {
        stringify!($type)
    };
}

pub(crate) use {any_of, choice, held, parameters};
