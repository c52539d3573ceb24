//! Stanford PLY.

mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
