//! Flat areas, known by their exact boundary.
//!
//! A shape states its boundary once, as lines and curves. Containment, distance, area, bounds and outline
//! all derive from that, so they cannot disagree with each other or from shape to shape.

mod boolean;
mod curve;
mod detail;
mod edge;
mod edges;
mod overlap;
mod pen;

pub(crate) use boolean::Polygons;
pub use boolean::{Combine, FillRule};
pub(crate) use curve::{Curve, TURN};
pub use detail::Detail;
pub(crate) use edge::Edge;
pub(crate) use edges::Edges;
pub(crate) use overlap::{Discs, length_squared};
pub(crate) use pen::Pen;

use crate::math::max;
use crate::{Bounds, Result};
use glam::Vec2;

/// A flat area with x right and y forward, bounded by lines and true curves.
///
/// Queries allocate nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// Closed loops that do not cross, one after another, with the inside on their left.
    edges: Edges,
}

impl Region {
    /// Replaces the boundary with what `trace` draws, keeping the buffer.
    pub(crate) fn redraw(&mut self, trace: impl FnOnce(&mut Pen<'_>)) {
        self.edges.clear();
        trace(&mut Pen::new(&mut |edge| self.edges.push(edge)));
    }

    pub(crate) fn edges(&self) -> &Edges {
        &self.edges
    }

    pub(crate) fn translate(&mut self, offset: Vec2) {
        self.edges.translate(offset);
    }

    /// A distance from the origin that no point is beyond. It is the least such, but for a moved ellipse.
    pub(crate) fn reach(&self) -> f32 {
        let reaches = self.edges.as_slice().iter().map(|edge| match edge {
            Edge::Curve(curve) if curve.spans(curve.center) => {
                curve.center.length() + curve.radii.max_element()
            }
            _ => max(edge.from().length(), edge.to().length()),
        });
        reaches.fold(0.0, max)
    }

    /// Whether it has no area.
    pub fn is_empty(&self) -> bool {
        self.edges.as_slice().is_empty()
    }

    /// The area, in square metres.
    pub fn area(&self) -> f64 {
        self.edges.as_slice().iter().fold(0.0, |sum, edge| sum + edge.signed_area())
    }

    /// The length of the boundary, holes included, in metres.
    pub fn perimeter(&self) -> f64 {
        self.edges.as_slice().iter().fold(0.0, |sum, edge| sum + edge.length())
    }

    /// The smallest box around it, or `None` if it is empty.
    pub fn bounds(&self) -> Option<Bounds<2>> {
        self.edges.as_slice().iter().map(Edge::bounds).reduce(Bounds::union)
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.signed_distance(point) <= 0.0
    }

    /// The distance from `point` to the boundary: negative inside, and infinite for an empty region.
    pub fn signed_distance(&self, point: impl Into<[f32; 2]>) -> f32 {
        let point = Vec2::from(point.into());
        let (distance, inside) = (self.edges.distance(point), self.edges.encloses(point));
        if inside { 0.0 - distance } else { distance }
    }

    /// The boundary as closed polygons with their corners on it. Outer ones run counter-clockwise and holes
    /// clockwise, and none repeats its first point.
    pub fn outline(&self, detail: Detail) -> Result<Vec<Vec<[f32; 2]>>> {
        let convex_sweep = self.edges.as_slice().iter().map(Edge::convex_sweep).sum();
        let counts: Result<Vec<u32>> =
            self.edges.as_slice().iter().map(|edge| edge.segments(detail, convex_sweep)).collect();
        let counts = counts?;
        crate::limits::check_mesh_size(counts.iter().map(|&count| u64::from(count)).sum(), 0)?;
        let (mut rings, mut ring) = (Vec::new(), Vec::<[f32; 2]>::new());
        for (edge, count) in self.edges.as_slice().iter().zip(counts) {
            ring.extend((0..count).map(|index| edge.point(index, count).to_array()));
            if edge.to() == ring[0].into() {
                rings.push(std::mem::take(&mut ring));
            }
        }
        Ok(rings)
    }
}
