//! Wavefront OBJ, with its MTL and textures.

mod mtl;
mod parse;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
