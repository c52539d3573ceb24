//! From a label for each corner to new vertices.

use super::atlas::{CORNERS, Label, SQUARE, TRIANGLE, in_open_corner};
use super::cells::{CellLabels, ELSEWHERE, NO_FOURTH};
use super::measured::Measured;
use super::outlines::Outlines;
use super::surface::Surface;
use super::{Edges, Split, Wireframe};
use crate::mesh::{AuthoredEdges, next_in_triangle, previous_in_triangle};
use crate::{Mesh, Result, limits};

/// A mesh's triangles over new vertices that carry labels. Apply it to any per-vertex data.
///
/// New vertices keep the order of the old ones, less any that no triangle uses. When all are split, they
/// have the order of the triangles' corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelling {
    /// The old index of each new vertex.
    pub new_to_old: Vec<u32>,
    /// The label of each new vertex.
    pub labels: Vec<[f32; 2]>,
    /// The same triangles in the same order, over the new vertices.
    pub triangles: Vec<[u32; 3]>,
    /// Which edges of each triangle the labels draw.
    pub drawn: Vec<AuthoredEdges>,
}

/// What a triangle is, by the edges drawn around it.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Triangle,
    /// Half of a quad, with this edge as the diagonal.
    HalfQuad(u8),
    /// Part of a larger face.
    Measured,
}

impl Labelling {
    /// With every edge drawn, positions do not matter.
    pub(super) fn of_triangles(mesh: &Mesh, split: Split) -> Result<Self> {
        let drawn = vec![AuthoredEdges::ALL; mesh.triangles().len()];
        if split == Split::All {
            return Self::unwelded(mesh, drawn, |_| TRIANGLE.map(corner));
        }
        let cells = CellLabels::choose(mesh.triangles(), mesh.vertex_count());
        let copies = Copies::new(&cells.label_sets, |_| [].into_iter())?;
        let renumbered = |(cell, &[a, b, c]): (usize, &[u32; 3])| {
            let labels = cells.of(cell);
            [copies.find(a, labels[0]), copies.find(b, labels[1]), copies.find(c, labels[2])]
        };
        let triangles = mesh.triangles().iter().enumerate().map(renumbered).collect();
        Ok(Self { new_to_old: copies.new_to_old, labels: copies.labels, triangles, drawn })
    }

    pub(super) fn of_faces(surface: &Surface, wireframe: &Wireframe) -> Result<Self> {
        let (mesh, drawn) = (surface.mesh, surface.drawn.clone());
        let roles = roles(surface, wireframe.edges() == Edges::Faces);
        let measured = || (0..).zip(&roles).filter(|(_, role)| **role == Role::Measured).map(|(at, _)| at);
        let outlines = Outlines::new(surface, measured(), wireframe.line_width);
        if wireframe.split == Split::All {
            return Self::unwelded(mesh, drawn, |triangle| match roles[triangle as usize] {
                Role::Triangle => TRIANGLE.map(corner),
                Role::HalfQuad(diagonal) => {
                    [2, 3, 4].map(|i| corner(SQUARE[(i - usize::from(diagonal)) % 3]))
                }
                Role::Measured => outlines.measures(triangle).map(in_open_corner),
            });
        }

        let (cells, diagonals) = cells(surface, &roles);
        let labels = CellLabels::choose(&cells, mesh.vertex_count());
        let mut triangles = vec![[0; 3]; roles.len()];
        let mut shared = Measured::new(mesh.vertex_count());
        for triangle in measured() {
            triangles[triangle as usize] =
                shared.add(mesh.triangles()[triangle as usize], outlines.measures(triangle));
        }
        let copies = Copies::new(&labels.label_sets, |vertex| shared.labels(vertex))?;
        for triangle in measured().map(|triangle| triangle as usize) {
            let corners = triangles[triangle].iter_mut().zip(mesh.triangles()[triangle]);
            corners.for_each(|(age, vertex)| *age = copies.last(vertex) - *age);
        }
        let corners = triangles.as_flattened_mut();
        for (cell, (vertices, [edge, twin])) in cells.iter().zip(diagonals).enumerate() {
            let new = |at: usize| copies.find(vertices[at], labels.of(cell)[at]);
            corners[next_in_triangle(edge) as usize] = new(0);
            corners[previous_in_triangle(edge) as usize] = new(1);
            corners[edge as usize] = new(2);
            if twin != edge {
                corners[next_in_triangle(twin) as usize] = new(2);
                corners[previous_in_triangle(twin) as usize] = new(3);
                corners[twin as usize] = new(0);
            }
        }
        Ok(Self { new_to_old: copies.new_to_old, labels: copies.labels, triangles, drawn })
    }

