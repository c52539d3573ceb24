//! An icosahedron whose faces are cut into equal triangles and pushed out onto the sphere.
//!
//! With a corner at each pole, the vertices form rings from north to south. A ring is the same fifth five times
//! over, and then its first vertex again, for the texture's seam.

use super::{Job, Vertex};
use crate::limits::MAX_SEGMENTS;
use crate::math::{max, min, trig};
use crate::mesh::{AuthoredEdges, Refill};
use crate::{Mesh, Result, UvMode};
use glam::{DVec2, DVec3, Vec2};
use std::f64::consts::{PI, TAU};

/// The tangent of the angle from the middle of an icosahedron's face to its corners.
const FACE_REACH: f64 = 0.763_932_022_500_210_3;

#[derive(Clone, Copy)]
struct Ring {
    first_vertex: u32,
    /// Sides in each fifth: none at a pole, which has a vertex for each of its five triangles.
    sides: u32,
    /// 1 if it starts half a side past the seam, and otherwise 0.
    offset: u32,
}

impl Ring {
    fn len(&self) -> u32 {
        if self.sides == 0 { 5 } else { 5 * self.sides + 1 }
    }
}

/// The fewest divisions that leave at most this gap to a sphere of radius 1. The triangle in the middle of a face
/// is the largest, and so sags the most.
pub(crate) fn divisions_within(gap: f64) -> u32 {
    let cosine = max(1.0 - gap, 0.5);
    let needed = FACE_REACH * cosine / (gap * (1.0 + cosine)).sqrt();
    min(needed, MAX_SEGMENTS as f64) as u32 + 1
}

/// Each edge of the icosahedron is cut into `divisions`.
pub(crate) fn build(job: &Job<'_>, radius: f32, divisions: u32, mesh: &mut Mesh) -> Result<()> {
    job.check_uv(&[UvMode::Polar])?;
    let n = u64::from(divisions);
    let mut out = job.begin(mesh, 10 * n * n + 3 * n + 9, 20 * n * n)?;
    let sphere = Icosphere {
        job,
        radius,
        divisions,
        turns: std::array::from_fn(|tenth| trig::direction(0.4 * tenth as f64)),
    };
    let (mut upper, mut triangles) = (None::<Ring>, 0);
    for row in 0..=3 * divisions {
        let sides = row.min(divisions).min(3 * divisions - row);
        let offset = if row <= 2 * divisions { row.saturating_sub(divisions) % 2 } else { sides % 2 };
        let ring =
            Ring { first_vertex: upper.map_or(0, |upper| upper.first_vertex + upper.len()), sides, offset };
        sphere.write_ring(&mut out, row, ring);
        if let Some(upper) = upper {
            let count = 5 * (upper.sides + sides) as usize;
            stitch(upper, ring, &mut out.triangles[triangles..][..count]);
            triangles += count;
        }
        upper = Some(ring);
    }
    out.authored_edges.fill(AuthoredEdges::ALL);
    Ok(())
}

struct Icosphere<'a> {
    job: &'a Job<'a>,
    radius: f32,
    divisions: u32,
    /// Longitudes 36° apart, from the seam.
    turns: [DVec2; 10],
}

impl Icosphere<'_> {
    fn write_ring(&self, out: &mut Refill<'_>, row: u32, ring: Ring) {
        let mut write = |index: u32, level: DVec2, height: f64, east: DVec2, uv: Vec2| {
            // The seam is at the back, and longitude runs counter-clockwise from above.
            let in_space = |level: DVec2, height| {
                self.job.in_plane(DVec3::new(-level.y, height, -level.x).as_vec3() + 0.0)
            };
            let normal = in_space(level, height);
            let vertex = Vertex { position: normal * self.radius, normal, uv };
            vertex.write(out, (ring.first_vertex + index) as usize, || in_space(east.normalize(), 0.0));
        };
        if ring.sides == 0 {
            let (height, v, first) = if row == 0 { (1.0, 0.0, 1) } else { (-1.0, 1.0, 2) };
            for (fifth, tenth) in (0..5).zip((first..).step_by(2)) {
                write(
                    fifth,
                    DVec2::ZERO,
                    height,
                    self.turns[tenth % 10].perp(),
                    Vec2::new(0.1 * tenth as f32, v),
                );
            }
            return;
        }
        for side in 0..ring.sides {
            let point = self.on_face(row, 2 * side + ring.offset).normalize();
            let level = point.truncate();
            let (u, v) = (trig::atan2(level.y, level.x) / TAU, trig::acos(point.z) / PI);
            for fifth in 0..if side == 0 { 6 } else { 5 } {
                let level = self.turns[2 * fifth as usize % 10].rotate(level);
                let uv = DVec2::new(u + f64::from(fifth) / 5.0, v).as_vec2();
                write(fifth * ring.sides + side, level, point.z, level.perp(), uv);
            }
        }
    }

    /// A multiple of the point of the icosahedron that is `halves` half sides from the seam, in the first fifth of
    /// a ring. Its z is north.
    fn on_face(&self, row: u32, halves: u32) -> DVec3 {
        let [n, row, q] = [self.divisions, row, halves].map(f64::from);
        // Corners lie twice as far from the axis as from the equator, by turns above and below it.
        let corner =
            |tenth: usize| (2.0 * self.turns[tenth]).extend(if tenth.is_multiple_of(2) { 1.0 } else { -1.0 });
        let north = DVec3::Z * 5f64.sqrt();
        // The point `depth` rows from `apex` toward the opposite edge, and `across` half sides from that row's middle.
        let within = |apex: DVec3, [left, right]: [usize; 2], depth: f64, across: f64| {
            apex * (n - depth)
                + corner(left) * (0.5 * (depth - across))
                + corner(right) * (0.5 * (depth + across))
        };
        let (belt, south) = (row - n, 3.0 * n - row);
        match () {
            () if row <= n => within(north, [0, 2], row, q - row),
            () if south <= n && q <= south => within(-north, [9, 1], south, q),
            () if south <= n => within(-north, [1, 3], south, q - 2.0 * south),
            () if q <= belt => within(corner(0), [9, 1], belt, q),
            () if q <= 2.0 * n - belt => within(corner(1), [0, 2], n - belt, q - n),
            () => within(corner(2), [1, 3], belt, q - 2.0 * n),
        }
    }
}

/// Gives each side of either ring its triangle, in the order of the sides' middles.
fn stitch(upper: Ring, lower: Ring, triangles: &mut [[u32; 3]]) {
    let (mut above, mut below) = (0, 0);
    let middle =
        |ring: Ring, side: u32, other: Ring| u64::from(2 * side + 1 + ring.offset) * u64::from(other.sides);
    for (index, triangle) in (0..).zip(triangles) {
        let corner = |ring: Ring, side: u32| ring.first_vertex + if ring.sides == 0 { index } else { side };
        let (top, bottom) = (corner(upper, above), corner(lower, below));
        if lower.sides == 0 || middle(upper, above, lower) < middle(lower, below, upper) {
            (*triangle, above) = ([top + 1, top, bottom], above + 1);
        } else {
            (*triangle, below) = ([bottom, bottom + 1, top], below + 1);
        }
    }
}
