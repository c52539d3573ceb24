//! Models and recipes for Meshwright, to and from files.
#![forbid(unsafe_code)]

pub mod scene;

pub use scene::Scene;
