//! Whether discs overlap a region, many at a time.
//!
//! Only verdicts leave this file, and no NaN enters, so the CPU's own minimum and maximum are safe here.

use super::{Curve, Edge, Region};
use crate::math::simd::LANES;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::Vec2;

/// `LANES` discs, and what is known of them so far.
#[derive(Clone, Copy)]
pub(crate) struct Discs<S: Simd> {
    x: f32x8<S>,
    y: f32x8<S>,
    radius: f32x8<S>,
    /// Squared distance to the nearest edge.
    nearest: f32x8<S>,
    inside: mask32x8<S>,
}

impl<S: Simd> Discs<S> {
    #[inline(always)]
    pub(crate) fn new(x: f32x8<S>, y: f32x8<S>, radius: f32x8<S>) -> Self {
        Self {
            x,
            y,
            radius,
            nearest: f32x8::splat(x.simd, f32::INFINITY),
            inside: mask32x8::splat(x.simd, false),
        }
    }

    /// The verdicts, once [`Region::measure`] has run.
    #[inline(always)]
    pub(crate) fn overlap(&self) -> mask32x8<S> {
        self.inside | self.nearest.simd_le(self.radius * self.radius)
    }

    #[inline(always)]
    fn offset_from(&self, point: Vec2) -> (f32x8<S>, f32x8<S>) {
        (self.x - point.x, self.y - point.y)
    }

    /// Flips `inside` where a ray along +x crosses the chord, as [`Edge::flips_parity`] does. Returns where
    /// the centre is left of the chord.
    #[inline(always)]
    fn cross_chord(&mut self, low: Vec2, high: Vec2) -> mask32x8<S> {
        let ((x, y), along) = (self.offset_from(low), high - low);
        let left = (y * along.x).simd_gt(x * along.y);
        self.inside ^= left & (self.y.simd_ge(low.y) ^ self.y.simd_ge(high.y));
        left
    }

    #[inline(always)]
    fn near_line(&mut self, from: Vec2, along: Vec2, per_length: Vec2) {
        let (x, y) = self.offset_from(from);
        let part = (x * per_length.x + y * per_length.y).max(0.0).min(1.0);
        self.nearest = self.nearest.min(length_squared(x - part * along.x, y - part * along.y));
    }

    #[inline(always)]
    fn near_arc(&mut self, arc: &Curve) {
        let (x, y) = self.offset_from(arc.center);
        let [first, last] = arc.counter_clockwise_ends();
        let (after_first, before_last) =
            ((y * first.x).simd_ge(x * first.y), (x * last.y).simd_ge(y * last.x));
        let spanned = match arc.sweep.abs() {
            _ if arc.from == arc.to => mask32x8::splat(x.simd, true),
            _ if arc.is_major() => after_first | before_last,
            sweep if sweep > 1.0 => after_first & before_last,
            _ => after_first & before_last & (x * first.x + y * first.y).simd_ge(0.0),
        };
        let radial = length_squared(x, y).sqrt() - arc.radii.x;
        let to_ends = length_squared(x - first.x, y - first.y).min(length_squared(x - last.x, y - last.y));
        self.nearest = self.nearest.min(spanned.select(radial * radial, to_ends));
    }

    /// An ellipse has no closed form, so two others bracket the answer and only lanes between are solved.
    #[inline(always)]
    fn near_ellipse(&mut self, ellipse: &Curve) {
        let ((x, y), Vec2 { x: a, y: b }) = (self.offset_from(ellipse.center), ellipse.radii);
        let surely = length_squared(x / (self.radius + a), y / (self.radius + b)).simd_le(1.0);
        let scale = self.radius / ellipse.radii.min_element() + 1.0;
        let unsure = (length_squared(x / a, y / b).simd_le(scale * scale) & !surely).to_bitmask();
        self.nearest = surely.select(f32x8::splat(x.simd, 0.0), self.nearest);
        for lane in (0..LANES).filter(|lane| unsure >> lane & 1 == 1) {
            let point = Vec2::new(self.x[lane], self.y[lane]);
            self.nearest[lane] =
                crate::math::min(self.nearest[lane], ellipse.nearest(point).distance_squared(point));
        }
    }
}

#[inline(always)]
pub(crate) fn length_squared<S: Simd>(x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
    x * x + y * y
}

impl Region {
    /// Measures `discs` against every edge. Edges are the outer loop, so each is set up once, and
    /// lines that are more than `margin` above or below all the discs are skipped.
    #[inline(always)]
    pub(crate) fn measure<S: Simd>(&self, discs: &mut [Discs<S>], margin: f32) {
        let (mut lowest, mut highest) = (discs[0].y, discs[0].y);
        for discs in &*discs {
            (lowest, highest) =
                (lowest.min(discs.y - discs.radius * 1.001), highest.max(discs.y + discs.radius * 1.001));
        }
        let (lowest, highest) = (lowest.reduce_min() - margin, highest.reduce_max() + margin);
        for edge in self.edges.as_slice() {
            let (low, high, bulges_left) = edge.rising_chord();
            match edge {
                Edge::Line { .. } if high.y < lowest || low.y > highest => {}
                Edge::Line { .. } => {
                    let per_length = (high - low) / low.distance_squared(high);
                    for discs in &mut *discs {
                        discs.cross_chord(low, high);
                        discs.near_line(low, high - low, per_length);
                    }
                }
                Edge::Curve(curve) => {
                    for discs in &mut *discs {
                        let (left, (x, y)) = (discs.cross_chord(low, high), discs.offset_from(curve.center));
                        let enclosed = length_squared(x / curve.radii.x, y / curve.radii.y).simd_lt(1.0);
                        discs.inside ^= if low == high {
                            enclosed
                        } else {
                            enclosed & if bulges_left { left } else { !left }
                        };
                        if curve.radii.x == curve.radii.y {
                            discs.near_arc(curve)
                        } else {
                            discs.near_ellipse(curve)
                        }
                    }
                }
            }
        }
    }
}
