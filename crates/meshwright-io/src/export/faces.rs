//! The quads and n-gons that triangles were cut from.

use glam::Vec3;
use meshwright::Mesh;
use std::ops::Range;

/// The most corners in a face. Larger ones stay cut up, which bounds the search for each next triangle.
const MAX_CORNERS: usize = 255;

/// Calls `visit` with the vertices of each face of the triangles in `range`.
///
/// Many readers cut a face as a fan from its first corner, so one that this would spoil stays in triangles.
pub(crate) fn for_each_face(
    mesh: &Mesh,
    range: Range<usize>,
    keeps_faces: bool,
    mut visit: impl FnMut(&[u32]),
) {
    let (mut at, mut ring) = (range.start, Ring::default());
    while at < range.end {
        ring.vertices.clear();
        let is_face = keeps_faces && !mesh.authored_edges().is_empty() && ring.grow(mesh, at..range.end);
        // Triangles that were joined without closing a face are part of no other, so none is tried again.
        let count = ring.vertices.len().saturating_sub(2).max(1);
        if is_face && ring.is_fan(mesh) {
            visit(&ring.vertices);
        } else {
            mesh.triangles()[at..at + count].iter().for_each(|triangle| visit(triangle));
        }
        at += count;
    }
}

#[derive(Default)]
struct Ring {
    vertices: Vec<u32>,
    /// For the edge from each vertex to the next.
    is_authored: Vec<bool>,
}

impl Ring {
    /// Joins triangles from the start of `range` across their cut edges. Returns whether that closed a face. It
    /// starts with no vertices.
    fn grow(&mut self, mesh: &Mesh, range: Range<usize>) -> bool {
        let mut triangles =
            range.take(MAX_CORNERS - 2).map(|at| (mesh.triangles()[at], mesh.authored_edges()[at].get()));
        let Some((first, flags)) = triangles.next() else { return false };
        let Some(cut) = flags.iter().position(|&is_authored| !is_authored) else { return false };
        // Starting where the cut ends makes a quad's fan use the same diagonal.
        let order = [1, 2, 3].map(|step| (cut + step) % 3);
        self.vertices.extend(order.map(|corner| first[corner]));
        self.is_authored.clear();
        self.is_authored.extend(order.map(|corner| flags[corner]));
        for (triangle, flags) in triangles {
            let size = self.vertices.len();
            let cuts = (0..size).filter(|&edge| !self.is_authored[edge]);
            let joins = |&(edge, corner): &(usize, usize)| {
                [triangle[corner], triangle[(corner + 1) % 3]]
                    == [self.vertices[(edge + 1) % size], self.vertices[edge]]
            };
            let Some((edge, corner)) =
                cuts.flat_map(|edge| [0, 1, 2].map(|corner| (edge, corner))).find(joins)
            else {
                return false;
            };
            let tip = triangle[(corner + 2) % 3];
            if self.vertices.contains(&tip) {
                return false;
            }
            self.vertices.insert(edge + 1, tip);
            self.is_authored[edge] = flags[(corner + 1) % 3];
            self.is_authored.insert(edge + 1, flags[(corner + 2) % 3]);
            if !self.is_authored.contains(&false) {
                return true;
            }
        }
        false
    }

    fn is_fan(&self, mesh: &Mesh) -> bool {
        let position =
            |corner: usize| Vec3::from(mesh.positions()[self.vertices[corner] as usize]).as_dvec3();
        let blade =
            |corner: usize| (position(corner - 1) - position(0)).cross(position(corner) - position(0));
        let blades = || (2..self.vertices.len()).map(blade);
        self.vertices.len() == 4 || {
            let front: glam::DVec3 = blades().sum();
            blades().all(|blade| blade.dot(front) >= 0.0)
        }
    }
}
