//! Tangents as MikkTSpace defines them for triangles, which is what bakers of normal maps assume (Mikkelsen,
//! "Simulation of Wrinkled Surfaces Revisited", 2008).
//!
//! Each triangle has the direction in which U rises. Around a vertex, those of a fan of triangles whose texture is
//! mirrored alike are laid in the normal's plane, and summed by the angles that the corners have in that plane.

use super::facets::{Facets, block, gather, scatter};
use super::fans::{Classes, morphed};
use super::weld::bits;
use super::{Attribute, Mesh, VertexGroups, narrow, widen};
use crate::math::simd::{LANES, vectorized};
use crate::math::trig;
use crate::parameters::{UV_SET, parameters};
use crate::{Error, Parameters, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec2, Vec2};

parameters! {
    /// Computes tangents that match MikkTSpace, for normal maps, splitting vertices where the texture is mirrored.
    #[derive(Copy)]
    pub struct Tangents {
        /// The UV set that the normal map uses.
        uv_set: u32 = 0, in UV_SET;
    }
}

impl Tangents {
    /// Replaces the tangents, and those of morph targets that have any. The mesh needs normals and UVs. Returns
    /// the old index of each vertex.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        self.validate()?;
        let set = self.uv_set as usize;
        if mesh.vertex_count() == 0 {
            return Ok(Vec::new());
        }
        if let Some(missing) = [Attribute::Normal, Attribute::Uv(set)].into_iter().find(|&it| !mesh.has(it)) {
            return Err(Error::MissingAttribute(missing));
        }
        let (classes, signs) = fans(mesh, &mesh.uv_sets()[set]);
        let split = mesh.split(&classes)?;
        let parts = &mut mesh.parts;
        let directions_at = |positions: &[[f32; 3]], normals: &[[f32; 3]]| {
            let sums = sum_tangents(positions, normals, &parts.uvs[set], &parts.triangles, &classes);
            split.spread(&sums).zip(normals).map(|(sum, &normal)| square_to(normal, sum)).collect::<Vec<_>>()
        };
        let directions = directions_at(&parts.positions, &parts.normals);
        for morph in parts.morph_targets.iter_mut().filter(|morph| !morph.tangents.is_empty()) {
            let normals = morphed(&parts.normals, &morph.normals);
            morph.tangents = directions_at(&morphed(&parts.positions, &morph.positions), &normals);
            let pairs = morph.tangents.as_flattened_mut().iter_mut().zip(directions.as_flattened());
            pairs.for_each(|(change, rest)| *change -= rest);
        }
        let sign = |class: u32| signs.get(class as usize).map_or(1.0, |&sign| sign.into());
        let tangents =
            directions.iter().zip(&split.classes).map(|(&[x, y, z], &class)| [x, y, z, sign(class)]);
        parts.tangents = tangents.collect();
        Ok(split.new_to_old)
    }
}

/// The steps from a triangle's first corner to the others on the texture, and 1 or −1 for which way they turn
/// with V up, or 0 if they do not.
#[inline(always)]
fn on_texture(uvs: &[[f32; 2]], [a, b, c]: [u32; 3]) -> ([DVec2; 2], i8) {
    let at = |vertex: u32| Vec2::from(uvs[vertex as usize]).as_dvec2();
    let steps = [at(b) - at(a), at(c) - at(a)];
    let turn = steps[1].perp_dot(steps[0]);
    (steps, i8::from(turn > 0.0) - i8::from(turn < 0.0))
}

/// The fans, and the bitangent's sign in each. Vertices that differ in nothing that matters here count as one.
fn fans(mesh: &Mesh, uvs: &[[f32; 2]]) -> (Classes, Vec<i8>) {
    let welded = VertexGroups::by_key(mesh.vertex_count(), |at| {
        let ([x, y, z], [i, j, k], [u, v]) = (mesh.positions()[at], mesh.normals()[at], uvs[at]);
        [x, y, z, i, j, k, u, v].map(bits)
    });
    let own: Vec<_> = mesh.triangles().iter().map(|&triangle| on_texture(uvs, triangle).1).collect();
    // A triangle with no area on the texture takes the side of the first fan to reach it.
    let mut sides = own.clone();
    let joins = |from: usize, to: usize| {
        if sides[to] == 0 {
            sides[to] = sides[from];
        }
        sides[to] == sides[from]
    };
    let classes = Classes::fans(&welded.renumber(mesh.triangles()), |triangle| own[triangle] != 0, joins);
    let mut signs = vec![1; classes.count];
    for (corners, &side) in classes.of_corners.iter().zip(&own).filter(|&(_, &side)| side < 0) {
        corners.iter().for_each(|&class| signs[class as usize] = side);
    }
    (classes, signs)
}

fn sum_tangents(
    positions: &[[f32; 3]],
    normals: &[[f32; 3]],
    uvs: &[[f32; 2]],
    triangles: &[[u32; 3]],
    classes: &Classes,
) -> Vec<[f32; 3]> {
    let mut sums = vec![[0.0; 3]; classes.count];
    vectorized!(simd => for first in (0..triangles.len()).step_by(LANES) {
        let block = block(triangles, first);
        let Facets { edges: [ab, bc, ca], dots, cross, .. } = Facets::new(simd, positions, &block);
        // U rises along the mix of the two edges that leaves V as it is.
        let mut shares = [[0.0; LANES]; 2];
        for (lane, &triangle) in block.iter().enumerate() {
            let ([to_b, to_c], side) = on_texture(uvs, triangle);
            let scale = f64::from(side) / (to_b.y.abs() + to_c.y.abs() + 1e-300);
            (shares[0][lane], shares[1][lane]) = ((-to_c.y * scale) as f32, (-to_b.y * scale) as f32);
        }
        let along_u = ab * f32x8::load_array(simd, shares[0]) + ca * f32x8::load_array(simd, shares[1]);

        let (mut flat, mut weights) = ([along_u; 3], dots);
        for (corner, (into, from)) in [(ca, ab), (ab, bc), (bc, ca)].into_iter().enumerate() {
            let normal = gather(simd, normals, &block, corner);
            let normal = normal * (f32x8::splat(simd, 1.0) / normal.length_squared().sqrt());
            let cosine = dots[corner] + normal.dot(into) * normal.dot(from);
            let angle = trig::angle_above_x(normal.dot(cross).abs() + 1e-30, cosine);
            flat[corner] = along_u - normal * normal.dot(along_u);
            weights[corner] = angle / flat[corner].length_squared().sqrt();
        }
        scatter(flat, weights, &classes.of_corners[first..], &mut sums);
    });
    sums
}

/// The unit vector square to `normal` that is nearest to `direction`, or any where none is.
#[inline]
pub(super) fn square_to(normal: [f32; 3], direction: [f32; 3]) -> [f32; 3] {
    let normal = widen(normal);
    let square = normal.cross(widen(direction)).cross(normal).try_normalize();
    narrow(square.unwrap_or_else(|| normal.normalize_or(glam::DVec3::Y).any_orthonormal_vector()))
}
