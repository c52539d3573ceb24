//! Models and recipes for Meshwright, to and from files.
#![forbid(unsafe_code)]

mod error;
mod gltf;
mod input;
mod inspect;
pub mod limits;
mod model;
mod obj;
mod outputs;
#[cfg(feature = "recipe")]
pub mod recipe;
pub mod scene;

pub use error::{Error, Result, Warning};
pub use gltf::WireStyle;
pub use inspect::{Extent, Faults, Report};
pub use model::{Format, Model};
pub use outputs::Outputs;
pub use scene::Scene;
