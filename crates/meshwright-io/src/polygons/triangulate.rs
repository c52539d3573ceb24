//! Cutting one face into triangles that remember which edges were its own.

use super::face_normal;
use glam::{DVec2, DVec3, Vec3};
use meshwright::MeshParts;
use meshwright::mesh::AuthoredEdges;
use std::collections::BTreeSet;

/// Adds two triangles fewer than `face` has vertices, all wound as it is. `position` takes a corner's number.
#[inline]
pub fn triangulate(face: &[u32], position: impl Fn(usize) -> Vec3, parts: &mut MeshParts) {
    let mut add = |corners: [usize; 3]| {
        let is_side = |edge: usize| {
            let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
            to == from + 1 || (to == 0 && from + 1 == face.len())
        };
        parts.triangles.push(corners.map(|corner| face[corner]));
        parts.authored_edges.push(AuthoredEdges::new([is_side(0), is_side(1), is_side(2)]));
    };
    match face.len() {
        3 => add([0, 1, 2]),
        4 if prefers_first_diagonal([0, 1, 2, 3].map(&position)) => {
            add([0, 1, 2]);
            add([0, 2, 3]);
        }
        4 => {
            add([0, 1, 3]);
            add([1, 2, 3]);
        }
        size => fill(size, &chords(size, position), add),
    }
}

/// Modelling tools cut from the first corner, unless that cut lies outside the quad.
#[inline]
fn prefers_first_diagonal(corners: [Vec3; 4]) -> bool {
    let [a, b, c, d] = corners.map(Vec3::as_dvec3);
    let front = (c - a).cross(d - b);
    let smaller_half =
        |[a, b, c, d]: [DVec3; 4]| (b - a).cross(c - a).dot(front).min((c - a).cross(d - a).dot(front));
    let first = smaller_half([a, b, c, d]);
    first > 0.0 || first >= smaller_half([b, c, d, a])
}

/// The edges of an ear clipping of the face, seen along its normal, each from its lower corner.
fn chords(size: usize, position: impl Fn(usize) -> Vec3) -> BTreeSet<(usize, usize)> {
    let Some(normal) = face_normal(size, &position).try_normalize() else { return BTreeSet::new() };
    // Dropping an axis, unlike turning, keeps corners that lie in a line exactly so.
    let axis = normal.abs().max_position();
    let flat =
        (0..size).map(|at| position(at).as_dvec3()).map(|p| DVec2::new(p[(axis + 1) % 3], p[(axis + 2) % 3]));
    let mut corners: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat.map(Into::<[f64; 2]>::into), &[], &mut corners);
    let edges = corners.as_chunks().0.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    edges.map(|(a, b)| (a.min(b), a.max(b))).collect()
}

/// Triangles that use `chords`. Ear clipping skips corners that repeat or lie in a line, which would leave cracks
/// beside the neighbouring faces, so whatever it left is filled too.
fn fill(size: usize, chords: &BTreeSet<(usize, usize)>, mut add: impl FnMut([usize; 3])) {
    let mut spans = vec![(0, size - 1)];
    while let Some((first, last)) = spans.pop() {
        if last - first > 1 {
            let longest = chords.range((first, first + 1)..(first, last)).next_back();
            let middle = longest.map_or(first + 1, |&(_, corner)| corner);
            add([first, middle, last]);
            spans.extend([(middle, last), (first, middle)]);
        }
    }
}