    fn unwelded(mesh: &Mesh, drawn: Vec<AuthoredEdges>, labels: impl Fn(u32) -> [Label; 3]) -> Result<Self> {
        let count = mesh.triangles().len() as u32;
        limits::check_mesh_size(3 * u64::from(count), 0)?;
        Ok(Self {
            new_to_old: mesh.triangles().as_flattened().to_vec(),
            labels: (0..count).map(labels).collect::<Vec<_>>().into_flattened(),
            triangles: (0..count).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect(),
            drawn,
        })
    }
}

fn corner(index: u8) -> Label {
    CORNERS[usize::from(index)]
}

/// Without `has_quads`, four-sided faces are measured like any other, which costs vertices and evens the lines.
fn roles(surface: &Surface, has_quads: bool) -> Vec<Role> {
    let only_hidden = |triangle: u32| match surface.drawn[triangle as usize].get() {
        [false, true, true] => Some(0),
        [true, false, true] => Some(1),
        [true, true, false] => Some(2),
        _ => None,
    };
    let diagonal = |triangle: u32| {
        let hidden = only_hidden(triangle).filter(|_| has_quads)?;
        only_hidden(surface.half_edges.twin(3 * triangle + u32::from(hidden))? / 3).and(Some(hidden))
    };
    let role = |(triangle, &drawn): (u32, &AuthoredEdges)| match drawn {
        AuthoredEdges::ALL => Role::Triangle,
        _ => diagonal(triangle).map_or(Role::Measured, Role::HalfQuad),
    };
    (0..).zip(&surface.drawn).map(role).collect()
}

/// Each cell's vertices, and the half-edges from its third to its first and back. Without a fourth vertex,
/// both are the first half-edge.
fn cells(surface: &Surface, roles: &[Role]) -> (Vec<[u32; 4]>, Vec<[u32; 2]>) {
    let cell = |(triangle, &role): (u32, &Role)| {
        let (edge, twin, fourth) = match role {
            Role::Measured => return None,
            Role::Triangle => (3 * triangle, 3 * triangle, NO_FOURTH),
            Role::HalfQuad(diagonal) => {
                let edge = 3 * triangle + u32::from(diagonal);
                match surface.half_edges.twin(edge).filter(|&twin| surface.is_seamless(edge, twin)) {
                    Some(twin) if twin < edge => return None,
                    Some(twin) => (edge, twin, surface.vertex(previous_in_triangle(twin))),
                    None => (edge, edge, ELSEWHERE),
                }
            }
        };
        let [a, b, c] =
            [next_in_triangle(edge), previous_in_triangle(edge), edge].map(|at| surface.vertex(at));
        Some(([a, b, c, fourth], [edge, twin]))
    };
    (0..).zip(roles).filter_map(cell).unzip()
}

/// The new vertices: for each old one, a copy for each of the atlas's corners in its set, then its others.
struct Copies<'a> {
    label_sets: &'a [u8],
    /// Where each old vertex's copies start, and where the last one's end.
    starts: Vec<u32>,
    new_to_old: Vec<u32>,
    labels: Vec<Label>,
}

impl<'a> Copies<'a> {
    fn new<I: Iterator<Item = Label>>(label_sets: &'a [u8], others: impl Fn(u32) -> I) -> Result<Self> {
        let likely = label_sets.iter().map(|set| set.count_ones() as usize).sum();
        let (mut new_to_old, mut labels) = (Vec::with_capacity(likely), Vec::with_capacity(likely));
        let mut starts = Vec::with_capacity(label_sets.len() + 1);
        for (vertex, mut set) in (0..).zip(label_sets.iter().copied()) {
            starts.push(labels.len() as u32);
            let mut add = |label| {
                new_to_old.push(vertex);
                labels.push(label);
            };
            while set != 0 {
                add(corner(set.trailing_zeros() as u8));
                set &= set - 1;
            }
            others(vertex).for_each(add);
        }
        starts.push(labels.len() as u32);
        limits::check_mesh_size(labels.len() as u64, 0)?;
        Ok(Self { label_sets, starts, new_to_old, labels })
    }

    /// The copy of `vertex` at one of the atlas's corners.
    #[inline]
    fn find(&self, vertex: u32, corner: u8) -> u32 {
        /// How many bits each number below 16 has, four bits apiece.
        const BIT_COUNTS: u64 = 0x4332_3221_3221_2110;
        let earlier = self.label_sets[vertex as usize] & ((1 << corner) - 1) & 15;
        self.starts[vertex as usize] + (BIT_COUNTS >> (4 * earlier) & 15) as u32
    }

    fn last(&self, vertex: u32) -> u32 {
        self.starts[vertex as usize + 1] - 1
    }
}
