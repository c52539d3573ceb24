//! Taking a mesh's streams through a map, a block of vertices at a time.

use super::Map;
use crate::math::simd::{LANES, load_entries, load_triples, padded, store_entries, vectorized};
use crate::math::vectors::Vectors;
use crate::mesh::{MeshParts, MorphTarget};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// A mesh's tangents have a sign, and a morph target's have none.
enum Tangents<'a> {
    Signed(&'a mut [[f32; 4]]),
    Plain(&'a mut [[f32; 3]]),
}

/// Moves each vertex, and each vertex as each morph target has it.
pub(super) fn carry(parts: &mut MeshParts, map: &Map) {
    let mut targets = std::mem::take(&mut parts.morph_targets);
    for target in &mut targets {
        let moves = !target.positions.is_empty();
        if moves {
            // A vertex that is elsewhere is also turned differently.
            target.normals.resize(parts.normals.len(), [0.0; 3]);
            target.tangents.resize(parts.tangents.len(), [0.0; 3]);
        }
        target.positions.resize(parts.positions.len(), [0.0; 3]);
        add_mesh(target, parts, 1.0);
        carry_streams(map, &mut target.positions, &mut target.normals, Tangents::Plain(&mut target.tangents));
        if !moves {
            target.positions.clear();
        }
    }
    carry_streams(map, &mut parts.positions, &mut parts.normals, Tangents::Signed(&mut parts.tangents));
    targets.iter_mut().for_each(|target| add_mesh(target, parts, -1.0));
    parts.morph_targets = targets;
}

/// Turns a target's changes into its pose, or back with a `sign` of −1.
fn add_mesh(
    MorphTarget { positions, normals, tangents, name: _ }: &mut MorphTarget,
    mesh: &MeshParts,
    sign: f32,
) {
    let add = |changes: &mut [[f32; 3]], values: &[f32], stride: usize| {
        for (change, value) in changes.iter_mut().zip(values.chunks_exact(stride)) {
            *change =
                std::array::from_fn(|axis| (change[axis] + sign * value[axis]).clamp(f32::MIN, f32::MAX));
        }
    };
    add(positions, mesh.positions.as_flattened(), 3);
    add(normals, mesh.normals.as_flattened(), 3);
    add(tangents, mesh.tangents.as_flattened(), 4);
}

/// What the map takes beyond the range of `f32`, or flattens away, is left as it was.
fn carry_streams(
    map: &Map,
    positions: &mut [[f32; 3]],
    normals: &mut [[f32; 3]],
    mut tangents: Tangents<'_>,
) {
    vectorized!(simd => for first in (0..positions.len()).step_by(LANES) {
        let points = load_triples(simd, &padded(&positions[first..]));
        let (moved, [x, y, z]) = map.at(simd, points);
        let is_finite = (moved.0.abs() + moved.1.abs() + moved.2.abs()).simd_lt(f32::INFINITY);
        store_entries(&mut positions[first..], moved.if_else(is_finite, points).into());
        if !normals.is_empty() {
            let normal = load_triples(simd, &padded(&normals[first..]));
            // By the cofactors, which still exist where an axis is flattened.
            let turned = (y * normal.0 - x * normal.1).cross(z) + x.cross(y) * normal.2;
            store_entries(&mut normals[first..], unit_or(turned, normal).into());
        }
        let [a, b, c, sign] = match &tangents {
            Tangents::Signed([]) | Tangents::Plain([]) => continue,
            Tangents::Signed(entries) => load_entries(simd, &padded(&entries[first..])),
            Tangents::Plain(entries) => {
                let Vectors(a, b, c) = load_triples(simd, &padded(&entries[first..]));
                [a, b, c, c]
            }
        };
        let Vectors(a, b, c) = unit_or(x * a + y * b + z * c, Vectors(a, b, c));
        match &mut tangents {
            Tangents::Signed(entries) => store_entries(&mut entries[first..], [a, b, c, sign]),
            Tangents::Plain(entries) => store_entries(&mut entries[first..], [a, b, c]),
        }
    });
}

#[inline(always)]
fn unit_or<S: Simd>(vector: Vectors<S>, fallback: Vectors<S>) -> Vectors<S> {
    let squared = vector.dot(vector);
    let unit = vector * (f32x8::splat(squared.simd, 1.0) / squared.sqrt());
    unit.if_else(squared.simd_gt(1e-30) & squared.simd_lt(f32::INFINITY), fallback)
}
