//! Parameters as 32-bit words, which is how C, C# and JavaScript pass them. Only bindings need this module.
//!
//! | Type | Words |
//! |---|---|
//! | `f32`, [`Angle`] in degrees, `u32`, `bool` | one |
//! | a choice of names | its position, from 0 |
//! | a struct or an array | each field or item in turn |
//! | `Vec` | a count, then each item |
//! | a union, such as [`Shape`](crate::Shape) | the variant's position, then its value |
//! | `Option` | 0 or 1, then any value |
//!
//! A union or option with no list in it is padded to its largest form. So a type without lists has a fixed size,
//! and is laid out exactly as a C struct.
//!
//! ```
//! use meshwright::plain::Plain;
//! use meshwright::{Sector, degrees};
//!
//! let words = [10f32.to_bits(), 90f32.to_bits(), 0, 0];
//! assert_eq!(Sector::from_words(&words)?, Sector::new(10.0, degrees(90.0)));
//! # Ok::<(), meshwright::Error>(())
//! ```

mod describe;

pub use crate::parameters::Range;
pub use describe::{Definition, Field, Kind, Type, Variant};

use crate::limits::{self, MAX_NESTING};
use crate::{Angle, Error, Result, degrees};

/// A value that has a form as words.
pub trait Plain: Sized {
    /// What the words mean, for generating bindings.
    const TYPE: Type;
    /// How many words every value takes, unless there is a list in it.
    const WORDS: Option<usize>;

    /// Takes one value's words. `name` is what an error calls it.
    fn read(reader: &mut Reader<'_>, name: &'static str) -> Self;

    /// Appends the value's words.
    fn write(&self, words: &mut Vec<u32>);

    /// The value that `words` are, all of them. Ranges are checked by the call that the value is given to.
    #[inline]
    fn from_words(words: &[u32]) -> Result<Self> {
        let mut reader = Reader::new(words);
        let value = Self::read(&mut reader, "parameters");
        reader.finish().map(|()| value)
    }

    /// The value's words.
    fn to_words(&self) -> Vec<u32> {
        let mut words = Vec::new();
        self.write(&mut words);
        words
    }
}

/// Reads values one after another. After a fault it gives zeros, and [`finish`](Self::finish) tells of it.
#[derive(Debug)]
pub struct Reader<'a> {
    words: &'a [u32],
    at: usize,
    open_lists: u64,
    fault: Option<Error>,
}

impl<'a> Reader<'a> {
    /// Starts at the first word.
    #[inline]
    pub fn new(words: &'a [u32]) -> Self {
        Self { words, at: 0, open_lists: 0, fault: None }
    }

    /// Succeeds if all the words were read, and made sense.
    #[inline]
    pub fn finish(self) -> Result<()> {
        self.fault.map_or_else(|| Error::check_length("words", self.words.len(), self.at), Err)
    }

    #[inline]
    fn word(&mut self) -> u32 {
        self.at += 1;
        self.words.get(self.at - 1).copied().unwrap_or(0)
    }

    #[cold]
    fn fail(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
        self.words = &[];
    }

    /// A position among `count` names or variants.
    #[inline]
    pub(crate) fn tag(&mut self, name: &'static str, count: usize) -> usize {
        let tag = self.word() as usize;
        if tag < count {
            return tag;
        }
        self.fail(Error::parameter(
            name,
            format!("must be one of the choices 0 to {}, not {tag}", count - 1),
        ));
        0
    }

    /// Reads a union or option of type `T` with `read`, and skips its padding.
    #[inline]
    pub(crate) fn padded<T: Plain>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.at;
        let value = read(self);
        self.at = T::WORDS.map_or(self.at, |words| start + words);
        value
    }
}

/// Writes one form of the union or option `T`.
pub(crate) fn write_tagged<T: Plain>(tag: usize, value: Option<&impl Plain>, words: &mut Vec<u32>) {
    let start = words.len();
    words.push(tag as u32);
    value.into_iter().for_each(|value| value.write(words));
    words.resize(T::WORDS.map_or(words.len(), |size| start + size), 0);
}

/// The size of a struct with these fields.
pub(crate) const fn all_of(sizes: &[Option<usize>]) -> Option<usize> {
    match sizes {
        [] => Some(0),
        [Some(first), rest @ ..] if let Some(rest) = all_of(rest) => Some(*first + rest),
        _ => None,
    }
}

