//! Turning polygons into triangles over shared vertices.

use super::lookup::Lookup;
use super::progress::Sweep;
use super::{Look, Space};
use crate::indicator::cast::Placed;
use crate::indicator::frame::Frame;
use crate::indicator::pieces::{Corner, Line, Piece};
use crate::math::{max, min};
use crate::mesh::Streams;
use crate::{Angle, Bounds, Mesh, Result, limits};
use glam::{DVec2, Vec2, Vec3};

/// The plane that a polygon lies on, in the indicator's frame with height as z.
pub(super) struct Surface {
    pub height: Line,
    pub lowest: f64,
    pub highest: f64,
    pub normal: Vec3,
}

impl Surface {
    pub const FLAT: Self = Self {
        height: Line { gradient: DVec2::ZERO, offset: 0.0 },
        lowest: 0.0,
        highest: 0.0,
        normal: Vec3::Z,
    };

    #[inline]
    pub fn new([a, b, c]: [DVec2; 3], [first, second, third]: [f64; 3]) -> Self {
        let gradient =
            ((b - a) * (third - first) - (c - a) * (second - first)).perp() / (b - a).perp_dot(c - a);
        Self {
            height: Line::rising(a, gradient).minus(-first),
            lowest: min(min(first, second), third),
            highest: max(max(first, second), third),
            normal: (-gradient).as_vec2().extend(1.0).normalize_or(Vec3::Z),
        }
    }
}

/// How a point of the area becomes a vertex.
pub(super) struct Brush<'a> {
    frame: Frame,
    lift: f64,
    slack: f64,
    bounds: Bounds<2>,
    sweep: Option<&'a Sweep>,
    edge_distance: bool,
}

impl<'a> Brush<'a> {
    pub fn new(placed: &Placed, look: &Look, sweep: Option<&'a Sweep>, lift: f64) -> Self {
        let frame = match look.space {
            Space::World => placed.frame,
            Space::Local => Frame::new([0.0; 3], Angle::default(), placed.frame.plane),
        };
        let (slack, bounds) = (placed.area.slack(), placed.area.bounds.unwrap_or(Bounds::EMPTY));
        Self { frame, lift, slack, bounds, sweep, edge_distance: look.edge_distance }
    }
}

#[derive(Clone, Copy, Debug)]
struct Vertex {
    at: Vec2,
    height: f32,
    progress: f32,
    edge_distance: f32,
    position: [f32; 3],
    normal_sum: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Welder {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    second_submesh: Option<u32>,
    lookup: Lookup,
    /// The vertices of the polygon at hand.
    ring: Vec<(u32, DVec2)>,
}

/// Whether the middle of three corners lies on the line through the other two.
#[inline]
pub(super) fn is_straight([before, corner, after]: [DVec2; 3], slack: f64) -> bool {
    let turn = (corner - before).perp_dot(after - before);
    turn * turn <= slack * slack * before.distance_squared(after)
}

impl Welder {
    pub fn begin(&mut self, slack: f64) {
        self.lookup.reset(2.0 * slack as f32, self.vertices.len());
        self.vertices.clear();
        self.triangles.clear();
        self.second_submesh = None;
    }

    pub fn start_submesh(&mut self) {
        self.second_submesh = Some(self.triangles.len() as u32);
    }

    pub fn check_size(&self) -> Result<()> {
        limits::check_mesh_size(self.vertices.len() as u64, self.triangles.len() as u64).map(drop)
    }

    #[inline]
    pub fn polygon(&mut self, brush: &Brush<'_>, piece: &Piece, corners: &[Corner], surface: &Surface) {
        if let [a, b, c] = corners {
            let triangle = [a, b, c].map(|corner| self.vertex(brush, piece, corner.at, surface));
            return self.triangle(brush, triangle);
        }
        self.ring.clear();
        for corner in corners {
            let vertex = self.vertex(brush, piece, corner.at, surface);
            if self.ring.last().is_none_or(|last| last.0 != vertex) {
                self.ring.push((vertex, corner.at));
            }
        }
        self.fan(brush, piece, surface);
    }

