//! The simulation.

use super::{any_flag, assert_held, farthest_apart, shown, stretches, wide};
use crate::allocation::allocations;
use crate::checks::{assert_all_near, assert_near, assert_refuses};
use crate::generate::seeded;
use glam::{Quat, Vec3};
use meshwright::motion::{Anchor, Back, ClothInstance, ClothTemplate, Collider, Pins, Pole, Surroundings};
use meshwright::*;
use proptest::prelude::*;

const OPEN_AIR: Surroundings<'_> = Surroundings { wind: None, colliders: &[] };

fn template(flag: &Flag, wind: f32) -> ClothTemplate {
    ClothTemplate::from_flag(flag, &Cloth { wind, ..Default::default() }).unwrap()
}

fn small() -> Flag {
    Flag { columns: 12, rows: 8, ..Default::default() }
}

fn mesh_of(instance: &ClothInstance, template: &ClothTemplate) -> Mesh {
    let mut mesh = template.mesh().clone();
    instance.write(&mut mesh).unwrap();
    mesh.validate().unwrap();
    mesh
}

fn after(template: &ClothTemplate, seconds: f64, surroundings: &Surroundings<'_>) -> Mesh {
    let mut instance = ClothInstance::new(template, 0);
    instance.run(seconds, surroundings, |_| ()).unwrap();
    mesh_of(&instance, template)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_flag_stays_on_its_pins_live_and_baked(flag in any_flag(), wind in prop_oneof![Just(0.0), Just(30.0), 0.0..30.0f32]) {
        let template = template(&flag, wind);
        let (mut instance, mut mesh) = (ClothInstance::new(&template, 0), template.mesh().clone());
        for seconds in [0.02, 0.3, 1.0, 8.68] {
            instance.run(seconds, &OPEN_AIR, |_| ()).unwrap();
            instance.write(&mut mesh).unwrap();
            assert_held(&flag, mesh.positions());
            assert!(mesh.positions().iter().all(|&position| template.bounds().unwrap().contains(position)));
            mesh.normals().iter().for_each(|&normal| assert_near(wide(normal).length(), 1.0, 1e-5));
        }
        let baked = template.bake(12, &OPEN_AIR, |_| ()).unwrap();
        (0..12).for_each(|frame| assert_held(&flag, &shown(&baked, frame)));
    }
}

#[test]
fn an_hour_of_gusts_stays_finite() {
    let template =
        ClothTemplate::from_flag(&small(), &Cloth { wind: 30.0, gusts: 1.0, ..Default::default() });
    assert_held(&small(), after(&template.unwrap(), 3600.0, &OPEN_AIR).positions());
}

#[test]
fn it_hangs_in_calm_air_and_flutters_in_wind_without_stretching() {
    for (wind, most_stretch) in [(0.0, 1.02), (6.0, 1.05), (30.0, 1.1)] {
        let template = template(&Flag::default(), wind);
        let (now, soon) = (after(&template, 10.0, &OPEN_AIR), after(&template, 10.2, &OPEN_AIR));
        let (Bounds { min, max }, moved) =
            (now.bounds().unwrap(), farthest_apart(now.positions(), soon.positions()));
        let hangs = min[1] < -0.6 && max[0] < 0.6 && moved < 0.03;
        let flies = min[1] > -0.45 && max[0] > 1.1 && moved > 0.1;
        assert!(
            max[2] - min[2] > 0.1 && if wind == 0.0 { hangs } else { flies },
            "{wind}: {min:?} {max:?} {moved}"
        );
        let all = stretches(template.mesh(), &now);
        assert_near(all[all.len() / 2], 1.0, 0.01);
        assert!(all[all.len() * 95 / 100] < most_stretch, "{} at {wind} m/s", all[all.len() * 95 / 100]);
    }
}

