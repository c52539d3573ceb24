use super::{Curve, Detail};
use crate::math::{max, min};
use crate::{Bounds, Result};
use glam::Vec2;

/// One piece of a boundary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Line { from: Vec2, to: Vec2 },
    Curve(Curve),
}

impl Edge {
    #[inline]
    pub fn from(&self) -> Vec2 {
        match *self {
            Self::Line { from, .. } | Self::Curve(Curve { from, .. }) => from,
        }
    }

    #[inline]
    pub fn to(&self) -> Vec2 {
        match *self {
            Self::Line { to, .. } | Self::Curve(Curve { to, .. }) => to,
        }
    }

    pub fn translate(&mut self, offset: Vec2) {
        match self {
            Self::Line { from, to } => (*from, *to) = (*from + offset, *to + offset),
            Self::Curve(Curve { center, from, to, .. }) => {
                (*center, *from, *to) = (*center + offset, *from + offset, *to + offset);
            }
        }
    }

    /// Its term in the shoelace formula.
    pub fn signed_area(&self) -> f64 {
        let under_chord = 0.5 * self.from().as_dvec2().perp_dot(self.to().as_dvec2());
        match self {
            Self::Line { .. } => under_chord,
            Self::Curve(curve) => under_chord + curve.area_beyond_chord(),
        }
    }

    pub fn length(&self) -> f64 {
        match self {
            Self::Line { from, to } => from.as_dvec2().distance(to.as_dvec2()),
            Self::Curve(curve) => curve.length(),
        }
    }

    #[inline]
    pub fn bounds(&self) -> Bounds<2> {
        match *self {
            Self::Line { from, to } => Bounds::EMPTY.including(from).including(to),
            Self::Curve(curve) => curve.bounds(),
        }
    }

    /// The edge's point nearest to `point`.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        match *self {
            Self::Line { from, to } => {
                let along = to - from;
                let part = (point - from).dot(along) / along.length_squared();
                if part >= 1.0 { to } else { from + along * max(part, 0.0) }
            }
            Self::Curve(curve) => curve.nearest(point),
        }
    }

    /// The unit direction into the region at `point`, which is on the edge.
    pub fn inward_at(&self, point: Vec2) -> Vec2 {
        let inward = match self {
            Self::Line { from, to } => (*to - *from).perp().as_dvec2(),
            Self::Curve(curve) => {
                let radii = curve.radii.as_dvec2();
                (curve.center - point).as_dvec2() / (radii * radii) * curve.sweep
            }
        };
        inward.normalize_or_zero().as_vec2()
    }

    /// The edge's point that lies farthest along `direction`.
    pub fn farthest_along(&self, direction: Vec2) -> Vec2 {
        if let Self::Curve(curve) = self
            && let Some(unit) = (direction * curve.radii).as_dvec2().try_normalize()
            && curve.spans(unit.as_vec2())
        {
            return curve.center + unit.as_vec2() * curve.radii;
        }
        if self.from().dot(direction) > self.to().dot(direction) { self.from() } else { self.to() }
    }

    /// The least distance between the edge and the segment from `start` to `end`.
    pub fn distance_to_segment(&self, start: Vec2, end: Vec2) -> f32 {
        let (path, across) = (Self::Line { from: start, to: end }, (end - start).perp());
        if self.crosses_segment(start, end) {
            return 0.0;
        }
        // Apart, they are nearest at an end of one, or where a curve runs level with the segment.
        let on_edge = [self.from(), self.to(), self.farthest_along(across), self.farthest_along(-across)];
        let from_edge = on_edge.map(|point| path.nearest(point).distance(point));
        let from_path = [start, end].map(|point| self.nearest(point).distance(point));
        from_edge.into_iter().chain(from_path).fold(f32::INFINITY, |least, distance| min(distance, least))
    }

    fn crosses_segment(&self, start: Vec2, end: Vec2) -> bool {
        let parts = |from: Vec2, to: Vec2, a: Vec2, b: Vec2| {
            let side = |point: Vec2| (to - from).as_dvec2().perp_dot(point.as_dvec2() - from.as_dvec2());
            side(a) * side(b) < 0.0
        };
        match *self {
            Self::Line { from, to } => parts(from, to, start, end) && parts(start, end, from, to),
            Self::Curve(curve) => curve.crosses_segment(start, end),
        }
    }

    /// The ends, the lower first or else the one on the right, and whether a curve bulges to the left of that
    /// chord. A point on the chord counts as right of it, as if nudged right and then up.
    #[inline(always)]
    pub fn rising_chord(&self) -> (Vec2, Vec2, bool) {
        let (from, to) = (self.from(), self.to());
        let clockwise = matches!(self, Self::Curve(curve) if curve.sweep < 0.0);
        if from.y < to.y || from.y == to.y && from.x > to.x {
            (from, to, clockwise)
        } else {
            (to, from, !clockwise)
        }
    }

    /// A point is inside when this holds for an odd number of edges. A curve counts as its chord, which a ray
    /// along +x may cross, plus the area between chord and curve.
    pub fn flips_parity(&self, point: Vec2) -> bool {
        let (low, high, bulges_left) = self.rising_chord();
        let left = (high - low).perp_dot(point - low) > 0.0;
        let crosses = left && (low.y <= point.y) != (high.y <= point.y);
        crosses
            ^ matches!(self, Self::Curve(curve) if curve.encloses(point) && (low == high || left == bulges_left))
    }

    /// Quarter turns of outward bulge: its share of the "curved edge" that a segment count divides.
    #[inline]
    pub fn convex_sweep(&self) -> f64 {
        match self {
            Self::Line { .. } => 0.0,
            Self::Curve(curve) => max(curve.sweep, 0.0),
        }
    }

    /// How many straight segments stand for it, in a boundary whose convex sweeps sum to `convex_sweep`.
    pub fn segments(&self, detail: Detail, convex_sweep: f64) -> Result<u32> {
        match self {
            Self::Line { .. } => Ok(1),
            Self::Curve(curve) => detail.segments(curve.radii.max_element(), curve.sweep.abs(), convex_sweep),
        }
    }

    /// The start of segment `index` of `count`.
    pub fn point(&self, index: u32, count: u32) -> Vec2 {
        match self {
            Self::Line { from, .. } => *from,
            Self::Curve(curve) => curve.at(curve.start + f64::from(index) * (curve.sweep / f64::from(count))),
        }
    }
}
