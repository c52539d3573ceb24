//! Flat meshes made solid: whole, or as convex pieces for physics.

use super::convex::ConvexJoiner;
use super::half_edges::{HalfEdges, next_in_triangle};
use super::{AuthoredEdges, Mesh, VertexGroups};
use crate::parameters::LENGTH;
use crate::{Plane, Result, limits};
use glam::{DVec2, Vec2};

/// Sides that meet at less than 30° share their normals, so that curves look round.
const SMOOTH_COSINE: f64 = 0.87;
/// A prism on 64 corners has 252 triangles, within the 255 that Unity allows a convex collider.
const MOST_CORNERS: usize = 64;

/// A vertex of the sheet's boundary, where the side wall has a pair of vertices.
struct Post {
    vertex: u32,
    along: DVec2,
    u: f32,
    /// Whether a quad of wall leads from it to the next post.
    starts_quad: bool,
}

impl Mesh {
    /// Makes a sheet that faces the front of `plane` into a closed solid, reaching `depth / 2` to either side.
    /// On the side walls U runs once around each loop, and V from front to back. Depth 0 changes nothing.
    ///
    /// Returns the old index of each new vertex. This allocates.
    pub fn extrude(&mut self, plane: Plane, depth: f32) -> Result<Vec<u32>> {
        LENGTH.check("depth", &depth)?;
        let count = self.vertex_count();
        if depth == 0.0 || self.is_empty() {
            return Ok((0..count as u32).collect());
        }
        let posts = self.posts(plane);
        let (added, triangles) = (2 * posts.len() as u64, 2 * self.triangles().len() as u64);
        limits::check_mesh_size(2 * count as u64 + added, triangles + added)?;
        let wall_to_old: Vec<u32> = posts.iter().flat_map(|post| [post.vertex; 2]).collect();
        let walls = self.walls(plane, &posts, &wall_to_old);

        self.add_back_faces()?;
        self.merge(&walls)?;
        self.parts.submesh_breaks.pop();
        let offset = plane.to_space([0.0; 2], 0.5 * depth);
        for (vertex, position) in self.parts.positions.iter_mut().enumerate() {
            let is_front = vertex < count || vertex >= 2 * count && vertex % 2 == 0;
            *position =
                [0, 1, 2].map(|i| if is_front { position[i] + offset[i] } else { position[i] - offset[i] });
        }
        Ok((0..count as u32).chain(0..count as u32).chain(wall_to_old).collect())
    }

    /// Cuts a flat sheet that faces the front of `plane` into convex pieces, each [extruded](Self::extrude) by
    /// `depth`, with at most 255 triangles. Physics engines need these: one convex hull would fill a ring's hole.
    pub fn convex_pieces(&self, plane: Plane, depth: f32) -> Result<Vec<Mesh>> {
        let (mut polygons, mut polygon) = (Vec::new(), Vec::new());
        let position = |vertex: u32| self.in_plane(plane, vertex);
        ConvexJoiner::default().join(&self.triangles_by_position(), position, |corner| {
            polygon.push(corner.vertex);
            if corner.is_last {
                polygons.push(std::mem::take(&mut polygon));
            }
        });
        let mut pieces = Vec::new();
        for polygon in polygons {
            let at = |index: usize| position(polygon[index % polygon.len()]);
            let turns = |i: &usize| (at(*i) - at(i + polygon.len() - 1)).perp_dot(at(i + 1) - at(*i)) > 0.0;
            let corners: Vec<u32> = (0..polygon.len()).filter(turns).map(|index| polygon[index]).collect();
            for first in (1..corners.len().saturating_sub(1)).step_by(MOST_CORNERS - 2) {
                let fan =
                    [&corners[..1], &corners[first..corners.len().min(first + MOST_CORNERS - 1)]].concat();
                let last = fan.len() as u32 - 1;
                let faces =
                    (1..last).map(|i| ([0, i, i + 1], AuthoredEdges::new([i == 1, true, i + 1 == last])));
                let mut piece = self.with_faces(&fan, faces);
                piece.extrude(plane, depth)?;
                pieces.push(piece);
            }
        }
        Ok(pieces)
    }

