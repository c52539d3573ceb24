//! Wireframes that need no geometry shader.
//!
//! Each vertex gets a label, a UV into a small texture of lines, so that a stock material draws the edges.

mod texture;

pub use texture::line_coverage;

use crate::parameters::{Range, choice, parameters};
use crate::{Mesh, Parameters, Result, limits};

/// The labels of a triangle's corners. They are symmetric about V = 0.5, so an importer that flips V changes
/// nothing.
const CORNERS: [[f32; 2]; 3] = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.5]];

parameters! {
    /// How a mesh is prepared for wireframe drawing.
    #[derive(Copy)]
    pub struct Wireframe {
        /// Which vertices are copied.
        split: Split = Split::All;
        /// Width of the lines in the generated texture, as a part of a triangle's height.
        line_width: f32 = 0.06, in Range::above(0.0, 0.5);
    }
}

choice! {
    /// Which vertices are copied to make room for labels.
    pub enum Split {
        /// Every triangle gets three vertices of its own.
        All,
    }
}

/// A mesh's triangles over new vertices that carry labels. Apply it to any per-vertex data.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelling {
    /// The old index of each new vertex.
    pub new_to_old: Vec<u32>,
    /// The label of each new vertex.
    pub labels: Vec<[f32; 2]>,
    /// The same triangles in the same order, over the new vertices.
    pub triangles: Vec<[u32; 3]>,
}

impl Wireframe {
    /// Labels the vertices of `mesh`, without changing it.
    pub fn label(&self, mesh: &Mesh) -> Result<Labelling> {
        self.validate()?;
        let count = mesh.triangles().len();
        limits::check_mesh_size(3 * count as u64, 0)?;
        match self.split {
            Split::All => Ok(Labelling {
                new_to_old: mesh.triangles().as_flattened().to_vec(),
                labels: CORNERS.repeat(count),
                triangles: (0..count as u32).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect(),
            }),
        }
    }

    /// Splits and labels `mesh`. The labels become UV set 0, which stock materials read, and the mesh's own
    /// sets move up. Returns the old index of each new vertex.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        let Labelling { new_to_old, labels, triangles } = self.label(mesh)?;
        *mesh = mesh.remapped(&new_to_old, triangles)?;
        mesh.parts_mut().uvs.insert(0, labels);
        Ok(new_to_old)
    }
}
