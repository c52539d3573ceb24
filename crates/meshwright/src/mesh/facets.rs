//! The shapes of triangles, eight at a time, for the sums that normals and tangents are.

use crate::math::simd::{LANES, load_entries};
use crate::math::vectors::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};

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
        let at = triangle[corner] as usize;
        // One load takes the next entry's first number too, wherever there is one.
        match stream.as_flattened().get(3 * at..3 * at + 4) {
            Some(four) => entry.copy_from_slice(four),
            None => entry[..3].copy_from_slice(&stream[at]),
        }
    }
    let [x, y, z, _] = load_entries(simd, &entries);
    Vectors(x, y, z)
}

impl<S: Simd> Facets<S> {
    #[inline(always)]
    pub fn new(simd: S, positions: &[[f32; 3]], triangles: &[[u32; 3]; LANES]) -> Self {
        // An eighth, so that even the largest coordinates can be subtracted.
        let a = gather(simd, positions, triangles, 0) * 0.125;
        let b = gather(simd, positions, triangles, 1) * 0.125;
        let c = gather(simd, positions, triangles, 2) * 0.125;
        let (ab, bc, ca) = (b - a, c - b, a - c);
        let size = (ab.0.abs() + ab.1.abs()) + (ab.2.abs() + bc.0.abs()) + (bc.1.abs() + bc.2.abs());
        let scale = f32x8::splat(simd, 1.0) / (size + 1e-37);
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

/// Adds each corner's value to the sum that its slot names, if there is such a sum.
#[inline(always)]
pub(super) fn scatter<S: Simd>(values: [Vectors<S>; 3], slots: &[[u32; 3]], sums: &mut [[f32; 3]]) {
    for (lane, slots) in slots.iter().take(LANES).enumerate() {
        for (values, &slot) in values.iter().zip(slots) {
            if let Some([x, y, z]) = sums.get_mut(slot as usize) {
                (*x, *y, *z) = (*x + values.0[lane], *y + values.1[lane], *z + values.2[lane]);
            }
        }
    }
}
