//! Convex polygons that tile an area, and cutting them by lines (Sutherland and Hodgman, "Reentrant Polygon
//! Clipping", 1974).
//!
//! A corner within `slack` of a line counts as on it, so lines that only rounding parts make no slivers.

use crate::math::{max, min};
use glam::DVec2;
use std::ops::{Neg, Range, Sub};

/// A linear function of the plane, and the side of its zero line where it is positive.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    pub gradient: DVec2,
    pub offset: f64,
}

impl Line {
    /// Zero at `point`, and rising along `gradient`.
    #[inline]
    pub fn rising(point: DVec2, gradient: DVec2) -> Self {
        Self { gradient, offset: -gradient.dot(point) }
    }

    /// The distance to the left of the line through `point` along the unit vector `direction`.
    #[inline]
    pub fn left_of(point: DVec2, direction: DVec2) -> Self {
        Self::rising(point, direction.perp())
    }

    #[inline]
    pub fn at(self, point: DVec2) -> f64 {
        self.gradient.dot(point) + self.offset
    }

    #[inline]
    pub fn minus(self, value: f64) -> Self {
        Self { offset: self.offset - value, ..self }
    }
}

impl Neg for Line {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { gradient: -self.gradient, offset: -self.offset }
    }
}

impl Sub for Line {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { gradient: self.gradient - other.gradient, offset: self.offset - other.offset }
    }
}

/// What lies beyond a polygon's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Beyond {
    /// More of the area.
    Area,
    /// The outside of the shape.
    Outside,
    /// A wall or its shadow.
    Shadow,
}

/// A corner, and the side that leaves it counter-clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: DVec2,
    pub beyond: Beyond,
}

/// A polygon's place in [`Corners`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Convex {
    start: usize,
    end: usize,
}

impl Convex {
    #[inline]
    pub fn indices(self) -> Range<usize> {
        self.start..self.end
    }

    /// The index of the corner after the one at `index`.
    #[inline]
    pub fn after(self, index: usize) -> usize {
        if index + 1 == self.end { self.start } else { index + 1 }
    }
}

/// The corners of many polygons. Cutting appends, and nothing is freed until the next frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Corners(pub Vec<Corner>);

impl Corners {
    #[inline]
    pub fn of(&self, polygon: Convex) -> &[Corner] {
        &self.0[polygon.indices()]
    }

    /// The polygon of the corners from `start` on.
    #[inline]
    pub fn since(&self, start: usize) -> Convex {
        Convex { start, end: self.0.len() }
    }

    /// Each corner with the position of the next.
    #[inline]
    pub fn sides(&self, polygon: Convex) -> impl Iterator<Item = (Corner, DVec2)> {
        polygon.indices().map(move |index| (self.0[index], self.0[polygon.after(index)].at))
    }

    pub fn area(&self, polygon: Convex) -> f64 {
        let first = self.0[polygon.start].at;
        self.sides(polygon)
            .fold(0.0, |sum, (corner, next)| sum + 0.5 * (corner.at - first).perp_dot(next - first))
    }

    /// The mean of the corners, which is inside.
    pub fn middle(&self, polygon: Convex) -> DVec2 {
        self.of(polygon).iter().map(|corner| corner.at).sum::<DVec2>() / polygon.indices().len() as f64
    }

