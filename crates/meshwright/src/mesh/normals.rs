//! Vertex normals from the triangles, weighted by corner angle so that they do not depend on how a face was
//! cut up (Thürmer and Wüthrich, "Computing Vertex Normals from Polygonal Facets", 1998).

use super::{Mesh, narrow, widen};
use crate::math::trig;
use glam::DVec3;

impl Mesh {
    /// Replaces the normals with unit ones, smooth across shared vertices. Unweld first for flat shading.
    ///
    /// A vertex that no triangle with area uses gets +Y. Tangents are made square to the new normals.
    pub fn recompute_normals(&mut self) {
        let mut normals = std::mem::take(&mut self.parts.normals);
        normals.clear();
        normals.resize(self.vertex_count(), [0.0; 3]);
        for &triangle in self.triangles() {
            let [a, b, c] = self.corners(triangle);
            let (ab, bc, ca) = (b - a, c - b, a - c);
            let cross = ab.cross(bc);
            let doubled_area = cross.length();
            if doubled_area > 0.0 {
                let cosines = [-ca.dot(ab), -ab.dot(bc), -bc.dot(ca)];
                for (vertex, cosine) in triangle.into_iter().zip(cosines) {
                    let sum = &mut normals[vertex as usize];
                    *sum = narrow(widen(*sum) + cross * (trig::atan2(doubled_area, cosine) / doubled_area));
                }
            }
        }
        normals.iter_mut().for_each(|normal| *normal = narrow(widen(*normal).normalize_or(DVec3::Y)));
        for ([x, y, z, _], &normal) in self.parts.tangents.iter_mut().zip(&normals) {
            let (tangent, normal) = (widen([*x, *y, *z]), widen(normal));
            let square = normal.cross(tangent).cross(normal).try_normalize();
            [*x, *y, *z] = narrow(square.unwrap_or_else(|| normal.any_orthonormal_vector()));
        }
        self.parts.normals = normals;
    }
}
