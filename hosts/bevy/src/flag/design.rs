//! What any number of flags share, and preparing it once for all of them.

use super::motion::{MotionMaterial, VertexMotion};
use crate::complaint::Complaint;
use crate::convert::tangents_of;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::Face;
use meshwright::motion::{Back, ClothTemplate, MorphLoop, WavingFlag};
use meshwright::{Cloth, Flag, MeshParts, Sway, Wave};

/// A sheet, its motion and its material. Flags of one design that move on the GPU are drawn together.
#[derive(Asset, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Default)]
pub struct FlagDesign {
    /// The sheet, and where it is held.
    pub flag: Flag,
    /// How it moves.
    pub motion: FlagMotion,
    /// Flags draw with a copy of this, which follows its changes, and is two-sided if the sheet needs that.
    #[dependency]
    pub material: Handle<StandardMaterial>,
}

/// How a flag moves.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Default)]
pub enum FlagMotion {
    /// By a formula, on the GPU. The wind blows along the entity's +X.
    Wave(Wave),
    /// Shearing in its own plane, on the GPU.
    Sway(Sway),
    /// Simulated on the CPU, each flag by itself. It trails its entity, and meets colliders.
    Cloth(Cloth),
    /// Simulated once, when the design changes, and then played from a texture on the GPU.
    BakedCloth(Cloth),
}

impl Default for FlagMotion {
    fn default() -> Self {
        Self::Wave(default())
    }
}

/// Every design that has had good parameters.
#[derive(Resource, Default)]
pub(super) struct PreparedDesigns {
    designs: HashMap<AssetId<FlagDesign>, Prepared>,
    revisions: u64,
}

impl PreparedDesigns {
    pub fn get(&self, design: &Handle<FlagDesign>) -> Option<(&Form, &Handle<MotionMaterial>)> {
        let prepared = self.designs.get(&design.id())?;
        Some((prepared.form.as_ref()?, &prepared.material))
    }
}

struct Prepared {
    /// With whether its material needed tangents.
    seen: Option<(FlagDesign, bool)>,
    /// From the last good parameters.
    form: Option<Form>,
    material: Handle<MotionMaterial>,
    complaint: Complaint,
}

pub(super) struct Form {
    /// Differs whenever the rest does.
    pub revision: u64,
    pub flag: Flag,
    pub source: Source,
}

/// Where a flag's mesh comes from.
pub(super) enum Source {
    Shared(Handle<Mesh>, VertexMotion),
    Simulated(ClothTemplate, Cloth),
}

pub(super) fn prepare(
    mut prepared: ResMut<PreparedDesigns>,
    designs: Res<Assets<FlagDesign>>,
    (bases, mut base_events): (Res<Assets<StandardMaterial>>, MessageReader<AssetEvent<StandardMaterial>>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<MotionMaterial>>),
) {
    let changed_bases: Vec<_> = base_events.read().filter_map(crate::shading::changed).collect();
    let PreparedDesigns { designs: all, revisions } = prepared.bypass_change_detection();
    let earlier = *revisions;
    all.retain(|&id, _| designs.contains(id));
    for (id, design) in designs.iter() {
        let material = || materials.reserve_handle();
        let own = all.entry(id).or_insert_with(|| Prepared {
            seen: None,
            form: None,
            material: material(),
            complaint: default(),
        });
        let is_seen = own.seen.as_ref().is_some_and(|(seen, _)| seen == design);
        if is_seen && !changed_bases.contains(&design.material.id()) {
            continue;
        }
        let is_plain = design.material == Handle::default();
        let base = if is_plain { Some(default()) } else { bases.get(&design.material).cloned() };
        let Some(base) = base else { continue };
        let has_tangents = needs_tangents(&base);
        let seen = own.seen.replace((design.clone(), has_tangents));
        let wanted = (&design.flag, design.motion, has_tangents);
        if seen.is_none_or(|(seen, had_tangents)| (&seen.flag, seen.motion, had_tangents) != wanted) {
            let source = design.source(has_tangents, own.form.as_ref(), &mut meshes);
            if let Some(source) = own.complaint.check("a flag design", source) {
                *revisions += 1;
                own.form = Some(Form { revision: *revisions, flag: design.flag.clone(), source });
            }
        }
        if let Some(form) = &own.form {
            materials.insert(&own.material, form.material(base)).expect("the handle is alive");
        }
    }
    if *revisions != earlier {
        prepared.set_changed();
    }
}

/// Tangents cost a wave a second evaluation, so only the flags that read them get them.
fn needs_tangents(material: &StandardMaterial) -> bool {
    material.normal_map_texture.is_some()
        || material.depth_map.is_some()
        || material.anisotropy_strength > 0.0
        || material.clearcoat > 0.0
}

impl FlagDesign {
    fn source(
        &self,
        has_tangents: bool,
        earlier: Option<&Form>,
        meshes: &mut Assets<Mesh>,
    ) -> meshwright::Result<Source> {
        let tangents = if has_tangents { tangents_of(self.flag.mesh()?)? } else { Vec::new() };
        let template = |cloth| {
            if tangents.is_empty() {
                return ClothTemplate::from_flag(&self.flag, cloth);
            }
            let sheet = MeshParts { tangents: tangents.clone(), ..self.flag.mesh()?.into_parts() };
            ClothTemplate::from_mesh(
                meshwright::Mesh::from_parts(sheet)?,
                &self.flag.pinned_vertices()?,
                cloth,
            )
        };
        let motion: VertexMotion = match &self.motion {
            FlagMotion::Cloth(cloth) => return Ok(Source::Simulated(template(cloth)?, *cloth)),
            FlagMotion::Wave(wave) => WavingFlag::new(&self.flag, wave)?.into(),
            FlagMotion::Sway(sway) => VertexMotion::sway(*sway, &self.flag)?,
            FlagMotion::BakedCloth(cloth) => {
                let baked = template(cloth)?.bake(MorphLoop::DEFAULT_FRAMES, &default(), |_| ())?;
                baked.to_vertex_texture(None)?.into()
            }
        };
        let mut mesh = motion.mesh();
        if !tangents.is_empty() {
            mesh.insert_attribute(Mesh::ATTRIBUTE_TANGENT, tangents);
        }
        let handle = match earlier {
            Some(Form { source: Source::Shared(handle, _), .. }) => handle.clone(),
            _ => meshes.reserve_handle(),
        };
        meshes.insert(&handle, mesh).expect("the handle is alive");
        Ok(Source::Shared(handle, motion))
    }
}

impl Form {
    fn material(&self, base: StandardMaterial) -> MotionMaterial {
        let double_sided = self.flag.back == Back::Mirrored;
        let base =
            StandardMaterial { double_sided, cull_mode: (!double_sided).then_some(Face::Back), ..base };
        let extension = if let Source::Shared(_, motion) = &self.source { motion.clone() } else { default() };
        MotionMaterial { base, extension }
    }
}
