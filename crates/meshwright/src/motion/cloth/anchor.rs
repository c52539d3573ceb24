//! Where cloth is held. It is simulated in its anchor's space, so pins are exact and precision does not depend
//! on how far it is from the world's origin.

use crate::parameters::{Range, SIGNED, parameters};
use crate::{Error, Result};
use glam::{DMat3, DQuat, DVec3, Mat3, Vec3};

parameters! {
    /// The place in the world of the space that a cloth's mesh is in. The pins move with it.
    #[derive(Copy)]
    pub struct Anchor {
        /// Where the mesh's origin is, in metres.
        position: [f32; 3] = [0.0; 3], in SIGNED;
        /// How the mesh is turned: a quaternion, x, y, z, w.
        rotation: [f32; 4] = [0.0, 0.0, 0.0, 1.0], in Range::between(-2.0, 2.0);
    }
    check check_rotation;
}

impl Anchor {
    fn check_rotation(&self) -> Result<()> {
        if self.rotation == [0.0; 4] { Err(Error::parameter("rotation", "must not be zero")) } else { Ok(()) }
    }
}

/// From the world's metres to the solver's space and units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    position: DVec3,
    rotation: DQuat,
    per_metre: f64,
}

/// The farthest that anything is taken to be, in the solver's units, so that its squares stay finite.
const FAR: f64 = 1e12;

impl Frame {
    pub(super) fn new(anchor: &Anchor, unit: f32) -> Self {
        let rotation = DQuat::from_array(anchor.rotation.map(f64::from)).normalize();
        Self { position: Vec3::from(anchor.position).into(), rotation, per_metre: 1.0 / f64::from(unit) }
    }

    /// The frame that is `share` of the way to `target`.
    pub(super) fn toward(self, target: Self, share: f64) -> Self {
        if self == target || share == 1.0 {
            return target;
        }
        let (position, rotation) =
            (self.position.lerp(target.position, share), self.rotation.lerp(target.rotation, share));
        Self { position, rotation, ..self }
    }

    pub(super) fn direction(&self, world: DVec3) -> Vec3 {
        (self.rotation.conjugate() * world).as_vec3()
    }

    pub(super) fn vector(&self, world: DVec3) -> Vec3 {
        self.direction((world * self.per_metre).clamp_length_max(FAR))
    }

    pub(super) fn point(&self, world: [f32; 3]) -> Vec3 {
        self.vector(Vec3::from(world).as_dvec3() - self.position)
    }

    pub(super) fn length(&self, metres: f32) -> f32 {
        crate::math::min(f64::from(metres) * self.per_metre, FAR) as f32
    }

    /// The world's distance from `earlier` to here, in metres.
    pub(super) fn travel_since(&self, earlier: &Self) -> DVec3 {
        self.position - earlier.position
    }

    /// The matrix and offset that take a point of the world from its place in `earlier` to its place in this.
    pub(super) fn change_since(&self, earlier: &Self) -> (Mat3, Vec3) {
        let turn = DMat3::from_quat(self.rotation.conjugate() * earlier.rotation).as_mat3();
        // Tethers would undo a longer jump anyway.
        (turn, self.vector(-self.travel_since(earlier)).clamp_length_max(4.0))
    }
}
