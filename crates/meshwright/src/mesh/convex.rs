//! Joining a flat mesh's triangles into convex polygons, by removing every edge that can go (Hertel and
//! Mehlhorn, "Fast Triangulation of Simple Polygons", 1983).

use super::half_edges::{HalfEdges, next_in_triangle};
use glam::DVec2;

/// Buffers for the work, which can be reused.
#[derive(Clone, Debug, Default)]
pub(crate) struct ConvexJoiner {
    half_edges: HalfEdges,
    next: Vec<u32>,
    previous: Vec<u32>,
    /// Half-edges that were removed or have been visited.
    done: Vec<bool>,
}

/// A corner of a polygon, and the side that leaves it.
#[derive(Clone, Copy)]
pub(crate) struct ConvexCorner {
    pub vertex: u32,
    pub on_boundary: bool,
    pub is_last: bool,
}

impl ConvexJoiner {
    /// Visits the corners of each polygon in turn, counter-clockwise.
    pub(crate) fn join(
        &mut self,
        triangles: &[[u32; 3]],
        position: impl Fn(u32) -> DVec2,
        mut visit: impl FnMut(ConvexCorner),
    ) {
        let starts = triangles.as_flattened();
        let start = |edge: u32| position(starts[edge as usize]);
        let direction = |edge: u32| start(next_in_triangle(edge)) - start(edge);
        let is_convex = |before: u32, after: u32| {
            let (before, after) = (direction(before), direction(after));
            let turn = before.perp_dot(after);
            turn > 0.0 || turn == 0.0 && before.dot(after) > 0.0
        };
        self.half_edges.connect(triangles);
        if !self.link_boundary(starts.len(), is_convex) {
            self.link_faces(starts.len(), is_convex);
        }
        for first in 0..self.done.len() {
            let mut edge = first;
            while !std::mem::replace(&mut self.done[edge], true) {
                let (next, on_boundary) =
                    (self.next[edge] as usize, self.half_edges.twin(edge as u32).is_none());
                visit(ConvexCorner { vertex: starts[edge], on_boundary, is_last: self.done[next] });
                edge = next;
            }
        }
    }

    /// Links the boundary loops alone, and says whether all are convex. Removing edges one at a time would
    /// never free the hub of a fan.
    fn link_boundary(&mut self, count: usize, is_convex: impl Fn(u32, u32) -> bool) -> bool {
        refill(&mut self.next, (0..count).map(|_| 0));
        refill(&mut self.done, (0..count).map(|_| true));
        let (mut ends, mut all_convex) = (None, true);
        self.half_edges.walk_boundary(|edge, is_last| {
            let mut link = |before: u32, after: u32| {
                self.next[before as usize] = after;
                all_convex &= is_convex(before, after);
            };
            let first = ends.map_or(edge, |(first, before)| {
                link(before, edge);
                first
            });
            if is_last {
                link(edge, first);
            }
            ends = (!is_last).then_some((first, edge));
            self.done[edge as usize] = false;
        });
        all_convex
    }

    fn link_faces(&mut self, count: usize, is_convex: impl Fn(u32, u32) -> bool) {
        refill(&mut self.next, (0..count as u32).map(next_in_triangle));
        refill(&mut self.previous, (0..count as u32).map(|edge| next_in_triangle(next_in_triangle(edge))));
        refill(&mut self.done, (0..count).map(|_| false));
        for edge in 0..count {
            let Some(twin) = self.half_edges.twin(edge as u32).filter(|&twin| twin as usize > edge) else {
                continue;
            };
            let twin = twin as usize;
            let joints = [(self.previous[edge], self.next[twin]), (self.previous[twin], self.next[edge])];
            if joints.iter().all(|&(before, after)| is_convex(before, after)) {
                for (before, after) in joints {
                    (self.next[before as usize], self.previous[after as usize]) = (after, before);
                }
                (self.done[edge], self.done[twin]) = (true, true);
            }
        }
    }
}

fn refill<T>(buffer: &mut Vec<T>, values: impl Iterator<Item = T>) {
    buffer.clear();
    buffer.extend(values);
}
