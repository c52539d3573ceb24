//! Stanford PLY.

mod read;

pub(crate) use read::read;
