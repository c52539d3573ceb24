//! Models and recipes for Meshwright, to and from files.
//!
//! Start at [`Model`], which opens any [`Format`], edits it and encodes it as [`Outputs`] to write. A [`Scene`] is
//! what a model shows, as plain data. The feature `recipe` adds the module of that name.
#![forbid(unsafe_code)]
// The formats share helpers, of which a build with only some formats uses only some.
#![cfg_attr(
    not(all(
        feature = "draco",
        feature = "fbx",
        feature = "obj",
        feature = "recipe",
        feature = "stl",
        feature = "svg"
    )),
    allow(dead_code, unused_imports)
)]

mod color;
mod engine;
mod error;
mod export;
#[cfg(feature = "fbx")]
mod fbx;
mod format;
mod gltf;
mod input;
mod inspect;
pub mod limits;
mod model;
#[cfg(feature = "obj")]
mod obj;
mod outputs;
#[cfg(feature = "ply")]
mod ply;
#[cfg(feature = "_polygons")]
mod polygons;
#[cfg(feature = "recipe")]
pub mod recipe;
pub mod scene;
#[cfg(feature = "stl")]
mod stl;
mod storage;
#[cfg(feature = "_surfaces")]
mod surface;
pub mod svg;
#[cfg(any(feature = "obj", feature = "stl"))]
mod text;
mod vertex_textures;

pub use engine::Engine;
pub use error::{Error, Result, Warning};
pub use format::Format;
pub use gltf::{WireLook, WireStyle};
pub use inspect::{Extent, Faults, Report};
pub use model::Model;
pub use outputs::Outputs;
pub use scene::Scene;
pub use vertex_textures::VertexTextures;

/// Compiles and runs the manual's examples.
#[cfg(all(doctest, feature = "recipe"))]
#[doc = include_str!("../../../docs/formats.md")]
#[doc = include_str!("../../../docs/recipes.md")]
struct Manual;
