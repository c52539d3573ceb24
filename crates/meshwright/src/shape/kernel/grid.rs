//! Rows of quads. Vertices run left to right, from the top row down, as the texture does.

use super::{Canvas, Placement};
use crate::math::simd::{self, LANES, lanes, store};
use crate::mesh::AuthoredEdges;
use crate::shape::form::Grid;
use crate::{Mesh, Result};
use glam::Vec2;

pub(super) fn build(grid: &Grid, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let (columns, rows) = (u64::from(grid.columns), u64::from(grid.rows));
    let size = canvas.check_size((columns + 1) * (rows + 1), 2 * columns * rows)?;
    simd::vectorized(
        #[inline(always)]
        || {
            let out = canvas.begin(mesh, size);
            write_positions(grid, canvas.placement, out.positions, |_| 0.0);
            for_each_row(grid, out.uvs, |v| move |u| [u, v]);

            let width = grid.columns + 1;
            for (row, triangles) in out.triangles.chunks_exact_mut(2 * grid.columns as usize).enumerate() {
                let (top, bottom) = (row as u32 * width, (row as u32 + 1) * width);
                let quad = [bottom, bottom + 1, top + 1, top + 1, top, bottom];
                simd::fill_progression(triangles.as_flattened_mut(), quad, [1; 6]);
            }
            out.authored_edges.fill(AuthoredEdges::new([true, true, false]));
        },
    );
    Ok(())
}

/// Writes the grid's positions, moving each row along x by `shift` of its depth below the top edge.
#[inline(always)]
pub(crate) fn write_positions(
    grid: &Grid,
    placement: Placement,
    positions: &mut [[f32; 3]],
    shift: impl Fn(f32) -> f32,
) {
    let top = grid.lower_left.y + grid.size.y;
    for_each_row(
        grid,
        positions,
        #[inline(always)]
        |v| {
            let depth = v * grid.size.y;
            let (left, y) = (grid.lower_left.x + shift(depth), top - depth);
            move |u| placement.position(Vec2::new(left + u * grid.size.x, y))
        },
    );
}

/// Sets each vertex to `row(v)(u)`, where `u` and `v` run from exactly 0 to exactly 1.
#[inline(always)]
fn for_each_row<T: Copy, V: Fn(f32) -> T>(grid: &Grid, stream: &mut [T], row: impl Fn(f32) -> V) {
    let (columns, rows) = (grid.columns as f32, grid.rows as f32);
    for (index, vertices) in stream.chunks_exact_mut(grid.columns as usize + 1).enumerate() {
        let vertex = row(index as i32 as f32 / rows);
        for (block, chunk) in vertices.chunks_mut(LANES).enumerate() {
            let first = (block * LANES) as i32 as f32;
            let us: [f32; LANES] = lanes(|lane| (first + lane as f32) / columns);
            store::<_, LANES>(chunk, lanes(|lane| vertex(us[lane])));
        }
    }
}
