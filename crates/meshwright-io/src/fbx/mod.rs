//! Autodesk FBX. ufbx parses it, and resolves its axes, units, pivots and curves.

mod animation;
mod geometry;
mod material;
mod read;

pub(crate) use read::read;
