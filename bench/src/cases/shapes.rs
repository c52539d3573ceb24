//! Flat shapes with positions, normals, UVs and indices.

use crate::bevy::to_meshwright;
use crate::timing::{Race, race};
use bevy_mesh::{MeshBuilder, Meshable, PlaneMeshBuilder};
use bevy_shape::{Annulus, Circle, CircularSector};
use meshwright::{Disc, FlatShape, Grid, Mesh, Plane, Ring, Sector, ShapeOptions, UvMode, degrees};
use std::hint::black_box;

#[derive(Clone, Copy, PartialEq)]
pub enum Buffers {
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
        compare(
            format!("disc, {segments} segments"),
            (buffers, fan),
            |size, options, mesh| Disc::new(size).mesh_into(options, mesh),
            |size| Circle::new(size).mesh().resolution(segments).build(),
        ),
        compare(
            format!("ring, {ring_segments} segments"),
            (buffers, strip),
            |size, options, mesh| Ring::new(size, 0.5).mesh_into(options, mesh),
            |size| Annulus::new(0.5, size).mesh().resolution(ring_segments).build(),
        ),
        compare(
            format!("sector, {segments} segments"),
            (buffers, fan),
            |size, options, mesh| Sector::new(size, degrees(100.0 * size)).mesh_into(options, mesh),
            |size| CircularSector::from_degrees(size, 100.0 * size).mesh().resolution(segments + 1).build(),
        ),
        compare(
            format!("grid, {grid_side} × {grid_side} vertices"),
            (buffers, ground),
            |size, options, mesh| Grid::new([size; 2], [grid_side - 1; 2]).mesh_into(options, mesh),
            |size| PlaneMeshBuilder::from_length(size).subdivisions(grid_side - 2).build(),
        ),
    ]
}

pub fn compare(
    input: String,
    (buffers, options): (Buffers, ShapeOptions),
    ours: impl Fn(f32, &ShapeOptions, &mut Mesh) -> meshwright::Result<()>,
    peer: impl Fn(f32) -> bevy_mesh::Mesh,
) -> Race {
    let mut mesh = Mesh::new();
    ours(1.5, &options, &mut mesh).unwrap();
    assert_same_surface(&mesh, &to_meshwright(&peer(1.5)));
    let ours = |size| match buffers {
        Buffers::Reused => ours(size, black_box(&options), black_box(&mut mesh)),
        Buffers::Fresh => ours(size, black_box(&options), black_box(&mut Mesh::new())),
    };
    race_shapes(input, ours, peer)
}

/// Each side is given a size from 1 to 2.
pub fn race_shapes(
    input: String,
    mut ours: impl FnMut(f32) -> meshwright::Result<()>,
    peer: impl Fn(f32) -> bevy_mesh::Mesh,
) -> Race {
    let size = |call: u32| black_box(1.0 + (call % 1000) as f32 * 1e-3);
    race(input, |call| ours(size(call)).unwrap(), |call| drop(black_box(peer(size(call)))))
}

fn assert_same_surface(ours: &Mesh, peer: &Mesh) {
    // Bevy's disc has no centre vertex, and its sphere has an unused one at each pole.
    assert!(ours.vertex_count().abs_diff(peer.vertex_count()) <= 2);
    assert!(ours.triangles().len().abs_diff(peer.triangles().len()) <= 2);
    assert!((ours.area() / peer.area() - 1.0).abs() < 1e-3, "{} against {}", ours.area(), peer.area());
    let corners = |mesh: &Mesh| mesh.bounds().map(|bounds| [bounds.min, bounds.max].concat()).unwrap();
    assert!(corners(ours).iter().zip(corners(peer)).all(|(ours, peer)| (ours - peer).abs() < 1e-4));
    assert_eq!(ours.uvs().len(), ours.vertex_count());
    // The two meshes order their vertices differently.
    let (probe, facing) =
        (ours.positions()[ours.vertex_count() / 3], ours.normals()[ours.vertex_count() / 3]);
    let gap = |a: [f32; 3], b: [f32; 3]| (0..3).map(|axis| (a[axis] - b[axis]).abs()).sum::<f32>();
    let vertices = peer.positions().iter().zip(peer.normals());
    let (_, &normal) = vertices.min_by(|a, b| gap(*a.0, probe).total_cmp(&gap(*b.0, probe))).unwrap();
    assert!(gap(normal, facing) < 1e-3, "{facing:?} against {normal:?}");
}
