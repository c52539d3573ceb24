//! The texture of lines, and the places in it that labels point to.
//!
//! ```text
//!        u = 0      ½       1
//! v = 0             |  open →      Clamping makes the open corner endless, so that distances of any
//!                   |  corner      size from two lines fit in it.
//!     ¼    +--------+--------
//!          |        | `-.          The square and the triangle share two labels, so quads and
//!     ½    | square | tri >        triangles can share vertices.
//!          |        | .-'
//!     ¾    +--------+--------      All of it is symmetric about v = ½, so a flipped V changes nothing.
//!                   |
//!     1             |
//! ```

use super::Wireframe;
use crate::math::{max, min};
use crate::{Parameters, Result};

/// A UV in the atlas.
pub(super) type Label = [f32; 2];

/// The labels that triangles and quads share: the square's corners in turn, then the triangle's apex.
pub(super) const CORNERS: [Label; 5] = [[0.5, 0.25], [0.5, 0.75], [0.0, 0.75], [0.0, 0.25], [1.0, 0.5]];
/// The triangle's corners, in [`CORNERS`].
pub(super) const TRIANGLE: [u8; 3] = [0, 1, 4];
/// The square's corners, in [`CORNERS`].
pub(super) const SQUARE: [u8; 4] = [0, 1, 2, 3];

/// The square's side in UV: the unit of line widths and of distances.
const SIDE: f32 = 0.5;

/// The label at these distances from the two lines of the open corner.
pub(super) fn in_open_corner([across, up]: [f32; 2]) -> Label {
    [CORNERS[0][0] + SIDE * across, CORNERS[0][1] - SIDE * up]
}

impl Wireframe {
    /// The texture that labels point into: how much of each texel is line, from 0 to 255, in a square of
    /// `size` texels a side, row by row.
    ///
    /// Sample it clamped to the edge. Each face draws half of a line's width, and its neighbour the rest.
    pub fn line_coverage(&self, size: u16) -> Result<Vec<u8>> {
        self.validate()?;
        let scale = f32::from(size);
        let coverage = |u: f32, v: f32| {
            let y = (v - 0.5).abs();
            let slanted = if u > 0.5 && y < 0.25 { (0.5 - 0.5 * u - y).abs() } else { 1.0 };
            let upright = if y < 0.25 { min(u, (u - 0.5).abs()) } else { (u - 0.5).abs() };
            let from_line = min(min(upright, (y - 0.25).abs()), slanted);
            let texels_inside_line = (0.5 * self.line_width * SIDE - from_line) * scale;
            (255.0 * min(max(texels_inside_line + 0.5, 0.0), 1.0) + 0.5) as u8
        };
        let centres = || (0..size).map(|texel| (f32::from(texel) + 0.5) / scale);
        Ok(centres().flat_map(|v| centres().map(move |u| coverage(u, v))).collect())
    }
}
