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
#[derive(Clone, Copy)]
struct Run<'a> {
    band: &'a Band,
    canvas: &'a Canvas<'a>,
    start: f64,
    step: f64,
    segments: usize,
    /// Vertices along the outer edge. A whole turn shares its first and last, unless their UVs differ.
    rim: usize,
    /// Vertices at the centre: none in a strip, and one in a fan, or with polar UVs one for each segment.
    hubs: usize,
    first_vertex: u32,
    /// How many vertices of the rim each sine serves: 1, `MIRRORED` or `TURNED`.
    repeats: usize,
}

/// It opens evenly about forward, so its second half is the first, mirrored.
const MIRRORED: usize = 2;
/// It is a whole turn, whose other quarters are the first one, turned. A seam's second vertex is copied afterward.
const TURNED: usize = 4;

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

#[cfg_attr(meshwright_small, optimize(speed))]
fn build_with(band: &Band, segments: u32, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    let segments = segments as usize;
    let polar = is_polar(canvas);
    let rim = segments + usize::from(polar || !band.is_whole());
    let is_strip = band.inner > 0.0;
    let hubs = match (is_strip, polar) {
        (true, _) => 0,
        (false, true) => segments,
        (false, false) => 1,
    };
    let (vertices, triangles) = if is_strip { (2 * rim, 2 * segments) } else { (hubs + rim, segments) };
    let copies = u64::from(band.copies);
    let size = canvas.check_size(vertices as u64 * copies, triangles as u64 * copies)?;
    let step = band.sweep / segments as f64;

    let repeats = match band.is_whole() {
        true if segments >= TURNED * LANES && segments.is_multiple_of(TURNED) => TURNED,
        false if rim >= MIRRORED * LANES && band.opens_evenly() => MIRRORED,
        _ => 1,
    };

    let run = Run { band, canvas, start: band.start, step, segments, rim, hubs, first_vertex: 0, repeats };
    let mut out = canvas.begin_without_normals(mesh, size);
    match band.copies {
        1 => run.write(&mut out),
        _ => run.write_copies(&mut out, vertices, triangles),
    }
    Ok(())
}

