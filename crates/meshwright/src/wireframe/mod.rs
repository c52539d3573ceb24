//! Wireframes that need no geometry shader.
//!
//! Each vertex gets a label, a UV into a small atlas of lines, such that an edge is drawn when both its ends
//! lie on one line. A stock material can then draw the wires, and so can a shader, from the same UVs.
//!
//! Triangles and quads need only have different corners of the atlas's triangle or square, so neighbours
//! share most vertices. Larger faces are labelled with distances from their outlines.

mod atlas;
mod cells;
mod labelling;
mod measured;
mod outlines;
mod quads;
mod surface;

pub use labelling::Labelling;

use crate::mesh::{AuthoredEdges, VertexGroups, next_in_triangle};
use crate::parameters::{Range, choice, parameters};
use crate::{Angle, Mesh, Parameters, Result, degrees};
use surface::Surface;

parameters! {
    /// How a mesh is prepared for wireframe drawing.
    #[derive(Copy)]
    pub struct Wireframe {
        /// Which edges are drawn. By default faces, or all if `split` is all: the classic texture wireframe.
        edges: Option<Edges> = None;
        /// The fold, in degrees, beyond which an edge is a crease.
        crease_angle: Angle = degrees(30.0), in Range::between(0.0, 180.0);
        /// Which vertices are copied.
        split: Split = Split::Fewest;
        /// Width of the lines in the generated texture, as a part of a face's size.
        line_width: f32 = 0.06, in Range::above(0.0, 0.5);
    }
}

choice! {
    /// Which edges are drawn. Seams in UVs, normals or materials make no difference to the last two.
    pub enum Edges {
        /// The edges of every triangle.
        All,
        /// The polygons that the artist modelled or, where only triangles are known, the quads that they form.
        Faces,
        /// Folds sharper than the crease angle, and the boundary.
        Creases,
        /// The rim of an open surface, and of its holes.
        Boundary,
    }
}

choice! {
    /// Which vertices are copied to make room for labels.
    pub enum Split {
        /// Only those whose faces need different labels.
        Fewest,
        /// Every triangle gets three vertices of its own.
        All,
    }
}

impl Wireframe {
    fn edges(&self) -> Edges {
        self.edges.unwrap_or(if self.split == Split::All { Edges::All } else { Edges::Faces })
    }

    /// Splits and labels `mesh`. The labels become UV set 0, which stock materials read, and the mesh's own
    /// sets move up. Returns the old index of each new vertex.
    ///
    /// ```
    /// use meshwright::{FlatShape, Grid, Wireframe};
    ///
    /// let mut mesh = Grid::new([1.0, 1.0], [8, 8]).mesh(&Default::default())?;
    /// Wireframe::default().apply(&mut mesh)?;
    /// assert_eq!((mesh.vertex_count(), mesh.uv_sets().len()), (81, 2)); // no vertex was copied
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        let Labelling { new_to_old, labels, triangles, drawn: _ } = self.label(mesh)?;
        let mut split = Mesh::new();
        mesh.gather_into(&new_to_old, &mut split);
        split.parts_mut().triangles = triangles;
        split.parts_mut().uvs.insert(0, labels);
        *mesh = split;
        Ok(new_to_old)
    }

    /// Labels the vertices of `mesh` without changing it, for data that you keep yourself or another UV set.
    /// Only positions, triangles and authored edges are read.
    pub fn label(&self, mesh: &Mesh) -> Result<Labelling> {
        self.validate()?;
        match self.edges() {
            Edges::All => Labelling::of_triangles(mesh, self.split),
            _ => Labelling::of_faces(&Surface::new(mesh, self), self),
        }
    }

    /// Which edges of each triangle are drawn.
    pub fn drawn_edges(&self, mesh: &Mesh) -> Result<Vec<AuthoredEdges>> {
        self.validate()?;
        Ok(Surface::new(mesh, self).drawn)
    }

    /// The drawn edges as a line list for each submesh, over the mesh's own vertices. An edge that several
    /// triangles share, even across a seam, is listed once.
    pub fn lines(&self, mesh: &Mesh) -> Result<Vec<Vec<[u32; 2]>>> {
        self.validate()?;
        let surface = Surface::new(mesh, self);
        let ends = |triangles: &[[u32; 3]], edge: u32| {
            [edge, next_in_triangle(edge)].map(|corner| triangles.as_flattened()[corner as usize])
        };
        let is_line = |&edge: &u32| surface.is_drawn(edge) && !surface.half_edges.is_collapsed(edge);
        let drawn: Vec<_> = surface.edges().filter(is_line).collect();
        let distinct = VertexGroups::by_key(drawn.len(), |at| {
            let [from, to] = ends(&surface.welded, drawn[at]);
            [from.min(to), from.max(to)]
        });
        let mut firsts = distinct.new_to_old.into_iter().map(|at| drawn[at as usize]).peekable();
        let lines = mesh.submeshes().map(|range| {
            let edges = std::iter::from_fn(|| firsts.next_if(|&edge| (edge as usize) < 3 * range.end));
            edges.map(|edge| ends(mesh.triangles(), edge)).collect()
        });
        Ok(lines.collect())
    }
}
