//! The one loop around a circle: a fan where the middle is filled, and a strip where it is not.

use super::{Canvas, Fit, circumscribing};
use crate::math::simd::{self, LANES, Progression, vectorized};
use crate::math::trig;
use crate::mesh::{AuthoredEdges, Refill};
use crate::shape::UvMode;
use crate::shape::form::Band;
use crate::{Mesh, Result};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8};
use glam::Vec2;
use std::f64::consts::FRAC_PI_2;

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

#[inline(always)]
pub(super) fn build(band: &Band, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    build_with(band, segments(band, canvas)?, canvas, mesh)
}

/// Moves out whichever edge would have its segments on the wrong side of the curve.
pub(super) fn build_fitted(band: &Band, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let (mut fitted, mut segments) = (*band, segments(band, canvas)?);
    if canvas.fit == Some(Fit::Covering) {
        fitted.outer *= circumscribing(band.sweep, segments);
    } else {
        // A thin ring needs shorter segments to fit between its edges.
        let middle = 0.5 * (band.inner + band.outer.x);
        while band.inner * circumscribing(band.sweep, segments) > middle {
            segments *= 2;
        }
        fitted.inner *= circumscribing(band.sweep, segments);
    }
    build_with(&fitted, segments, canvas, mesh)
}

#[inline(always)]
fn segments(band: &Band, canvas: &Canvas<'_>) -> Result<u32> {
    let whole_sweep = band.sweep * f64::from(band.copies);
    canvas.options.detail()?.segments(band.outer.max_element(), band.sweep, whole_sweep)
}

/// UVs by length are polar ones, stretched.
#[inline(always)]
fn is_polar(canvas: &Canvas<'_>) -> bool {
    matches!(canvas.options.uv, UvMode::Polar | UvMode::Length)
}

fn build_with(band: &Band, segments: u32, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let segments = segments as usize;
    let polar = is_polar(canvas);
    let rim = segments + usize::from(polar || !band.is_whole());
    let hubs = if polar { segments } else { 1 };
    let is_strip = band.inner > 0.0;
    let (vertices, triangles) = if is_strip { (2 * rim, 2 * segments) } else { (hubs + rim, segments) };
    let copies = u64::from(band.copies);
    let size = canvas.check_size(vertices as u64 * copies, triangles as u64 * copies)?;
    let step = band.sweep / segments as f64;

    vectorized!(simd => {
        let mut rest = canvas.begin(simd, mesh, size);
        for copy in 0..band.copies {
            let (start, first_vertex) = (band.start_of(copy), copy * vertices as u32);
            let run = Run { band, canvas, start, step, segments, rim, hubs, first_vertex };
            let mut out = rest.split_off(vertices, triangles);
            if is_strip { run.strip(simd, &mut out) } else { run.fan(simd, &mut out) }
        }
    });
    Ok(())
}

