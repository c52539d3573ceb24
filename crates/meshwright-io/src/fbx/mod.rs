//! Autodesk FBX. ufbx parses it, and resolves its axes, units, pivots and curves.

mod animation;
mod geometry;
mod material;
mod read;
mod record;
mod stage;
mod write;
mod write_geometry;

pub(crate) use read::read;
pub(crate) use write::write;
