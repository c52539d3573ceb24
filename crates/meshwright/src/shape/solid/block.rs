//! A box: six grids, whose borders bend over where its edges are rounded.

use super::{Job, Vertex};
use crate::math::trig;
use crate::mesh::{AuthoredEdges, Refill};
use crate::region::{Detail, TURN};
use crate::{Mesh, Result};
use glam::{Vec2, Vec3};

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
    /// Metres over the surface from the middle of the face.
    distance: f32,
}

pub(crate) fn build(job: &Job<'_>, size: Vec3, cells: [u32; 3], radius: f32, mesh: &mut Mesh) -> Result<()> {
    job.refuse_polar()?;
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
        for axes in FACES {
            let [right, up] = axes.map(|(axis, sign)| Vec3::AXES[axis] * sign);
            let [columns, rows] = axes.map(|(axis, _)| &stops[axis][..]);
            let mut out =
                rest.split_off(columns.len() * rows.len(), 2 * (columns.len() - 1) * (rows.len() - 1));
            let (facing, span) = (right.cross(up), Vec2::new(-columns[0].distance, rows[0].distance));
            for (index, (row, column)) in grid(rows.iter().rev(), columns.iter()).enumerate() {
                // Summed in the box's own axes, so that both faces at an edge round alike.
                let normal = (facing + right * column.lean + up * row.lean + 0.0).normalize();
                let position = facing * core + right * column.core + up * row.core + normal * radius;
                let uv = Vec2::new(column.distance, row.distance) / span * 0.5 + 0.5;
                let tangent = || job.in_plane((right - normal * right.dot(normal)).normalize());
                Vertex { position: job.in_plane(position), normal: job.in_plane(normal), uv }
                    .write(&mut out, index, tangent);
            }
            write_quads(&mut out, columns.len() as u32, rows.len() as u32, steps, first_vertex);
            first_vertex += out.positions.len() as u32;
        }
        Ok(())
    })
}

fn grid<R: Copy, C>(
    rows: impl Iterator<Item = R>,
    columns: impl Iterator<Item = C> + Clone,
) -> impl Iterator<Item = (R, C)> {
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}

fn fill_stops(stops: &mut Vec<Stop>, core: f32, cells: u32, radius: f32, steps: u32) {
    let bent = |step: u32, sign: f32| {
        let quarters = 0.5 * f64::from(step) / f64::from(steps);
        let (sin, cos) = trig::sin_cos_quarters(quarters);
        let lean = if step == steps { 1.0 } else { sin / cos };
        let distance = core + radius * (quarters * std::f64::consts::FRAC_PI_2) as f32;
        Stop { core: sign * core, lean: sign * lean, distance: sign * distance }
    };
    let flat = |cell: u32| {
        let at = core * ((2.0 * f64::from(cell) - f64::from(cells)) / f64::from(cells.max(1))) as f32;
        Stop { core: at, lean: 0.0, distance: at }
    };
    stops.clear();
    stops.extend((1..=steps).rev().map(|step| bent(step, -1.0)));
    stops.extend((0..=cells).map(flat));
    stops.extend((1..=steps).map(|step| bent(step, 1.0)));
}

/// On the rounding, diagonals point at the face's corners: those are the short ones.
fn write_quads(out: &mut Refill<'_>, columns: u32, rows: u32, steps: u32, first_vertex: u32) {
    for (quad, (row, column)) in out.triangles.as_chunks_mut().0.iter_mut().zip(grid(1..rows, 1..columns)) {
        let lower = first_vertex + row * columns + column - 1;
        let upper = lower - columns;
        *quad = if steps > 0 && (2 * row <= rows) == (2 * column <= columns) {
            [[upper, lower, lower + 1], [lower + 1, upper + 1, upper]]
        } else {
            [[lower, lower + 1, upper + 1], [upper + 1, upper, lower]]
        };
    }
    out.authored_edges.fill(AuthoredEdges::new([true, true, false]));
}
