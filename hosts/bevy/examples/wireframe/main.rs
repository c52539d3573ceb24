//! An animated glTF character as wireframes: over its surface, with hidden lines removed, and see-through.
//!
//! To see a model of your own, pass its path within `assets/`. It should be about as tall as a person.

pub(crate) mod runner;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;
use bevy_meshwright::meshwright::shading::{WidthUnit, WireMode};
use bevy_meshwright::meshwright::{Grid, Wireframe};
use bevy_meshwright::prelude::*;
use std::path::Path;

fn main() {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, MeshwrightPlugin, scene));
    if let Some(path) = std::env::args().nth(1) {
        app.insert_resource(ModelPath(path));
    }
    app.run();
}

#[derive(Resource)]
struct ModelPath(String);

pub(crate) fn scene(app: &mut App) {
    let files = app.world().resource::<EmbeddedAssetRegistry>();
    files.insert_asset(
        default(),
        Path::new("runner.glb"),
        runner::glb().expect("the runner is a sound model"),
    );
    app.insert_resource(ModelPath("embedded://runner.glb".into()))
        .insert_resource(ClearColor(Color::srgb(0.03, 0.04, 0.07)))
        .add_systems(Startup, (spawn_characters, spawn_stage))
        .add_observer(play);
}

fn spawn_characters(
    mut commands: Commands,
    (assets, path): (Res<AssetServer>, Res<ModelPath>),
    mut materials: ResMut<Assets<WireMaterial>>,
) {
    let model = assets.load(GltfAssetLabel::Scene(0).from_asset(path.0.clone()));
    let ink = WireShading { color: [0.01, 0.01, 0.02, 0.85], width: 1.2, ..default() };
    let hidden_line = WireShading {
        color: [0.1, 0.75, 1.0, 1.0],
        fill_color: [0.0, 0.04, 0.1, 0.6],
        width: 1.6,
        ..default()
    };
    let see_through = WireShading {
        color: [1.0, 0.45, 0.08, 1.0],
        fill_color: [1.0, 0.2, 0.0, 0.04],
        width: 1.4,
        mode: WireMode::SeeThrough,
        ..default()
    };
    for (x, shading, keeps_surface) in
        [(-1.25, ink, true), (0.0, hidden_line, false), (1.25, see_through, false)]
    {
        commands.spawn((
            WorldAssetRoot(model.clone()),
            ProceduralWireframe {
                material: materials.add(shading),
                keeps_surface,
                wireframe: Wireframe::default(),
            },
            Transform::from_xyz(x, 0.0, 0.0).with_rotation(Quat::from_rotation_y(0.95)),
        ));
    }
}

/// Loops the model's first animation.
fn play(
    ready: On<WorldInstanceReady>,
    mut commands: Commands,
    (assets, path): (Res<AssetServer>, Res<ModelPath>),
    mut graphs: ResMut<Assets<AnimationGraph>>,
    children: Query<&Children>,
    mut players: Query<&mut AnimationPlayer>,
) {
    for entity in children.iter_descendants(ready.entity) {
        if let Ok(mut player) = players.get_mut(entity) {
            let (graph, clip) = AnimationGraph::from_clip(
                assets.load(GltfAssetLabel::Animation(0).from_asset(path.0.clone())),
            );
            player.play(clip).repeat();
            commands.entity(entity).insert(AnimationGraphHandle(graphs.add(graph)));
        }
    }
}

fn spawn_stage(mut commands: Commands, mut materials: ResMut<Assets<WireMaterial>>) {
    let floor = WireShading {
        color: [0.05, 0.1, 0.22, 1.0],
        fill_color: [0.004, 0.006, 0.014, 1.0],
        width: 0.012,
        unit: WidthUnit::Metres,
        fade: Some([3.0, 12.0]),
        ..default()
    };
    commands.spawn((
        ProceduralShape::lying(Grid::new([40.0; 2], [80; 2])),
        ProceduralWireframe::new(materials.add(floor)),
    ));
    commands.spawn((
        DirectionalLight { illuminance: 3500.0, ..default() },
        Transform::from_xyz(1.0, 1.5, 1.5).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    commands.spawn((
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection { fov: 0.5, ..default() }),
        Transform::from_xyz(0.0, 1.5, 4.5).looking_at(Vec3::new(0.0, 0.9, 0.0), Vec3::Y),
    ));
}
