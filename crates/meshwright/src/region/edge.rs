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
                from + along * min(max((point - from).dot(along) / along.length_squared(), 0.0), 1.0)
            }
            Self::Curve(curve) => curve.nearest(point),
        }
    }

    /// A point is inside when this holds for an odd number of edges. A curve counts as its chord, which a ray
    /// along +x may cross, plus the area between chord and curve.
    pub fn flips_parity(&self, point: Vec2) -> bool {
        let (from, to) = (self.from(), self.to());
        let along = to - from;
        let side = along.perp_dot(point - from);
        // A point on the chord counts as nudged right, then up, as it does in the comparisons of y.
        let left = if side == 0.0 { along.y < 0.0 || along.y == 0.0 && along.x > 0.0 } else { side > 0.0 };
        let crosses = (from.y <= point.y) != (to.y <= point.y) && left == (along.y > 0.0);
        match self {
            Self::Line { .. } => crosses,
            Self::Curve(curve) => {
                crosses ^ (curve.encloses(point) && (from == to || left == (curve.sweep < 0.0)))
            }
        }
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
