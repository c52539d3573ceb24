//! A list of edges that a search can skip through.

use super::Edge;
use crate::Bounds;
use crate::math::{max, min};
use glam::Vec2;

/// Edges that follow each other lie near each other, so a box around a run of them is tight.
const RUN: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Edges {
    list: Vec<Edge>,
    /// Around each whole run. The edges after the last are always tried.
    boxes: Vec<Bounds<2>>,
}

impl Edges {
    pub fn as_slice(&self) -> &[Edge] {
        &self.list
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.boxes.clear();
    }

    #[inline]
    pub fn push(&mut self, edge: Edge) {
        self.list.push(edge);
        if self.list.len().is_multiple_of(RUN) {
            self.boxes.push(bounds_of(&self.list[self.list.len() - RUN..]));
        }
    }

    pub fn translate(&mut self, offset: Vec2) {
        self.list.iter_mut().for_each(|edge| edge.translate(offset));
        self.boxes.iter_mut().zip(self.list.chunks(RUN)).for_each(|(bounds, run)| *bounds = bounds_of(run));
    }

    fn runs(&self) -> impl Iterator<Item = (&Bounds<2>, &[Edge])> {
        self.boxes.iter().zip(self.list.chunks(RUN))
    }

    fn rest(&self) -> &[Edge] {
        &self.list[RUN * self.boxes.len()..]
    }

    /// The edge nearest to `point`, and its nearest point.
    pub fn nearest(&self, point: Vec2) -> Option<(&Edge, Vec2)> {
        // Any point of an edge bounds the search from the start. The margin is for rounding.
        let samples = self.runs().map(|(_, run)| run[0].from().distance_squared(point));
        let (mut limit, mut best) = (1.001 * samples.fold(f32::INFINITY, min), None::<(f32, &Edge, Vec2)>);
        let boxed = self.runs().map(|(bounds, run)| (distance_squared(bounds, point), run));
        for (at_least, run) in boxed.chain([(0.0, self.rest())]) {
            for edge in if at_least > limit { &[] } else { run } {
                let nearest = edge.nearest(point);
                let squared = nearest.distance_squared(point);
                if best.is_none_or(|(least, ..)| squared < least) {
                    (limit, best) = (min(limit, 1.001 * squared), Some((squared, edge, nearest)));
                }
            }
        }
        best.map(|(_, edge, nearest)| (edge, nearest))
    }

    /// The distance from `point` to the nearest edge, which is infinite without any.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.nearest(point).map_or(f32::INFINITY, |(_, nearest)| nearest.distance(point))
    }

    /// For closed loops: whether `point` is inside an odd number of them.
    pub fn encloses(&self, point: Vec2) -> bool {
        let level = self.runs().filter(|(bounds, _)| (bounds.min[1]..=bounds.max[1]).contains(&point.y));
        level
            .flat_map(|(_, run)| run)
            .chain(self.rest())
            .fold(false, |inside, edge| inside ^ edge.flips_parity(point))
    }
}

fn bounds_of(edges: &[Edge]) -> Bounds<2> {
    edges.iter().map(Edge::bounds).fold(Bounds::EMPTY, Bounds::union)
}

fn distance_squared(bounds: &Bounds<2>, point: Vec2) -> f32 {
    let gap = |axis: usize| max(max(bounds.min[axis] - point[axis], point[axis] - bounds.max[axis]), 0.0);
    Vec2::new(gap(0), gap(1)).length_squared()
}