    /// A fan from a corner beside a straight one would start with a triangle of no area.
    fn fan(&mut self, brush: &Brush<'_>, piece: &Piece, surface: &Surface) {
        let count = self.ring.len();
        let wrapped = |index: usize| if index < count { index } else { (index - count) % count };
        let straight_after =
            |index: usize| is_straight([0, 1, 2].map(|i| self.ring[wrapped(index + i)].1), brush.slack);
        let (hub, sides) = match (0..count)
            .find(|&hub| count < 4 || !straight_after(hub) && !straight_after(hub + count - 2))
        {
            Some(hub) => (self.ring[hub].0, hub + 1..hub + count - 1),
            None => {
                let middle = self.ring.iter().map(|corner| corner.1).sum::<DVec2>() / count as f64;
                (self.vertex(brush, piece, middle, surface), 0..count)
            }
        };
        for side in sides {
            self.triangle(brush, [hub, self.ring[wrapped(side)].0, self.ring[wrapped(side + 1)].0]);
        }
    }

    /// Drops a sliver that has no area left, or faces down, once its corners are rounded.
    #[inline]
    fn triangle(&mut self, brush: &Brush<'_>, corners: [u32; 3]) {
        let flat = |vertex: u32| {
            Vec2::from(brush.frame.plane.from_space(self.vertices[vertex as usize].position).0).as_dvec2()
        };
        let [a, b, c] = [flat(corners[0]), flat(corners[1]), flat(corners[2])];
        if (b - a).perp_dot(c - a) > 0.0 {
            self.triangles.push(corners);
        }
    }

    /// Neighbours work out a shared corner by different routes, so corners this near are one vertex.
    #[inline]
    fn vertex(&mut self, brush: &Brush<'_>, piece: &Piece, at: DVec2, surface: &Surface) -> u32 {
        let height = min(max(surface.height.at(at), surface.lowest), surface.highest);
        let progress = brush.sweep.map_or(0.0, |sweep| sweep.at(at, piece.wedge, brush.slack));
        let point = at.as_vec2();
        let is_same = |&index: &u32| {
            let other = &self.vertices[index as usize];
            // Floors above each other stay apart, and so do the two sides of a seam in the progress.
            ((other.at - point).abs().max_element() <= self.lookup.radius)
                & ((other.height - height as f32).abs() <= 32.0 * self.lookup.radius)
                & ((other.progress - progress).abs() < 1e-3)
        };
        if let Some(index) = self.lookup.near(point).filter(is_same).min() {
            self.vertices[index as usize].normal_sum += surface.normal;
            return index;
        }
        self.vertices.push(Vertex {
            at: point,
            height: height as f32,
            progress,
            edge_distance: max(piece.edge_distance.at(at), 0.0) as f32,
            position: brush.frame.to_world(at, height + brush.lift),
            normal_sum: surface.normal,
        });
        self.lookup.add_last(self.vertices.len(), |index| self.vertices[index].at);
        self.vertices.len() as u32 - 1
    }

    pub fn finish(&self, brush: &Brush<'_>, mesh: &mut Mesh) {
        let has_channels = brush.edge_distance || brush.sweep.is_some();
        let streams = Streams { normals: true, uv_sets: 1 + usize::from(has_channels), ..Streams::default() };
        let vertices = if self.triangles.is_empty() { &[] } else { self.vertices.as_slice() };
        let out = mesh.refill(vertices.len(), self.triangles.len(), streams);
        out.triangles.copy_from_slice(&self.triangles);
        let (axes, top_left) = (brush.frame.unmoved(), Vec2::new(brush.bounds.min[0], brush.bounds.max[1]));
        let uv_per_metre = Vec2::new(1.0, -1.0) / Vec2::from(brush.bounds.size());
        for (((vertex, position), normal), uv) in
            vertices.iter().zip(out.positions).zip(out.normals).zip(out.uvs)
        {
            let unit = vertex.normal_sum.normalize_or(Vec3::Z).as_dvec3();
            (*position, *normal) = (vertex.position, axes.to_world(unit.truncate(), unit.z));
            *uv = ((vertex.at - top_left) * uv_per_metre).into();
        }
        let parts = mesh.parts_mut();
        for (vertex, channels) in vertices.iter().zip(parts.uvs.get_mut(1).into_iter().flatten()) {
            *channels = [vertex.progress, 0.5 + if brush.edge_distance { vertex.edge_distance } else { 0.0 }];
        }
        parts.submesh_breaks.extend(self.second_submesh);
    }
}
