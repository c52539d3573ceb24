//! Flat shapes with positions, normals, UVs and indices.

use crate::bevy::to_meshwright;
use crate::timing::{Race, race};
use bevy_mesh::{MeshBuilder, Meshable, PlaneMeshBuilder};
use bevy_shape::{Annulus, Circle, CircularSector};
use meshwright::{Disc, FlatShape, Grid, Mesh, Plane, Ring, Sector, ShapeOptions, UvMode, degrees};
use std::hint::black_box;

#[derive(Clone, Copy, PartialEq)]
enum Buffers {
    Reused,
    Fresh,
}

pub fn small() -> Vec<Race> {
    all_shapes(64, 64, 32, Buffers::Reused)
}

pub fn fresh() -> Vec<Race> {
    all_shapes(64, 64, 32, Buffers::Fresh)
}

pub fn large() -> Vec<Race> {
    all_shapes(1_000_000, 500_000, 1000, Buffers::Reused)
}

fn all_shapes(segments: u32, ring_segments: u32, grid_side: u32, buffers: Buffers) -> Vec<Race> {
    let fan = ShapeOptions { segments: Some(segments), ..Default::default() };
    // Bevy's ring has polar UVs, and its grid lies on the ground.
    let strip = ShapeOptions { segments: Some(ring_segments), uv: UvMode::Polar, ..Default::default() };
    let ground = ShapeOptions { plane: Plane::Xz, ..Default::default() };
    vec![
        compare(format!("disc, {segments} segments"), (buffers, fan), Disc::new, |size| {
            Circle::new(size).mesh().resolution(segments).build()
        }),
        compare(
            format!("ring, {ring_segments} segments"),
            (buffers, strip),
            |size| Ring::new(size, 0.5),
            |size| Annulus::new(0.5, size).mesh().resolution(ring_segments).build(),
        ),
        compare(
            format!("sector, {segments} segments"),
            (buffers, fan),
            |size| Sector::new(size, degrees(100.0 * size)),
            |size| CircularSector::from_degrees(size, 100.0 * size).mesh().resolution(segments + 1).build(),
        ),
        compare(
            format!("grid, {grid_side} × {grid_side} vertices"),
            (buffers, ground),
            |size| Grid::new([size; 2], [grid_side - 1; 2]),
            |size| PlaneMeshBuilder::from_length(size).subdivisions(grid_side - 2).build(),
        ),
    ]
}

fn compare<S: FlatShape>(
    input: String,
    (buffers, options): (Buffers, ShapeOptions),
    ours: impl Fn(f32) -> S,
    peer: impl Fn(f32) -> bevy_mesh::Mesh,
) -> Race {
    let mut mesh = ours(1.5).mesh(&options).unwrap();
    assert_same_surface(&mesh, &to_meshwright(&peer(1.5)));
    let size = |call: u32| black_box(1.0 + (call % 1000) as f32 * 1e-3);
    race(
        input,
        |call| match buffers {
            Buffers::Reused => ours(size(call)).mesh_into(black_box(&options), black_box(&mut mesh)).unwrap(),
            Buffers::Fresh => drop(black_box(ours(size(call)).mesh(black_box(&options)).unwrap())),
        },
        |call| drop(black_box(peer(size(call)))),
    )
}

fn assert_same_surface(ours: &Mesh, peer: &Mesh) {
    // Bevy's disc has no centre vertex.
    assert!(ours.vertex_count().abs_diff(peer.vertex_count()) <= 1);
    assert!(ours.triangles().len().abs_diff(peer.triangles().len()) <= 2);
    assert!((ours.area() / peer.area() - 1.0).abs() < 1e-3, "{} against {}", ours.area(), peer.area());
    let corners = |mesh: &Mesh| mesh.bounds().map(|bounds| [bounds.min, bounds.max].concat()).unwrap();
    assert!(corners(ours).iter().zip(corners(peer)).all(|(ours, peer)| (ours - peer).abs() < 1e-4));
    assert_eq!((ours.normals()[0], ours.uvs().len()), (peer.normals()[0], ours.vertex_count()));
}