/// The size of a union with these variants.
pub(crate) const fn one_of(sizes: &[Option<usize>]) -> Option<usize> {
    match sizes {
        [] => Some(1),
        [Some(first), rest @ ..] if let Some(rest) = one_of(rest) => {
            Some(if *first < rest { rest } else { *first + 1 })
        }
        _ => None,
    }
}

macro_rules! one_word {
    ($($scalar:ty: $type:ident, $from_word:expr, $to_word:expr;)*) => {$(
        impl Plain for $scalar {
            const TYPE: Type = Type::$type;
            const WORDS: Option<usize> = Some(1);

            #[inline]
            fn read(reader: &mut Reader<'_>, _: &'static str) -> Self {
                $from_word(reader.word())
            }

            fn write(&self, words: &mut Vec<u32>) {
                words.push($to_word(*self));
            }
        }
    )*};
}

one_word! {
    f32: F32, f32::from_bits, f32::to_bits;
    u32: U32, u32::from, u32::from;
    bool: Bool, |word| word != 0, u32::from;
    Angle: Angle, |word| degrees(f32::from_bits(word)), |angle: Angle| angle.degrees().to_bits();
}

impl<T: Plain, const N: usize> Plain for [T; N] {
    const TYPE: Type = Type::Array(&T::TYPE, N);
    const WORDS: Option<usize> = all_of(&[T::WORDS; N]);

    #[inline]
    fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
        std::array::from_fn(|_| T::read(reader, name))
    }

    fn write(&self, words: &mut Vec<u32>) {
        self.iter().for_each(|item| item.write(words));
    }
}

impl<T: Plain> Plain for Option<T> {
    const TYPE: Type = Type::Option(&T::TYPE);
    const WORDS: Option<usize> = one_of(&[T::WORDS]);

    #[inline]
    fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
        reader.padded(|reader| bool::read(reader, name).then(|| T::read(reader, name)))
    }

    fn write(&self, words: &mut Vec<u32>) {
        write_tagged::<Self>(self.is_some().into(), self.as_ref(), words);
    }
}

impl<T: Plain> Plain for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
    const WORDS: Option<usize> = None;

    fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
        let (count, mut items) = (reader.word(), Vec::new());
        reader.open_lists += 1;
        // The deepest compound may hold a polygon, which is a list of lists.
        if let Err(fault) = limits::check("lists inside each other", reader.open_lists, MAX_NESTING + 2) {
            reader.fail(fault);
        }
        for _ in 0..count {
            if reader.at >= reader.words.len() {
                reader.fail(Error::Length { stream: name, len: items.len(), expected: count as usize });
                break;
            }
            items.push(T::read(reader, name));
        }
        reader.open_lists -= 1;
        items
    }

    fn write(&self, words: &mut Vec<u32>) {
        words.push(self.len() as u32);
        self.iter().for_each(|item| item.write(words));
    }
}

/// Implements [`Plain`] for an enum whose variants each hold one value.
macro_rules! plain_union {
    ($doc:expr, $name:ident { $($variant_doc:expr, $variant:ident($type:ty),)* }) => {
        const _: () = {
            use $crate::plain::{self, Definition, Kind, Plain, Reader, Type, Variant};
            enum Tag { $($variant,)* }
            const TAGS: &[Tag] = &[$(Tag::$variant,)*];

            impl Plain for $name {
                const TYPE: Type = Type::Named(|| {
                    let variants = vec![$(Variant::of::<$type>(stringify!($variant), $variant_doc),)*];
                    Definition::of::<Self>(stringify!($name), $doc, Kind::Union(variants))
                });
                const WORDS: Option<usize> = plain::one_of(&[$(<$type>::WORDS,)*]);

                #[inline]
                fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
                    reader.padded(|reader| match TAGS[reader.tag(name, TAGS.len())] {
                        $(Tag::$variant => Self::$variant(Plain::read(reader, name)),)*
                    })
                }

                fn write(&self, words: &mut Vec<u32>) {
                    match self {
                        $(Self::$variant(value) => {
                            plain::write_tagged::<Self>(Tag::$variant as usize, Some(value), words)
                        })*
                    }
                }
            }
        };
    };
}

pub(crate) use plain_union;
