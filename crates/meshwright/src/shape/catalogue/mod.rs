//! Every built-in shape. The command line, recipes, the schema and every host follow this list.

mod arc;
mod arrow;
mod compound;
mod cross;
mod disc;
mod ellipse;
mod grid;
mod lane;
mod pinwheel;
mod polygon;
mod rectangle;
mod regular_polygon;
mod ring;
mod rounded_rectangle;
mod sector;
mod skillshot;
mod star;
mod triangle;

pub use compound::Part;

use super::form::{Define, Form};
use super::{FlatShape, ShapeOptions};
use crate::parameters::any_of;
use crate::{Mesh, Parameters, Result};

macro_rules! catalogue {
    ($($module:ident::$shape:ident $(is $flat:ident)?,)*) => {
        $(pub use $module::$shape;)*

        any_of! {
            /// Any built-in shape, flat or solid, for choosing one at run time or storing it.
            pub enum AnyShape { $($shape,)* }
        }

        impl AnyShape {
            /// Replaces the contents of `mesh`, as the shape's own `mesh_into` does.
            pub fn mesh_into(&self, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
                match self {
                    $(Self::$shape(shape) => shape.mesh_into(options, mesh),)*
                }
            }
        }

        impl Parameters for AnyShape {
            fn validate(&self) -> Result<()> {
                match self {
                    $(Self::$shape(shape) => shape.validate(),)*
                }
            }
        }

        flat_catalogue!($($($shape is $flat,)?)*);
    };
}

macro_rules! flat_catalogue {
    ($($shape:ident is flat,)*) => {
        any_of! {
            /// Any flat shape, which is what an indicator or a compound is made of.
            pub enum Shape { $($shape,)* }
        }

        impl From<Shape> for AnyShape {
            fn from(shape: Shape) -> Self {
                match shape {
                    $(Shape::$shape(shape) => shape.into(),)*
                }
            }
        }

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

// Binary formats and bindings store a shape by its position here, so new ones go last.
catalogue! {
    triangle::Triangle is flat,
    rectangle::Rectangle is flat,
    grid::Grid is flat,
    disc::Disc is flat,
    ellipse::Ellipse is flat,
    ring::Ring is flat,
    sector::Sector is flat,
    arc::Arc is flat,
    pinwheel::Pinwheel is flat,
    lane::Lane is flat,
    skillshot::Skillshot is flat,
    cross::Cross is flat,
    polygon::Polygon is flat,
    compound::Compound is flat,
    regular_polygon::RegularPolygon is flat,
    star::Star is flat,
    rounded_rectangle::RoundedRectangle is flat,
    arrow::Arrow is flat,
}

impl Default for Shape {
    fn default() -> Self {
        Disc::default().into()
    }
}

impl Default for AnyShape {
    fn default() -> Self {
        Shape::default().into()
    }
}

impl AnyShape {
    /// A new mesh of the shape.
    pub fn mesh(&self, options: &ShapeOptions) -> Result<Mesh> {
        let mut mesh = Mesh::new();
        self.mesh_into(options, &mut mesh)?;
        Ok(mesh)
    }
}
