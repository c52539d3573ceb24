//! What indicators are draped on.

use super::disturbed::Disturbed;
use super::{SkillIndicator, affine};
use crate::ProceduralFlag;
use crate::complaint::Complaint;
use crate::convert::{ReadMeshError, read_surface};
use crate::wire::WireLayer;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use meshwright::indicator::{Ground, Heightfield, Look};
use meshwright::{Bounds, Cast};

/// Makes its entity receive indicators.
///
/// Each entity with this has an index of its own, which is rebuilt when any of its meshes changes or moves. So
/// put one on the root of all that stands still, and one on each platform or streamed chunk.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform)]
pub enum IndicatorGround {
    /// The triangles that face up, in the meshes of the entity and its descendants, such as a glTF scene's.
    #[default]
    Meshes,
    /// Heights, for terrain that a shader displaces. They move with the entity, but neither turn nor scale.
    Heightfield(Heightfield),
}

/// Every ground in world space.
#[derive(Resource, Default)]
pub(super) struct GroundIndex {
    grounds: EntityHashMap<Indexed>,
    /// Where it has changed in this frame.
    pub disturbed: Disturbed,
}

#[derive(Default)]
struct Indexed {
    /// With its extent in x and z.
    ground: Option<(Ground, Rect)>,
    /// The entities whose meshes had loaded.
    members: Vec<Entity>,
    complaint: Complaint,
}

impl Indexed {
    fn extent(&self) -> Option<Rect> {
        self.ground.as_ref().map(|&(_, extent)| extent)
    }
}

impl GroundIndex {
    pub fn is_empty(&self) -> bool {
        self.grounds.values().all(|indexed| indexed.ground.is_none())
    }

    /// Drapes on each ground in reach, by way of `patch` after the first.
    pub fn drape(
        &self,
        cast: &mut Cast,
        look: &Look,
        mesh: &mut meshwright::Mesh,
        patch: &mut meshwright::Mesh,
    ) -> meshwright::Result<()> {
        mesh.clear();
        let Some(Bounds { min, max }) = cast.bounds() else { return Ok(()) };
        let area = Rect { min: min.into(), max: max.into() };
        let grounds = self.grounds.values().filter_map(|indexed| indexed.ground.as_ref());
        for (ground, _) in grounds.filter(|(_, extent)| !extent.intersect(area).is_empty()) {
            if mesh.is_empty() {
                cast.drape_into(ground, look, mesh)?;
            } else {
                cast.drape_into(ground, look, patch)?;
                mesh.merge(patch)?;
            }
        }
        Ok(())
    }
}

type Surfaces<'w, 's> = Query<
    'w,
    's,
    (Ref<'static, Mesh3d>, Ref<'static, GlobalTransform>),
    (Without<SkillIndicator>, Without<ProceduralFlag>, Without<WireLayer>),
>;

pub(super) fn index(
    mut index: ResMut<GroundIndex>,
    grounds: Query<(NameOrEntity, Ref<IndicatorGround>, Ref<GlobalTransform>)>,
    tree: crate::tree::Tree<IndicatorGround>,
    surfaces: Surfaces,
    meshes: Res<Assets<Mesh>>,
    mut members: Local<Vec<Entity>>,
) {
    let GroundIndex { grounds: all, disturbed } = &mut *index;
    *disturbed = default();
    disturbed
        .add(all.extract_if(|&entity, _| !grounds.contains(entity)).filter_map(|(_, gone)| gone.extent()));
    for (name, ground, placed) in &grounds {
        let mut is_stale = ground.is_changed() || placed.is_changed();
        members.clear();
        if *ground == IndicatorGround::Meshes {
            tree.visit(name.entity, &mut |entity| {
                if let Some((mesh, placed)) =
                    surfaces.get(entity).ok().filter(|(mesh, _)| meshes.contains(&mesh.0))
                {
                    is_stale |= mesh.is_changed() || placed.is_changed();
                    members.push(entity);
                }
            });
        }
        if !is_stale && all.get(&name.entity).is_some_and(|indexed| indexed.members == *members) {
            continue;
        }
        let built = match &*ground {
            IndicatorGround::Meshes => of_meshes(&members, &surfaces, &meshes),
            IndicatorGround::Heightfield(field) => of_heightfield(field, placed.translation()).map(Some),
        };
        let indexed = all.entry(name.entity).or_default();
        indexed.members.clone_from(&members);
        if let Some(built) = indexed.complaint.check(format_args!("the ground of {name}"), built) {
            disturbed.add(indexed.extent());
            indexed.ground = built;
            disturbed.add(indexed.extent());
        }
    }
}

fn of_meshes(
    members: &[Entity],
    surfaces: &Surfaces,
    meshes: &Assets<Mesh>,
) -> Result<Option<(Ground, Rect)>, ReadMeshError> {
    let mut whole = meshwright::Mesh::new();
    for (mesh, placed) in
        surfaces.iter_many(members).filter(|(_, placed)| placed.affine().matrix3.determinant() != 0.0)
    {
        let mut part = match meshes.get(&mesh.0).map(read_surface) {
            None | Some(Err(ReadMeshError::NotTriangles(_))) => continue,
            Some(parts) => meshwright::Mesh::from_parts(parts?)?,
        };
        part.apply_affine(affine(placed.affine()))?;
        whole.merge(&part)?;
    }
    let Some(Bounds { min, max }) = whole.bounds() else { return Ok(None) };
    Ok(Some((Ground::from_mesh(&whole)?, Rect::new(min[0], min[2], max[0], max[2]))))
}

fn of_heightfield(field: &Heightfield, offset: Vec3) -> Result<(Ground, Rect), ReadMeshError> {
    let origin = Vec3::from(field.origin) + offset;
    let ground = Ground::from_heightfield(Heightfield { origin: origin.into(), ..field.clone() })?;
    let cells = Vec2::new(field.row_length as f32, (field.heights.len() / field.row_length) as f32) - 1.0;
    Ok((ground, Rect::from_corners(origin.xz(), origin.xz() + cells * Vec2::from(field.spacing))))
}
