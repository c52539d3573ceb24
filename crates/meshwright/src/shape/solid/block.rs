//! A box: six grids, whose borders bend over where its edges are rounded.

use super::{Job, Vertex};
use crate::math::trig;
use crate::mesh::{AuthoredEdges, Refill};
use crate::region::{Detail, TURN};
use crate::{Mesh, Result};
use glam::{Vec2, Vec3};
use std::f32::consts::FRAC_PI_4;

/// Each face's right and up, as an axis and a sign. The sides are upright, and the top and bottom fold over from
/// the front.
const FACES: [[(usize, f32); 2]; 6] = [
    [(0, 1.0), (1, 1.0)],
    [(2, -1.0), (1, 1.0)],
    [(0, -1.0), (1, 1.0)],
    [(2, 1.0), (1, 1.0)],
    [(0, 1.0), (2, -1.0)],
    [(0, 1.0), (2, 1.0)],
];

/// Where the grid lines cross one axis. They are the same from either end, to the bit.
#[derive(Clone, Copy)]
struct Stop {
    /// On the core: the box less its rounding.
    core: f32,
    /// How far the normal leans along the axis, from −1 to 1, where it is 1 out of the face.
    lean: f32,
    /// The share of the texture between it and the middle of the face.
    texture: f32,
}

pub(crate) fn build(job: &Job<'_>, size: Vec3, cells: [u32; 3], radius: f32, mesh: &mut Mesh) -> Result<()> {
    job.check_uv(&[])?;
    // Each face takes half of an edge's quarter turn. The cells at a corner are skewed, and sag the most.
    let steps = match job.shared_detail(radius, 2.5) {
        _ if radius == 0.0 => 0,
        Detail::Segments(segments) => segments.div_ceil(8),
        detail => detail.segments(radius, TURN, TURN)?.div_ceil(8),
    };
    let core = 0.5 * size - radius;
    let cells = [0, 1, 2].map(|axis| if core[axis] > 0.0 { cells[axis] } else { 0 });
    let count = |extra: u32| {
        let [x, y, z] = cells.map(|cells| u64::from(cells + 2 * steps + extra));
        2 * (x * y + y * z + z * x)
    };
    job.options.check_size(count(1), 2 * count(0))?;

    mesh.with_scratch(|stops: &mut [Vec<Stop>; 3], mesh| {
        for (axis, stops) in stops.iter_mut().enumerate() {
            fill_stops(stops, core[axis], cells[axis], radius, steps);
        }
        let (mut rest, mut first_vertex) = (job.begin(mesh, count(1), 2 * count(0))?, 0);
        let frame = Vec3::AXES.map(|axis| job.in_plane(axis));
        for [(across, rightward), (along, upward)] in FACES {
            let (right, up) = (frame[across] * rightward, frame[along] * upward);
            let (columns, rows) = (&stops[across][..], &stops[along][..]);
            let mut out =
                rest.split_off(columns.len() * rows.len(), 2 * (columns.len() - 1) * (rows.len() - 1));
            // Each term of a sum has an axis to itself, so both faces at an edge get the same bits.
            let facing = right.cross(up) + 0.0;
            for (index, row) in rows.iter().rev().enumerate() {
                let middle = facing * core[3 - across - along] + up * row.core;
                for (index, column) in (index * columns.len()..).zip(columns) {
                    let (mut position, mut normal) = (middle + right * column.core, facing);
                    if steps > 0 {
                        normal = (facing + up * row.lean + right * column.lean).normalize();
                        position += normal * radius;
                    }
                    let uv = Vec2::new(0.5 + column.texture, 0.5 - row.texture);
                    let tangent = || (right - normal * right.dot(normal)).normalize();
                    Vertex { position, normal, uv }.write(&mut out, index, tangent);
                }
            }
            write_quads(&mut out, columns.len() as u32, rows.len() as u32, steps, first_vertex);
            first_vertex += out.positions.len() as u32;
        }
        Ok(())
    })
}

fn fill_stops(stops: &mut Vec<Stop>, core: f32, cells: u32, radius: f32, steps: u32) {
    let span = 2.0 * (core + radius * FRAC_PI_4);
    stops.clear();
    let mut push = |core, lean, distance: f32| stops.push(Stop { core, lean, texture: distance / span });
    let bent = |step: u32| {
        let part = step as f32 / steps as f32;
        let (sin, cos) = trig::sin_cos_quarters(0.5 * f64::from(part));
        (if step == steps { 1.0 } else { sin / cos }, core + radius * (FRAC_PI_4 * part))
    };
    (1..steps + 1).rev().map(bent).for_each(|(lean, distance)| push(-core, -lean, -distance));
    for cell in 0..cells + 1 {
        let at = core * ((2 * cell as i32 - cells as i32) as f32 / cells.max(1) as f32);
        push(at, 0.0, at);
    }
    (1..steps + 1).map(bent).for_each(|(lean, distance)| push(core, lean, distance));
}

/// On the rounding, diagonals point at the face's corners: those are the short ones.
fn write_quads(out: &mut Refill<'_>, columns: u32, rows: u32, steps: u32, first_vertex: u32) {
    let mut quads = out.triangles.as_chunks_mut().0.iter_mut();
    for row in 1..rows {
        for (column, quad) in (1..columns).zip(&mut quads) {
            let lower = first_vertex + row * columns + column - 1;
            let upper = lower - columns;
            *quad = if steps > 0 && (2 * row <= rows) == (2 * column <= columns) {
                [[upper, lower, lower + 1], [lower + 1, upper + 1, upper]]
            } else {
                [[lower, lower + 1, upper + 1], [upper + 1, upper, lower]]
            };
        }
    }
    out.authored_edges.fill(AuthoredEdges::new([true, true, false]));
}
