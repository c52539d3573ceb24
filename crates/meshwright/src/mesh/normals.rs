//! Vertex normals from the triangles, weighted by corner angle so that they do not depend on how a face was
//! cut up (Thürmer and Wüthrich, "Computing Vertex Normals from Polygonal Facets", 1998).

use super::facets::{Facets, block, scatter};
use super::fans::{Classes, morphed};
use super::tangents::square_to;
use super::{Mesh, VertexGroups, narrow};
use crate::math::simd::{LANES, load_triples, padded, store_entries, vectorized};
use crate::math::trig;
use crate::math::vectors::Vectors;
use crate::parameters::{Range, parameters};
use crate::{Angle, Parameters, Result, degrees};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

parameters! {
    /// Recomputes normals, splitting vertices along creases.
    #[derive(Copy)]
    pub struct Normals {
        /// Faces that meet at more than this many degrees keep a hard edge. 0 is flat, and 180 all smooth.
        crease_angle: Angle = degrees(60.0), in Range::between(0.0, 180.0);
        /// Also smooths between separate vertices at one position, as along the seam of a texture.
        across_seams: bool = true;
    }
}

impl Normals {
    /// Replaces the normals, and those of morph targets that have any. Returns the old index of each vertex.
    ///
    /// ```
    /// use meshwright::mesh::Normals;
    /// use meshwright::{Disc, FlatShape, ShapeOptions, degrees};
    ///
    /// let mut coin = Disc::new(1.0).mesh(&ShapeOptions { extrude: 0.1, ..Default::default() })?;
    /// Normals { crease_angle: degrees(0.0), ..Default::default() }.apply(&mut coin)?; // a faceted rim
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        self.validate()?;
        let classes = self.classes(mesh);
        let split = mesh.split(&classes)?;
        let parts = &mut mesh.parts;
        let normals_at = |positions: &[[f32; 3]]| {
            let mut sums = vec![[0.0; 3]; classes.count];
            sum_normals(positions, &parts.triangles, &classes.of_corners, &mut sums);
            let mut normals: Vec<_> = split.spread(&sums).collect();
            normalize(&mut normals);
            normals
        };
        parts.normals = normals_at(&parts.positions);
        for morph in parts.morph_targets.iter_mut().filter(|morph| !morph.normals.is_empty()) {
            morph.normals = normals_at(&morphed(&parts.positions, &morph.positions));
            let pairs = morph.normals.as_flattened_mut().iter_mut().zip(parts.normals.as_flattened());
            pairs.for_each(|(change, rest)| *change -= rest);
        }
        mesh.square_tangents();
        Ok(split.new_to_old)
    }

    fn classes(&self, mesh: &Mesh) -> Classes {
        let triangles = match self.across_seams {
            true => VertexGroups::by_position(mesh.positions()).renumber(mesh.triangles()),
            false => mesh.triangles().to_vec(),
        };
        if !self.across_seams && self.crease_angle == degrees(180.0) {
            return Classes { of_corners: triangles, count: mesh.vertex_count() };
        }
        let face = |&triangle: &[u32; 3]| {
            let [a, b, c] = mesh.corners(triangle);
            Vec3::from(narrow((b - a).cross(c - a).normalize_or_zero()))
        };
        let faces: Vec<_> = mesh.triangles().iter().map(face).collect();
        // The slack is for rounding, so that the edges of a prism at exactly the crease angle all go one way.
        let chord = 2.0 * degrees(0.5 * self.crease_angle.degrees()).sin_cos().0 + 1e-4;
        let has_area = |triangle: usize| faces[triangle] != Vec3::ZERO;
        let is_smooth =
            |a: usize, b: usize| has_area(b) && faces[a].distance_squared(faces[b]) <= chord * chord;
        Classes::fans(&triangles, has_area, is_smooth)
    }
}

impl Mesh {
    /// Replaces the normals with unit ones, smooth across shared vertices, and allocates nothing once it has
    /// normals. It is for every frame: [`Normals`] also finds creases and seams, and mends morph targets.
    ///
    /// A vertex that no triangle with area uses gets +Y. Tangents are made square to the new normals.
    pub fn recompute_normals(&mut self) {
        let parts = &mut self.parts;
        parts.normals.clear();
        parts.normals.resize(parts.positions.len(), [0.0; 3]);
        sum_normals(&parts.positions, &parts.triangles, &parts.triangles, &mut parts.normals);
        normalize(&mut parts.normals);
        self.square_tangents();
    }

    fn square_tangents(&mut self) {
        for ([x, y, z, _], &normal) in self.parts.tangents.iter_mut().zip(&self.parts.normals) {
            [*x, *y, *z] = square_to(normal, [*x, *y, *z]);
        }
    }
}

/// Adds each triangle's normal, times the angle at a corner, to the sum that the corner's slot names.
fn sum_normals(positions: &[[f32; 3]], triangles: &[[u32; 3]], slots: &[[u32; 3]], sums: &mut [[f32; 3]]) {
    // Each stage runs over several blocks, since one block's steps all wait on one another.
    const BLOCKS: usize = 8;
    vectorized!(simd => for (triangles, slots) in triangles.chunks(BLOCKS * LANES).zip(slots.chunks(BLOCKS * LANES)) {
        let (zero, one) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 1.0));
        let mut staged = [(Vectors(zero, zero, zero), [zero; 3], zero); BLOCKS];
        let staged = &mut staged[..triangles.len().div_ceil(LANES)];
        for (at, stage) in staged.iter_mut().enumerate() {
            let Facets { dots, cross, has_area, .. } = Facets::new(simd, positions, &block(triangles, at * LANES));
            *stage = (cross * has_area.select(one, zero), dots, cross.length_squared().sqrt());
        }
        for (normal, dots_then_angles, doubled_area) in staged.iter_mut() {
            *normal = *normal * (one / *doubled_area);
            for angle in dots_then_angles {
                *angle = trig::angle_above_x(*doubled_area, *angle);
            }
        }
        for (&(normal, angles, _), slots) in staged.iter().zip(slots.chunks(LANES)) {
            scatter([normal; 3], angles, slots, sums);
        }
    });
}

fn normalize(sums: &mut [[f32; 3]]) {
    vectorized!(simd => for first in (0..sums.len()).step_by(LANES) {
        let rest = &mut sums[first..];
        let sum = load_triples(simd, &padded(rest));
        let squared = sum.dot(sum);
        let unit = sum * (f32x8::splat(simd, 1.0) / squared.sqrt());
        let Vectors(x, y, z) = unit.if_else(squared.simd_gt(1e-30), Vectors::splat(simd, Vec3::Y));
        store_entries(rest, [x, y, z]);
    });
}
