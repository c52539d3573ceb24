//! The largest files and recipes accepted.

use crate::{Error, Result};
use std::cell::Cell;

/// Bytes in a model or image that is read, or in a GLB or FBX that is written: the most that GLB can address.
pub const MAX_FILE_BYTES: u64 = (1 << 32) - 1;
/// Bytes in a recipe, an SVG, or a JSON file of rings, walls or targets.
pub const MAX_TEXT_BYTES: u64 = 1 << 28;
/// Bytes that any model may unpack to, however small its files.
pub const BASE_UNPACKED_BYTES: u64 = 1 << 28;
/// Further bytes that a model may unpack to for each byte of its data. Sparse morph targets need the room.
pub const UNPACKED_BYTES_PER_BYTE: u64 = 128;
/// Texels in an image that is decoded: 16,384 × 16,384. One that is only carried along may be larger.
pub const MAX_IMAGE_TEXELS: u64 = 1 << 28;
/// GPU instances in a glTF model that is measured, drawn or written in another format.
pub const MAX_INSTANCES: u64 = 1 << 22;
/// Joints in one skin.
pub const MAX_JOINTS: u64 = 1 << 16;
/// Vertices plus triangles that can be measured, with every instance counted.
pub const MAX_MEASURED_ELEMENTS: u64 = 1 << 31;
/// Vertices plus triangles that instances add where each is copied: in OBJ, PLY, STL, a still pose, a terrain or a
/// picture.
pub const MAX_COPIED_ELEMENTS: u64 = 1 << 26;
/// Vertices in all the meshes of a recipe, counted again for each frame of a bake.
pub const MAX_RECIPE_VERTICES: u64 = 1 << 28;
/// Pieces in one merge of a recipe, counting those of the merges within it.
pub const MAX_MERGE_PIECES: u64 = 1 << 16;
/// Merges inside each other.
pub const MAX_MERGE_DEPTH: usize = 64;
/// Elements inside each other in an SVG.
pub const MAX_SVG_DEPTH: u32 = 128;
/// Points to fill, clip and mask in an SVG, each counted every time that it is handled.
pub const MAX_SVG_WORK: u64 = 1 << 25;

pub(crate) fn check(what: &str, count: u64, limit: u64) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::Refused(format!("{count} {what} is more than the limit of {limit}")))
}

/// The memory that a model may still claim. Counts and repeated references cost a file nothing, so without
/// this a few bytes could ask for any amount.
pub(crate) struct Budget(Cell<u64>);

impl Budget {
    pub fn backed_by(bytes: usize) -> Self {
        let budget = Self(Cell::new(BASE_UNPACKED_BYTES));
        budget.grant(bytes);
        budget
    }

    pub fn grant(&self, backing_bytes: usize) {
        self.0.update(|left| left + backing_bytes as u64 * UNPACKED_BYTES_PER_BYTE);
    }

    pub fn spend(&self, count: usize, bytes_each: usize) -> Result<()> {
        let left = self.0.get().checked_sub((count as u64).saturating_mul(bytes_each as u64));
        left.map(|left| self.0.set(left)).ok_or_else(overdrawn)
    }

    pub fn left(&self) -> usize {
        usize::try_from(self.0.get()).unwrap_or(usize::MAX).max(1)
    }
}

pub(crate) fn overdrawn() -> Error {
    Error::Refused("its counts ask for far more data than the file holds".into())
}
