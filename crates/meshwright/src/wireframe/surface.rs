//! A mesh's triangles joined across its seams, and which of their edges are drawn.

use super::{Edges, Wireframe, quads};
use crate::Mesh;
use crate::mesh::{AuthoredEdges, HalfEdges, VertexGroups, next_in_triangle};
use glam::{DVec3, Vec3};
use std::ops::Range;

pub(super) struct Surface<'a> {
    pub mesh: &'a Mesh,
    /// The triangles over one vertex for each position.
    pub welded: Vec<[u32; 3]>,
    pub half_edges: HalfEdges,
    /// Twins always agree.
    pub drawn: Vec<AuthoredEdges>,
}

impl<'a> Surface<'a> {
    pub fn new(mesh: &'a Mesh, wireframe: &Wireframe) -> Self {
        let welded = VertexGroups::by_position(mesh.positions()).renumber(mesh.triangles());
        let mut half_edges = HalfEdges::default();
        half_edges.connect(&welded);
        let mut surface = Self { mesh, welded, half_edges, drawn: Vec::new() };
        surface.drawn = match wireframe.edges() {
            Edges::All => surface.select(|_| true),
            Edges::Faces => surface.face_outlines(),
            Edges::Creases => surface.creases(wireframe.crease_angle.sin_cos().1),
            Edges::Boundary => surface.select(|edge| surface.half_edges.is_open(edge)),
        };
        surface
    }

    /// Every half-edge, or every corner.
    pub fn edges(&self) -> Range<u32> {
        0..3 * self.welded.len() as u32
    }

    #[inline]
    pub fn is_drawn(&self, edge: u32) -> bool {
        self.drawn[edge as usize / 3].has(edge % 3)
    }

    /// The twin of a hidden edge, which lies in the same face.
    #[inline]
    pub fn across_hidden(&self, edge: u32) -> Option<u32> {
        self.half_edges.twin(edge).filter(|_| !self.is_drawn(edge))
    }

    #[inline]
    pub fn vertex(&self, corner: u32) -> u32 {
        self.mesh.triangles().as_flattened()[corner as usize]
    }

    #[inline]
    pub fn position(&self, corner: u32) -> DVec3 {
        Vec3::from(self.mesh.positions()[self.vertex(corner) as usize]).as_dvec3()
    }

    /// Whether two twins run between the same vertices, and not just the same positions.
    #[inline]
    pub fn is_seamless(&self, edge: u32, twin: u32) -> bool {
        self.vertex(edge) == self.vertex(next_in_triangle(twin))
            && self.vertex(twin) == self.vertex(next_in_triangle(edge))
    }

    /// The normal of a triangle, twice as long as its area.
    #[inline]
    pub fn area_normal(&self, triangle: usize) -> DVec3 {
        let [a, b, c] = self.mesh.corners(self.mesh.triangles()[triangle]);
        (b - a).cross(c - a)
    }

    fn select(&self, is_drawn: impl Fn(u32) -> bool) -> Vec<AuthoredEdges> {
        let edges =
            |first: u32| AuthoredEdges::new([is_drawn(first), is_drawn(first + 1), is_drawn(first + 2)]);
        self.edges().step_by(3).map(edges).collect()
    }

    fn face_outlines(&self) -> Vec<AuthoredEdges> {
        let authored = |edge: u32| {
            self.mesh.authored_edges().get(edge as usize / 3).copied().unwrap_or(AuthoredEdges::UNKNOWN)
        };
        let is_diagonal = quads::diagonals(self, |edge| authored(edge) == AuthoredEdges::UNKNOWN);
        let is_outline =
            |edge: u32| authored(edge).has(edge % 3) && is_diagonal.get(edge as usize) != Some(&true);
        self.select(|edge| match self.half_edges.twin(edge) {
            Some(twin) => is_outline(edge) || is_outline(twin),
            None => is_outline(edge) || self.half_edges.is_open(edge) || self.half_edges.is_collapsed(edge),
        })
    }

    fn creases(&self, cosine: f32) -> Vec<AuthoredEdges> {
        // Rounding must not make creases of some folds of exactly the angle, or of a plane at angle 0.
        const SLACK: f32 = 1e-6;
        let normal = |triangle| self.area_normal(triangle).normalize_or_zero().as_vec3();
        let normals: Vec<Vec3> = (0..self.welded.len()).map(normal).collect();
        self.select(|edge| match self.half_edges.twin(edge) {
            Some(twin) => {
                let [a, b] = [edge, twin].map(|edge| normals[edge as usize / 3]);
                a != Vec3::ZERO && b != Vec3::ZERO && a.dot(b) < cosine - SLACK
            }
            None => !self.half_edges.is_collapsed(edge),
        })
    }
}
