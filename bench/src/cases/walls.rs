//! A disc cut by about 200 walls in range, of 10,000, into a mesh with normals and UVs.

use crate::scatter::scatter;
use crate::timing::{Race, race_through};
use meshwright::indicator::{Look, Wall, Walls};
use meshwright::{Cast, Disc, FlatShape, Indicator, Mesh, ShapeOptions};
use parry2d::math::Vector;
use parry2d::query::{Ray, RayCast};
use parry2d::shape::Polyline;
use std::hint::black_box;

const RADIUS: f32 = 20.0;
/// Half the side of the level: the disc covers a fiftieth of it.
const SPREAD: f32 = 125.0;
const PLACEMENTS: u32 = 64;

pub fn run() -> Vec<Race> {
    [2.0, 6.0].map(compare).into()
}

fn compare(length: f32) -> Race {
    let wall = |[x, z, turn]: [f32; 3]| {
        let (middle, half) = (Vector::new(x, z) * SPREAD, Vector::from_angle(turn * 3.0) * 0.5 * length);
        [middle - half, middle + half]
    };
    let ends: Vec<[Vector; 2]> = (0..10_000).map(scatter).map(wall).collect();
    let walls =
        Walls::new(&Vec::from_iter(ends.iter().map(|ends| Wall::Polyline(ends.map(Into::into).into()))))
            .unwrap();
    let soup = Polyline::new(ends.concat(), Some((0..10_000).map(|wall| [2 * wall, 2 * wall + 1]).collect()));
    let casters: Vec<Vector> =
        (0..PLACEMENTS).map(|index| Vector::from(scatter(20_000 + index)) * 100.0).collect();

    let (mut cast, mut mesh) = (Cast::default(), Mesh::new());
    let mut cut = |call: u32, mesh: &mut Mesh| {
        let caster = casters[call as usize];
        cast.update(&Indicator::new(Disc::new(RADIUS)).at([caster.x, 0.0, caster.y]), &walls).unwrap();
        cast.mesh_into(&Look::default(), mesh).unwrap();
    };
    // The peer's directions, normals and triangles never change, so they are made once.
    let mut fan = Disc::new(1.0)
        .mesh(&ShapeOptions { segments: Some(360), ..Default::default() })
        .unwrap()
        .into_parts();
    let directions: Vec<Vector> = fan.positions[1..].iter().map(|&[x, y, _]| Vector::new(x, -y)).collect();
    let cast_rays = |call: u32, positions: &mut [[f32; 3]], uvs: &mut [[f32; 2]]| {
        let caster = casters[call as usize];
        positions[0] = [caster.x, 0.0, caster.y];
        for ((&direction, position), uv) in directions.iter().zip(&mut positions[1..]).zip(&mut uvs[1..]) {
            let offset =
                direction * soup.cast_local_ray(&Ray::new(caster, direction), RADIUS, true).unwrap_or(RADIUS);
            (*position, *uv) =
                ([caster.x + offset.x, 0.0, caster.y + offset.y], (0.5 + offset * (0.5 / RADIUS)).into());
        }
    };
    let (mut our_area, mut their_area) = (0.0, 0.0);
    for call in 0..PLACEMENTS {
        cut(call, &mut mesh);
        cast_rays(call, &mut fan.positions, &mut fan.uvs[0]);
        our_area += mesh.area();
        their_area += Mesh::from_parts(fan.clone()).unwrap().area();
    }
    // A fan cuts the corners of shadows.
    assert!((our_area / their_area - 1.0).abs() < 0.1, "{our_area} against {their_area}");

    race_through(
        format!("{length} m walls"),
        PLACEMENTS,
        |call| cut(call, black_box(&mut mesh)),
        |call| cast_rays(call, black_box(&mut fan.positions), &mut fan.uvs[0]),
    )
}
