//! Ten thousand flags. Each design is one mesh and one material, so the whole field takes a few draw calls, and the
//! CPU never touches a vertex.

use bevy::asset::RenderAssetUsages;
use bevy::light::{CascadeShadowConfigBuilder, NotShadowCaster};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_meshwright::meshwright::motion::{Cut, WaveInstance};
use bevy_meshwright::meshwright::{Cloth, Flag, Wave};
use bevy_meshwright::prelude::*;

const SIDE: u32 = 100;
const SPACING: f32 = 3.2;
const POLE: f32 = 3.4;
const SKY: Color = Color::srgb(0.66, 0.78, 0.92);

fn main() {
    App::new().add_plugins((DefaultPlugins, MeshwrightPlugin, scene)).run();
}

pub(crate) fn scene(app: &mut App) {
    app.insert_resource(ClearColor(SKY))
        .insert_resource(GlobalAmbientLight { color: SKY, brightness: 900.0, ..default() })
        .add_systems(Startup, (spawn_flags, spawn_field))
        .add_systems(Update, drift);
}

fn spawn_flags(
    mut commands: Commands,
    mut designs: ResMut<Assets<FlagDesign>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut design = |cut, motion, field: Srgba, charge: Srgba, is_charge: fn(Vec2) -> bool| {
        let texture = images.add(paint(|at| if is_charge(at) { charge } else { field }));
        let cloth =
            StandardMaterial { base_color_texture: Some(texture), perceptual_roughness: 0.8, ..default() };
        let flag = Flag { width: 1.8, height: 1.1, columns: 16, rows: 8, cut, ..default() };
        designs.add(FlagDesign { flag, motion, material: materials.add(cloth) })
    };
    let [red, gold, blue, white] =
        [[200, 24, 40], [250, 190, 40], [20, 70, 180], [245, 242, 232]].map(Srgba::from_u8_array_no_alpha);
    let (wave, baked) =
        (FlagMotion::Wave(Wave::default()), FlagMotion::BakedCloth(Cloth { wind: 8.0, ..default() }));
    let designs = [
        design(Cut::Swallowtail, wave, red, gold, |at| {
            (at.x - 0.33).abs() < 0.06 || (at.y - 0.5).abs() < 0.1
        }),
        design(Cut::Rectangle, baked, blue, white, |at| ((at - 0.5) * Vec2::new(1.64, 1.0)).length() < 0.28),
        design(Cut::Pennant, wave, gold, red, |at| at.x < 0.25),
    ];

    commands.spawn_batch((0..SIDE * SIDE).map(move |index| {
        let foot = foot(index);
        let army = ((0.05 * foot.x + 0.8 * (0.06 * foot.z).sin() + 300.7) * 1.6) as usize % designs.len();
        // The wind is stronger on the heights.
        let instance =
            WaveInstance { phase: scatter(index, 0), wind: Some(7.0 + 0.6 * foot.y + scatter(index, 1)) };
        (
            ProceduralFlag(designs[army].clone()),
            MotionInstance(instance),
            Transform::from_translation(foot + (POLE - 1.15) * Vec3::Y),
        )
    }));
}

fn spawn_field(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let pole = Cylinder::new(0.035, POLE).mesh().resolution(5).without_caps().build();
    let pole = Mesh3d(meshes.add(pole.translated_by(0.5 * POLE * Vec3::Y)));
    let wood = MeshMaterial3d(materials.add(Color::srgb(0.3, 0.2, 0.12)));
    commands.spawn_batch(
        (0..SIDE * SIDE)
            .map(move |index| (pole.clone(), wood.clone(), Transform::from_translation(foot(index)))),
    );

    let mut ground = Plane3d::default().mesh().size(600.0, 600.0).subdivisions(149).build();
    let flat =
        ground.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|values| values.as_float3()).unwrap_or_default();
    let raised: Vec<_> = flat.iter().map(|&[x, _, z]| on_ground(x, z)).collect();
    ground.insert_attribute(Mesh::ATTRIBUTE_POSITION, raised);
    let grass =
        StandardMaterial { base_color: Color::srgb(0.3, 0.42, 0.17), perceptual_roughness: 1.0, ..default() };
    commands.spawn((
        Mesh3d(meshes.add(ground.with_computed_smooth_normals())),
        MeshMaterial3d(materials.add(grass)),
        NotShadowCaster,
    ));

    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.95, 0.85),
            illuminance: 7000.0,
            shadow_maps_enabled: true,
            ..default()
        },
        CascadeShadowConfigBuilder {
            num_cascades: 2,
            first_cascade_far_bound: 25.0,
            maximum_distance: 90.0,
            ..default()
        }
        .build(),
        Transform::from_xyz(-1.0, 0.8, 0.6).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let haze =
        DistanceFog { color: SKY, falloff: FogFalloff::Linear { start: 40.0, end: 340.0 }, ..default() };
    commands.spawn((Camera3d::default(), haze));
}

fn drift(time: Res<Time>, mut camera: Single<&mut Transform, With<Camera>>) {
    let eye = on_ground(40.0 * (0.04 * time.elapsed_secs()).sin(), 150.0) + 6.2 * Vec3::Y;
    **camera = Transform::from_translation(eye).looking_to(Vec3::new(0.1, -0.27, -1.0), Vec3::Y);
}

fn on_ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 5.0 * (0.035 * x + 1.0).sin() * (0.045 * z + 1.0).sin(), z)
}

/// Where a pole stands.
fn foot(index: u32) -> Vec3 {
    let along = |cell: u32, seed| SPACING * (cell as f32 - 0.5 * SIDE as f32 + 0.3 * scatter(index, seed));
    on_ground(along(index % SIDE, 2), along(index / SIDE, 3))
}

/// From 0 to 1, with no pattern that shows.
fn scatter(index: u32, seed: u32) -> f32 {
    let mixed = (index * 4 + seed).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

fn paint(color_at: impl Fn(Vec2) -> Srgba) -> Image {
    const SIZE: u32 = 128;
    let centre = |texel: u32| (UVec2::new(texel % SIZE, texel / SIZE).as_vec2() + 0.5) / SIZE as f32;
    let texels = (0..SIZE * SIZE).flat_map(|texel| color_at(centre(texel)).to_u8_array()).collect();
    let size = Extent3d { width: SIZE, height: SIZE, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
