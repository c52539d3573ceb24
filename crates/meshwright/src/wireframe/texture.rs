//! The texture of lines that labels point into.

use super::Wireframe;
use crate::math::{max, min};
use crate::{Parameters, Result};

/// How much of each texel is line, from 0 to 255, in a square of `SIZE` texels a side, row by row.
///
/// Sample it clamped to the edge. Each triangle draws half of a line's width, and its neighbour the rest.
pub fn line_coverage<const SIZE: usize>(wireframe: &Wireframe) -> Result<Vec<u8>> {
    wireframe.validate()?;
    let texel = |index: usize| {
        let [u, v] = [index % SIZE, index / SIZE].map(|texels| (texels as f32 + 0.5) / SIZE as f32);
        // The barycentric weights of `CORNERS`; each is zero along one edge.
        let from_edge = min(u, min(v - 0.5 * u, 1.0 - v - 0.5 * u));
        let texels_inside_line = (0.5 * wireframe.line_width - from_edge) * SIZE as f32;
        (255.0 * min(max(texels_inside_line + 0.5, 0.0), 1.0) + 0.5) as u8
    };
    Ok((0..SIZE * SIZE).map(texel).collect())
}
