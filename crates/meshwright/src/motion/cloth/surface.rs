//! From particles to normals, and to the vertices of the mesh.

use super::lanes::{Bundle, Field, Layout};
use super::weave::Weave;
use crate::Mesh;
use crate::math::simd::vectorized;
use crate::math::vectors::Vectors;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{Vec2, Vec3};

#[derive(Debug)]
pub(super) struct Surface {
    layout: Layout,
    /// 1 in each lane that has a triangle.
    triangles: Vec<Bundle<3, 1>>,
    /// Each vertex's slot, and −1 if it faces the other way from its particle, or else 1.
    vertices: Vec<(u32, f32)>,
    /// If the mesh has tangents: the slot of a neighbour, and the tangent in the frame that it gives.
    tangents: Vec<(u32, Vec2)>,
}

impl Surface {
    pub(super) fn new(mesh: &Mesh, weave: &Weave, layout: Layout, rest: &Field) -> Self {
        let triangles = layout.bundle(weave.triangles.iter().map(|&corners| (corners, [1.0])));
        let mut surface = Self { layout, triangles, vertices: Vec::new(), tangents: Vec::new() };
        let mut normals = rest.clone();
        vectorized!(simd => surface.normals(simd, rest, &mut normals));
        for (&particle, &normal) in weave.particle_of.iter().zip(mesh.normals()) {
            let slot = layout.slot(particle);
            surface
                .vertices
                .push((slot, if normals.get(slot).dot(normal.into()) < 0.0 { -1.0 } else { 1.0 }));
        }
        let mut neighbour: Vec<u32> = (0..weave.points.len() as u32).collect();
        for &[a, b, c] in &weave.triangles {
            (neighbour[a as usize], neighbour[b as usize], neighbour[c as usize]) = (b, c, a);
        }
        for (&particle, &[x, y, z, _]) in weave.particle_of.iter().zip(mesh.tangents()) {
            let (slot, toward) = (layout.slot(particle), layout.slot(neighbour[particle as usize]));
            let axes = frame(normals.get(slot), rest.get(toward) - rest.get(slot));
            let within = Vec2::from(axes.map(|axis| axis.dot(Vec3::new(x, y, z))));
            surface.tangents.push((toward, within.normalize_or(Vec2::X)));
        }
        surface
    }

    /// Unit normals, weighted by area. A particle with no area around it gets +Z.
    #[inline(always)]
    pub(super) fn normals<S: Simd>(&self, simd: S, positions: &Field, normals: &mut Field) {
        normals.values_mut().fill(0.0);
        for Bundle { values: [used], at } in &self.triangles {
            let [a, b, c] = [at[0] as usize, at[1] as usize, at[2] as usize];
            let first = positions.load(simd, a);
            let normal =
                (positions.load(simd, b) - first).cross(positions.load(simd, c) - first) * used.load(simd);
            normals.add(a, normal);
            normals.add(b, normal);
            normals.add(c, normal);
        }
        for at in self.layout.starts() {
            let normal = normals.load(simd, at);
            let squared = normal.length_squared();
            let unit = normal * (f32x8::splat(simd, 1.0) / squared.sqrt());
            normals.store(at, unit.if_else(squared.simd_gt(1e-24), Vectors::splat(simd, Vec3::Z)));
        }
    }

    /// Sets the positions, normals and tangents of a copy of the template's mesh.
    pub(super) fn write(&self, positions: &Field, normals: &Field, unit: f32, mesh: &mut Mesh) {
        let parts = mesh.parts_mut();
        for ((position, normal), &(slot, side)) in
            parts.positions.iter_mut().zip(&mut parts.normals).zip(&self.vertices)
        {
            (*position, *normal) = ((positions.get(slot) * unit).into(), (normals.get(slot) * side).into());
        }
        let sources = self.vertices.iter().zip(&self.tangents);
        for ([x, y, z, _], (&(slot, _), &(toward, within))) in parts.tangents.iter_mut().zip(sources) {
            let [first, second] = frame(normals.get(slot), positions.get(toward) - positions.get(slot));
            [*x, *y, *z] = (first * within.x + second * within.y).into();
        }
    }
}

/// Two unit vectors square to `normal` and each other, the first toward `edge`.
fn frame(normal: Vec3, edge: Vec3) -> [Vec3; 2] {
    let second = normal.cross(edge).try_normalize().unwrap_or_else(|| normal.any_orthonormal_vector());
    [second.cross(normal), second]
}
