//! Outlines, paths and meshes of any size, for the cases that try many features.

use crate::scatter::scatter;
use meshwright::{FlatShape, Grid, Mesh, Plane, ShapeOptions};
use std::f32::consts::TAU;

/// A path that winds along x and never meets itself, with about a metre between points.
pub fn meander(points: u32) -> Vec<[f32; 2]> {
    (0..points).map(|at| [at as f32, 6.0 * (0.11 * at as f32).sin() + 0.02 * scatter::<1>(at)[0]]).collect()
}

/// A path that turns by about 90° at every point.
pub fn zigzag(points: u32) -> Vec<[f32; 2]> {
    (0..points).map(|at| [2.0 * at as f32, 2.0 * (at % 2) as f32 + 0.3 * scatter::<1>(at)[0]]).collect()
}

/// A path that crosses itself once in every 30 points or so.
pub fn loops(points: u32) -> Vec<[f32; 2]> {
    let at = |turn: f32| [2.0 * turn + 5.0 * turn.sin(), 5.0 * turn.cos()];
    (0..points).map(|step| at(0.21 * step as f32)).collect()
}

/// An island with bays of every size, and about a metre between points.
pub fn coast(points: u32) -> Vec<[f32; 2]> {
    let at = |step: u32| {
        let turn = TAU * step as f32 / points as f32;
        let waves = (1..).map(|octave| 3_u32.pow(octave)).take_while(|waves| 4 * waves < points);
        let relief: f32 = waves.map(|waves| (waves as f32 * turn + waves as f32).sin() / waves as f32).sum();
        let radius = points as f32 / TAU * (1.0 + 0.6 * relief);
        [radius * turn.cos(), radius * turn.sin()]
    };
    (0..points).map(at).collect()
}

/// Where item `index` of `count` goes, when they are a metre apart in a square.
pub fn in_rows(index: u32, count: u32) -> [f32; 2] {
    [(index % count.isqrt()) as f32, (index / count.isqrt()) as f32]
}

/// Rolling ground with normals and UVs, of square cells a metre wide.
pub fn hills(cells: [u32; 2]) -> Mesh {
    let on_ground = ShapeOptions { plane: Plane::Xz, ..Default::default() };
    let mut parts = Grid::new(cells.map(|cells| cells as f32), cells).mesh(&on_ground).unwrap().into_parts();
    parts.positions.iter_mut().for_each(|[x, y, z]| *y = 3.0 * (0.21 * *x).sin() * (0.13 * *z).cos());
    parts.authored_edges.clear();
    let mut mesh = Mesh::from_parts(parts).unwrap();
    mesh.recompute_normals();
    mesh
}

/// Square [`hills`] of about this many triangles.
pub fn terrain(triangles: u32) -> Mesh {
    hills([(triangles as f32 / 2.0).sqrt().round() as u32; 2])
}

/// The same triangles in no order.
pub fn shuffled(mesh: Mesh) -> Mesh {
    let mut parts = mesh.into_parts();
    let mut keys = (0..).map(|at| scatter::<1>(at)[0].to_bits());
    parts.triangles.sort_by_cached_key(|_| keys.next());
    Mesh::from_parts(parts).unwrap()
}

pub fn unwelded(mut mesh: Mesh) -> Mesh {
    mesh.unweld().unwrap();
    mesh
}
