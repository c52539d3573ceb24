//! Flags that are simulated on the CPU.

use super::{MotionInstance, ProceduralFlag};
use crate::complaint::Complaint;
use crate::generated::Generated;
use crate::parallel;
use bevy::prelude::*;
use meshwright::motion::{Anchor, ClothInstance, Collider, Surroundings};
use meshwright::{Cloth, Parameters};

/// A solid that all cloth stays out of. It is in its entity's space, so it can follow a bone.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
#[reflect(Component, Default)]
#[require(Transform, PlacedCollider)]
pub struct ClothCollider(pub Collider);

/// The wind for all cloth, in world space and metres a second. Without it each design has its own, but changing
/// a design starts its cloth again from rest.
#[derive(Resource, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Resource, Default)]
pub struct ClothWind(pub Option<Vec3>);

/// The last good collider, in world space.
#[derive(Component, Default)]
pub(crate) struct PlacedCollider(Option<Collider>, Complaint);

#[derive(Component)]
#[component(clone_behavior = Ignore)]
pub(crate) struct Simulation {
    /// Which preparation of a design this is an instance of.
    pub revision: u64,
    instance: ClothInstance,
    own_wind: Vec3,
    /// No vertex gets farther from the anchor.
    reach: f32,
    /// Whether it was simulated in the last frame, so that it should trail from where it was.
    is_running: bool,
    near: Vec<Collider>,
    complaint: Complaint,
}

impl Simulation {
    pub fn new(revision: u64, instance: ClothInstance, cloth: &Cloth, size: Vec2) -> Self {
        let (sin, cos) = cloth.wind_yaw.sin_cos();
        Self {
            revision,
            instance,
            own_wind: Vec3::new(cos, 0.0, -sin) * cloth.wind.max(f32::EPSILON),
            reach: 2.1 * size.length() + cloth.thickness,
            is_running: false,
            near: Vec::new(),
            complaint: default(),
        }
    }

    /// Returns whether the cloth has moved.
    fn advance(&mut self, placed: &GlobalTransform, seconds: f32, wind: Vec3) -> meshwright::Result<bool> {
        let anchor = Anchor { position: placed.translation().into(), rotation: placed.rotation().into() };
        let follow = if self.is_running { ClothInstance::move_to } else { ClothInstance::teleport };
        follow(&mut self.instance, &anchor)?;
        self.is_running = true;
        let surroundings = Surroundings { wind: Some(wind.into()), colliders: &self.near };
        Ok(self.instance.advance(seconds, &surroundings)? > 0)
    }
}

pub(crate) fn place_colliders(
    mut colliders: Query<(NameOrEntity, Ref<ClothCollider>, Ref<GlobalTransform>, &mut PlacedCollider)>,
) {
    for (name, local, by, mut kept) in &mut colliders {
        if !local.is_changed() && !by.is_changed() {
            continue;
        }
        let normal = by.affine().matrix3.inverse().transpose() * Vec3::from(local.normal);
        let placed = Collider {
            shape: local.shape,
            at: by.transform_point(local.at.into()).into(),
            to: by.transform_point(local.to.into()).into(),
            radius: local.radius * by.scale().abs().max_element(),
            normal: normal.normalize_or(local.normal.into()).into(),
        };
        if kept.1.check(format_args!("the collider of {name}"), placed.validate()).is_some() {
            kept.0 = Some(placed);
        }
    }
}

/// Whether any of `collider` may be within `reach` of `point`.
fn is_near(collider: &Collider, point: Vec3, reach: f32) -> bool {
    use meshwright::motion::ColliderShape::{Capsule, Plane, Sphere};
    let at = Vec3::from(collider.at);
    let gap = match collider.shape {
        Sphere => point.distance(at) - collider.radius,
        Capsule => point.distance(at) - at.distance(collider.to.into()) - collider.radius,
        Plane => (point - at).dot(collider.normal.into()),
    };
    gap <= reach
}

type Cloths<'a> = (
    NameOrEntity,
    &'a MotionInstance,
    &'a GlobalTransform,
    &'a InheritedVisibility,
    &'a mut Simulation,
    &'a mut Generated,
);

pub(crate) fn simulate(
    mut cloths: Query<Cloths, With<ProceduralFlag>>,
    colliders: Query<&PlacedCollider, With<ClothCollider>>,
    (time, wind): (Res<Time>, Res<ClothWind>),
    mut solids: Local<Vec<Collider>>,
) {
    solids.clear();
    solids.extend(colliders.iter().filter_map(|placed| placed.0));
    let solids = &*solids;
    let cloths = cloths.par_iter_mut().batching_strategy(parallel::uneven());
    cloths.for_each(|(name, own, placed, visible, mut cloth, mut generated)| {
        let cloth = &mut *cloth;
        if !visible.get() || placed.affine().matrix3.determinant() == 0.0 {
            cloth.is_running = false;
            return;
        }
        cloth.near.clear();
        cloth.near.extend(solids.iter().filter(|solid| is_near(solid, placed.translation(), cloth.reach)));
        let wind = wind.0.unwrap_or(cloth.own_wind);
        let own_speed = own.wind.filter(|_| own.validate().is_ok());
        let wind = own_speed.map_or(wind, |speed| wind.normalize_or(Vec3::X) * speed);
        let moved = cloth.advance(placed, time.delta_secs(), wind);
        let written =
            moved.and_then(|moved| if moved { cloth.instance.write(&mut generated.mesh) } else { Ok(()) });
        cloth.complaint.check(format_args!("the cloth of {name}"), written);
    });
}
