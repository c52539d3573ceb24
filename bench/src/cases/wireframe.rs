//! Labelling and splitting a million triangles with normals and UVs, beside what it would otherwise take to
//! share their vertices again: meshoptimizer's weld of the mesh with three labelled vertices a triangle.

use crate::bevy::to_meshwright;
use crate::timing::{Race, batched, on_copy, race_rounds};
use bevy_mesh::{MeshBuilder, PlaneMeshBuilder};
use meshwright::wireframe::Edges;
use meshwright::{Mesh, Wireframe};
use std::hint::black_box;

pub fn run() -> Vec<Race> {
    let grid = to_meshwright(&PlaneMeshBuilder::from_length(1.0).subdivisions(707).build());
    // Cutting cells either way at random gives half of the vertices an odd number of edges, the worst for labels.
    let mut recut = grid.clone().into_parts();
    let mut noise = 1_u32;
    for cell in recut.triangles.as_chunks_mut::<2>().0 {
        noise = noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let [[a, b, c], [d, _, _]] = *cell;
        if noise >> 31 == 0 {
            *cell = [[a, b, d], [a, d, c]];
        }
    }
    let recut = Mesh::from_parts(recut).unwrap();
    assert!((recut.area() - 1.0).abs() < 1e-6);
    vec![race("1M triangles, regular", &grid), race("1M triangles, irregular", &recut)]
}

fn race(input: &str, source: &Mesh) -> Race {
    let wireframe = Wireframe { edges: Some(Edges::All), ..Default::default() };
    let mut labelled = source.clone();
    wireframe.apply(&mut labelled).unwrap();
    let corners = labelled.triangles().as_flattened();
    let vertex = |&at: &u32| {
        let at = at as usize;
        let ([x, y, z], [i, j, k], [u, v]) =
            (labelled.positions()[at], labelled.normals()[at], labelled.uv_sets()[1][at]);
        [x, y, z, i, j, k, u, v]
    };
    let unwelded: Vec<[f32; 8]> = corners.iter().map(vertex).collect();
    let weld = || {
        let (count, remap) = meshopt::generate_vertex_remap(&unwelded, None);
        (meshopt::remap_vertex_buffer(&unwelded, count, &remap), remap)
    };

    // Welding what we made, less its labels, gives back the source.
    let (vertices, indices) = weld();
    assert_eq!(vertices.len(), source.vertex_count());
    for (&welded, &old) in indices.iter().zip(source.triangles().as_flattened()) {
        assert_eq!(vertices[welded as usize][..3], source.positions()[old as usize]);
    }
    for [a, b, c] in labelled.triangles().iter().map(|corners| corners.map(|at| labelled.uvs()[at as usize]))
    {
        assert!(a != b && b != c && c != a);
    }

    let ours = || on_copy(source, |mesh| wireframe.apply(mesh).unwrap());
    race_rounds(input, ours, batched(|_| drop(black_box(weld()))))
}