    /// The least and the greatest value of `line` on `polygon`.
    #[inline]
    pub fn range(&self, polygon: Convex, line: Line) -> (f64, f64) {
        let values = self.of(polygon).iter().map(|corner| line.at(corner.at));
        values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| {
            (min(low, value), max(high, value))
        })
    }

    /// The part where `line` is positive, with `beyond` past its new side.
    #[inline]
    pub fn clip(&mut self, polygon: Convex, line: Line, beyond: Beyond, slack: f64) -> Option<Convex> {
        let (low, high) = self.range(polygon, line);
        (high > slack).then(|| if low >= -slack { polygon } else { self.cut(polygon, line, beyond, slack) })
    }

    /// The parts where `line` is positive and negative. Together they are all of `polygon`.
    #[inline]
    pub fn split(&mut self, polygon: Convex, line: Line, slack: f64) -> [Option<Convex>; 2] {
        match self.range(polygon, line) {
            (low, _) if low >= -slack => [Some(polygon), None],
            (_, high) if high <= slack => [None, Some(polygon)],
            _ => [
                Some(self.cut(polygon, line, Beyond::Area, slack)),
                Some(self.cut(polygon, -line, Beyond::Area, slack)),
            ],
        }
    }

    /// For a polygon with corners clear of the line on both sides. Of several corners in a row on the line, the
    /// cut goes through the first, whichever part is kept, so that the two parts do not overlap.
    fn cut(&mut self, polygon: Convex, line: Line, beyond: Beyond, slack: f64) -> Convex {
        let start = self.0.len();
        let first =
            polygon.indices().find(|&index| line.at(self.0[index].at) > slack).unwrap_or(polygon.start);
        let (mut index, mut keeping) = (first, true);
        let (mut from, mut before) = (self.0[first], line.at(self.0[first].at));
        for _ in polygon.indices() {
            index = polygon.after(index);
            let (to, after) = (self.0[index], line.at(self.0[index].at));
            let crossing = || from.at + (to.at - from.at) * (before / (before - after));
            if keeping {
                self.0.push(from);
                if before > slack && after <= slack {
                    self.0.push(Corner { at: if after < -slack { crossing() } else { to.at }, beyond });
                    keeping = false;
                }
            } else if before < -slack && after >= -slack {
                if after > slack {
                    self.0.push(Corner { at: crossing(), ..from });
                }
                keeping = true;
            }
            (from, before) = (to, after);
        }
        self.since(start)
    }

    /// The same polygon with a corner at `point`, if that lies within one of its sides. A neighbour's corner
    /// in the middle of a side would otherwise let pixels through.
    pub fn with_corner(&mut self, polygon: Convex, point: DVec2, slack: f64) -> Convex {
        let Some((index, at)) = polygon.indices().find_map(|index| {
            Some((index, within_side(self.0[index].at, self.0[polygon.after(index)].at, point, slack)?))
        }) else {
            return polygon;
        };
        let start = self.0.len();
        self.0.extend_from_within(polygon.start..=index);
        self.0.push(Corner { at, ..self.0[index] });
        self.0.extend_from_within(index + 1..polygon.end);
        self.since(start)
    }

    /// Cuts `polygon` into the wedges between `rays`, and visits each part with its wedge's number.
    pub fn split_into_wedges(
        &mut self,
        polygon: Convex,
        rays: &Rays<'_>,
        visit: &mut impl FnMut(&mut Self, usize, Convex),
    ) {
        let halves = self.split(polygon, Line::left_of(rays.apex, rays.directions[0]), rays.slack);
        self.split_halves(halves, [0..rays.opposite, rays.opposite..rays.directions.len()], rays, visit);
    }

    fn split_halves(
        &mut self,
        halves: [Option<Convex>; 2],
        wedges: [Range<usize>; 2],
        rays: &Rays<'_>,
        visit: &mut impl FnMut(&mut Self, usize, Convex),
    ) {
        for (half, Range { start, end }) in halves.into_iter().zip(wedges) {
            match half {
                None => {}
                Some(half) if end - start == 1 => visit(self, start, half),
                Some(half) => {
                    let middle = start.midpoint(end);
                    let halves =
                        self.split(half, -Line::left_of(rays.apex, rays.directions[middle]), rays.slack);
                    self.split_halves(halves, [start..middle, middle..end], rays, visit);
                }
            }
        }
    }
}

/// The point of a side nearest to `point`, if `point` is on the side and away from its ends.
#[inline]
pub(super) fn within_side(from: DVec2, to: DVec2, point: DVec2, slack: f64) -> Option<DVec2> {
    let (side, offset) = (to - from, point - from);
    let (across, along, squared) = (side.perp_dot(offset), side.dot(offset), side.length_squared());
    let margin = slack * slack * squared;
    let clear = |along: f64| along > 0.0 && along * along > margin;
    (across * across <= margin && clear(along) && clear(squared - along))
        .then(|| from + side * (along / squared))
}

/// Rays once around an apex. Wedge `i` runs counter-clockwise from ray `i` to the next.
pub(super) struct Rays<'a> {
    pub apex: DVec2,
    /// Unit vectors.
    pub directions: &'a [DVec2],
    /// The ray that points straight away from the first.
    pub opposite: usize,
    pub slack: f64,
}

/// One tile of an area, and what the look has found out about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Piece {
    pub polygon: Convex,
    /// The distance to the area's edge.
    pub edge_distance: Line,
    /// The site that the distance is from.
    pub site: u32,
    pub in_border: bool,
    /// The wedge of progress that it lies in.
    pub wedge: usize,
}

/// Convex polygons that cover an area once.
#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    pub corners: Corners,
    pub list: Vec<Piece>,
    spare: Vec<Piece>,
}

impl Pieces {
    pub fn copy_from(&mut self, other: &Self) {
        self.corners.0.clone_from(&other.corners.0);
        self.list.clone_from(&other.list);
    }

    /// Replaces the pieces with those that `recut` makes of the old ones.
    pub fn recut(&mut self, recut: impl FnOnce(&mut Corners, &mut [Piece], &mut Vec<Piece>)) {
        self.spare.clone_from(&self.list);
        self.list.clear();
        recut(&mut self.corners, &mut self.spare, &mut self.list);
    }

    /// The sides on the area's edge, in no order.
    pub fn outline(&self) -> impl Iterator<Item = (Corner, DVec2)> {
        let sides = self.list.iter().flat_map(|piece| self.corners.sides(piece.polygon));
        sides.filter(|(corner, _)| corner.beyond != Beyond::Area)
    }

    pub fn area(&self) -> f64 {
        self.list.iter().fold(0.0, |sum, piece| sum + self.corners.area(piece.polygon))
    }
}
