//! Recipes as assets, and their meshes as entities.

mod loader;

use crate::complaint::Complaint;
use crate::{BakedLoops, BakedMotion};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;
use meshwright::Cast;
use std::sync::Arc;

/// The built meshes of a `.recipe.toml` or `.recipe.json` file. It reloads when that or any file that it reads
/// changes. Each mesh is also a [`Gltf`] asset, labelled with its name.
#[derive(Asset, TypePath, Debug)]
pub struct RecipeAsset {
    meshes: Arc<Meshes>,
}

type Meshes = HashMap<String, Built>;

#[derive(Debug)]
struct Built {
    model: Handle<Gltf>,
    /// Plays all the loops of a generated mesh at once.
    loops: Option<(Handle<AnimationGraph>, Vec<AnimationNodeIndex>)>,
    /// In place of those, if the recipe bakes them as textures.
    baked: Option<Handle<BakedLoops>>,
    cast: Option<Cast>,
}

impl RecipeAsset {
    /// The mesh of this name, with its materials and animations.
    pub fn model(&self, name: &str) -> Option<&Handle<Gltf>> {
        self.meshes.get(name).map(|built| &built.model)
    }

    /// The hit test of the indicator of this name, where the recipe places it.
    pub fn cast(&self, name: &str) -> Option<&Cast> {
        self.meshes.get(name)?.cast.as_ref()
    }
}

/// Spawns one mesh of a recipe as its entity's children, and plays its loops. A model file's animations are left
/// for you to play.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform, Visibility, RecipeComplaint)]
pub struct RecipeMesh {
    /// The recipe.
    pub recipe: Handle<RecipeAsset>,
    /// The mesh's key in the recipe's `meshes`.
    pub name: String,
}

impl RecipeMesh {
    /// The mesh of `recipe` that is called `name`.
    pub fn new(recipe: Handle<RecipeAsset>, name: impl Into<String>) -> Self {
        Self { recipe, name: name.into() }
    }
}

#[derive(Component, Default)]
struct RecipeComplaint(Complaint);

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<RecipeAsset>()
        .init_asset_loader::<loader::RecipeLoader>()
        .register_type::<RecipeMesh>()
        .add_systems(SpawnScene, spawn.before(bevy::world_serialization::world_instance_spawner))
        .add_observer(play_loops);
}

fn spawn(
    mut commands: Commands,
    mut shown: Query<(NameOrEntity, Ref<RecipeMesh>, Option<&WorldAssetRoot>, &mut RecipeComplaint)>,
    recipes: Res<Assets<RecipeAsset>>,
    mut events: MessageReader<AssetEvent<RecipeAsset>>,
    models: Res<Assets<Gltf>>,
) {
    let any_reloaded = events.read().count() > 0;
    for (name, mesh, root, mut complaint) in &mut shown {
        let Some(recipe) = recipes.get(&mesh.recipe).filter(|_| any_reloaded || mesh.is_changed()) else {
            continue;
        };
        let built = recipe.meshes.get(&mesh.name).ok_or_else(|| {
            let mut names: Vec<_> = recipe.meshes.keys().collect();
            names.sort();
            format!("no mesh is named {:?}: choose from {names:?}", mesh.name)
        });
        let Some(built) = complaint.0.check(format_args!("the recipe of {name}"), built) else { continue };
        let Some(model) = models.get(&built.model) else { continue };
        match &built.baked {
            Some(loops) => commands.entity(name.entity).insert(BakedMotion(loops.clone())),
            None => commands.entity(name.entity).remove::<BakedMotion>(),
        };
        // Bevy itself spawns a scene again when it reloads.
        match model.default_scene.as_ref() {
            scene if scene == root.map(|root| &root.0) => {}
            Some(scene) => _ = commands.entity(name.entity).insert(WorldAssetRoot(scene.clone())),
            None => _ = commands.entity(name.entity).remove::<WorldAssetRoot>(),
        }
    }
}

fn play_loops(
    ready: On<WorldInstanceReady>,
    mut commands: Commands,
    (shown, recipes): (Query<&RecipeMesh>, Res<Assets<RecipeAsset>>),
    children: Query<&Children>,
    mut players: Query<&mut AnimationPlayer, Without<AnimationGraphHandle>>,
) {
    let loops = |mesh: &RecipeMesh| recipes.get(&mesh.recipe)?.meshes.get(&mesh.name)?.loops.as_ref();
    let Some((graph, clips)) = shown.get(ready.entity).ok().and_then(loops) else { return };
    for entity in children.iter_descendants(ready.entity) {
        if let Ok(mut player) = players.get_mut(entity) {
            for &clip in clips {
                player.play(clip).repeat();
            }
            commands.entity(entity).insert(AnimationGraphHandle(graph.clone()));
        }
    }
}
