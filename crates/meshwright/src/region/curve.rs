//! Arcs of circles, and whole ellipses.
//!
//! The nearest point of an ellipse follows Eberly, "Distance from a Point to an Ellipse, an Ellipsoid, or a
//! Hyperellipsoid" (2013); its length follows Adlaj, "An Eloquent Formula for the Perimeter of an Ellipse"
//! (2012).

use crate::Bounds;
use crate::math::{max, trig};
use glam::{DVec2, Vec2, Vec2Swizzles};
use std::f64::consts::{FRAC_PI_2, TAU};

/// A whole turn, in the quarter turns that curves are measured in.
pub(crate) const TURN: f64 = 4.0;

/// An arc of a circle or, where the radii differ, a whole axis-aligned ellipse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub center: Vec2,
    pub radii: Vec2,
    /// Quarter turns counter-clockwise from +x.
    pub start: f64,
    /// Quarter turns; negative runs clockwise.
    pub sweep: f64,
    pub from: Vec2,
    pub to: Vec2,
}

impl Curve {
    #[inline(always)]
    pub fn new(center: Vec2, radii: Vec2, start: f64, sweep: f64) -> Self {
        let mut curve = Self { center, radii, start, sweep, from: center, to: center };
        curve.from = curve.at(start);
        curve.to = if sweep.abs() >= TURN { curve.from } else { curve.at(start + sweep) };
        curve
    }

    #[inline(always)]
    pub fn at(&self, quarters: f64) -> Vec2 {
        let (sin, cos) = trig::sin_cos_quarters(quarters);
        Vec2::new(cos, sin) * self.radii + self.center
    }

    /// Whether it covers more than half a turn.
    #[inline]
    pub fn is_major(&self) -> bool {
        self.sweep.abs() > 0.5 * TURN
    }

    /// Whether it is too short for its ends to differ, which would otherwise read as a whole turn.
    #[inline]
    pub fn is_a_point(&self) -> bool {
        self.from == self.to && !self.is_major()
    }

    /// Its ends from the centre, in counter-clockwise order.
    #[inline(always)]
    pub fn counter_clockwise_ends(&self) -> [Vec2; 2] {
        let (from, to) = (self.from - self.center, self.to - self.center);
        if self.sweep > 0.0 { [from, to] } else { [to, from] }
    }

    /// Whether the ray from the centre along `direction` meets it.
    #[inline]
    pub fn spans(&self, direction: Vec2) -> bool {
        let [first, last] = self.counter_clockwise_ends();
        let (after_first, before_last) = (first.perp_dot(direction) >= 0.0, direction.perp_dot(last) >= 0.0);
        if self.is_major() {
            after_first || before_last || self.from == self.to
        } else {
            // Straight behind a very thin arc, both cross products round to zero.
            after_first && before_last && (self.sweep.abs() > 1.0 || direction.dot(first) >= 0.0)
        }
    }

    /// Whether `point` is within the whole circle or ellipse.
    pub fn encloses(&self, point: Vec2) -> bool {
        ((point - self.center) / self.radii).length_squared() < 1.0
    }

    #[inline(always)]
    pub fn bounds(&self) -> Bounds<2> {
        let mut bounds = Bounds::EMPTY.including(self.from).including(self.to);
        for axis in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            if self.spans(axis) {
                bounds = bounds.including(self.center + axis * self.radii);
            }
        }
        bounds
    }

    pub fn crosses_segment(&self, start: Vec2, end: Vec2) -> bool {
        // Scaled so that the curve is on the unit circle.
        let [start, end] = [start, end].map(|point| (point - self.center).as_dvec2() / self.radii.as_dvec2());
        let along = end - start;
        let nearest = -start.dot(along) / along.length_squared();
        let half_chord = ((1.0 - (start + along * nearest).length_squared()) / along.length_squared()).sqrt();
        let meets = |part: f64| (0.0..=1.0).contains(&part) && self.spans((start + along * part).as_vec2());
        meets(nearest - half_chord) || meets(nearest + half_chord)
    }

    pub fn area_beyond_chord(&self) -> f64 {
        let (from, to) = ((self.from - self.center).as_dvec2(), (self.to - self.center).as_dvec2());
        0.5 * (self.radii.as_dvec2().element_product() * self.sweep * FRAC_PI_2 - from.perp_dot(to))
    }

    pub fn length(&self) -> f64 {
        let [a, b] = self.radii.as_dvec2().to_array();
        let (mut arithmetic, mut geometric) = (a, b);
        let (mut x, mut y, mut z) = (a * a, b * b, 0.0);
        // Both means double their digits each round; more rounds would only lose them to cancellation.
        while (arithmetic - geometric).abs() > 1e-9 * arithmetic {
            (arithmetic, geometric) = (0.5 * (arithmetic + geometric), (arithmetic * geometric).sqrt());
            let root = ((x - z) * (y - z)).sqrt();
            (x, y, z) = (0.5 * (x + y), z + root, z - root);
        }
        TAU * (x + y) / (arithmetic + geometric) * self.sweep.abs() / TURN
    }

    /// The curve's point nearest to `point`.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        let offset = point - self.center;
        if self.radii.x != self.radii.y {
            let nearest = nearest_on_ellipse(self.radii.as_dvec2(), offset.abs().as_dvec2());
            return self.center + nearest.as_vec2().copysign(offset);
        }
        match offset.as_dvec2().try_normalize() {
            Some(direction) if self.spans(offset) => {
                self.center + (direction * self.radii.as_dvec2()).as_vec2()
            }
            _ if point.distance_squared(self.from) <= point.distance_squared(self.to) => self.from,
            _ => self.to,
        }
    }
}

/// For a `point` in the first quadrant.
fn nearest_on_ellipse(radii: DVec2, point: DVec2) -> DVec2 {
    if radii.x < radii.y {
        return nearest_on_ellipse(radii.yx(), point.yx()).yx();
    }
    // The nearest point is radii * scaled / (root + (focus², 0)), for the root that puts it on the ellipse.
    let (scaled, focus_squared) = (radii * point, radii.x * radii.x - radii.y * radii.y);
    if scaled.y == 0.0 && scaled.x <= focus_squared {
        let cos = scaled.x / focus_squared;
        return radii * DVec2::new(cos, (1.0 - cos * cos).sqrt());
    }
    // 1 / |unit| is concave and nearly linear in the root, so Newton's steps rise to it from below.
    let mut root = max(scaled.y, scaled.x - focus_squared);
    loop {
        let divisor = DVec2::new(root + focus_squared, root);
        let unit = scaled / divisor;
        let length = unit.length();
        let step = (length - 1.0) * length * length / (unit * unit / divisor).element_sum();
        if step > 1e-12 * root {
            root += step;
        } else {
            return radii * unit / length;
        }
    }
}
