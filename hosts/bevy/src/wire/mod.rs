//! Wireframes of any meshes. Each mesh gets children that draw a labelled copy of it, so it stays as it was for
//! picking, physics and hot reloading.

mod labelled;
pub(crate) mod material;

use crate::complaint::Complaint;
use crate::generated::Generated;
use crate::tree::Tree;
use crate::{MotionMaterial, SkillIndicator, Stage, shading};
use bevy::asset::{embedded_asset, uuid_handle};
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::{
    NoAutoAabb, NoFrustumCulling, RenderLayers, VisibilityRange, VisibilitySystems,
};
use bevy::ecs::entity::EntityHashSet;
use bevy::light::NotShadowCaster;
use bevy::mesh::morph::MeshMorphWeights;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use labelled::{Job, LabelledMeshes};
use material::{WireDepth, WireMaterial};
use meshwright::shading::WireMode;
use meshwright::{Parameters, Wireframe};

const DEPTH: Handle<WireDepth> = uuid_handle!("b7e3c1d4-2a6f-4c0b-8f35-91d2a7e64c58");

/// Draws the meshes of its entity and its descendants, such as a glTF scene's, as wireframes. They follow skins
/// and morph targets. Removing it puts everything back.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Accepted)]
pub struct ProceduralWireframe {
    /// Which edges are drawn.
    pub wireframe: Wireframe,
    /// How they look. The default handle has the default look.
    pub material: Handle<WireMaterial>,
    /// Whether the wires lie over the model. Otherwise its [`StandardMaterial`]s are set aside.
    pub keeps_surface: bool,
}

impl ProceduralWireframe {
    /// The modelled faces, in place of the surface.
    pub fn new(material: Handle<WireMaterial>) -> Self {
        Self { material, ..default() }
    }
}

/// The last good parameters.
#[derive(Component, Default)]
struct Accepted(Option<Wireframe>, Complaint);

/// Marks the children that draw.
#[derive(Component)]
pub(crate) struct WireLayer;

/// What has been done to a mesh's entity.
#[derive(Component)]
#[component(clone_behavior = Ignore)]
struct Wired {
    plan: Plan,
    layers: Vec<Entity>,
    surface: Option<Surface>,
}

type Surface = MeshMaterial3d<StandardMaterial>;

#[derive(Clone, PartialEq)]
struct Plan {
    mesh: Handle<Mesh>,
    material: Handle<WireMaterial>,
    keeps_surface: bool,
    needs_depth: bool,
    casts_shadow: bool,
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "material.wgsl");
    let mirrors = (
        mirror::<Aabb>,
        mirror::<SkinnedMesh>,
        mirror::<MeshMorphWeights>,
        mirror::<RenderLayers>,
        mirror::<NoFrustumCulling>,
        mirror::<VisibilityRange>,
    );
    app.add_plugins((MaterialPlugin::<WireMaterial>::default(), MaterialPlugin::<WireDepth>::default()))
        .register_asset_reflect::<WireMaterial>()
        .register_type::<ProceduralWireframe>()
        .init_resource::<LabelledMeshes>()
        .add_systems(PostUpdate, (attach, shading::check::<WireMaterial>).in_set(Stage::Derive))
        .add_systems(
            PostUpdate,
            mirrors.after(VisibilitySystems::CalculateBounds).before(VisibilitySystems::CheckVisibility),
        );
    shading::insert(app, &DEPTH, WireDepth {});
    shading::insert(app, &Handle::default(), WireMaterial::default());
}

type Sources<'a> = (
    (&'a Mesh3d, Option<Ref<'a, Generated>>),
    (&'a GlobalTransform, &'a InheritedVisibility),
    Option<&'a Surface>,
    Option<&'a Wired>,
);

