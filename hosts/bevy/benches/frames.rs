//! What the plugin adds to a frame on the CPU, up to the meshes in Bevy's assets. Run it with `cargo bench`.

use bevy::prelude::*;
use bevy_meshwright::meshwright::{Flag, FlatShape, Grid, Plane, Sector, ShapeOptions};
use bevy_meshwright::prelude::*;
use bevy_meshwright::to_bevy;
use std::time::{Duration, Instant};

const FRAMES: u32 = 60;

/// Only the plugin and its assets, so that no time of Bevy's is counted. Nothing propagates transforms.
fn world() -> World {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin { watch_for_changes_override: Some(false), ..default() }));
    app.init_asset::<Mesh>()
        .init_asset::<Shader>()
        .init_asset::<StandardMaterial>()
        .add_plugins(MeshwrightPlugin);
    std::mem::take(app.world_mut())
}

/// Spawns `count` entities on a lattice, then prints the fastest of some frames in which `change` is made to each.
fn time<B: Bundle>(
    (name, count): (&str, u32),
    mut world: World,
    bundle: impl Fn(&mut World) -> B,
    change: impl Fn(EntityWorldMut, f32),
) {
    let spawn = |index: u32| {
        let placed = GlobalTransform::from_xyz(
            (index % 32) as f32 * 5.0 - 80.0,
            0.0,
            (index / 32) as f32 * 5.0 - 80.0,
        );
        let bundle = bundle(&mut world);
        world.spawn((bundle, placed, InheritedVisibility::VISIBLE)).id()
    };
    let entities: Vec<_> = (0..count).map(spawn).collect();
    let frame = |frame: u32| {
        entities.iter().for_each(|&entity| change(world.entity_mut(entity), frame as f32));
        world.resource_mut::<Time>().advance_by(Duration::from_secs_f64(1.0 / 60.0));
        let start = Instant::now();
        world.run_schedule(PostUpdate);
        start.elapsed()
    };
    let best = (0..FRAMES).map(frame).skip(3).min().unwrap_or_default().as_secs_f64();
    println!("{count:>6} {name:<44} {:>8.3} ms {:>9.3} µs each", 1e3 * best, 1e6 * best / f64::from(count));
}

fn turn(mut entity: EntityWorldMut, frame: f32) {
    let mut placed = entity.get_mut::<GlobalTransform>().expect("it was spawned with one");
    *placed = Transform::from_translation(placed.translation())
        .with_rotation(Quat::from_rotation_y(0.1 * frame))
        .into();
}

fn level() -> World {
    let mut world = world();
    let lying = ShapeOptions { plane: Plane::Xz, ..default() };
    let ground =
        world.add_asset(to_bevy(&Grid::new([200.0; 2], [200; 2]).mesh(&lying).expect("a plain grid")));
    world.spawn((IndicatorGround::Meshes, Mesh3d(ground)));
    for index in 0..400 {
        let placed = GlobalTransform::from_xyz(
            (index % 20) as f32 * 10.0 - 97.5,
            0.0,
            (index / 20) as f32 * 10.0 - 97.5,
        );
        world.spawn((IndicatorWalls::block(Vec2::new(3.0, 0.5)), placed));
    }
    world
}

fn flags(motion: FlagMotion, columns: u32, rows: u32) -> (World, ProceduralFlag) {
    let mut world = world();
    let design =
        world.add_asset(FlagDesign { flag: Flag { columns, rows, ..default() }, motion, ..default() });
    (world, ProceduralFlag(design))
}

fn main() {
    let sector = |frame: f32| Sector::new(8.0, degrees(90.0 + frame));
    let shape = |_: &mut World| ProceduralShape::lying(sector(0.0));
    time(("empty entity", 1), world(), |_| (), |_, _| ());
    time(("shapes, still", 10_000), world(), shape, |_, _| ());
    time(("sectors, changing", 1000), world(), shape, |mut entity, frame| {
        entity.insert(ProceduralShape::lying(sector(frame)));
    });
    time(("grid of a million vertices, changing", 1), world(), shape, |mut entity, frame| {
        entity.insert(ProceduralShape::lying(Grid::new([1.0 + frame; 2], [999; 2])));
    });

    let cone = |world: &mut World| {
        (
            SkillIndicator::new(sector(0.0)),
            MeshMaterial3d::<IndicatorMaterial>(world.add_asset(IndicatorShading::default())),
        )
    };
    time(("cones of 8 m, filling", 1000), level(), cone, |mut entity, frame| {
        _ = entity.insert(CastProgress(0.01 * frame))
    });
    time(("cones of 8 m, turning, flat", 100), world(), cone, turn);
    time(("cones of 8 m, turning, among walls on terrain", 100), level(), cone, turn);

    let (waves, wave) = flags(default(), 16, 8);
    time(("waving flags", 10_000), waves, |_| wave.clone(), |_, _| ());
    let (waves, wave) = flags(default(), 16, 8);
    time(
        ("waving flags, each with a new wind", 10_000),
        waves,
        |_| wave.clone(),
        |mut entity, frame| {
            entity.get_mut::<MotionInstance>().expect("a flag has one").wind = Some(0.1 * frame);
        },
    );
    for (name, columns, rows) in [("cloth flags of 17 × 9", 16, 8), ("cloth flags of 31 × 21", 30, 20)] {
        let (cloths, cloth) = flags(FlagMotion::Cloth(default()), columns, rows);
        time((name, 100), cloths, |_| cloth.clone(), |_, _| ());
    }

    let mut wired = world();
    let ball = Mesh3d(wired.add_asset(Mesh::from(Sphere::default())));
    time(("wireframes", 1000), wired, |_| (ball.clone(), ProceduralWireframe::default()), |_, _| ());
}
