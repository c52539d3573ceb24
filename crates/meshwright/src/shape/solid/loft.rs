//! Copies of a section, joined by quads. Every vertex is a linear function of its column, with its ring's
//! coefficients, so the loop has no trigonometry.
//!
//! Seen from outside, columns run to the right and rings run down.

use super::Job;
use super::face::{Face, Site};
use super::profile::Profile;
use crate::math::simd::{self, LANES, vectorized};
use crate::mesh::{AuthoredEdges, Refill};
use crate::{Mesh, Result};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};
use glam::{Vec2, Vec3};

/// One copy of the section. The next lies toward −(`frame[0]` × `frame[1]`).
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub center: Vec3,
    /// Where the section's x and y go. Both are zero at a pole.
    pub axes: [Vec3; 2],
    /// The unit directions of its x and y, for shading.
    pub frame: [Vec3; 2],
    /// The normal is `spread` times the section's own, plus `lean` times its distance from the centre along that.
    pub spread: f32,
    pub lean: Vec3,
    /// The texture coordinate from ring to ring.
    pub along: f32,
    /// Whether quads join it to the ring before.
    pub is_joined: bool,
}

impl Ring {
    #[inline(always)]
    pub fn is_pole(&self) -> bool {
        self.axes[0] == Vec3::ZERO
    }

    /// The same sum as the vector loop's.
    #[inline(always)]
    pub fn place(&self, point: Vec2) -> Vec3 {
        self.axes[0] * point.x + self.axes[1] * point.y + self.center
    }
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether U runs from ring to ring, and not around the section.
    pub lengthwise: bool,
    /// Where U ends.
    pub last_u: f32,
    /// Whether normals must be scaled to unit length.
    pub normalize: bool,
}

#[derive(Default)]
pub(super) struct Loft {
    pub section: Profile,
    pub rings: Vec<Ring>,
    /// The rings that `lid` closes, and whether each is the first of its run.
    pub lids: Vec<(u32, bool)>,
    pub lid: Face,
    columns: Columns,
    /// A pole has a vertex for the middle of each side, which gives its triangle a normal and UV of its own.
    middles: Columns,
    /// The quads between two rings, the first of which starts at vertex 0.
    strip: Vec<[[u32; 3]; 2]>,
}

/// For some columns: x, y, the normal's x and y, the distance along the normal, and the texture coordinate.
type Block = [[f32; LANES]; 6];

#[derive(Default)]
struct Columns {
    blocks: Vec<Block>,
    len: usize,
}

impl Columns {
    #[inline(always)]
    fn refill(&mut self, len: usize, columns: impl Iterator<Item = (Vec2, Vec2, f32)>) {
        self.len = len;
        // Spare lanes hold stale numbers, which are computed on and then overwritten.
        self.blocks.resize(len.div_ceil(LANES), [[0.0; LANES]; 6]);
        for (index, (point, normal, around)) in columns.enumerate() {
            let values = [point.x, point.y, normal.x, normal.y, point.dot(normal), around];
            for (lanes, value) in self.blocks[index / LANES].iter_mut().zip(values) {
                lanes[index % LANES] = value;
            }
        }
    }
}

impl Loft {
    /// Starts again, with the section that `trace` draws.
    pub fn begin(&mut self, trace: impl FnOnce(&mut Profile)) {
        self.rings.clear();
        self.lids.clear();
        trace(self.section.clear());
    }

