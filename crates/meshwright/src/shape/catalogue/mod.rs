//! Every built-in shape. The command line, recipes and the schema all follow this list.

mod arc;
mod compound;
mod cross;
mod disc;
mod ellipse;
mod grid;
mod lane;
mod pinwheel;
mod polygon;
mod rectangle;
mod ring;
mod sector;
mod skillshot;
mod triangle;

pub use compound::Part;

use super::form::{Define, Form};
use crate::{Parameters, Result};

macro_rules! catalogue {
    ($($module:ident::$shape:ident,)*) => {
        $(pub use $module::$shape;)*

        /// Any built-in shape, for choosing one at run time or storing it.
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum Shape {
            $(
                #[doc = concat!("See [`", stringify!($shape), "`].")]
                #[cfg_attr(feature = "schemars", schemars(description = ""))]
                $shape($shape),
            )*
        }

        impl Shape {
            /// One of each, with default parameters.
            pub fn catalogue() -> Vec<Shape> {
                vec![$($shape::default().into()),*]
            }
        }

        $(impl From<$shape> for Shape {
            #[inline]
            fn from(shape: $shape) -> Self {
                Self::$shape(shape)
            }
        })*

        impl Parameters for Shape {
            fn validate(&self) -> Result<()> {
                match self {
                    $(Self::$shape(shape) => shape.validate(),)*
                }
            }
        }

        impl Define for Shape {
            fn form(&self) -> Form<'_> {
                match self {
                    $(Self::$shape(shape) => shape.form(),)*
                }
            }
        }
    };
}

// Binary formats store a shape by its position here, so new ones go last.
catalogue! {
    triangle::Triangle,
    rectangle::Rectangle,
    grid::Grid,
    disc::Disc,
    ellipse::Ellipse,
    ring::Ring,
    sector::Sector,
    arc::Arc,
    pinwheel::Pinwheel,
    lane::Lane,
    skillshot::Skillshot,
    cross::Cross,
    polygon::Polygon,
    compound::Compound,
}

impl Default for Shape {
    fn default() -> Self {
        Disc::default().into()
    }
}