impl Run<'_> {
    /// Visits each block of rim vertices with the index of its first, and the x and y of their directions.
    #[inline(always)]
    fn for_each_block<S: Simd>(&self, simd: S, mut visit: impl FnMut(usize, f32x8<S>, f32x8<S>)) {
        // One sine is a long chain of steps. A batch of them, apart from the stores, lets the CPU overlap chains.
        const BATCH: usize = 9;
        let lanes = f64x8::from_fn(simd, |lane| lane as f64);
        let (mut ahead, mut blocks) = (simd::blocks(self.rim), simd::blocks(self.rim));
        let mut batch = [(f32x8::splat(simd, 0.0), f32x8::splat(simd, 0.0)); BATCH];
        for _ in (0..self.rim).step_by(BATCH * LANES) {
            let mut count = 0;
            for (slot, first) in batch.iter_mut().zip(&mut ahead) {
                *slot = trig::split_quarters((lanes + f64::from(first as i32)) * self.step + self.start);
                count += 1;
            }
            for slot in &mut batch[..count] {
                *slot = trig::sin_cos_split(*slot);
            }
            for (&(sin, cos), first) in batch.iter().zip(&mut blocks) {
                visit(first, cos, sin);
            }
        }
    }

    #[inline(always)]
    fn fan<S: Simd>(&self, simd: S, out: &mut Refill<'_>) {
        let (Vec2 { x: radius_x, y: radius_y }, polar) = (self.band.outer, is_polar(self.canvas));
        for hub in (0..self.hubs).step_by(LANES) {
            self.canvas.write_point(simd, out, hub, Vec2::ZERO);
            if polar {
                let u = (simd::counting(simd, hub) + 0.5) / self.segments as f32;
                simd::store_entries(&mut out.uvs[hub..], [u, f32x8::splat(simd, 0.0)]);
            }
        }
        self.for_each_block(
            simd,
            #[inline(always)]
            |first, x, y| {
                self.canvas.write_points(out, self.hubs + first, x * radius_x, y * radius_y);
                if polar {
                    let u = simd::counting(simd, first) / self.segments as f32;
                    simd::store_entries(&mut out.uvs[self.hubs + first..], [u, f32x8::splat(simd, 1.0)]);
                }
            },
        );
        if polar {
            self.finish_polar(out, self.hubs, 1);
        }

        let rim = self.hubs as u32;
        Progression::new(simd, [[0, rim, rim + 1]], 1, polar).fill(out.triangles, self.first_vertex);
        if self.rim == self.segments {
            out.triangles[self.segments - 1][2] = self.first_vertex + rim;
        }
        // The whole fan is one face, so only its outline is authored.
        let edges = |first: bool, last: bool| AuthoredEdges::new([first, true, last]);
        out.authored_edges.fill(edges(false, false));
        if !self.band.is_whole() {
            out.authored_edges[0] = edges(true, false);
            out.authored_edges[self.segments - 1] = edges(self.segments == 1, true);
        }
    }

    /// Vertices alternate between the inner edge and the outer.
    #[inline(always)]
    fn strip<S: Simd>(&self, simd: S, out: &mut Refill<'_>) {
        let (inner, outer, polar) = (self.band.inner, self.band.outer.x, is_polar(self.canvas));
        let u_only = f32x8::from_fn(simd, |lane| (1 - lane % 2) as f32);
        let first_uvs = f32x8::load_array(simd, [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
        let scale = f32x8::from_fn(simd, |lane| [1.0 / self.segments as f32, 1.0][lane % 2]);
        self.for_each_block(
            simd,
            #[inline(always)]
            |first, x, y| {
                let (x, y) = ((x * inner).interleave(x * outer), (y * inner).interleave(y * outer));
                let (low, high) = (2 * first, (2 * first + LANES).min(2 * self.rim));
                self.canvas.write_points(out, low, x.0, y.0);
                self.canvas.write_points(out, high, x.1, y.1);
                if polar {
                    // Each vector is two pairs of vertices as they lie in memory, so nothing is shuffled.
                    let (base, mut uvs) = (f32x8::splat(simd, first as i32 as f32) * u_only, [u_only; 4]);
                    for (pairs, uv) in uvs.iter_mut().enumerate() {
                        *uv = (base + (first_uvs + u_only * (2 * pairs) as f32)) * scale;
                    }
                    simd::store(out.uvs[low..].as_flattened_mut(), uvs);
                }
            },
        );
        if polar {
            self.finish_polar(out, 0, 2);
        }

        let first = self.first_vertex;
        Progression::new(simd, [[0, 1, 3], [3, 2, 0]], 2, true).fill(out.triangles, first);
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

    /// Makes the last `width` vertices meet those at `seam` exactly, points tangents along U, and scales U.
    #[inline(always)]
    fn finish_polar(&self, out: &mut Refill<'_>, seam: usize, width: usize) {
        for first in seam..seam + width {
            let last = first + width * self.segments;
            out.uvs[last][0] = 1.0;
            if self.band.is_whole() {
                out.positions[last] = out.positions[first];
            }
        }
        for (tangent, &[u, _]) in out.tangents.iter_mut().zip(&*out.uvs) {
            let (sin, cos) = trig::sin_cos_quarters(self.start + f64::from(u) * self.band.sweep);
            let along = (Vec2::new(-sin, cos) * self.band.outer).normalize_or(Vec2::X);
            let [x, y, z] = self.canvas.options.plane.to_space(along.into(), 0.0);
            *tangent = [x, y, z, 1.0];
        }
        if self.canvas.options.uv == UvMode::Length {
            let middle = 0.5 * f64::from(self.band.inner + self.band.outer.x);
            let length = (middle * self.band.sweep * FRAC_PI_2) as f32;
            out.uvs.iter_mut().for_each(|[u, _]| *u *= length);
        }
    }
}