    /// Fills `mesh`, but for `spare` vertices and triangles at its end. Returns those, and the first one's index.
    pub fn write<'m>(
        &mut self,
        job: &Job<'_>,
        style: Style,
        spare: [u64; 2],
        mesh: &'m mut Mesh,
    ) -> Result<(Refill<'m>, u32)> {
        let (width, sides) = (self.section.stations.len(), self.section.sides().count());
        let (mut vertices, mut triangles, mut poles) = (0, 0, 0);
        for (index, ring) in self.rings.iter().enumerate() {
            poles += usize::from(ring.is_pole());
            vertices += if ring.is_pole() { sides } else { width } as u64;
            if ring.is_joined {
                let has_pole = ring.is_pole() || self.rings[index - 1].is_pole();
                triangles += if has_pole { sides } else { 2 * sides } as u64;
            }
        }
        let [lid_vertices, lid_triangles] = self.lid.size().map(|count| count * self.lids.len() as u64);
        let mut rest =
            job.begin(mesh, vertices + lid_vertices + spare[0], triangles + lid_triangles + spare[1])?;
        self.tabulate(style, sides, poles > 0);

        let mut walls = rest.split_off(vertices as usize, triangles as usize);
        vectorized!(simd => self.write_walls(simd, style, &mut walls));
        let mut first_vertex = vertices as u32;
        for &(ring, is_front) in &self.lids {
            let ring = &self.rings[ring as usize];
            let site = Site { axes: ring.frame, is_front, place: |point| ring.place(point) };
            self.lid.write(site, &mut rest, &mut first_vertex);
        }
        Ok((rest, first_vertex))
    }

    fn tabulate(&mut self, style: Style, sides: usize, has_pole: bool) {
        let Self { section, columns, middles, strip, .. } = self;
        let length = section.ends()[1].distance;
        let per_metre = length.recip();
        // Lengthwise, V runs to the left, or the texture would be mirrored.
        let around =
            |distance: f64| (if style.lengthwise { length - distance } else { distance } * per_metre) as f32;
        let width = section.stations.len();
        columns.refill(width, section.stations.iter().map(|at| (at.point, at.normal, around(at.distance))));
        if has_pole {
            let halfway = section.sides().map(|(_, [from, to])| {
                let normal = (from.normal + to.normal).normalize();
                // The point only sets how far the normal leans, which is as far as it does at the side's ends.
                let reach = 0.5 * (from.point.dot(from.normal) + to.point.dot(to.normal));
                (normal * reach, normal, around(0.5 * (from.distance + to.distance)))
            });
            middles.refill(sides, halfway);
        }
        strip.resize(sides.next_multiple_of(LANES), [[0; 3]; 2]);
        for (quad, (upper, _)) in strip.iter_mut().zip(section.sides()) {
            let lower = upper + width as u32;
            *quad = [[lower, lower + 1, upper + 1], [upper + 1, upper, lower]];
        }
        middles.len = sides;
    }

    /// Whole blocks spill onto the next ring's vertices and triangles, which are written after them.
    #[inline(always)]
    fn write_walls<S: Simd>(&self, simd: S, style: Style, out: &mut Refill<'_>) {
        out.authored_edges.fill(AuthoredEdges::new([true, true, false]));
        let sides = self.middles.len;
        let (mut upper, mut lower, mut triangle, mut after_pole) = (0, 0, 0, false);
        for &ring in &self.rings {
            let is_pole = ring.is_pole();
            let columns = if is_pole { &self.middles } else { &self.columns };
            let (is_fan, is_strip) =
                (ring.is_joined && (is_pole || after_pole), ring.is_joined && !is_pole && !after_pole);
            let strip = if is_strip { self.strip.as_chunks::<LANES>().0 } else { &[] };
            // Memory serves all the streams at once faster than one after the other.
            for (index, block) in columns.blocks.iter().enumerate() {
                write_vertices(simd, &ring, block, style, out, lower as usize + index * LANES);
                if let Some(quads) = strip.get(index) {
                    let mut vectors = [u32x8::splat(simd, upper); 6];
                    for (vector, corners) in
                        vectors.iter_mut().zip(quads.as_flattened().as_flattened().as_chunks().0)
                    {
                        *vector += u32x8::load_array_ref(simd, corners);
                    }
                    simd::store(out.triangles[triangle + 2 * index * LANES..].as_flattened_mut(), vectors);
                }
            }
            if is_fan {
                let fan = out.triangles[triangle..][..sides].iter_mut().zip(&self.strip);
                for (side, (slot, &[_, [_, column, _]])) in (0..).zip(fan) {
                    *slot = if is_pole {
                        [upper + column + 1, upper + column, lower + side]
                    } else {
                        [lower + column, lower + column + 1, upper + side]
                    };
                }
                out.authored_edges[triangle..][..sides].fill(AuthoredEdges::ALL);
            }
            triangle += sides * (usize::from(is_fan) + 2 * usize::from(is_strip));
            (upper, lower, after_pole) = (lower, lower + columns.len as u32, is_pole);
        }
    }
}

#[inline(always)]
fn write_vertices<S: Simd>(
    simd: S,
    ring: &Ring,
    block: &Block,
    style: Style,
    out: &mut Refill<'_>,
    at: usize,
) {
    let along = f32x8::splat(simd, ring.along);
    let mut lanes = [along; 6];
    for (vector, values) in lanes.iter_mut().zip(block) {
        *vector = f32x8::load_array_ref(simd, values);
    }
    let [x, y, normal_x, normal_y, reach, around] = lanes;

    let ([a, b, c], center) = (mix(ring.axes, x, y), ring.center);
    simd::store_entries(&mut out.positions[at..], [a + center.x, b + center.y, c + center.z]);
    let ([a, b, c], lean) = (mix(ring.frame, normal_x * ring.spread, normal_y * ring.spread), ring.lean);
    let [mut a, mut b, mut c] = [a + reach * lean.x, b + reach * lean.y, c + reach * lean.z];
    if style.normalize {
        let length = (a * a + b * b + c * c).sqrt();
        [a, b, c] = [a / length, b / length, c / length];
    }
    simd::store_entries(&mut out.normals[at..], [a, b, c]);
    if let Some(uvs) = out.uvs.get_mut(at..) {
        let uv = if style.lengthwise { [along, around] } else { [around, along] };
        simd::store_entries(uvs, [uv[0] * style.last_u, uv[1]]);
    }
    if let Some(tangents) = out.tangents.get_mut(at..) {
        let [mut d, mut e, mut f] = mix(ring.frame, -normal_y, normal_x);
        if style.lengthwise {
            [d, e, f] = [e * c - f * b, f * a - d * c, d * b - e * a];
        }
        simd::store_entries(tangents, [d, e, f, f32x8::splat(simd, 1.0)]);
    }
}

#[inline(always)]
fn mix<S: Simd>([a, b]: [Vec3; 2], x: f32x8<S>, y: f32x8<S>) -> [f32x8<S>; 3] {
    [x * a.x + y * b.x, x * a.y + y * b.y, x * a.z + y * b.z]
}
