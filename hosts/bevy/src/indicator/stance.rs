//! From an entity's transform to its indicator's place and heading.

use bevy::math::Affine3A;
use bevy::prelude::*;
use meshwright::{Indicator, Plane, degrees};

/// An indicator on an entity that is taken to be upright and unscaled.
pub(super) struct Stance<'a> {
    local: &'a Indicator,
    placed: &'a GlobalTransform,
    up: Vec3,
    /// The entity's, in radians.
    heading: f32,
}

impl<'a> Stance<'a> {
    pub fn new(placed: &'a GlobalTransform, local: &'a Indicator) -> Self {
        let forward = Vec3::from(local.plane.to_space([0.0, 1.0], 0.0));
        let facing = placed.affine().transform_vector3(forward);
        let heading = if facing == Vec3::ZERO { 0.0 } else { ops::atan2(-facing.x, facing.dot(forward)) };
        Self { local, placed, up: local.plane.normal().into(), heading }
    }

    fn caster(&self) -> Vec3 {
        self.placed.translation() + Mat3::from_axis_angle(self.up, self.heading) * Vec3::from(self.local.at)
    }

    /// The square in plan view that holds all within `reach` of the caster.
    pub fn around(&self, reach: f32) -> Rect {
        let caster = if self.local.plane == Plane::Xz { self.caster().xz() } else { self.caster().xy() };
        Rect::from_center_half_size(caster, Vec2::splat(reach))
    }

    pub fn in_world(&self) -> Indicator {
        let yaw = degrees(self.local.yaw.degrees() + self.heading.to_degrees());
        self.local.clone().at(self.caster()).facing(yaw)
    }

    /// From the caster's space to the entity's, unless the entity is scaled to nothing.
    pub fn to_entity(&self) -> Option<Affine3A> {
        let axes = Mat3::from(self.placed.affine().matrix3);
        let leaning = axes.inverse() * Mat3::from_axis_angle(self.up, self.heading);
        let leaning = if leaning.abs_diff_eq(Mat3::IDENTITY, 1e-6) { Mat3::IDENTITY } else { leaning };
        let turn = Mat3::from_axis_angle(self.up, self.local.yaw.radians());
        let own = Affine3A::from_mat3_translation(turn, self.local.at.into());
        Some(Affine3A::from_mat3(leaning) * own).filter(Affine3A::is_finite)
    }
}