#[test]
fn with_no_air_a_free_end_falls_as_any_body_does() {
    let mut sheet =
        Grid::new([10.0; 2], [20; 2]).mesh(&ShapeOptions { plane: Plane::Xz, ..Default::default() }).unwrap();
    sheet.transform(&Transform { translate: [5.0, 0.0, 0.0], ..Default::default() }).unwrap();
    let vacuum = Cloth { drag: 0.0, lift: 0.0, damping: 0.0, substeps: Some(20), ..Default::default() };
    let fallen = after(&ClothTemplate::from_mesh(sheet, &[0], &vacuum).unwrap(), 0.5, &OPEN_AIR);
    let middle = &fallen.positions()[220..];
    assert_near(
        middle.iter().map(|[_, y, _]| y).sum::<f32>() / middle.len() as f32,
        -0.5 * 9.81 * 0.25,
        0.03,
    );
}

#[test]
fn the_frame_rate_does_not_change_the_pose() {
    let template = template(&small(), 8.0);
    for rate in [30, 60, 144, 240] {
        let mut instance = ClothInstance::new(&template, 0);
        let steps: u32 = (0..2 * rate).map(|_| instance.advance(1.0 / rate as f32, &OPEN_AIR).unwrap()).sum();
        assert_eq!((steps, mesh_of(&instance, &template)), (120, after(&template, 2.0, &OPEN_AIR)));
        assert_eq!([1.0, f32::MAX].map(|hitch| instance.advance(hitch, &OPEN_AIR)), [Ok(6), Ok(6)]);
        assert_held(&small(), mesh_of(&instance, &template).positions());
    }
    assert_eq!(after(&template, 0.0, &OPEN_AIR).positions(), template.mesh().positions());
}

/// Six faces of four vertices each.
fn cube() -> Mesh {
    let mut cube = Mesh::new();
    for rotate in [[0.0, 0.0], [0.0, 90.0], [0.0, 180.0], [0.0, 270.0], [90.0, 0.0], [270.0, 0.0]] {
        let mut face =
            Rectangle::new(1.0, 1.0).mesh(&ShapeOptions { tangents: true, ..Default::default() }).unwrap();
        face.transform(&Transform { translate: [0.0, 0.0, 0.5], ..Default::default() }).unwrap();
        face.transform(&Transform { rotate: [rotate[0], rotate[1], 0.0].map(degrees), ..Default::default() })
            .unwrap();
        cube.merge(&face).unwrap();
    }
    cube
}

#[test]
fn seams_hold_and_other_attributes_are_kept() {
    let template = ClothTemplate::from_mesh(cube(), &[0], &Cloth::default()).unwrap();
    let (rest, moved) = (cube(), after(&template, 3.0, &OPEN_AIR));
    assert_eq!((rest.vertex_count(), template.particle_count()), (24, 8));
    assert!(farthest_apart(rest.positions(), moved.positions()) > 0.3);
    assert_eq!((moved.uvs(), moved.triangles()), (rest.uvs(), rest.triangles()));
    for (a, b) in (0..24).flat_map(|a| (0..24).map(move |b| (a, b))) {
        assert_eq!(rest.positions()[a] == rest.positions()[b], moved.positions()[a] == moved.positions()[b]);
    }
    assert!(stretches(&rest, &moved).iter().all(|stretch| (stretch - 1.0).abs() < 0.05));
    for (&normal, &[x, y, z, _]) in moved.normals().iter().zip(moved.tangents()) {
        assert_all_near(
            [Vec3::new(x, y, z).length(), Vec3::new(x, y, z).dot(normal.into())],
            [1.0, 0.0],
            1e-4,
        );
    }
}

#[test]
fn a_readable_back_moves_with_the_front_and_faces_away() {
    let mesh = after(&template(&Flag { back: Back::Readable, ..small() }, 6.0), 1.0, &OPEN_AIR);
    assert_eq!(mesh.positions()[..117], mesh.positions()[117..]);
    let mut recomputed = mesh.clone();
    recomputed.recompute_normals();
    assert!(mesh.normals().iter().zip(recomputed.normals()).all(|(&a, &b)| wide(a).dot(wide(b)) > 0.9));
}

