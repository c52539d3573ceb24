//! The indicator's own frame: x right and y forward from the caster, and height above the caster.

use crate::math::trig;
use crate::{Angle, Plane};
use glam::{DVec2, Vec2};

/// "Map" coordinates are the world's two axes in the plane, as walls and heightfields are given: x and z on
/// the ground, x and y upright.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    pub plane: Plane,
    /// The caster on the map.
    pub origin: DVec2,
    pub height: f64,
    /// The local axes on the map.
    pub right: DVec2,
    pub forward: DVec2,
}

impl Frame {
    pub fn new(at: [f32; 3], yaw: Angle, plane: Plane) -> Self {
        let turn = trig::direction_of(yaw);
        let on_map =
            |direction: DVec2| if plane == Plane::Xz { direction * DVec2::new(1.0, -1.0) } else { direction };
        let (origin, height) = to_map(plane, at);
        Self { plane, origin, height, right: on_map(turn), forward: on_map(turn.perp()) }
    }

    #[inline]
    pub fn map_to_local(&self, point: DVec2) -> DVec2 {
        let offset = point - self.origin;
        DVec2::new(offset.dot(self.right), offset.dot(self.forward))
    }

    #[inline]
    pub fn local_to_map(&self, point: DVec2) -> DVec2 {
        self.origin + (self.right * point.x + self.forward * point.y)
    }

    #[inline]
    pub fn to_local(self, position: [f32; 3]) -> (DVec2, f64) {
        let (point, height) = to_map(self.plane, position);
        (self.map_to_local(point), height - self.height)
    }

    #[inline]
    pub fn to_world(self, point: DVec2, height: f64) -> [f32; 3] {
        let (Vec2 { x, y }, height) = (self.local_to_map(point).as_vec2(), (self.height + height) as f32);
        if self.plane == Plane::Xz { [x, height, y] } else { [x, y, height] }
    }

    /// The same axes at the world's origin, for directions.
    pub fn unmoved(&self) -> Self {
        Self { origin: DVec2::ZERO, height: 0.0, ..*self }
    }

    /// One step of an `f32` world coordinate within `reach` of the caster, or a little more.
    pub fn resolution(&self, reach: f64) -> f64 {
        (self.origin.abs().max_element() + reach) * f64::from(f32::EPSILON)
    }
}

#[inline]
fn to_map(plane: Plane, position: [f32; 3]) -> (DVec2, f64) {
    let [x, y, z] = position.map(f64::from);
    if plane == Plane::Xz { (DVec2::new(x, z), y) } else { (DVec2::new(x, y), z) }
}
