//! The shapes of triangles, eight at a time, for the sums that normals and tangents are.

use crate::math::simd::{LANES, load_entries, store_entries};
use crate::math::vectors::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8, u32x8};

/// A block of triangles, each scaled to about unit size, so that no product overflows or vanishes.
pub(super) struct Facets<S: Simd> {
    /// Edge `i` runs from corner `i` to the next.
    pub edges: [Vectors<S>; 3],
    /// The dot product of the two edges that leave each corner.
    pub dots: [f32x8<S>; 3],
    /// The normal, as long as twice the area.
    pub cross: Vectors<S>,
    /// False where the corners are so nearly in line that rounding decides which way it faces.
    pub has_area: mask32x8<S>,
}

/// The block that starts at `first`, filled up with ones that have no area.
#[inline(always)]
pub(super) fn block(triangles: &[[u32; 3]], first: usize) -> [[u32; 3]; LANES] {
    triangles[first..].first_chunk().copied().unwrap_or_else(|| {
        std::array::from_fn(|lane| triangles.get(first + lane).copied().unwrap_or_default())
    })
}

/// The entry of `stream` at one corner of each triangle.
#[inline(always)]
pub(super) fn gather<S: Simd>(
    simd: S,
    stream: &[[f32; 3]],
    triangles: &[[u32; 3]; LANES],
    corner: usize,
) -> Vectors<S> {
    let mut entries = [[0.0; 4]; LANES];
    for (entry, triangle) in entries.iter_mut().zip(triangles) {
        entry[..3].copy_from_slice(&stream[triangle[corner] as usize]);
    }
    let [x, y, z, _] = load_entries(simd, &entries);
    Vectors(x, y, z)
}

impl<S: Simd> Facets<S> {
    #[inline(always)]
    pub fn new(simd: S, positions: &[[f32; 3]], triangles: &[[u32; 3]; LANES]) -> Self {
        // A sixteenth, so that even the largest coordinates can be subtracted.
        let a = gather(simd, positions, triangles, 0) * 0.0625;
        let b = gather(simd, positions, triangles, 1) * 0.0625;
        let c = gather(simd, positions, triangles, 2) * 0.0625;
        let (ab, bc, ca) = (b - a, c - b, a - c);
        let size = (ab.0.abs() + ab.1.abs()) + (ab.2.abs() + bc.0.abs()) + (bc.1.abs() + bc.2.abs());
        // A power of two near 1 / size, from the bits of its exponent.
        let exponent = size.bitcast::<u32x8<S>>() & 0x7f80_0000;
        let scale: f32x8<S> = (u32x8::splat(simd, 0x7f00_0000) - exponent).bitcast();
        let (ab, bc, ca) = (ab * scale, bc * scale, ca * scale);
        let dots = [-ca.dot(ab), -ab.dot(bc), -bc.dot(ca)];

        // The two edges at the widest corner are the shortest, and their product loses the least.
        let at_a = dots[0].simd_le(dots[1]) & dots[0].simd_le(dots[2]);
        let at_b = dots[1].simd_le(dots[2]);
        let (into, from) = (ca.if_else(at_a, ab.if_else(at_b, bc)), ab.if_else(at_a, bc.if_else(at_b, ca)));
        let (cross, widest) = (into.cross(from), into.dot(from));
        let has_area = cross.dot(cross).simd_gt(widest * widest * 1e-12 + 1e-30);
        Self { edges: [ab, bc, ca], dots, cross, has_area }
    }
}

/// Adds a corner's direction, times its weight, to the sum that its slot names, if there is such a sum.
#[inline(always)]
pub(super) fn scatter<S: Simd>(
    directions: [Vectors<S>; 3],
    weights: [f32x8<S>; 3],
    slots: &[[u32; 3]],
    sums: &mut [[f32; 3]],
) {
    let mut entries = [[[0.0; 3]; LANES]; 3];
    for (entries, Vectors(x, y, z)) in entries.iter_mut().zip(directions) {
        store_entries(entries, [x, y, z]);
    }
    for (lane, slots) in slots.iter().take(LANES).enumerate() {
        for corner in 0..3 {
            if let Some(sum) = sums.get_mut(slots[corner] as usize) {
                let ([x, y, z], weight) = (entries[corner][lane], weights[corner][lane]);
                *sum = [sum[0] + x * weight, sum[1] + y * weight, sum[2] + z * weight];
            }
        }
    }
}