// Each pass is a kernel of its own, and its loops make no calls, so that their values stay in registers.
impl Run<'_> {
    #[inline(never)]
    fn write_copies(&self, rest: &mut Refill<'_>, vertices: usize, triangles: usize) {
        for copy in 0..self.band.copies {
            let run = Run { start: self.band.start_of(copy), first_vertex: copy * vertices as u32, ..*self };
            run.write(&mut rest.split_off(vertices, triangles));
        }
    }

    #[cfg_attr(meshwright_small, optimize(speed))]
    fn write(&self, out: &mut Refill<'_>) {
        let (Run { band, canvas, rim, hubs, .. }, polar) = (*self, is_polar(self.canvas));
        if hubs > 0 {
            canvas.write_point(out, 0, Vec2::ZERO);
        }
        if self.repeats == MIRRORED {
            // Straight ahead there may be a vertex that neither half has. If not, this is overwritten.
            let outer = if hubs == 0 { rim | 1 } else { hubs + rim / 2 };
            canvas.write_point(out, outer - 1, Vec2::new(0.0, band.inner));
            canvas.write_point(out, outer, Vec2::new(0.0, band.outer.y));
        }
        let uvs = out.uvs.get_mut(hubs..).filter(|_| !polar).unwrap_or_default();
        if rim < LANES {
            self.write_short_rim(&mut out.positions[hubs..], uvs);
        } else {
            self.write_rim(&mut out.positions[hubs..], uvs);
        }
        self.write_faces(out);
        if polar {
            self.write_polar(out);
        }
    }

    /// Writes the positions along the rim, and planar UVs unless `uvs` is empty. A strip's vertices alternate between
    /// the inner edge and the outer. It needs room for whole blocks.
    fn write_rim(&self, positions: &mut [[f32; 3]], uvs: &mut [[f32; 2]]) {
        vectorized!(simd => {
            let (Run { start, step, rim, repeats, .. }, Band { inner, outer, .. }) = (*self, *self.band);
            let (canvas, lanes) = (*self.canvas, f64x8::from_fn(simd, |lane| lane as f64));
            let span = rim >> repeats.trailing_zeros();
            let last = span.saturating_sub(LANES);
            // One sine is a long chain of steps. Two blocks at a time let the CPU overlap chains.
            for pair in 0..span.div_ceil(2 * LANES) {
                let (first, second) = ((2 * LANES * pair).min(last), (2 * LANES * pair + LANES).min(last));
                let angles = (
                    trig::split_quarters((lanes + f64::from(first as i32)) * step + start),
                    trig::split_quarters((lanes + f64::from(second as i32)) * step + start),
                );
                let blocks = [(first, trig::sin_cos_split(angles.0)), (second, trig::sin_cos_split(angles.1))];
                for &(mut at, (mut y, mut x)) in &blocks {
                    for _ in 0..repeats {
                        if inner > 0.0 {
                            let xs = (x * inner).interleave(x * outer.x);
                            let ys = (y * inner).interleave(y * outer.x);
                            canvas.write_block(positions, uvs, 2 * at, xs.0, ys.0);
                            canvas.write_block(positions, uvs, 2 * at + LANES, xs.1, ys.1);
                        } else {
                            canvas.write_block(positions, uvs, at, x * outer.x, y * outer.y);
                        }
                        (at, x, y) = match repeats {
                            MIRRORED => (rim - LANES - at, -x.reverse(), y.reverse()),
                            _ => (at + span, -y, x),
                        };
                    }
                }
            }
        });
    }

    #[inline(never)]
    fn write_short_rim(&self, positions: &mut [[f32; 3]], uvs: &mut [[f32; 2]]) {
        let mut room = ([[0.0; 3]; 2 * LANES], [[0.0; 2]; 2 * LANES]);
        self.write_rim(&mut room.0, &mut room.1);
        positions.copy_from_slice(&room.0[..positions.len()]);
        uvs.copy_from_slice(&room.1[..uvs.len()]);
    }

    /// Writes normals, triangles and which of their edges are authored.
    #[inline(always)]
    fn write_faces(&self, out: &mut Refill<'_>) {
        let (first, hubs, last) = (self.first_vertex, self.hubs as u32, out.triangles.len() - 1);
        vectorized!(simd => {
            simd::fill(simd, out.normals, self.canvas.options.plane.normal());
            // The usual patterns are constants, and so cost nothing to lay out.
            match hubs {
                0 => Progression::new(simd, [[0, 1, 3], [3, 2, 0]], 2, true).fill(out.triangles, first),
                1 => Progression::new(simd, [[0, 1, 2]], 1, false).fill(out.triangles, first),
                _ => Progression::new(simd, [[0, hubs, hubs + 1]], 1, true).fill(out.triangles, first),
            }
            // A fan is one face, so only its outline is authored.
            out.authored_edges.fill(AuthoredEdges::new([false, true, false]));
        });
        match (self.rim == self.segments, hubs) {
            (false, _) => {}
            (true, 0) => {
                out.triangles[last - 1][2] = first + 1;
                out.triangles[last] = [first + 1, first, out.triangles[last][2]];
            }
            (true, _) => out.triangles[last][2] = first + hubs,
        }
        if !self.band.is_whole() {
            out.authored_edges[0] = AuthoredEdges::new([true, true, false]);
            out.authored_edges[last] = AuthoredEdges::new([hubs == 0 || last == 0, true, hubs > 0]);
        }
    }

    /// Writes polar UVs, and the hubs after the first that they need.
    #[inline(never)]
    fn write_polar(&self, out: &mut Refill<'_>) {
        let segments = self.segments as f32;
        if self.hubs == 0 {
            vectorized!(simd => {
                let u_only = f32x8::from_fn(simd, |lane| (1 - lane % 2) as f32);
                let first_uvs = f32x8::load_array(simd, [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
                let scale = f32x8::from_fn(simd, |lane| [1.0 / segments, 1.0][lane % 2]);
                for first in simd::blocks(self.rim) {
                    // Each vector is two pairs of vertices as they lie in memory, so nothing is shuffled.
                    let (base, mut uvs) = (f32x8::splat(simd, first as i32 as f32) * u_only, [u_only; 4]);
                    for (pairs, uv) in uvs.iter_mut().enumerate() {
                        *uv = (base + (first_uvs + u_only * (2 * pairs) as f32)) * scale;
                    }
                    simd::store(out.uvs[2 * first..].as_flattened_mut(), uvs);
                }
            });
            return self.finish_polar(out, 0, 2);
        }
        vectorized!(simd => {
            let (hub, (hubs, rim)) = (out.positions[0], out.uvs.split_at_mut(self.hubs));
            simd::fill(simd, &mut out.positions[..self.hubs], hub);
            for (uvs, offset, v) in [(hubs, 0.5, 0.0), (rim, 0.0, 1.0)] {
                for first in simd::blocks(uvs.len()) {
                    let u = (simd::counting(simd, first) + offset) / segments;
                    simd::store_entries(&mut uvs[first..], [u, f32x8::splat(simd, v)]);
                }
            }
        });
        self.finish_polar(out, self.hubs, 1);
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
