//! What the plugin adds to a frame on the CPU, up to the meshes in Bevy's assets. Run it with
//! `cargo xtask bench bevy [--one-thread] [MODEL.glb...]`.

use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder, available_parallelism};
use bevy_meshwright::meshwright::{Flag, FlatShape, Grid, Plane, Sector, ShapeOptions};
use bevy_meshwright::prelude::*;
use bevy_meshwright::to_bevy;
use std::time::{Duration, Instant};

const FRAMES: u32 = 24;

/// Only the plugin and its assets, so that little time of Bevy's is counted. Nothing propagates transforms.
fn world() -> World {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin { watch_for_changes_override: Some(false), ..default() }));
    app.init_asset::<Mesh>()
        .init_asset::<Shader>()
        .init_asset::<StandardMaterial>()
        .add_plugins(MeshwrightPlugin);
    std::mem::take(app.world_mut())
}

/// The place of an entity on a lattice that is 160 m square.
fn place(index: u32, count: u32) -> GlobalTransform {
    let side = count.isqrt();
    let [x, z] = [index % side, index / side].map(|cell| 160.0 * cell as f32 / side as f32 - 80.0);
    GlobalTransform::from_xyz(x, 0.0, z)
}

/// Spawns `count` entities, then prints the fastest of some frames in which `change` is made to each.
fn time(
    (name, count): (&str, u32),
    mut world: World,
    bundle: impl Fn(&mut World) -> Entity,
    change: impl Fn(EntityWorldMut, f32),
) {
    let spawn = |index: u32| {
        let entity = bundle(&mut world);
        world.entity_mut(entity).insert((place(index, count), InheritedVisibility::VISIBLE)).id()
    };
    let entities: Vec<_> = (0..count).map(spawn).collect();
    let frame = |frame: u32| {
        entities.iter().for_each(|&entity| change(world.entity_mut(entity), frame as f32));
        world.resource_mut::<Time>().advance_by(Duration::from_secs_f64(1.0 / 60.0));
        let start = Instant::now();
        world.run_schedule(PostUpdate);
        let elapsed = start.elapsed();
        world.run_schedule(PreUpdate);
        elapsed
    };
    let best = (0..FRAMES).map(frame).skip(3).min().unwrap_or_default().as_secs_f64();
    println!("{count:>6} {name:<52} {:>8.3} ms {:>10.3} µs each", 1e3 * best, 1e6 * best / f64::from(count));
}

fn still(_: EntityWorldMut, _: f32) {}

fn turn(mut entity: EntityWorldMut, frame: f32) {
    let mut placed = entity.get_mut::<GlobalTransform>().expect("it was spawned with one");
    let moved = Transform::from_translation(placed.translation() + 0.05 * Vec3::X);
    *placed = moved.with_rotation(Quat::from_rotation_y(0.1 * frame)).into();
}

/// Terrain of 80,000 triangles, and 400 blocks.
fn level() -> World {
    let mut world = world();
    let lying = ShapeOptions { plane: Plane::Xz, ..default() };
    let ground = to_bevy(&Grid::new([200.0; 2], [200; 2]).mesh(&lying).expect("a plain grid"));
    let ground = world.add_asset(ground);
    world.spawn((IndicatorGround::Meshes, Mesh3d(ground)));
    for index in 0..400 {
        let [x, z] = [index % 20, index / 20].map(|cell| 10.0 * cell as f32 - 97.5);
        world.spawn((IndicatorWalls::block(Vec2::new(3.0, 0.5)), GlobalTransform::from_xyz(x, 0.0, z)));
    }
    world
}

fn sector(frame: f32) -> Sector {
    Sector::new(8.0, degrees(90.0 + frame))
}

fn shape(world: &mut World) -> Entity {
    world.spawn(ProceduralShape::lying(sector(0.0))).id()
}

fn widen(mut entity: EntityWorldMut, frame: f32) {
    entity.insert(ProceduralShape::lying(sector(frame)));
}

fn shapes() {
    time(("shapes, still", 10_000), world(), shape, still);
    time(("sectors, changing", 10), world(), shape, widen);
    time(("sectors, changing", 10_000), world(), shape, widen);
    for (name, count, cells) in
        [("grids of 65 × 65, changing", 256, 64), ("grid of 1000 × 1000, changing", 1, 999)]
    {
        time((name, count), world(), shape, |mut entity, frame| {
            entity.insert(ProceduralShape::lying(Grid::new([1.0 + frame; 2], [cells; 2])));
        });
    }
}

