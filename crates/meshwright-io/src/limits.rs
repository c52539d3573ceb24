//! The largest files accepted. Each limit is checked before anything is allocated.

use crate::{Error, Result};
use std::cell::Cell;

/// Bytes in one file, read or written: the most that GLB can address.
pub const MAX_FILE_BYTES: u64 = u32::MAX as u64;
/// Bytes that any model may unpack to, however small its files.
pub const BASE_UNPACKED_BYTES: u64 = 256 << 20;
/// Further bytes that a model may unpack to for each byte of its data. Sparse morph targets need the room.
pub const UNPACKED_BYTES_PER_BYTE: u64 = 128;
/// Triangles that can be measured, with every instance counted.
pub const MAX_SHOWN_TRIANGLES: u64 = 1 << 30;
/// Vertices and triangles in a file that needs a copy of the mesh for every instance.
pub const MAX_FLATTENED_ELEMENTS: u64 = 1 << 26;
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