#[test]
fn it_stays_out_of_colliders() {
    let flag = Flag::default();
    type Distance = fn(Vec3) -> f32;
    let cases: [(Collider, f32, Distance); 3] = [
        (Collider::sphere([0.9, 0.5, 0.05], 0.25), 8.0, |at| at.distance(Vec3::new(0.9, 0.5, 0.05)) - 0.25),
        (Collider::capsule([1.0, -2.0, 0.1], [1.0, 2.0, 0.1], 0.2), 8.0, |at| {
            at.with_y(0.0).distance(Vec3::new(1.0, 0.0, 0.1)) - 0.2
        }),
        (Collider::plane([0.0, -0.3, 0.0], [0.0, 2.0, 0.0]), 0.0, |at| at.y + 0.3),
    ];
    for (collider, wind, distance) in cases {
        let nearest = |colliders: &[Collider]| {
            let meshes = [0.6, 1.0, 1.3, 1.7, 2.0, 2.4, 3.0, 4.0]
                .map(|time| after(&template(&flag, wind), time, &Surroundings { colliders, wind: None }));
            meshes
                .iter()
                .flat_map(Mesh::positions)
                .map(|&at| distance(at.into()))
                .min_by(f32::total_cmp)
                .unwrap()
        };
        assert!(nearest(&[]) < -0.05);
        assert_near(nearest(&[collider]), 0.01, 0.005);
    }
    let engulfing = [Collider::sphere([0.5, 0.5, 0.1], 5.0), Pole::default().collider(&flag).unwrap()];
    assert_held(
        &flag,
        after(&template(&flag, 6.0), 1.0, &Surroundings { colliders: &engulfing, wind: None }).positions(),
    );
}

#[test]
fn cloth_trails_a_moving_anchor_and_ignores_a_teleport() {
    let template = template(&small(), 0.0);
    // Turned a quarter about Y, the flag's +X is the world's −Z, which is behind one that travels along +Z.
    let rotation = Quat::from_xyzw(0.0, 1.0, 0.0, 1.0).normalize().to_array();
    let mut carried = ClothInstance::new(&template, 0);
    carried.teleport(&Anchor { position: [0.0; 3], rotation }).unwrap();
    for frame in 1..=450 {
        carried.move_to(&Anchor { position: [0.0, 0.0, frame as f32 * 8.0 / 90.0], rotation }).unwrap();
        carried.advance(1.0 / 90.0, &OPEN_AIR).unwrap();
    }
    let Bounds { min, max } = mesh_of(&carried, &template).bounds().unwrap();
    assert!(max[0] > 1.1 && min[1] > -0.45, "{min:?} {max:?}");

    let far = Anchor { position: [1e6, 0.0, -1e6], ..Default::default() };
    let mut teleported = ClothInstance::new(&template, 0);
    teleported.run(0.5, &OPEN_AIR, |_| ()).unwrap();
    teleported.teleport(&far).unwrap();
    teleported.run(0.5, &OPEN_AIR, |_| ()).unwrap();
    assert_eq!(mesh_of(&teleported, &template), after(&template, 1.0, &OPEN_AIR));
    carried.move_to(&far).unwrap();
    for _ in 0..20 {
        carried.advance(0.02, &OPEN_AIR).unwrap();
        assert_held(&small(), mesh_of(&carried, &template).positions());
    }
}

#[test]
fn a_frame_allocates_nothing() {
    let template = template(&small(), 6.0);
    let (mut instance, mut mesh) = (ClothInstance::new(&template, 0), template.mesh().clone());
    let frame = || {
        instance.move_to(&Anchor { position: [0.1, 0.0, 0.0], ..Default::default() }).unwrap();
        instance
            .advance(0.05, &Surroundings { wind: Some([1.0; 3]), colliders: &[Collider::default()] })
            .unwrap();
        instance.write(&mut mesh).unwrap();
    };
    assert_eq!(allocations(frame), 0);
}