fn attach(
    mut commands: Commands,
    (mut roots, tree): (
        Query<(NameOrEntity, &ProceduralWireframe, &mut Accepted)>,
        Tree<ProceduralWireframe>,
    ),
    sources: Query<
        Sources,
        (Without<WireLayer>, Without<SkillIndicator>, Without<MeshMaterial3d<MotionMaterial>>),
    >,
    (mut meshes, materials): (ResMut<Assets<Mesh>>, Res<Assets<WireMaterial>>),
    (mut labelled, mut events): (ResMut<LabelledMeshes>, MessageReader<AssetEvent<Mesh>>),
    (all_wired, layers): (Query<(Entity, &Wired)>, Query<(), With<WireLayer>>),
    mut seen: Local<EntityHashSet>,
) {
    for event in events.read() {
        if let AssetEvent::Modified { id } = *event {
            labelled.outdate(id);
        }
    }
    let mut show = |entity, (root, material), copy: &Handle<Mesh>| {
        let Ok((_, place, surface, wired)) = sources.get(entity) else { return };
        seen.insert(entity);
        let plan = Plan::new(root, material, copy.clone());
        let is_done =
            |wired: &Wired| wired.plan == plan && wired.layers.iter().all(|&it| layers.contains(it));
        if !wired.is_some_and(is_done) || surface.is_some() && !plan.keeps_surface {
            let set_aside = wired.and_then(|wired| wired.undo(&mut commands));
            plan.carry_out(commands.entity(entity), place, surface.cloned().or(set_aside));
        }
    };
    let (mut jobs, mut waiting) = (Vec::new(), Vec::new());
    for (name, root, mut accepted) in &mut roots {
        if accepted.1.check(format_args!("the wireframe of {name}"), root.wireframe.validate()).is_some() {
            accepted.0 = Some(root.wireframe);
        }
        let (Some(wireframe), Some(material)) = (accepted.0, materials.get(&root.material)) else { continue };
        tree.visit(name.entity, &mut |entity| {
            let Ok(((mesh, generated), ..)) = sources.get(entity) else { return };
            let source = mesh.id();
            let (known, generated) =
                (labelled.entry(source, wireframe), generated.filter(|it| it.is(source)));
            if meshes.contains(source) && known.take_due(generated.as_ref()) {
                let generated = generated.map(Ref::into_inner);
                jobs.push(Job { owner: name.to_string(), source, generated, wireframe });
            }
            match &known.copy {
                Some(copy) => show(entity, (root, material), copy),
                None => waiting.push((entity, (root, material), source, wireframe)),
            }
        });
    }
    labelled.label(jobs, &mut meshes);
    for (entity, look, source, wireframe) in waiting {
        labelled.entry(source, wireframe).copy.iter().for_each(|copy| show(entity, look, copy));
    }
    for (entity, wired) in all_wired.iter().filter(|(entity, _)| !seen.contains(entity)) {
        if let Some(surface) = wired.undo(&mut commands) {
            commands.entity(entity).try_insert_if_new(surface);
        }
        commands.entity(entity).try_remove::<Wired>();
    }
    seen.clear();
    labelled.sweep();
}

impl Plan {
    fn new(root: &ProceduralWireframe, material: &WireMaterial, mesh: Handle<Mesh>) -> Self {
        let stands_alone = !root.keeps_surface;
        Self {
            mesh,
            material: root.material.clone(),
            keeps_surface: root.keeps_surface,
            needs_depth: stands_alone
                && material.shading.mode == WireMode::HiddenLine
                && !material.is_opaque(),
            casts_shadow: stands_alone && material.is_opaque(),
        }
    }

    fn carry_out(
        self,
        mut source: EntityCommands,
        (&placed, &visible): (&GlobalTransform, &InheritedVisibility),
        surface: Option<Surface>,
    ) {
        // Transforms and visibility have already propagated in this frame.
        let layer =
            || (WireLayer, ChildOf(source.id()), Mesh3d(self.mesh.clone()), NoAutoAabb, placed, visible);
        let (wires, depth) = (layer(), layer());
        let mut commands = source.commands();
        let mut wires = commands.spawn((wires, MeshMaterial3d(self.material.clone())));
        let mut layers = vec![wires.insert_if(NotShadowCaster, || !self.casts_shadow).id()];
        if self.needs_depth {
            layers.push(commands.spawn((depth, MeshMaterial3d(DEPTH))).id());
        }
        match &surface {
            Some(surface) if self.keeps_surface => source.insert(surface.clone()),
            _ => source.remove::<Surface>(),
        };
        let surface = surface.filter(|_| !self.keeps_surface);
        source.insert(Wired { plan: self, layers, surface });
    }
}

impl Wired {
    /// Despawns the layers, and returns the material that was set aside.
    fn undo(&self, commands: &mut Commands) -> Option<Surface> {
        self.layers.iter().for_each(|&layer| commands.entity(layer).try_despawn());
        self.surface.clone()
    }
}

/// Keeps each layer's `C` the same as that of the mesh that it draws.
fn mirror<C: Component + Clone>(
    mut commands: Commands,
    layers: Query<(Entity, &ChildOf, Has<C>), With<WireLayer>>,
    sources: Query<Ref<C>>,
) {
    for (layer, source, has_copy) in &layers {
        match sources.get(source.parent()) {
            Ok(value) if value.is_changed() || !has_copy => {
                _ = commands.entity(layer).try_insert(C::clone(&value))
            }
            Err(_) if has_copy => _ = commands.entity(layer).try_remove::<C>(),
            _ => {}
        }
    }
}
