//! A sector over about 1,000 of a terrain's million triangles, against one ray for each vertex of our result.

use crate::scatter::scatter;
use crate::timing::{Race, against_best_peer, race_through};
use glam::Vec3A;
use meshwright::indicator::{Diagonal, Ground, Heightfield, Look, Walls};
use meshwright::{Cast, Indicator, Mesh, MeshParts, Sector, degrees};
use obvhs::BvhBuildParams;
use obvhs::bvh2::builder::build_bvh2_from_tris;
use obvhs::cwbvh::builder::build_cwbvh_from_tris;
use obvhs::ray::{Ray, RayHit};
use obvhs::triangle::Triangle;
use std::hint::black_box;
use std::time::Duration;

const SIDE: u32 = 708;
/// Both sides go round this many placements.
const PLACEMENTS: u32 = 16;
const RAY_START: f32 = 10.0;

pub fn run() -> Vec<Race> {
    let position = |i: u32| {
        let (x, z) = ((i % SIDE) as f32, (i / SIDE) as f32);
        [x, 3.0 * (0.11 * x).sin() * (0.07 * z).cos() + 0.2 * scatter::<1>(i)[0], z]
    };
    let cells = (0..SIDE * (SIDE - 1)).filter(|i| i % SIDE != SIDE - 1);
    let terrain = Mesh::from_parts(MeshParts {
        positions: (0..SIDE * SIDE).map(position).collect(),
        triangles: cells.flat_map(|i| [[i, i + SIDE, i + SIDE + 1], [i, i + SIDE + 1, i + 1]]).collect(),
        ..Default::default()
    })
    .unwrap();
    let heights = terrain.positions().iter().map(|position| position[1]).collect();
    let field = Heightfield {
        heights,
        row_length: SIDE as usize,
        origin: [0.0; 3],
        spacing: [1.0; 2],
        diagonal: Diagonal::Main,
    };

    let triangle = |corners: &[u32; 3]| {
        let [v0, v1, v2] = corners.map(|vertex| Vec3A::from(terrain.positions()[vertex as usize]));
        Triangle { v0, v1, v2 }
    };
    let triangles: Vec<Triangle> = terrain.triangles().iter().map(triangle).collect();
    let in_order = |order: &[u32]| order.iter().map(|&index| triangles[index as usize]).collect::<Vec<_>>();
    let binary = build_bvh2_from_tris(&triangles, BvhBuildParams::medium_build(), &mut Duration::default());
    let wide = build_cwbvh_from_tris(&triangles, BvhBuildParams::medium_build(), &mut Duration::default());
    let (binary_triangles, wide_triangles) =
        (in_order(&binary.primitive_indices), in_order(&wide.primitive_indices));

    let grounds = [("heightfield", Ground::from_heightfield(field)), ("mesh", Ground::from_mesh(&terrain))];
    let race = |(name, ground): (&str, Result<Ground, _>)| {
        let ground = ground.unwrap();
        against_best_peer([
            compare(name, &ground, |ray, hit| {
                binary.ray_traverse(ray, hit, |ray, id| binary_triangles[id].intersect(ray))
            }),
            compare(name, &ground, |ray, hit| {
                wide.ray_traverse(ray, hit, |ray, id| wide_triangles[id].intersect(ray))
            }),
        ])
    };
    grounds.map(race).into()
}

fn compare(name: &str, ground: &Ground, trace: impl Fn(Ray, &mut RayHit) -> bool) -> Race {
    let (mut cast, walls, look) =
        (Cast::default(), Walls::default(), Look { lift: Some(0.0), ..Look::default() });
    let mut drape = |call: u32, mesh: &mut Mesh| {
        let [x, z, turn] = scatter(call);
        let cone = Indicator::new(Sector::new(24.0, degrees(90.0))).facing(degrees(180.0 * turn));
        cast.update(&cone.at([350.0 + 20.0 * x, 0.0, 350.0 + 20.0 * z]), &walls).unwrap();
        cast.drape_into(ground, &look, mesh).unwrap();
    };
    let drop_onto_ground = |positions: &mut [[f32; 3]]| {
        for [x, y, z] in positions {
            let mut hit = RayHit::none();
            if trace(Ray::new_inf(Vec3A::new(*x, RAY_START, *z), Vec3A::NEG_Y), &mut hit) {
                *y = RAY_START - hit.t;
            }
        }
    };
    let mut mesh = Mesh::new();
    let mut vertices = Vec::new();
    for call in 0..PLACEMENTS {
        drape(call, &mut mesh);
        let mut dropped: Vec<_> = mesh.positions().iter().map(|&[x, _, z]| [x, f32::NAN, z]).collect();
        drop_onto_ground(&mut dropped);
        let gaps = dropped.iter().zip(mesh.positions()).map(|(theirs, ours)| (theirs[1] - ours[1]).abs());
        // The peer's rays can slip between triangles, through whose corners and edges all of these pass.
        let (missed, met): (Vec<f32>, Vec<f32>) = gaps.partition(|gap| gap.is_nan());
        assert!(met.len() > missed.len() && met.iter().all(|&gap| gap < 1e-3));
        vertices.push(dropped);
    }
    race_through(
        format!("{name}, {} triangles drawn", mesh.triangles().len()),
        PLACEMENTS,
        |call| drape(call, black_box(&mut mesh)),
        |call| drop_onto_ground(black_box(&mut vertices[call as usize])),
    )
}
