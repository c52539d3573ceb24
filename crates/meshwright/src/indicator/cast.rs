//! An indicator worked out among walls: the one source of its queries and its meshes.

use super::area::Area;
use super::draw::{Drawing, Look};
use super::frame::Frame;
use super::hit::HitTest;
use super::pieces::{Beyond, Pieces};
use super::walls::{Scale, Sight};
use super::{Ground, Indicator, Target, Walls};
use crate::math::{max, min};
use crate::region::{Edge, Edges};
use crate::{Bounds, Error, Mesh, Parameters, Plane, Result};
use glam::{DVec2, Vec2};

/// An [`Indicator`] at one moment, cut by walls, ready to be queried and drawn. The default is empty.
///
/// Keep one and [`update`](Self::update) it each frame. Once its buffers are warm, nothing here allocates,
/// except for [`samples`](Self::samples) and a change to a polygon, a compound or a grown shape.
///
/// Queries follow the true curves. They are only as good as the tolerance for compounds and grown shapes, on
/// the face of a pillar, and where the nearest part of the shape is hidden. The edge counts as inside.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    pub(super) placed: Placed,
    drawing: Drawing,
}

/// All of a cast but its drawing buffers, so that drawing can borrow both.
#[derive(Clone, Debug, Default)]
pub(super) struct Placed {
    pub frame: Frame,
    pub area: Area,
    /// The least and the greatest height that it reaches, above the caster.
    pub heights: [f64; 2],
    pub sight: Sight,
    /// Whether walls hide any of the area. If not, the next three are stale.
    pub is_cut: bool,
    visible: Pieces,
    /// The visible area's edge, in no order.
    outline: Edges,
    /// The part of that along walls and their shadows.
    shadows: Edges,
    test: HitTest,
}

impl Cast {
    /// Works out `indicator` among `walls`. Pass `&Walls::default()` for none.
    pub fn new(indicator: &Indicator, walls: &Walls) -> Result<Self> {
        let mut cast = Self::default();
        cast.update(indicator, walls)?;
        Ok(cast)
    }

    /// [`new`](Self::new), reusing the buffers and, if only the placement changed, the work on the shape.
    pub fn update(&mut self, indicator: &Indicator, walls: &Walls) -> Result<()> {
        indicator.validate()?;
        let Placed { frame, area, heights, sight, is_cut, visible, outline, shadows, test } =
            &mut self.placed;
        area.update(indicator)?;
        *frame = indicator.frame();
        // The margin is the rounding of a target placed exactly at the limit.
        let limit = |limit: Option<f32>| {
            let limit = limit.map_or(f64::INFINITY, f64::from);
            limit + (frame.height.abs() + limit) * f64::from(f32::EPSILON)
        };
        *heights = [-limit(indicator.below), limit(indicator.above)];
        *test = HitTest::new(frame, area, *heights);

        let tolerance = indicator.tolerance.map_or(1e-3 * area.reach, f64::from);
        sight.look(walls, frame, Scale { reach: area.reach, slack: area.slack(), tolerance });
        *is_cut = sight.cut(&area.pieces, visible, area.slack());
        outline.clear();
        shadows.clear();
        for (corner, next) in visible.outline().take_while(|_| *is_cut) {
            let (from, to) = (corner.at.as_vec2(), next.as_vec2());
            if from != to {
                outline.push(Edge::Line { from, to });
                if corner.beyond == Beyond::Shadow {
                    shadows.push(Edge::Line { from, to });
                }
            }
        }
        Ok(())
    }

    /// Whether `point` is in the area and its height band.
    pub fn contains(&self, point: impl Into<[f32; 3]>) -> bool {
        self.hits(point, 0.0)
    }

    /// Whether a round body overlaps the visible area, with its centre in the height band. A body whose place
    /// along the ground is not finite is never hit, and a radius below 0 counts as 0.
    pub fn hits(&self, position: impl Into<[f32; 3]>, radius: f32) -> bool {
        let mut verdict = [false];
        self.placed.test_all(&[Target { position: position.into(), radius }], &mut verdict);
        verdict[0]
    }

    /// [`hits`](Self::hits) for each target, with the same verdicts, in SIMD. The slices must be equally long.
    pub fn hits_into(&self, targets: &[Target], verdicts: &mut [bool]) -> Result<()> {
        Error::check_length("verdicts", verdicts.len(), targets.len())?;
        self.placed.test_all(targets, verdicts);
        Ok(())
    }

    /// Whether a body is hit at any moment as it moves straight from one tick's position to the next.
    pub fn hits_moving(&self, from: impl Into<[f32; 3]>, to: impl Into<[f32; 3]>, radius: f32) -> bool {
        let (placed, from, to) = (&self.placed, from.into(), to.into());
        if self.hits(from, radius) || self.hits(to, radius) {
            return true;
        }
        let Some((from, to)) = placed.within_band(from, to) else { return false };
        let reach = max(radius, 0.0) + placed.area.slack() as f32;
        placed.distance(from) <= reach
            || placed.edges().as_slice().iter().any(|edge| edge.distance_to_segment(from, to) <= reach)
    }

