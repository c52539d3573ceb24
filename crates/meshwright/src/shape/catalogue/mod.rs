//! Every built-in shape. The command line, recipes, the schema and every host follow this list.

mod arc;
mod arrow;
mod capsule;
mod compound;
mod cone;
mod cross;
mod cuboid;
mod cylinder;
mod disc;
mod ellipse;
mod grid;
mod icosphere;
mod lane;
mod outline;
mod pinwheel;
mod polygon;
mod rectangle;
mod regular_polygon;
mod revolve;
mod ribbon;
mod ring;
mod rounded_rectangle;
mod sector;
mod skillshot;
mod sphere;
mod star;
mod stroke;
mod sweep;
mod torus;
mod trajectory;
mod triangle;
mod tube;

use super::form::{Define, Form};
use super::{FlatShape, ShapeOptions, SolidShape};
use crate::parameters::any_of;
use crate::{Mesh, Result};

/// A line reads `file::Struct is flat`, or `file::Struct` for a solid, or `file::Name(Struct)` to rename one.
macro_rules! catalogue {
    ($($module:ident::$shape:ident $(($type:ident))? $(is $flat:ident)?,)*) => {
        $(pub use $module::*;)*

        any_of! {
            /// Any built-in shape, flat or solid, for choosing one at run time or storing it.
            pub enum AnyShape { $($shape $(($type))?,)* }
        }

        impl AnyShape {
            /// Replaces the contents of `mesh`, as the shape's own `mesh_into` does.
            pub fn mesh_into(&self, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
                match self {
                    $(Self::$shape(shape) => shape.mesh_into(options, mesh),)*
                }
            }

            /// Whether the field of [`ShapeOptions`] called `option` has a meaning for this kind of shape. One that has
            /// none is refused unless left at its default, so an editor should hide it.
            pub fn takes(&self, option: &str) -> bool {
                match self {
                    $(Self::$shape(_shape) => takes!(_shape, option $(, $flat)?),)*
                }
            }
        }

        flat_catalogue!($($($shape is $flat,)?)*);
    };
}

macro_rules! takes {
    ($shape:ident, $option:ident, flat) => {
        true
    };
    ($shape:ident, $option:ident) => {
        super::solid::takes($shape, $option)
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
    stroke::Stroke is flat,
    outline::Outline is flat,
    cuboid::Box(Cuboid),
    sphere::Sphere,
    icosphere::Icosphere,
    cylinder::Cylinder,
    cone::Cone,
    capsule::Capsule,
    torus::Torus,
    revolve::Revolve,
    tube::Tube,
    ribbon::Ribbon,
    sweep::Sweep,
    trajectory::Trajectory,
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
