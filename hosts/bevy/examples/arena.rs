//! Skills aimed with the mouse, over hills and around walls. Targets that would be hit light up.
//!
//! Move with W, A, S and D. Choose a skill with 1 to 4, or with a click.

use bevy::light::CascadeShadowConfigBuilder;
use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use bevy_meshwright::meshwright::indicator::Progress;
use bevy_meshwright::meshwright::motion::Cut;
use bevy_meshwright::meshwright::{Cloth, Cross, Disc, Flag, Indicator, Ring, Sector, Skillshot};
use bevy_meshwright::prelude::*;

const CAST_SECONDS: f32 = 2.0;
pub(crate) const TARGET_RADIUS: f32 = 0.4;

fn main() {
    App::new().add_plugins((DefaultPlugins, MeshwrightPlugin, scene)).run();
}

pub(crate) fn scene(app: &mut App) {
    app.insert_resource(GlobalAmbientLight {
        color: Color::srgb(0.7, 0.8, 1.0),
        brightness: 350.0,
        ..default()
    })
    .add_systems(Startup, (spawn_level, spawn_flags, spawn_skills, spawn_targets))
    .add_systems(Update, ((walk, choose_skill, aim).chain(), charge, wander, light_up));
}

#[derive(Component)]
struct Hero;

/// The hero's chosen skill.
#[derive(Component, Clone, Copy)]
pub(crate) enum Skill {
    Cone,
    Bolt,
    Meteor,
    Cross,
}

impl Skill {
    const ALL: [Self; 4] = [Self::Cone, Self::Bolt, Self::Meteor, Self::Cross];

    /// The area of effect for a hero at `from` who aims at `cursor`.
    fn aimed(self, from: Vec3, cursor: Vec3) -> Result<SkillIndicator> {
        let from_hero = |indicator: Indicator| SkillIndicator::from(indicator.at(from).facing_toward(cursor));
        Ok(match self {
            Self::Cone => from_hero(Indicator::new(Sector::new(15.0, degrees(80.0)))),
            Self::Bolt => from_hero(Indicator::new(Skillshot::new(16.0, 1.0))).filling(Progress::Lengthwise),
            Self::Cross => from_hero(Indicator::new(Cross::new(18.0, 2.5))),
            Self::Meteor => {
                let blast = Indicator::new(Disc::new(4.5)).at(from);
                let landing = blast.clamp_aim(cursor, 0.0..=12.0)?;
                blast.at(landing).into()
            }
        })
    }
}

#[derive(Component)]
pub(crate) struct Target {
    home: Vec2,
    is_hit: bool,
}

fn aim(
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    hero: Single<&Transform, With<Hero>>,
    skill: Single<(&Skill, &mut SkillIndicator)>,
    mut cursor: Local<Vec3>,
) -> Result {
    if let Some(ray) = window.cursor_position().and_then(|at| camera.0.viewport_to_world(camera.1, at).ok()) {
        let mut steps = (0..2000).map(|step| ray.get_point(0.05 * step as f32));
        *cursor = steps.find(|point| point.y <= height(point.xz())).unwrap_or(*cursor);
    }
    let (skill, mut indicator) = skill.into_inner();
    indicator.set_if_neq(skill.aimed(hero.translation, *cursor)?);
    Ok(())
}

/// The cast that is asked here is the one that made the picture.
fn light_up(
    cast: Single<&IndicatorCast, With<Skill>>,
    mut targets: Query<(&Transform, &mut Target, &MeshMaterial3d<StandardMaterial>)>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (transform, mut target, material) in &mut targets {
        let is_hit = cast.hits(transform.translation, TARGET_RADIUS);
        if let Some(mut material) = materials.get_mut(material).filter(|_| is_hit != target.is_hit) {
            material.emissive = if is_hit { LinearRgba::rgb(3.0, 0.75, 0.0) } else { LinearRgba::BLACK };
        }
        target.is_hit = is_hit;
    }
}

fn charge(time: Res<Time>, mut casts: Query<&mut CastProgress>) {
    for mut progress in &mut casts {
        progress.0 = (time.elapsed_secs() / CAST_SECONDS).fract();
    }
}