#[test]
fn many_flags_differ_but_not_by_the_count_of_threads() {
    let template = template(&small(), 6.0);
    let with_threads = |threads| {
        let mut all: Vec<_> = (0..9).map(|variation| ClothInstance::new(&template, variation)).collect();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| (0..10).for_each(|_| ClothInstance::advance_all(&mut all, 0.1, &OPEN_AIR).unwrap()));
        all.iter().map(|instance| mesh_of(instance, &template)).collect::<Vec<_>>()
    };
    let alone = with_threads(1);
    assert!(alone == with_threads(4) && alone[0] == after(&template, 1.0, &OPEN_AIR) && alone[0] != alone[1]);
}

#[test]
fn a_baked_loop_has_no_jump() {
    for wind in [3.0, 8.0, 25.0] {
        let mut reports = Vec::new();
        let baked =
            template(&Flag::default(), wind).bake(64, &OPEN_AIR, |share| reports.push(share)).unwrap();
        assert!(reports.is_sorted() && reports[reports.len() - 1] > 0.99);
        let moves: Vec<f64> =
            (0..64).map(|at| farthest_apart(&shown(&baked, at), &shown(&baked, at + 1))).collect();
        assert!(moves[..63].iter().any(|&usual| moves[63] < 1.2 * usual), "{moves:?}");
    }
}

#[test]
fn bad_input_is_named_or_stays_finite() {
    let mut instance = ClothInstance::new(&template(&small(), 6.0), 0);
    [-0.01, f32::NAN, f32::INFINITY]
        .into_iter()
        .for_each(|bad| assert_refuses(instance.advance(bad, &OPEN_AIR), "seconds"));
    assert_refuses(instance.run(-1.0, &OPEN_AIR, |_| ()), "time");
    assert!(matches!(instance.run(1e11, &OPEN_AIR, |_| ()), Err(Error::Parameter { name: "time", .. })));
    assert_refuses(
        instance.advance(0.1, &Surroundings { wind: Some([f32::NAN; 3]), colliders: &[] }),
        "wind",
    );
    assert_refuses(instance.move_to(&Anchor { rotation: [0.0; 4], ..Default::default() }), "rotation");
    [&[][..], &[24]]
        .into_iter()
        .for_each(|pins| assert_refuses(ClothTemplate::from_mesh(cube(), pins, &Cloth::default()), "pins"));

    let positions = vec![
        [0.0; 3],
        [1.0, 0.0, 0.0],
        [2.0, 0.0, 0.0],
        [0.0; 3],
        [5.0; 3],
        [6.0, 5.0, 5.0],
        [5.0, 6.0, 5.0],
    ];
    let soup = |triangles: &[[u32; 3]]| {
        let parts =
            MeshParts { positions: positions.clone(), triangles: triangles.into(), ..Default::default() };
        ClothTemplate::from_mesh(Mesh::from_parts(parts).unwrap(), &[0], &Cloth::default())
    };
    assert_eq!(
        after(&soup(&[[0, 1, 2], [0, 3, 1], [1, 1, 1]]).unwrap(), 2.0, &OPEN_AIR).positions()[4],
        [5.0; 3]
    );
    assert_refuses(soup(&[[0, 1, 2], [4, 5, 6]]), "pins");

    let harsh = Cloth {
        wind: 100.0,
        gravity: 1000.0,
        density: 0.001,
        drag: 0.0,
        lift: 10.0,
        stretch: 0.0,
        ..Default::default()
    };
    for (width, height) in [(0.0, 1.0), (2e-18, 2e-18), (1e9, 1e9), (1e9, 2e-18), (2e-18, 1e9), (1.0, 1.0)] {
        for (pins, cloth) in [(Pins::Left, Cloth::default()), (Pins::TopCorners, harsh)] {
            let template =
                ClothTemplate::from_flag(&Flag { width, height, pins: Some(pins), ..small() }, &cloth);
            after(&template.unwrap(), 5.0, &Surroundings { wind: None, colliders: &[Collider::default()] });
        }
    }
}
