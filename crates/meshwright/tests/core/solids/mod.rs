//! Solids, revolved profiles and sweeps.

mod options;
mod primitives;
mod revolve;
mod sweep;

use crate::checks::{assert_sound, corners};
use glam::{DVec3, Vec3};
use meshwright::{Mesh, ShapeOptions};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

fn with_tangents() -> ShapeOptions {
    ShapeOptions { tangents: true, ..Default::default() }
}

fn cut_into(segments: u32) -> ShapeOptions {
    ShapeOptions { segments: Some(segments), ..with_tangents() }
}

fn wide(vector: [f32; 3]) -> DVec3 {
    Vec3::from(vector).as_dvec3()
}

/// A point by its bits, for which 0 and −0 differ.
fn key(point: DVec3) -> [u64; 3] {
    point.to_array().map(f64::to_bits)
}

/// How often each edge is run along, by the positions of its ends.
fn edge_counts(mesh: &Mesh) -> HashMap<[[u64; 3]; 2], u32> {
    let mut counts = HashMap::new();
    for [a, b, c] in mesh.triangles().iter().map(|&triangle| corners(mesh, triangle).map(key)) {
        [[a, b], [b, c], [c, a]].into_iter().for_each(|edge| *counts.entry(edge).or_default() += 1);
    }
    counts
}

/// Every edge joins exactly two triangles, which run along it opposite ways, and every vertex is used.
/// Returns the Euler characteristic: 2 for a ball and 0 for a ring.
#[track_caller]
fn assert_closed(mesh: &Mesh) -> i64 {
    let edges = edge_counts(mesh);
    assert!(!edges.is_empty());
    for (&[from, to], &count) in &edges {
        assert!(
            from != to && count == 1 && edges.contains_key(&[to, from]),
            "{:?}",
            [from, to].map(|end| end.map(f64::from_bits))
        );
    }
    let used: HashSet<_> = mesh.triangles().as_flattened().iter().collect();
    assert_eq!(used.len(), mesh.vertex_count());
    let points: HashSet<_> = edges.keys().map(|[from, _]| from).collect();
    points.len() as i64 - edges.len() as i64 / 2 + mesh.triangles().len() as i64
}

/// Closed, with every triangle facing the way of its normals and no texture mirrored.
#[track_caller]
fn assert_solid(mesh: &Mesh) -> i64 {
    assert_sound(mesh);
    assert_closed(mesh)
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, share: f64) {
    crate::checks::assert_near(actual, expected, share * expected.abs());
}

/// From a micrometre to a thousand kilometres.
fn any_scale() -> impl Strategy<Value = f32> {
    prop_oneof![3 => Just(1.0), 1 => (-6..=6).prop_map(|power| libm::exp10f(power as f32))]
}

/// A loop that is usually concave and never crosses itself, with its area.
fn star() -> impl Strategy<Value = (Vec<[f32; 2]>, f64)> {
    (prop::collection::vec(0.3..1.0f64, 3..24), any::<bool>()).prop_map(|(reaches, clockwise)| {
        let (count, step) = (reaches.len(), std::f64::consts::TAU / reaches.len() as f64);
        let area = (0..count).map(|i| 0.5 * reaches[i] * reaches[(i + 1) % count] * libm::sin(step)).sum();
        let step = if clockwise { -step } else { step };
        let corner = |(i, reach): (usize, &f64)| {
            let (sin, cos) = libm::sincos(i as f64 * step);
            [cos, sin].map(|unit| (unit * reach) as f32)
        };
        (reaches.iter().enumerate().map(corner).collect(), area)
    })
}
