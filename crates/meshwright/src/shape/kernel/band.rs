//! The one loop around a circle: a fan where the middle is filled, and a strip where it is not.

use super::Canvas;
use crate::math::simd::{self, LANES, lanes, store};
use crate::math::trig;
use crate::mesh::{AuthoredEdges, Refill};
use crate::shape::UvMode;
use crate::shape::form::Band;
use crate::{Mesh, Result};
use glam::Vec2;

/// One copy of a band, cut into segments.
struct Run<'a> {
    band: &'a Band,
    canvas: &'a Canvas<'a>,
    start: f64,
    step: f64,
    segments: usize,
    /// Vertices along the outer edge. A whole turn shares its first and last, unless their UVs differ.
    rim: usize,
    /// Vertices at the centre of a fan. Polar UVs need one for each segment.
    hubs: usize,
    first_vertex: u32,
}

pub(super) fn build(band: &Band, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let whole_sweep = band.sweep * f64::from(band.copies);
    let segments =
        canvas.options.detail()?.segments(band.outer.max_element(), band.sweep, whole_sweep)? as usize;
    let polar = canvas.options.uv == UvMode::Polar;
    let rim = segments + usize::from(polar || !band.is_whole());
    let hubs = if polar { segments } else { 1 };
    let is_strip = band.inner > 0.0;
    let (vertices, triangles) = if is_strip { (2 * rim, 2 * segments) } else { (hubs + rim, segments) };
    let copies = u64::from(band.copies);
    let size = canvas.check_size(vertices as u64 * copies, triangles as u64 * copies)?;
    let step = band.sweep / segments as f64;

    simd::vectorized(
        #[inline(always)]
        || {
            let mut rest = canvas.begin(mesh, size);
            for copy in 0..band.copies {
                let (start, first_vertex) = (band.start_of(copy), copy * vertices as u32);
                let run = Run { band, canvas, start, step, segments, rim, hubs, first_vertex };
                let mut out = rest.split_off(vertices, triangles);
                if is_strip { run.strip(&mut out) } else { run.fan(&mut out) }
            }
        },
    );
    Ok(())
}

impl Run<'_> {
    /// Unit directions to `LANES` rim vertices, from the one at `first`.
    #[inline(always)]
    fn directions(&self, first: usize) -> [Vec2; LANES] {
        let first = f64::from(first as i32);
        let sin_cos: [(f32, f32); LANES] =
            lanes(|lane| trig::sin_cos_quarters(self.start + (first + lane as f64) * self.step));
        lanes(|lane| Vec2::new(sin_cos[lane].1, sin_cos[lane].0))
    }

    #[inline(always)]
    fn polar_u(&self, segments_along: f32) -> f32 {
        segments_along / self.segments as f32
    }

    #[inline(always)]
    fn polar_tangent(&self, direction: Vec2) -> [f32; 4] {
        let along = (direction.perp() * self.band.outer).normalize_or(Vec2::X);
        let [x, y, z] = self.canvas.options.plane.to_space(along.into(), 0.0);
        [x, y, z, 1.0]
    }

    /// Writes `PER` vertices for each rim vertex: on the outer edge, after one on the inner if `PER` is 2.
    #[inline(always)]
    fn write_rim<const PER: usize, const BLOCK: usize>(&self, out: &mut Refill<'_>, at: usize) {
        let canvas = self.canvas;
        let is_outer = |vertex: usize| vertex % PER == PER - 1;
        let radii =
            |vertex: usize| if is_outer(vertex) { self.band.outer } else { Vec2::splat(self.band.inner) };
        for first in (0..self.rim).step_by(LANES) {
            let directions = self.directions(first);
            let points: [Vec2; BLOCK] = lanes(|i| directions[i / PER] * radii(i));
            let at = at + PER * first;
            store::<_, BLOCK>(&mut out.positions[at..], lanes(|i| canvas.placement.position(points[i])));
            match canvas.options.uv {
                UvMode::Planar => {
                    store::<_, BLOCK>(&mut out.uvs[at..], lanes(|i| canvas.planar_uv(points[i])))
                }
                UvMode::Polar => {
                    let uv =
                        |i| [self.polar_u(first as i32 as f32 + (i / PER) as f32), f32::from(is_outer(i))];
                    store::<_, BLOCK>(&mut out.uvs[at..], lanes(uv));
                    if canvas.options.tangents {
                        store::<_, BLOCK>(
                            &mut out.tangents[at..],
                            lanes(|i| self.polar_tangent(directions[i / PER])),
                        );
                    }
                }
                UvMode::None => {}
            }
        }
        if self.band.is_whole() && self.rim > self.segments {
            // The doubled seam must not crack.
            out.positions.copy_within(at..at + PER, at + PER * self.segments);
        }
    }

    #[inline(always)]
    fn fan(&self, out: &mut Refill<'_>) {
        out.positions[..self.hubs].fill(self.canvas.placement.position(Vec2::ZERO));
        match self.canvas.options.uv {
            UvMode::Planar => out.uvs[0] = self.canvas.planar_uv(Vec2::ZERO),
            UvMode::Polar => self.write_polar_hubs(out),
            UvMode::None => {}
        }
        self.write_rim::<1, LANES>(out, self.hubs);

        let (hub, rim) = (self.first_vertex, self.first_vertex + self.hubs as u32);
        let hub_step = u32::from(self.hubs > 1);
        simd::fill_progression(out.triangles.as_flattened_mut(), [hub, rim, rim + 1], [hub_step, 1, 1]);
        if self.rim == self.segments {
            out.triangles[self.segments - 1][2] = rim;
        }
        // The whole fan is one face, so only its outline is authored.
        let edges = |first: bool, last: bool| AuthoredEdges::new([first, true, last]);
        out.authored_edges.fill(edges(false, false));
        if !self.band.is_whole() {
            out.authored_edges[0] = edges(true, false);
            out.authored_edges[self.segments - 1] = edges(self.segments == 1, true);
        }
    }

    fn write_polar_hubs(&self, out: &mut Refill<'_>) {
        for hub in 0..self.hubs {
            out.uvs[hub] = [self.polar_u(hub as f32 + 0.5), 0.0];
            if let Some(tangent) = out.tangents.get_mut(hub) {
                let (sin, cos) = trig::sin_cos_quarters(self.start + (hub as f64 + 0.5) * self.step);
                *tangent = self.polar_tangent(Vec2::new(cos, sin));
            }
        }
    }

    #[inline(always)]
    fn strip(&self, out: &mut Refill<'_>) {
        self.write_rim::<2, { 2 * LANES }>(out, 0);

        let first = self.first_vertex;
        let quad = [first, first + 1, first + 3, first + 3, first + 2, first];
        simd::fill_progression(out.triangles.as_flattened_mut(), quad, [2; 6]);
        let last = 2 * self.segments - 1;
        if self.rim == self.segments {
            out.triangles[last - 1][2] = first + 1;
            out.triangles[last] = [first + 1, first, out.triangles[last][2]];
        }
        out.authored_edges.fill(AuthoredEdges::new([false, true, false]));
        if !self.band.is_whole() {
            out.authored_edges[0] = AuthoredEdges::new([true, true, false]);
            out.authored_edges[last] = AuthoredEdges::new([true, true, false]);
        }
    }
}