fn choose_skill(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut skill: Single<&mut Skill>,
) {
    let digits = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4];
    let clicked = mouse.just_pressed(MouseButton::Left).then(|| (**skill as usize + 1) % Skill::ALL.len());
    if let Some(chosen) = digits.iter().position(|&key| keys.just_pressed(key)).or(clicked) {
        **skill = Skill::ALL[chosen];
    }
}

fn walk(time: Res<Time>, keys: Res<ButtonInput<KeyCode>>, mut hero: Single<&mut Transform, With<Hero>>) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way = Vec2::new(axis(KeyCode::KeyA, KeyCode::KeyD), axis(KeyCode::KeyW, KeyCode::KeyS));
    let at = hero.translation.xz() + way.normalize_or_zero() * 6.0 * time.delta_secs();
    hero.translation = on_ground(at.clamp_length_max(14.0));
}

fn wander(time: Res<Time>, mut targets: Query<(&Target, &mut Transform)>) {
    for (target, mut transform) in &mut targets {
        let turn = 0.6 * time.elapsed_secs() + target.home.element_sum();
        transform.translation = on_ground(target.home + 0.6 * Vec2::from_angle(turn));
    }
}

fn spawn_skills(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut looks: ResMut<Assets<IndicatorMaterial>>,
) {
    let mut look = |shading: IndicatorShading| MeshMaterial3d(looks.add(shading));
    commands.spawn((Skill::Cone, SkillIndicator::default(), look(default())));

    // As the hero's child, the ring of range follows by itself.
    let range = IndicatorShading {
        color: [0.0; 4],
        fill_color: [0.0; 4],
        border_color: [1.0, 1.0, 1.0, 0.5],
        border_width: 2.0,
        dash_spacing: 0.9,
        dash_speed: 0.5,
        ..default()
    };
    commands.spawn((
        Hero,
        Mesh3d(meshes.add(figure(0.5))),
        MeshMaterial3d(materials.add(Color::srgb(0.15, 0.5, 1.0))),
        Transform::from_xyz(-5.0, 0.0, 5.5),
        children![(
            SkillIndicator { stops_at_walls: false, ..SkillIndicator::new(Disc::new(12.0)) },
            look(range)
        )],
    ));

    let danger = IndicatorShading {
        color: [1.0, 0.03, 0.01, 0.3],
        fill_color: [1.0, 0.1, 0.02, 0.6],
        border_color: [1.0, 0.25, 0.1, 1.0],
        pulse: 0.3,
        ..default()
    };
    commands.spawn((
        SkillIndicator::new(Ring::new(3.0, 1.3)).filling(Progress::Angular),
        look(danger),
        Transform::from_translation(on_ground(Vec2::new(7.5, 7.6))),
    ));
}

fn spawn_targets(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let mesh = meshes.add(figure(TARGET_RADIUS));
    let spiral = (1..34).map(|index| 2.7 * (index as f32).sqrt() * Vec2::from_angle(2.4 * index as f32));
    let is_clear = |home: &Vec2| {
        WALLS.iter().all(|(at, ..)| at.distance(*home) > 2.9)
            && PILLARS.iter().all(|at| at.distance(*home) > 1.8)
    };
    for home in spiral.map(|home| home * Vec2::new(1.0, 0.7)).filter(is_clear) {
        let material = MeshMaterial3d(materials.add(Color::srgb(0.3, 0.3, 0.36)));
        commands.spawn((Target { home, is_hit: false }, Mesh3d(mesh.clone()), material));
    }
}

/// Each wall's middle and yaw.
const WALLS: [(Vec2, f32); 3] =
    [(Vec2::new(-3.2, -2.2), 0.25), (Vec2::new(6.0, -6.5), -0.5), (Vec2::new(-12.0, -1.0), 1.2)];
const PILLARS: [Vec2; 3] = [Vec2::new(2.0, 3.2), Vec2::new(10.5, -3.0), Vec2::new(-9.0, -8.0)];

