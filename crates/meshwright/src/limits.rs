//! The largest inputs accepted. Each is checked before anything is allocated.

use crate::{Error, Result};

/// Vertices in one mesh.
pub const MAX_VERTICES: usize = 1 << 26;
/// Triangles in one mesh.
pub const MAX_TRIANGLES: usize = 1 << 27;
/// Segments along a curved edge. Past this, `f32` cannot tell neighbouring vertices apart.
pub const MAX_SEGMENTS: usize = 1 << 24;
/// Any length or coordinate given as a parameter, in metres.
pub const MAX_LENGTH: f32 = 1e9;
/// Points in a polygon's rings, in all the outlines of a compound shape, or around a stroke. A path may have a
/// quarter as many dashes.
pub const MAX_OUTLINE_POINTS: usize = 1 << 22;
/// Points in a profile that is revolved or swept.
pub const MAX_PROFILE_POINTS: usize = 1 << 14;
/// Points along a sweep's path, once its curves are cut into segments.
pub const MAX_PATH_POINTS: usize = 1 << 22;
/// Lengths in a pattern of dashes and gaps.
pub const MAX_DASH_LENGTHS: usize = 256;
/// Compound shapes and outlines inside each other.
pub const MAX_NESTING: usize = 32;
/// Points in all the walls of one index.
pub const MAX_WALLS: usize = 1 << 24;
/// Sides of an indicator's visible outline, where it is drawn with a border or the distance to its edge.
pub const MAX_BORDER_SIDES: usize = 1 << 13;
/// Heights in a heightfield: more than 16,385 × 16,385.
pub const MAX_HEIGHTS: usize = 1 << 29;
/// Frames in a baked loop.
pub const MAX_FRAMES: usize = 4096;
/// Points at which a flag is pinned, besides its edges and corners.
pub const MAX_PIN_POINTS: usize = 64;
/// Vertices in one piece of cloth.
pub const MAX_CLOTH_VERTICES: usize = 1 << 20;
/// Particles times pins in a flat piece of cloth.
pub const MAX_CLOTH_TETHERS: usize = 1 << 30;
/// Millions of particles times substeps that one call may simulate: several minutes' work.
pub const MAX_CLOTH_WORK: usize = 50_000;
/// Texels along a side of a vertex animation texture.
pub const MAX_TEXTURE_SIDE: usize = 16_384;

#[inline]
pub(crate) fn check(what: &'static str, count: u64, limit: usize) -> Result<usize> {
    // The fuzzer's build has far lower limits, so that a slow run there is work that no limit guards.
    let limit = match limit {
        MAX_CLOTH_WORK if cfg!(meshwright_fuzz) => 1,
        MAX_CLOTH_VERTICES.. if cfg!(meshwright_fuzz) => limit >> 10,
        _ => limit,
    };
    if count <= limit as u64 { Ok(count as usize) } else { Err(Error::TooLarge { what, count, limit }) }
}

#[inline]
pub(crate) fn check_mesh_size(vertices: u64, triangles: u64) -> Result<(usize, usize)> {
    Ok((check("vertices", vertices, MAX_VERTICES)?, check("triangles", triangles, MAX_TRIANGLES)?))
}
