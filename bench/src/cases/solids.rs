//! Spheres and tori with positions, normals, UVs and indices.

use super::shapes::{Buffers, compare};
use crate::timing::Race;
use bevy_mesh::{MeshBuilder, Meshable};
use meshwright::{Plane, ShapeOptions, SolidShape, Sphere, Torus};

pub fn run() -> Vec<Race> {
    [32, 1000].into_iter().flat_map(both_solids).collect()
}

fn both_solids(count: u32) -> [Race; 2] {
    // Bevy's torus lies on the ground, and its sphere has its poles on Z.
    let options = ShapeOptions { segments: Some(count), plane: Plane::Xz, ..Default::default() };
    let peer_torus = |radius: f32| bevy_shape::Torus { major_radius: radius, minor_radius: 0.25 }.mesh();
    [
        compare(
            format!("sphere, {count} × {count}"),
            (Buffers::Reused, options),
            |radius, options, mesh| Sphere { radius, rows: Some(count) }.mesh_into(options, mesh),
            |radius| bevy_shape::Sphere::new(radius).mesh().uv(count, count),
        ),
        compare(
            format!("torus, {count} × {count}"),
            (Buffers::Reused, options),
            |radius, options, mesh| Torus::new(radius, 0.25).mesh_into(options, mesh),
            |radius| {
                peer_torus(radius).major_resolution(count as usize).minor_resolution(count as usize).build()
            },
        ),
    ]
}
