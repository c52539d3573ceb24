//! Playing a model's vertex animation textures.

mod loader;

use crate::complaint::Complaint;
use crate::convert::UV_SETS;
use crate::shading::changed;
use crate::tree::Tree;
use crate::{MotionInstance, MotionMaterial, VertexMotion};
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::NoAutoAabb;
use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshVertexAttribute;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::world_serialization::{WorldInstanceReady, world_instance_spawner_system};
use meshwright::motion::VertexTexture;

/// The loops of a `.vat.json` file, one for each moving node of the model that was baked with it.
#[derive(Asset, TypePath, Debug, Default)]
pub struct BakedLoops(Vec<Loop>);

#[derive(Debug)]
struct Loop {
    node: Name,
    /// The UV set that holds each vertex's texel.
    texels: MeshVertexAttribute,
    motion: VertexMotion,
    bounds: Aabb,
}

impl BakedLoops {
    pub(crate) fn add(
        &mut self,
        (index, name): (usize, &str),
        uv_set: u32,
        texture: VertexTexture,
    ) -> Result<(), String> {
        if uv_set > 1 {
            return Err(format!("{name:?} needs UV set {uv_set}, and Bevy reads only sets 0 and 1"));
        }
        // As Bevy's glTF loader names it.
        let node = if name.is_empty() { format!("GltfNode{index}") } else { name.into() };
        let bounds = Aabb::from_min_max(texture.bounds.min.into(), texture.bounds.max.into());
        self.0.push(Loop {
            node: node.into(),
            texels: UV_SETS[uv_set as usize],
            motion: texture.into(),
            bounds,
        });
        Ok(())
    }
}

/// Plays baked loops on the GPU, on the glTF scene at or below its entity. All copies are drawn together, and the
/// entity's [`MotionInstance`] sets its phase.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(MotionInstance, BakedComplaint)]
pub struct BakedMotion(pub Handle<BakedLoops>);

#[derive(Component, Default)]
struct BakedComplaint(Complaint);

type Surface = MeshMaterial3d<StandardMaterial>;

/// The material that a moving mesh came with.
#[derive(Component, Clone)]
struct SetAside(Surface);

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<BakedLoops>()
        .init_asset_loader::<loader::BakedLoopsLoader>()
        .register_type::<BakedMotion>()
        .add_systems(SpawnScene, play.after(world_instance_spawner_system))
        .add_observer(notice_scene);
}

fn notice_scene(ready: On<WorldInstanceReady>, parents: Query<&ChildOf>, mut roots: Query<&mut BakedMotion>) {
    for entity in parents.iter_ancestors(ready.entity).chain([ready.entity]) {
        roots.get_mut(entity).iter_mut().for_each(Mut::set_changed);
    }
}

/// One material for each base and loop, which all copies share.
#[derive(SystemParam)]
struct Materials<'w, 's> {
    made:
        Local<'s, HashMap<(AssetId<StandardMaterial>, AssetId<BakedLoops>, usize), AssetId<MotionMaterial>>>,
    bases: Res<'w, Assets<StandardMaterial>>,
    base_events: MessageReader<'w, 's, AssetEvent<StandardMaterial>>,
    moving: ResMut<'w, Assets<MotionMaterial>>,
}

impl Materials<'_, '_> {
    /// Forgets those whose base or loops have changed, and says whether there were any.
    fn forget_stale(&mut self, loops: &[AssetId<BakedLoops>]) -> bool {
        let (bases, before): (Vec<_>, _) =
            (self.base_events.read().filter_map(changed).collect(), self.made.len());
        self.made.retain(|(base, of, _), _| !bases.contains(base) && !loops.contains(of));
        self.made.len() < before
    }

    fn get(
        &mut self,
        key: (AssetId<StandardMaterial>, AssetId<BakedLoops>, usize),
        motion: &VertexMotion,
    ) -> Option<Handle<MotionMaterial>> {
        self.made.get(&key).and_then(|&id| self.moving.get_strong_handle(id)).or_else(|| {
            let base = self.bases.get(key.0)?.clone();
            let handle = self.moving.add(MotionMaterial { base, extension: motion.clone() });
            self.made.insert(key, handle.id());
            Some(handle)
        })
    }
}

fn play(
    mut commands: Commands,
    mut roots: Query<(NameOrEntity, Ref<BakedMotion>, Ref<MotionInstance>, &mut BakedComplaint)>,
    (tree, names): (Tree<BakedMotion>, Query<&Name>),
    (parts, meshes): (Query<(&ChildOf, &Mesh3d, AnyOf<(&Surface, &SetAside)>)>, Res<Assets<Mesh>>),
    (all_loops, mut events): (Res<Assets<BakedLoops>>, MessageReader<AssetEvent<BakedLoops>>),
    mut materials: Materials,
) {
    let loaded: Vec<_> = events.read().filter_map(changed).collect();
    let are_all_stale = materials.forget_stale(&loaded);
    for (name, root, instance, mut complaint) in &mut roots {
        let is_stale =
            are_all_stale || root.is_changed() || instance.is_changed() || loaded.contains(&root.0.id());
        let Some(BakedLoops(loops)) = all_loops.get(&root.0).filter(|_| is_stale) else { continue };
        // Names repeat: a flag's pole has the flag's, though no texels. Nodes that are alike take loops in order.
        let (mut has_parts, mut nodes) = (false, vec![None; loops.len()]);
        tree.visit(name.entity, &mut |entity| {
            let Ok((&ChildOf(node), mesh, (surface, set_aside))) = parts.get(entity) else { return };
            has_parts = true;
            let fits = |(it, taken): (&Loop, &Option<Entity>)| {
                taken.is_none_or(|taken| taken == node)
                    && names.get(node) == Ok(&it.node)
                    && meshes
                        .get(mesh)
                        .is_some_and(|mesh| mesh.try_contains_attribute(it.texels).unwrap_or(true))
            };
            let Some(index) = loops.iter().zip(&nodes).position(fits) else { return };
            nodes[index] = Some(node);
            let surface = surface.or(set_aside.map(|it| &it.0)).expect("it has one or the other");
            let Loop { motion, bounds, .. } = &loops[index];
            if let Some(material) = materials.get((surface.id(), root.0.id(), index), motion) {
                let moving =
                    (MeshMaterial3d(material), *instance, *bounds, NoAutoAabb, SetAside(surface.clone()));
                commands.entity(entity).try_remove::<Surface>().try_insert(moving);
            }
        });
        let moves = nodes.iter().any(Option::is_some);
        let verdict =
            if moves || !has_parts { Ok(()) } else { Err("the model has none of the nodes that they move") };
        complaint.0.check(format_args!("the baked loops of {name}"), verdict);
    }
}