    fn in_plane(&self, plane: Plane, vertex: u32) -> DVec2 {
        Vec2::from(plane.from_space(self.positions()[vertex as usize]).0).into()
    }

    /// The triangles with each corner replaced by the first vertex at its position, which closes UV seams.
    fn triangles_by_position(&self) -> Vec<[u32; 3]> {
        let VertexGroups { old_to_new, new_to_old } = VertexGroups::by_position(self.positions());
        let first = |vertex: u32| new_to_old[old_to_new[vertex as usize] as usize];
        self.triangles().iter().map(|corners| corners.map(first)).collect()
    }

    fn posts(&self, plane: Plane) -> Vec<Post> {
        let mut half_edges = HalfEdges::default();
        half_edges.connect(&self.triangles_by_position());
        let starts = self.triangles().as_flattened();
        let (mut posts, mut sides) = (Vec::new(), Vec::new());
        half_edges.walk_boundary(|edge, is_last| {
            let ends = [edge, next_in_triangle(edge)].map(|edge| starts[edge as usize]);
            let (along, length) =
                (self.in_plane(plane, ends[1]) - self.in_plane(plane, ends[0])).normalize_and_length();
            sides.push((ends, along, length));
            if is_last {
                push_loop(&mut posts, &sides);
                sides.clear();
            }
        });
        posts
    }

    fn walls(&self, plane: Plane, posts: &[Post], wall_to_old: &[u32]) -> Mesh {
        let fronts = (0..).step_by(2).zip(posts).filter(|(_, post)| post.starts_quad).map(|(front, _)| front);
        let triangles =
            fronts.flat_map(|front| [[front + 1, front + 3, front + 2], [front + 2, front, front + 1]]);
        let mut walls =
            self.with_faces(wall_to_old, triangles.map(|t| (t, AuthoredEdges::new([true, true, false]))));
        let parts = &mut walls.parts;
        for (vertex, post) in posts.iter().flat_map(|post| [post; 2]).enumerate() {
            let along = post.along.as_vec2();
            if let Some(normal) = parts.normals.get_mut(vertex) {
                *normal = plane.to_space([along.y, 0.0 - along.x], 0.0);
            }
            if let Some(tangent) = parts.tangents.get_mut(vertex) {
                let [x, y, z] = plane.to_space(along.into(), 0.0);
                *tangent = [x, y, z, 1.0];
            }
            if let Some(uv) = parts.uvs.first_mut().and_then(|uvs| uvs.get_mut(vertex)) {
                *uv = [post.u, (vertex % 2) as f32];
            }
        }
        walls
    }
}

/// Adds the posts of one loop of sides, each given by its ends, direction and length.
fn push_loop(posts: &mut Vec<Post>, sides: &[([u32; 2], DVec2, f64)]) {
    let perimeter: f64 = sides.iter().map(|side| side.2).sum();
    let mut walked = 0.0;
    for (index, &([from, to], along, length)) in sides.iter().enumerate() {
        let smoothed = |other: usize| {
            let other = sides[other % sides.len()].1;
            (along.dot(other) > SMOOTH_COSINE).then(|| (along + other).normalize())
        };
        let (at_start, at_end) = (smoothed(index + sides.len() - 1), smoothed(index + 1));
        let post = |vertex, along, walked: f64, starts_quad| Post {
            vertex,
            along,
            u: (walked / perimeter) as f32,
            starts_quad,
        };
        posts.push(post(from, at_start.unwrap_or(along), walked, true));
        walked += length;
        if at_end.is_none() || index + 1 == sides.len() {
            posts.push(post(to, at_end.unwrap_or(along), walked, false));
        }
    }
}
