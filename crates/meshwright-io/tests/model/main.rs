//! Models through their files: written, read back, edited and refused.

mod artists;
mod bad_input;
mod converting;
mod fbx;
mod fixture;
mod inspect;
mod operations;
mod outputs;
mod reading;
#[cfg(feature = "svg")]
mod svg;
mod vertex_textures;
mod wire_options;
mod wireframe;
mod writing;