fn indicators() {
    let cone = |world: &mut World| {
        let material = MeshMaterial3d::<IndicatorMaterial>(world.add_asset(IndicatorShading::default()));
        world.spawn((SkillIndicator::new(sector(0.0)), material)).id()
    };
    time(("cones of 8 m, filling", 400), level(), cone, |mut entity, frame| {
        entity.insert(CastProgress(0.01 * frame));
    });
    time(("cones, moving and turning, flat", 400), world(), cone, turn);
    time(("cones, widening, flat", 400), world(), cone, |mut entity, frame| {
        entity.insert(SkillIndicator::new(sector(frame)));
    });
    for count in [4, 400] {
        time(("cones, moving and turning, among walls on terrain", count), level(), cone, turn);
    }
    for (name, is_wall) in [("cones there, still, while a door moves", true), ("and a platform", false)] {
        let mut world = level();
        let floor = Mesh3d(world.add_asset(Mesh::from(Plane3d::default())));
        let mut mover = world.spawn(GlobalTransform::IDENTITY);
        if is_wall {
            mover.insert(IndicatorWalls::block(Vec2::ONE));
        } else {
            mover.insert((IndicatorGround::Meshes, floor));
        }
        let mover = mover.id();
        time((name, 400), world, cone, |entity, frame| {
            entity.into_world_mut().entity_mut(mover).insert(GlobalTransform::from_xyz(
                0.1 * frame,
                0.0,
                1.0,
            ));
        });
    }
}

fn flags() {
    let time = |case, motion, [columns, rows]: [u32; 2], change: fn(EntityWorldMut, f32)| {
        let mut world = world();
        let flag = Flag { columns, rows, ..default() };
        let design = world.add_asset(FlagDesign { flag, motion, ..default() });
        time(case, world, |world| world.spawn(ProceduralFlag(design.clone())).id(), change);
    };
    time(("waving flags", 10_000), default(), [16, 8], still);
    time(("waving flags, each with a new wind", 10_000), default(), [16, 8], |mut entity, frame| {
        entity.get_mut::<MotionInstance>().expect("a flag has one").wind = Some(0.1 * frame);
    });
    let cloth = FlagMotion::Cloth(default());
    time(("cloth flags of 17 × 9", 4), cloth, [16, 8], still);
    time(("cloth flags of 17 × 9", 400), cloth, [16, 8], still);
    time(("cloth flags of 31 × 21", 100), cloth, [30, 20], still);
}

fn wireframes() {
    let mut wired = world();
    let ball = Mesh3d(wired.add_asset(Mesh::from(Sphere::default())));
    let ball = |world: &mut World| world.spawn((ball.clone(), ProceduralWireframe::default())).id();
    time(("wireframes, still", 10_000), wired, ball, still);
    let wired_shape = |world: &mut World| world.spawn(ProceduralWireframe::default()).id();
    time(("wireframes of changing sectors", 1000), world(), wired_shape, widen);
    let balls = vec![Mesh::from(Sphere::default()); 100];
    labelling("100 balls", balls);
}

/// The frame in which a model gets its wireframe, forced again and again by a changed parameter.
fn labelling(name: &str, meshes: Vec<Mesh>) {
    let triangles: usize = meshes.iter().flat_map(Mesh::indices).map(|indices| indices.len() / 3).sum();
    let model = |world: &mut World| {
        let root = world.spawn(ProceduralWireframe::default()).id();
        for mesh in &meshes {
            let mesh = Mesh3d(world.add_asset(mesh.clone()));
            world.spawn((mesh, InheritedVisibility::VISIBLE, ChildOf(root)));
        }
        root
    };
    time((&format!("labelling {name}, of {triangles} triangles"), 1), world(), model, |mut root, frame| {
        root.get_mut::<ProceduralWireframe>().expect("it has one").wireframe.crease_angle =
            degrees(20.0 + frame);
    });
}

fn main() -> Result {
    let (flags_given, models): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with("--"));
    // Left to itself, Bevy keeps at least two cores for other work.
    let threads = if flags_given.contains(&"--one-thread".into()) { 1 } else { available_parallelism() };
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads).build());
    println!("the fastest frame, on {threads} threads");
    time(("empty entity", 1), world(), |world| world.spawn_empty().id(), still);
    if models.is_empty() {
        shapes();
        indicators();
        flags();
        wireframes();
    }
    for path in models {
        let model = meshwright_io::Model::open(&path)?;
        let scene = model.scene()?;
        let parts = scene.meshes.iter().flat_map(|mesh| &mesh.parts);
        let meshes = parts.map(|part| to_bevy(&part.mesh));
        labelling(path.rsplit(['/', '\\']).next().unwrap_or_default(), meshes.collect());
    }
    Ok(())
}
