use crate::mesh::AuthoredEdges;
use crate::region::{Combine, Polygons};
use glam::Vec2;
use std::ops::Range;

/// A point of a tape, with where it is along the path and across it.
#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    pub point: u32,
    /// Metres along the path, and from 0 on the left to 1 on the right.
    pub uv: Vec2,
    /// The path's direction.
    pub along: Vec2,
}

/// A corner whose legs overlap.
pub(super) struct TightCorner {
    pub first_triangle: u32,
    /// The corner, and the inner ends of its two ribs, counter-clockwise.
    pub wedge: [Vec2; 3],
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
    /// Which edges of each triangle are on the rim. A seam of the UVs is none.
    pub(crate) rims: Vec<AuthoredEdges>,
    /// The first triangle of each quad, corner and cap. None of those overlaps itself.
    pub(super) pieces: Vec<u32>,
    /// The first piece of each [run](super::run). Without tight corners, none of those overlaps itself either.
    pub(super) runs: Vec<u32>,
    /// The first triangle of each dash or path.
    pub(super) strips: Vec<u32>,
    pub(super) tight_corners: Vec<TightCorner>,
    /// Whether an end or a bevel leaves out some of what is within its reach of the path.
    pub(super) is_cut_short: bool,
    /// Set before laying. Without UVs there are no `vertices` or `triangles`, and a vertex's number is its point's.
    pub(crate) has_uvs: bool,
    pub(super) width: f32,
    /// An area that it must keep within, or out of.
    pub(crate) clip: Option<(Combine, Polygons)>,
    /// Whether it can cross the edge of that area without meeting itself, as it can through a gap between dashes.
    pub(crate) may_stray: bool,
}

impl Tape {
    pub(super) fn reset(&mut self, new_width: f32) {
        let Self {
            points,
            vertices,
            triangles,
            faces,
            rims,
            pieces,
            runs,
            strips,
            tight_corners,
            is_cut_short,
            has_uvs: _,
            width,
            clip,
            may_stray,
        } = self;
        points.clear();
        vertices.clear();
        rims.clear();
        tight_corners.clear();
        [triangles, faces].into_iter().for_each(Vec::clear);
        [pieces, runs, strips].into_iter().for_each(Vec::clear);
        (*width, *clip, *may_stray, *is_cut_short) = (new_width, None, false, false);
    }

    #[inline]
    pub(super) fn add_point(&mut self, point: Vec2) -> u32 {
        self.points.push(point);
        self.points.len() as u32 - 1
    }

    #[inline(always)]
    pub(super) fn add_vertex(&mut self, vertex: Vertex) -> u32 {
        if !self.has_uvs {
            return vertex.point;
        }
        self.vertices.push(vertex);
        self.vertices.len() as u32 - 1
    }

    /// The triangles of a piece.
    #[inline]
    pub(super) fn piece(&self, piece: usize) -> Range<usize> {
        self.pieces[piece] as usize..self.pieces.get(piece + 1).map_or(self.faces.len(), |&end| end as usize)
    }

    pub(super) fn start_run(&mut self) {
        let next = self.pieces.len() as u32;
        if self.runs.last() != Some(&next) {
            self.runs.push(next);
        }
    }

    #[inline]
    pub(super) fn start_piece(&mut self) {
        self.pieces.push(self.faces.len() as u32);
    }

    #[inline(always)]
    pub(super) fn add_triangle(&mut self, corners @ [a, b, c]: [u32; 3], on_rim: [bool; 3]) {
        if self.has_uvs {
            let point = |vertex: u32| self.vertices[vertex as usize].point;
            self.faces.push([point(a), point(b), point(c)]);
            self.triangles.push(corners);
        } else {
            self.faces.push(corners);
        }
        self.rims.push(AuthoredEdges::new(on_rim));
    }
}
