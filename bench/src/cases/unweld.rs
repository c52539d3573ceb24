//! Three vertices of its own for each of a million triangles, with normals and UVs.

use crate::bevy::to_meshwright;
use crate::timing::{Race, batched, race_rounds, timed};
use bevy_mesh::{MeshBuilder, PlaneMeshBuilder};
use meshwright::Mesh;
use std::hint::black_box;

pub fn run() -> Vec<Race> {
    let peer_source = PlaneMeshBuilder::from_length(1.0).subdivisions(707).build();
    let source = to_meshwright(&peer_source);
    let mut unwelded = Mesh::new();
    source.unweld_into(&mut unwelded).unwrap();
    assert!(unwelded == to_meshwright(&peer_source.clone().with_duplicated_vertices()));

    let ours = batched(|_| {
        black_box(source.unweld_into(black_box(&mut unwelded)).unwrap());
    });
    let peer = || {
        // Bevy works in place, so it needs a copy, which is not timed.
        let mut mesh = peer_source.clone();
        timed(|| black_box(&mut mesh).duplicate_vertices())
    };
    vec![race_rounds("1M triangles", ours, peer)]
}
