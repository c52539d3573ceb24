//! A quick test that leaves only the triangles near a convex piece's edge to be clipped.

use crate::indicator::pieces::{Corner, Line};
use crate::math::simd::LANES;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec2, Vec2};

/// A line in each lane, by its gradient's x and y and its offset.
type Lines = [[f32; LANES]; 3];
/// Lines that every point is inside.
const NO_LINES: Lines = [[0.0; LANES], [0.0; LANES], [f32::MAX; LANES]];

/// Two polygons of few sides: one around the piece, and one within it.
pub(super) struct Sieve {
    around: Lines,
    within: Lines,
}

impl Sieve {
    pub fn new(piece: &[Corner], slack: f64) -> Self {
        // Whatever clipping would treat as touching is left to it.
        let margin = 16.0 * slack;
        let mut sieve = Self { around: NO_LINES, within: NO_LINES };
        let at = |index: usize| piece[index % piece.len()].at;
        let set = |lines: &mut Lines, lane: usize, from: DVec2, to: DVec2, margin: f64| {
            let Line { gradient, offset } =
                Line::left_of(from, (to - from).normalize_or_zero()).minus(margin);
            [lines[0][lane], lines[1][lane], lines[2][lane]] =
                [gradient.x as f32, gradient.y as f32, offset as f32];
        };
        // Sides are grouped by length, so that a long one has a lane to itself.
        let length = |side: usize| at(side).distance(at(side + 1));
        let mut left: f64 = (0..piece.len()).map(length).sum();
        let (mut lane, mut first, mut grouped) = (0, 0usize, 0.0);
        for side in 0..piece.len() {
            grouped += length(side);
            let is_full = (grouped + 0.5 * length(side + 1)) * (LANES - lane) as f64 >= left;
            if side + 1 == piece.len() || is_full && lane + 1 < LANES {
                let middle = first.midpoint(side);
                set(&mut sieve.around, lane, at(middle), at(middle + 1), -margin);
                set(&mut sieve.within, lane, at(first), at(side + 1), margin);
                (lane, first, left, grouped) = (lane + 1, side + 1, left - grouped, 0.0);
            }
        }
        sieve
    }

    /// Whether a triangle is surely outside the piece, and whether it is surely inside.
    #[inline(always)]
    pub fn sort<S: Simd>(&self, simd: S, [a, b, c]: [DVec2; 3]) -> (bool, bool) {
        let [a, b, c] = [a.as_vec2(), b.as_vec2(), c.as_vec2()];
        // Rounding grows with a huge triangle's far corners, and so does this.
        let error = 1e-6 * (a.abs() + b.abs() + c.abs()).element_sum();
        let Self { around, within } = self;
        let outside = values(simd, around, a).max(values(simd, around, b)).max(values(simd, around, c));
        let inside = values(simd, within, a).min(values(simd, within, b)).min(values(simd, within, c));
        (outside.simd_lt(-error).any_true(), inside.simd_gt(error).all_true())
    }
}

#[inline(always)]
fn values<S: Simd>(simd: S, [x, y, offset]: &Lines, point: Vec2) -> f32x8<S> {
    f32x8::load_array_ref(simd, x) * point.x
        + f32x8::load_array_ref(simd, y) * point.y
        + f32x8::load_array_ref(simd, offset)
}
