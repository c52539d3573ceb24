//! Normals, tangents and drawing order, for a million triangles of hills.

#[path = "../../../crates/meshwright/tests/core/mikktspace.rs"]
mod mikktspace;

use crate::bevy::to_meshwright;
use crate::timing::{Race, batched, on_copy, race, race_rounds};
use bevy_mesh::{MeshBuilder, PlaneMeshBuilder, VertexAttributeValues};
use glam::Vec3;
use meshwright::Mesh;
use meshwright::mesh::{Optimize, Tangents};
use mikktspace::reference_tangents;
use std::hint::black_box;

/// The texture is mirrored down the middle, as on most characters.
fn hills() -> bevy_mesh::Mesh {
    let mut mesh = PlaneMeshBuilder::from_length(708.0).subdivisions(707).build();
    for (_, values) in mesh.attributes_mut() {
        match values {
            VertexAttributeValues::Float32x3(points) => {
                points.iter_mut().for_each(|[x, y, z]| *y = 3.0 * (0.21 * *x).sin() * (0.13 * *z).cos())
            }
            VertexAttributeValues::Float32x2(uvs) => uvs.iter_mut().for_each(|[u, _]| *u = (*u - 0.5).abs()),
            _ => {}
        }
    }
    mesh.compute_smooth_normals();
    mesh
}

pub fn normals() -> Vec<Race> {
    vec![race_normals("1M triangles".into(), hills())]
}

pub fn race_normals(input: String, mut peer: bevy_mesh::Mesh) -> Race {
    let (expected, mut mesh) = (to_meshwright(&peer), to_meshwright(&peer));
    mesh.recompute_normals();
    for (&ours, &theirs) in mesh.normals().iter().zip(expected.normals()) {
        assert!(Vec3::from(ours).distance(theirs.into()) < 1e-4);
    }
    let ours = |_| black_box(&mut mesh).recompute_normals();
    race(input, ours, |_| black_box(&mut peer).compute_smooth_normals())
}

pub fn tangents() -> Vec<Race> {
    let source = to_meshwright(&hills());
    let mut mesh = source.clone();
    Tangents::default().apply(&mut mesh).unwrap();
    assert_eq!(mesh.vertex_count(), source.vertex_count() + 709);
    for (&vertex, theirs) in mesh.triangles().as_flattened().iter().zip(reference_tangents(&source)) {
        assert!(glam::Vec4::from(mesh.tangents()[vertex as usize]).distance(theirs.into()) < 1e-3);
    }
    let peer = batched(|_| drop(black_box(reference_tangents(black_box(&source)))));
    vec![race_rounds("1M triangles", || on_copy(&source, |mesh| Tangents::default().apply(mesh)), peer)]
}

pub fn optimize() -> Vec<Race> {
    let ordered = to_meshwright(&hills());
    let mut parts = ordered.clone().into_parts();
    let count = parts.triangles.len();
    parts.triangles = (0..count).map(|at| parts.triangles[at * 600_011 % count]).collect();
    let shuffled = Mesh::from_parts(parts).unwrap();
    vec![
        race_optimize("1M triangles in rows".into(), &ordered),
        race_optimize("1M triangles shuffled".into(), &shuffled),
    ]
}

pub fn race_optimize(input: String, source: &Mesh) -> Race {
    let operation = Optimize { vertex_fetch: false, ..Default::default() };
    let peer = || meshopt::optimize_vertex_cache(source.triangles().as_flattened(), source.vertex_count());
    let mut mesh = source.clone();
    operation.apply(&mut mesh).unwrap();
    let misses =
        |indices: &[u32]| meshopt::analyze_vertex_cache(indices, source.vertex_count(), 16, 0, 0).acmr;
    let (ours, theirs) = (misses(mesh.triangles().as_flattened()), misses(&peer()));
    assert!(ours < 1.05 * theirs && (mesh.area() / source.area() - 1.0).abs() < 1e-9);
    let input = format!("{input}, to {ours:.2} and {theirs:.2} vertices each");
    race_rounds(input, || on_copy(source, |mesh| operation.apply(mesh)), batched(|_| drop(black_box(peer()))))
}
