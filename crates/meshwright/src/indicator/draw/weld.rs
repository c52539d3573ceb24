//! Turning polygons into triangles over shared vertices.

use super::lookup::Lookup;
use super::perimeter::Perimeter;
use super::progress::Sweep;
use super::sites::Site;
use super::{Look, Space};
use crate::indicator::cast::Placed;
use crate::indicator::frame::Frame;
use crate::indicator::pieces::{Corner, Line, Piece};
use crate::math::{max, min};
use crate::mesh::Streams;
use crate::{Angle, Bounds, Mesh, Result, limits};
use glam::{DVec2, DVec3, Vec2};

/// There are more only where `f32` is too coarse for the mesh, far from the origin.
const MOST_SLIVERS: usize = 256;

/// The plane that a polygon lies on, in the indicator's frame with height as z.
pub(super) struct Surface {
    pub height: Line,
    pub lowest: f64,
    pub highest: f64,
    /// As long as twice the area, which weights it among its neighbours.
    pub normal: DVec3,
}

impl Surface {
    pub const FLAT: Self = Self {
        height: Line { gradient: DVec2::ZERO, offset: 0.0 },
        lowest: 0.0,
        highest: 0.0,
        normal: DVec3::Z,
    };

    #[inline(always)]
    pub fn new([a, b, c]: [DVec2; 3], [first, second, third]: [f64; 3]) -> Self {
        let (rise, area) = ((b - a) * (third - first) - (c - a) * (second - first), (b - a).perp_dot(c - a));
        Self {
            height: Line::rising(a, rise.perp() / area).minus(-first),
            lowest: min(min(first, second), third),
            highest: max(max(first, second), third),
            normal: (-rise.perp()).extend(area),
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
    position: [f32; 3],
    edge_distance: f32,
    normal_sum: DVec3,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Welder {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    second_submesh: Option<u32>,
    /// Each side of each sliver, then the corner opposite it, in order.
    sliver_sides: Vec<[u32; 3]>,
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
    /// Corners within `radius` of each other become one vertex.
    pub fn begin(&mut self, radius: f64) {
        self.lookup.reset(radius as f32);
        self.vertices.clear();
        self.triangles.clear();
        self.sliver_sides.clear();
        self.second_submesh = None;
    }

    pub fn start_submesh(&mut self) {
        self.second_submesh = Some(self.triangles.len() as u32);
    }

    pub fn check_size(&self) -> Result<()> {
        limits::check_mesh_size(self.vertices.len() as u64, self.triangles.len() as u64).map(drop)
    }

    #[inline(always)]
    pub fn polygon(&mut self, brush: &Brush<'_>, piece: &Piece, corners: &[Corner], surface: &Surface) {
        if let [a, b, c] = corners {
            let a = self.vertex(brush, piece, a.at, surface);
            let b = self.vertex(brush, piece, b.at, surface);
            let c = self.vertex(brush, piece, c.at, surface);
            return self.triangle(brush, [a, b, c]);
        }
        self.fan(brush, piece, corners, surface);
    }

    fn fan(&mut self, brush: &Brush<'_>, piece: &Piece, corners: &[Corner], surface: &Surface) {
        self.ring.clear();
        for corner in corners {
            let vertex = self.vertex(brush, piece, corner.at, surface);
            if self.ring.last().is_none_or(|last| last.0 != vertex) {
                self.ring.push((vertex, corner.at));
            }
        }
        // A fan from a corner beside a straight one would start with a triangle of no area.
        let count = self.ring.len();
        let wrapped = |index: usize| if index < count { index } else { index - count };
        let at = |index: usize| self.ring[wrapped(index)].1;
        let straight_after =
            |index: usize| is_straight([at(index), at(index + 1), at(index + 2)], brush.slack);
        let (hub, sides) = match (0..count)
            .find(|&hub| count < 4 || !straight_after(hub) && !straight_after(wrapped(hub + count - 2)))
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

    /// Sets aside a sliver that has no area left, or faces down, once its corners are rounded.
    #[inline(always)]
    fn triangle(&mut self, brush: &Brush<'_>, corners @ [a, b, c]: [u32; 3]) {
        if self.faces_up(brush, corners) {
            self.triangles.push(corners);
        } else if a != b && b != c && c != a && self.sliver_sides.len() < 3 * MOST_SLIVERS {
            for side in [[a, b, c], [b, c, a], [c, a, b]] {
                self.sliver_sides.insert(self.sliver_sides.partition_point(|other| *other < side), side);
            }
        }
    }

    #[inline(always)]
    fn faces_up(&self, brush: &Brush<'_>, corners: [u32; 3]) -> bool {
        let flat = |vertex: u32| {
            Vec2::from(brush.frame.plane.from_space(self.vertices[vertex as usize].position).0).as_dvec2()
        };
        let [a, b, c] = [flat(corners[0]), flat(corners[1]), flat(corners[2])];
        (b - a).perp_dot(c - a) > 0.0
    }

    /// Without a sliver, its middle corner would be a T-junction, so the triangle beyond is split at that corner.
    /// `sites` is empty, or has an entry for each triangle.
    pub fn absorb_slivers(&mut self, brush: &Brush<'_>, sites: &mut Vec<u32>) {
        if self.sliver_sides.is_empty() {
            return;
        }
        let (count, old_sites, second_submesh) = (self.triangles.len(), sites.len(), self.second_submesh);
        for index in 0..count {
            self.push_in_parts(brush, self.triangles[index]);
            if index < old_sites {
                sites.resize(self.triangles.len(), sites[index]);
            }
            if second_submesh == Some(index as u32 + 1) {
                self.second_submesh = Some((self.triangles.len() - count) as u32);
            }
        }
        self.triangles.drain(..count);
        sites.drain(..old_sites);
    }

    fn push_in_parts(&mut self, brush: &Brush<'_>, [a, b, c]: [u32; 3]) {
        for [to, from, apex] in [[a, b, c], [b, c, a], [c, a, b]] {
            let at = self.sliver_sides.partition_point(|side| *side < [from, to, 0]);
            let Some(&[.., middle]) = self.sliver_sides.get(at).filter(|side| side[..2] == [from, to]) else {
                continue;
            };
            let halves = [[to, middle, apex], [middle, from, apex]];
            if halves.iter().all(|&half| self.faces_up(brush, half)) {
                self.sliver_sides.remove(at);
                return halves.into_iter().for_each(|half| self.push_in_parts(brush, half));
            }
        }
        self.triangles.push([a, b, c]);
    }

    #[inline(always)]
    fn vertex(&mut self, brush: &Brush<'_>, piece: &Piece, at: DVec2, surface: &Surface) -> u32 {
        let height = min(max(surface.height.at(at), surface.lowest), surface.highest);
        let progress = brush.sweep.map_or(0.0, |sweep| sweep.at(at, piece.wedge, brush.slack));
        let index = self.lookup.find_or_add([at.x as f32, at.y as f32, height as f32, progress]);
        match self.vertices.get_mut(index as usize) {
            Some(vertex) => vertex.normal_sum += surface.normal,
            None => self.vertices.push(Vertex {
                position: brush.frame.to_world(at, height + brush.lift),
                edge_distance: max(piece.edge_distance.at(at), 0.0) as f32,
                normal_sum: surface.normal,
            }),
        }
        index
    }

    pub fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    pub fn finish(&self, brush: &Brush<'_>, mesh: &mut Mesh) {
        let count = if self.triangles.is_empty() { 0 } else { self.vertices.len() };
        let uv_sets = 1 + usize::from(brush.edge_distance || brush.sweep.is_some());
        self.write(brush, self.vertices[..count].iter().zip(self.lookup.keys()), uv_sets, mesh);
    }

    /// [`finish`](Self::finish), with the perimeter's channel as a third UV set.
    pub fn finish_split(
        &mut self,
        brush: &Brush<'_>,
        sites: &[Site],
        perimeter: &mut Perimeter,
        mesh: &mut Mesh,
    ) -> Result<()> {
        let keys = self.lookup.keys();
        perimeter.split(sites, keys, &mut self.triangles);
        limits::check_mesh_size(perimeter.originals.len() as u64, 0)?;
        let copies = perimeter.originals.iter().map(|&at| (&self.vertices[at as usize], &keys[at as usize]));
        self.write(brush, copies, 3, mesh);
        if let Some(set) = mesh.parts_mut().uvs.get_mut(2) {
            set.copy_from_slice(&perimeter.channels);
        }
        Ok(())
    }

    fn write<'a>(
        &self,
        brush: &Brush<'_>,
        vertices: impl ExactSizeIterator<Item = (&'a Vertex, &'a [f32; 4])> + Clone,
        uv_sets: usize,
        mesh: &mut Mesh,
    ) {
        let streams = Streams { normals: true, uv_sets, ..Streams::default() };
        let out = mesh.refill(vertices.len(), self.triangles.len(), streams);
        out.triangles.copy_from_slice(&self.triangles);
        let (axes, top_left) = (brush.frame.unmoved(), Vec2::new(brush.bounds.min[0], brush.bounds.max[1]));
        let uv_per_metre = Vec2::new(1.0, -1.0) / Vec2::from(brush.bounds.size());
        for (((vertex, _), position), normal) in vertices.clone().zip(out.positions).zip(out.normals) {
            let unit = vertex.normal_sum.normalize_or(DVec3::Z);
            (*position, *normal) = (vertex.position, axes.to_world(unit.truncate(), unit.z));
        }
        for ((_, &[x, y, ..]), uv) in vertices.clone().zip(out.uvs) {
            *uv = ((Vec2::new(x, y) - top_left) * uv_per_metre).into();
        }
        let parts = mesh.parts_mut();
        for ((vertex, &[.., progress]), channels) in vertices.zip(parts.uvs.get_mut(1).into_iter().flatten())
        {
            *channels = [progress, 0.5 + if brush.edge_distance { vertex.edge_distance } else { 0.0 }];
        }
        parts.submesh_breaks.extend(self.second_submesh);
    }
}