fn spawn_level(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let matte = |color| StandardMaterial {
        base_color: color,
        perceptual_roughness: 1.0,
        reflectance: 0.1,
        ..default()
    };
    commands.spawn((
        IndicatorGround::Meshes,
        Mesh3d(meshes.add(hills())),
        MeshMaterial3d(materials.add(matte(Color::WHITE))),
    ));

    let stone = MeshMaterial3d(materials.add(matte(Color::srgb(0.62, 0.58, 0.52))));
    let (wall, pillar) = (meshes.add(Cuboid::new(3.6, 3.4, 0.7)), meshes.add(Cylinder::new(0.7, 4.4)));
    for (at, yaw) in WALLS {
        let placed = Transform::from_translation(on_ground(at)).with_rotation(Quat::from_rotation_y(yaw));
        commands.spawn((
            IndicatorWalls::block(Vec2::new(3.6, 0.7)),
            Mesh3d(wall.clone()),
            stone.clone(),
            placed,
        ));
    }
    for at in PILLARS {
        let placed = Transform::from_translation(on_ground(at));
        commands.spawn((IndicatorWalls::pillar(0.7), Mesh3d(pillar.clone()), stone.clone(), placed));
    }

    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.93, 0.8),
            illuminance: 4500.0,
            shadow_maps_enabled: true,
            ..default()
        },
        CascadeShadowConfigBuilder {
            num_cascades: 1,
            minimum_distance: 12.0,
            maximum_distance: 50.0,
            ..default()
        }
        .build(),
        Transform::from_xyz(-1.0, 0.9, 0.35).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    commands.spawn((
        Camera3d::default(),
        Transform::from_xyz(0.0, 17.5, 18.0).looking_at(1.6 * Vec3::Z, Vec3::Y),
    ));
}

fn spawn_flags(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut designs: ResMut<Assets<FlagDesign>>,
) {
    let design = designs.add(FlagDesign {
        flag: Flag { width: 2.1, height: 1.2, columns: 21, rows: 12, cut: Cut::Swallowtail, ..default() },
        motion: FlagMotion::Cloth(Cloth { wind: 8.0, ..default() }),
        material: materials.add(Color::srgb(0.85, 0.12, 0.15)),
    });
    let pole = (
        Mesh3d(meshes.add(Cylinder::new(0.05, 2.2))),
        MeshMaterial3d(materials.add(Color::srgb(0.25, 0.17, 0.1))),
    );
    for at in PILLARS {
        let placed = Transform::from_translation(on_ground(at) + 3.2 * Vec3::Y);
        commands.spawn((
            pole.clone(),
            placed,
            children![(ProceduralFlag(design.clone()), MotionInstance::ahead(at.x))],
        ));
    }
}

fn height(at: Vec2) -> f32 {
    0.9 * (0.33 * at.x + 0.6).sin() * (0.38 * at.y).cos() + 0.3 * (0.7 * at.x - 0.5 * at.y).sin()
}

pub(crate) fn on_ground(at: Vec2) -> Vec3 {
    Vec3::new(at.x, height(at), at.y)
}

fn hills() -> Mesh {
    let mut mesh =
        Plane3d::default().mesh().size(76.0, 76.0).subdivisions(75).build().with_duplicated_vertices();
    let mut colors = Vec::new();
    if let Some(VertexAttributeValues::Float32x3(positions)) = mesh.attribute_mut(Mesh::ATTRIBUTE_POSITION) {
        for corners in positions.as_chunks_mut::<3>().0 {
            *corners = corners.map(|[x, _, z]| on_ground(Vec2::new(x, z)).into());
            let middle = corners.map(Vec3::from).iter().sum::<Vec3>() / 3.0;
            let check = (middle.x.floor() + middle.z.floor()).rem_euclid(2.0);
            let (low, high) = (LinearRgba::rgb(0.03, 0.085, 0.05), LinearRgba::rgb(0.14, 0.21, 0.06));
            colors.extend([low.mix(&high, 0.45 + 0.33 * middle.y + 0.08 * check).to_f32_array(); 3]);
        }
    }
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors).with_computed_flat_normals()
}

/// A capsule that stands on its origin.
fn figure(radius: f32) -> Mesh {
    Mesh::from(Capsule3d::new(radius, 1.6 * radius)).translated_by(1.7 * radius * Vec3::Y)
}
