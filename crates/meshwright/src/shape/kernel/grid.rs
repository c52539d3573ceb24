//! Rows of quads. Vertices run left to right, from the top row down, as the texture does.

use super::{Canvas, Placement};
use crate::math::simd::{self, Progression, vectorized};
use crate::mesh::AuthoredEdges;
use crate::shape::form::Grid;
use crate::{Mesh, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;

/// Cells whose triangles are written between runs of normals.
const RUN: usize = 64;

pub(super) fn build(grid: &Grid, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let (columns, rows) = (u64::from(grid.columns), u64::from(grid.rows));
    let size = canvas.check_size((columns + 1) * (rows + 1), 2 * columns * rows)?;
    vectorized!(simd => {
        let out = canvas.begin_without_normals(mesh, size);
        write_positions(simd, grid, canvas.placement, out.positions, |_| 0.0);
        write_rows(simd, grid, out.uvs, (0.0, 1.0), |v| [0.0, v]);

        let width = grid.columns + 1;
        let quads = Progression::new(simd, [[width, width + 1, 1], [1, 0, width]], 1, true);
        // Memory serves two streams at once faster than one after the other.
        let (normal, mut normals) = (canvas.options.plane.normal(), out.normals);
        for (row, triangles) in out.triangles.chunks_exact_mut(2 * grid.columns as usize).enumerate() {
            for (run, triangles) in triangles.chunks_mut(2 * RUN).enumerate() {
                quads.fill(triangles, row as u32 * width + (run * RUN) as u32);
                if triangles.len() == 2 * RUN {
                    simd::fill(simd, normals.split_off_mut(..RUN).unwrap_or_default(), normal);
                }
            }
        }
        simd::fill(simd, normals, normal);
        out.authored_edges.fill(AuthoredEdges::new([true, true, false]));
    });
    Ok(())
}

/// Writes the grid's positions, moving each row but the top one along x by `shift` of its depth below it.
#[inline(always)]
pub(crate) fn write_positions<S: Simd>(
    simd: S,
    grid: &Grid,
    placement: Placement,
    positions: &mut [[f32; 3]],
    shift: impl Fn(f32) -> f32,
) {
    let top = grid.lower_left.y + grid.size.y;
    let [left, ..] = placement.position(grid.lower_left);
    write_rows(
        simd,
        grid,
        positions,
        (left, grid.size.x),
        #[inline(always)]
        |v| {
            let depth = v * grid.size.y;
            let [_, y, z] = placement.position(Vec2::new(0.0, top - depth));
            [shift(depth), y, z]
        },
    );
}

/// Along the top row, the first component runs from `left` over `width`. Each row has that plus `row(v)`,
/// where `v` runs from exactly 0 to exactly 1.
#[inline(always)]
fn write_rows<S: Simd, const N: usize>(
    simd: S,
    grid: &Grid,
    stream: &mut [[f32; N]],
    (left, width): (f32, f32),
    row: impl Fn(f32) -> [f32; N],
) {
    let mut rows = stream.chunks_exact_mut(grid.columns as usize + 1);
    let Some(top) = rows.next() else { return };
    let mut components = row(0.0).map(|value| f32x8::splat(simd, value));
    for first in simd::blocks(top.len()) {
        components[0] = simd::counting(simd, first) / grid.columns as f32 * width + left;
        simd::store_entries(&mut top[first..], components);
    }
    for (index, entries) in (1..).zip(rows) {
        simd::fill_from_first(simd, entries, top, row(index as f32 / grid.rows as f32));
    }
}
