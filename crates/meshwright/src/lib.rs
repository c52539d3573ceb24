//! Procedural meshes for games: shapes, skill indicators, flags and wireframes.
//!
//! ```
//! use meshwright::{FlatShape, Mesh, Plane, Sector, ShapeOptions, degrees};
//!
//! let on_ground = ShapeOptions { plane: Plane::Xz, ..Default::default() };
//! let mut mesh = Mesh::new();
//! for frame in 1..=60 {
//!     let cone = Sector::new(10.0, degrees(frame as f32 * 1.5));
//!     cone.mesh_into(&on_ground, &mut mesh)?; // reuses the mesh's buffers
//! }
//! assert!((mesh.area() - 78.54).abs() < 0.2);
//! # Ok::<(), meshwright::Error>(())
//! ```
//!
//! Space is right-handed, in metres: +X right, +Y up, forward −Z. Fronts are counter-clockwise and V runs
//! down the texture. [`Convention`] converts to and from what an engine expects.
#![forbid(unsafe_code)]
#![cfg_attr(meshwright_small, feature(optimize_attribute))]

mod error;
pub mod limits;
mod math;
mod parameters;
pub mod plain;

pub mod mesh;
pub mod region;
pub mod shape;

pub mod indicator;
pub mod motion;
pub mod wireframe;

pub mod shading;

pub use error::{Error, Result};
pub use indicator::{Cast, Indicator};
pub use math::{Affine, Angle, Bounds, Plane, degrees, radians};
pub use mesh::{Convention, Mesh, MeshParts, Transform};
pub use motion::{Cloth, Flag, Sway, Tween, Wave};
pub use parameters::Parameters;
pub use region::Region;
pub use shape::catalogue::*;
pub use shape::{FlatShape, ShapeOptions, SolidShape, UvMode};
pub use wireframe::Wireframe;

/// Changes whenever any shape, indicator, hit verdict or motion gives other bits for the same input.
///
/// Builds with the same value agree exactly, on x86-64, AArch64 and wasm alike. A server and its clients, or
/// lockstep peers, can compare it when they connect.
pub const DETERMINISM_HASH: u64 = 0xce9c_ac5d_8324_e4e0;

/// Compiles and runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/shapes.md")]
#[doc = include_str!("../../../docs/solids.md")]
#[doc = include_str!("../../../docs/indicators.md")]
#[doc = include_str!("../../../docs/operations.md")]
#[doc = include_str!("../../../docs/flags.md")]
#[doc = include_str!("../../../docs/wireframes.md")]
struct Manual;
