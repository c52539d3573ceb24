use crate::region::{Combine, Polygons};
use glam::Vec2;

/// A point of a tape, with where it is along the path and across it.
#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    pub point: u32,
    /// Metres along the path, and from 0 on the left to 1 on the right.
    pub uv: Vec2,
    /// The path's direction.
    pub along: Vec2,
}

/// The triangles of a stroke, in the path's order. They may overlap.
#[derive(Default)]
pub(crate) struct Tape {
    pub(crate) points: Vec<Vec2>,
    pub(crate) vertices: Vec<Vertex>,
    /// Of vertices.
    pub(crate) triangles: Vec<[u32; 3]>,
    /// The same triangles, of points.
    pub(crate) faces: Vec<[u32; 3]>,
    /// The first triangle of each quad, corner and cap. None of those overlaps itself.
    pub(super) pieces: Vec<u32>,
    /// The first triangle of each corner whose legs overlap.
    pub(super) tight_corners: Vec<u32>,
    pub(super) width: f32,
    /// An area that it must keep within, or out of.
    pub(crate) clip: Option<(Combine, Polygons)>,
    /// Whether it can cross the edge of that area without meeting itself, as it can through a gap between dashes.
    pub(crate) may_stray: bool,
}

impl Tape {
    pub(super) fn reset(&mut self, new_width: f32) {
        let Self { points, vertices, triangles, faces, pieces, tight_corners, width, clip, may_stray } = self;
        points.clear();
        vertices.clear();
        [triangles, faces].into_iter().for_each(Vec::clear);
        [pieces, tight_corners].into_iter().for_each(Vec::clear);
        (*width, *clip, *may_stray) = (new_width, None, false);
    }

    pub(super) fn add_point(&mut self, point: Vec2) -> u32 {
        self.points.push(point);
        self.points.len() as u32 - 1
    }

    pub(super) fn add_vertex(&mut self, vertex: Vertex) -> u32 {
        self.vertices.push(vertex);
        self.vertices.len() as u32 - 1
    }

    pub(super) fn start_piece(&mut self) {
        self.pieces.push(self.triangles.len() as u32);
    }

    #[inline]
    pub(super) fn add_triangle(&mut self, corners @ [a, b, c]: [u32; 3]) {
        let point = |vertex: u32| self.vertices[vertex as usize].point;
        self.faces.push([point(a), point(b), point(c)]);
        self.triangles.push(corners);
    }
}
