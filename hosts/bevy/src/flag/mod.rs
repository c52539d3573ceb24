//! Flags as components.

pub(crate) mod cloth;
pub(crate) mod design;
pub(crate) mod motion;
mod texels;

use crate::Stage;
use crate::complaint::Complaint;
use crate::generated::Generated;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use cloth::Simulation;
use design::{FlagDesign, PreparedDesigns, Source};
use meshwright::Parameters;
use meshwright::motion::{ClothInstance, WaveInstance};
use motion::MotionMaterial;

/// One flag of a design. It gives its entity a mesh and a material. At rest the flag lies in the entity's XY plane,
/// with its lower left corner at the origin.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Mesh3d, MeshMaterial3d<MotionMaterial>, MotionInstance)]
pub struct ProceduralFlag(pub Handle<FlagDesign>);

/// What sets one flag apart from the others of its design. Changing it uploads no vertices.
///
/// It is the entity's [`MeshTag`], so the GPU gets the phase to 1/65,536 of a period and the wind to 1/512 m/s.
/// Only a wave and live cloth feel the wind. For live cloth, the phase that it starts with chooses its gusts.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
#[reflect(Component, Default)]
#[require(MeshTag, InstanceComplaint)]
pub struct MotionInstance(pub WaveInstance);

#[derive(Component, Default)]
struct InstanceComplaint(Complaint);

impl MotionInstance {
    /// Ahead by `phase` periods, in the design's own wind.
    pub fn ahead(phase: f32) -> Self {
        Self(WaveInstance { phase, wind: None })
    }

    fn tag(&self) -> MeshTag {
        let phase = (self.phase.rem_euclid(1.0) * 65536.0).round() as u32;
        MeshTag(phase << 16 | self.wind.map_or(0, |wind| 1 + (wind * 512.0).round() as u32))
    }
}

pub(crate) fn plugin(app: &mut App) {
    let systems = (((design::prepare, assign).chain(), cloth::place_colliders), cloth::simulate).chain();
    app.add_plugins(motion::plugin)
        .init_asset::<FlagDesign>()
        .register_asset_reflect::<FlagDesign>()
        .register_type::<(ProceduralFlag, MotionInstance, cloth::ClothCollider, cloth::ClothWind)>()
        .init_resource::<PreparedDesigns>()
        .init_resource::<cloth::ClothWind>()
        .add_systems(PostUpdate, (systems, tag_instances).in_set(Stage::Generate));
}

fn tag_instances(
    mut changed: Query<
        (NameOrEntity, &MotionInstance, &mut MeshTag, &mut InstanceComplaint),
        Changed<MotionInstance>,
    >,
) {
    for (name, instance, mut tag, mut complaint) in &mut changed {
        if complaint.0.check(format_args!("the motion of {name}"), instance.validate()).is_some() {
            tag.set_if_neq(instance.tag());
        }
    }
}

type Flags<'a> = (
    (Entity, Ref<'a, ProceduralFlag>, &'a MotionInstance, Option<&'a Simulation>),
    (&'a mut Mesh3d, &'a mut MeshMaterial3d<MotionMaterial>),
);

fn assign(mut commands: Commands, mut flags: Query<Flags>, designs: Res<PreparedDesigns>) {
    for ((entity, flag, instance, simulation), (mut mesh, mut material)) in &mut flags {
        if !flag.is_changed() && !designs.is_changed() {
            continue;
        }
        let Some((form, shared_material)) = designs.get(&flag.0) else { continue };
        material.set_if_neq(MeshMaterial3d(shared_material.clone()));
        match &form.source {
            Source::Shared(shared_mesh, _) => {
                mesh.set_if_neq(Mesh3d(shared_mesh.clone()));
                if simulation.is_some() {
                    commands.entity(entity).try_remove::<(Simulation, Generated)>();
                }
            }
            Source::Simulated(template, cloth)
                if simulation.is_none_or(|it| it.revision != form.revision) =>
            {
                let instance = ClothInstance::new(template, instance.phase.to_bits());
                let size = Vec2::new(form.flag.width, form.flag.height);
                let rest = template.mesh().clone();
                let mut entity = commands.entity(entity);
                entity.try_insert(Simulation::new(form.revision, instance, cloth, size));
                entity.entry::<Generated>().or_default().and_modify(|mut generated| generated.mesh = rest);
            }
            Source::Simulated(..) => {}
        }
    }
}
