//! Solids that push cloth away.

use super::anchor::Frame;
use super::lanes::at_most;
use crate::math::vectors::Vectors;
use crate::parameters::{LENGTH, SIGNED, choice, parameters};
use crate::{Error, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

parameters! {
    /// A solid, in world space, that cloth cannot enter. Pins and tethers win where they disagree with it.
    #[derive(Copy)]
    pub struct Collider {
        /// Its form.
        shape: ColliderShape = ColliderShape::Sphere;
        /// A sphere's centre, the centre of one end of a capsule, or any point of a plane.
        at: [f32; 3] = [0.0; 3], in SIGNED;
        /// The centre of a capsule's other end.
        to: [f32; 3] = [0.0, 1.0, 0.0], in SIGNED;
        /// A sphere's or capsule's radius, in metres.
        radius: f32 = 0.5, in LENGTH;
        /// The direction that a plane faces. All that lies behind it is solid.
        normal: [f32; 3] = [0.0, 1.0, 0.0], in SIGNED;
    }
    check check_normal;
}

choice! {
    /// The form of a collider.
    pub enum ColliderShape {
        /// All within `radius` of `at`.
        Sphere,
        /// All within `radius` of the line from `at` to `to`.
        Capsule,
        /// All behind the plane through `at` that faces `normal`.
        Plane,
    }
}

impl Collider {
    /// A ball.
    pub fn sphere(center: impl Into<[f32; 3]>, radius: f32) -> Self {
        Self { shape: ColliderShape::Sphere, at: center.into(), radius, ..Self::default() }
    }

    /// A limb or a pole, between the centres of its round ends.
    pub fn capsule(start: impl Into<[f32; 3]>, end: impl Into<[f32; 3]>, radius: f32) -> Self {
        Self { shape: ColliderShape::Capsule, at: start.into(), to: end.into(), radius, ..Self::default() }
    }

    /// The ground or a wall.
    pub fn plane(point: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>) -> Self {
        Self { shape: ColliderShape::Plane, at: point.into(), normal: normal.into(), ..Self::default() }
    }

    fn check_normal(&self) -> Result<()> {
        if self.normal == [0.0; 3] { Err(Error::parameter("normal", "must not be zero")) } else { Ok(()) }
    }

    /// In the solver's space, and grown by `thickness`.
    pub(super) fn seen_from(&self, frame: &Frame, thickness: f32) -> Solid {
        let at = frame.point(self.at);
        match self.shape {
            ColliderShape::Plane => {
                let normal = frame.direction(Vec3::from(self.normal).as_dvec3().normalize());
                Solid::Behind { normal, level: at.dot(normal) + frame.length(thickness) }
            }
            shape => {
                let axis =
                    if shape == ColliderShape::Capsule { frame.point(self.to) - at } else { Vec3::ZERO };
                Solid::Around { start: at, axis, radius: frame.length(self.radius + thickness) }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Solid {
    Around { start: Vec3, axis: Vec3, radius: f32 },
    Behind { normal: Vec3, level: f32 },
}

impl Solid {
    /// The way out, and how deep each point is: negative outside.
    #[inline(always)]
    pub(super) fn depth<S: Simd>(self, point: Vectors<S>) -> (Vectors<S>, f32x8<S>) {
        let simd = point.0.simd;
        match self {
            Self::Behind { normal, level } => {
                let normal = Vectors::splat(simd, normal);
                (normal, -(point.dot(normal) - level))
            }
            Self::Around { start, axis, radius } => {
                let (offset, one) = (point - Vectors::splat(simd, start), f32x8::splat(simd, 1.0));
                let share = offset.dot(Vectors::splat(simd, axis / (axis.length_squared() + 1e-20)));
                let share = at_most(share.simd_gt(0.0).select(share, f32x8::splat(simd, 0.0)), one);
                let away = offset - Vectors::splat(simd, axis) * share;
                let distance = away.length_squared().sqrt();
                (away * (one / distance), -(distance - radius))
            }
        }
    }
}