    /// The distance along the ground from `point` to the visible area's edge: negative inside, and infinite
    /// if the area is empty. Height plays no part.
    pub fn distance(&self, point: impl Into<[f32; 3]>) -> f32 {
        let distance = self.placed.distance(self.placed.frame.to_local(point.into()).0.as_vec2());
        // What only rounding parts from the edge is hit, so it is on the edge.
        if f64::from(distance.abs()) <= self.placed.area.slack() { 0.0 } else { distance }
    }

    /// The visible area, in square metres of plan view.
    pub fn area(&self) -> f64 {
        if self.placed.is_cut { self.placed.visible.area() } else { self.placed.area.region.area() }
    }

    /// Whether walls hide any of the area. If not, a flat mesh in the caster's space is the same wherever it stands.
    pub fn is_cut(&self) -> bool {
        self.placed.is_cut
    }

    /// Metres from the caster beyond which no wall can change the area.
    pub fn reach(&self) -> f32 {
        (self.placed.area.reach + self.placed.frame.resolution(self.placed.area.reach)) as f32
    }

    /// The smallest box around the visible area, in world x and z (x and y if upright), or `None` if it is empty.
    pub fn bounds(&self) -> Option<Bounds<2>> {
        let Frame { right, forward, .. } = self.placed.frame;
        let [x, y] =
            [DVec2::new(right.x, forward.x), DVec2::new(right.y, forward.y)].map(|axis| axis.as_vec2());
        let extremes = self
            .placed
            .edges()
            .as_slice()
            .iter()
            .flat_map(|edge| [x, y, -x, -y].map(|axis| edge.farthest_along(axis)));
        let on_map = extremes.map(|point| self.placed.frame.local_to_map(point.into()).as_vec2());
        on_map.fold(Bounds::EMPTY, Bounds::including).non_empty()
    }

    /// Replaces `mesh` with the visible area, flat at the caster's height and covered once.
    pub fn mesh_into(&mut self, look: &Look, mesh: &mut Mesh) -> Result<()> {
        self.drawing.draw(&self.placed, None, look, mesh)
    }

    /// Replaces `mesh` with the part of `ground` that lies in the visible area and its height band. Each
    /// triangle lies in one of the ground's, so none sinks in. The time follows the area, not the ground's size.
    pub fn drape_into(&mut self, ground: &Ground, look: &Look, mesh: &mut Mesh) -> Result<()> {
        if self.placed.frame.plane != Plane::Xz && self.placed.area.bounds.is_some() {
            return Err(Error::parameter("plane", "must be xz to drape on the ground"));
        }
        self.drawing.draw(&self.placed, Some(ground), look, mesh)
    }
}

impl Placed {
    pub fn pieces(&self) -> &Pieces {
        if self.is_cut { &self.visible } else { &self.area.pieces }
    }

    /// The visible area's edge, with the inside on the left.
    pub fn edges(&self) -> &Edges {
        if self.is_cut { &self.outline } else { self.area.region.edges() }
    }

    fn test_all(&self, targets: &[Target], verdicts: &mut [bool]) {
        self.test.run(&self.area.region, targets, verdicts);
        if self.is_cut {
            for (target, verdict) in targets.iter().zip(verdicts).filter(|(_, verdict)| **verdict) {
                let point = self.frame.to_local(target.position).0.as_vec2();
                let reach = max(target.radius, 0.0) + self.area.slack() as f32;
                *verdict = self.sees_nearest_part(point, self.area.region.signed_distance(point))
                    || self.outline.distance(point) <= reach;
            }
        }
    }

    /// The signed distance to the visible area.
    pub fn distance(&self, point: Vec2) -> f32 {
        let to_shape = self.area.region.signed_distance(point);
        if !self.is_cut {
            return to_shape;
        }
        match self.sees_nearest_part(point, to_shape) {
            true if to_shape > 0.0 => to_shape,
            true => max(to_shape, 0.0 - self.shadows.distance(point)),
            false => max(self.outline.distance(point), to_shape),
        }
    }

    /// Whether the shape's point nearest to `point` is seen. On the edge, what counts is the side within: light
    /// that only grazes the shape lights none of it.
    fn sees_nearest_part(&self, point: Vec2, to_shape: f32) -> bool {
        let margin = 4.0 * self.area.slack();
        if f64::from(to_shape) < -margin {
            return self.sight.sees(point.into());
        }
        self.area.region.edges().nearest(point).is_some_and(|(edge, nearest)| {
            let (inward, nearest) = (edge.inward_at(nearest).as_dvec2() * margin, nearest.as_dvec2());
            // At a corner, one of the two may be outside the shape.
            [inward.perp(), -inward.perp()].iter().all(|aside| self.sight.sees(nearest + inward + *aside))
        })
    }

    /// The part of a straight path that is in the height band, in plan view.
    fn within_band(&self, from: [f32; 3], to: [f32; 3]) -> Option<(Vec2, Vec2)> {
        let ((from, start), (to, end)) = (self.frame.to_local(from), self.frame.to_local(to));
        let [low, high] = self.heights;
        if !(from + to + start + end).is_finite() || max(start, end) < low || min(start, end) > high {
            return None;
        }
        let at_height = |height: f64| from.lerp(to, (height.clamp(low, high) - start) / (end - start));
        Some(if start == end {
            (from.as_vec2(), to.as_vec2())
        } else {
            (at_height(start).as_vec2(), at_height(end).as_vec2())
        })
    }
}
