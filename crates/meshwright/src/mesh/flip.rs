//! Turning a surface inside out.

use super::{Mesh, MeshParts};
use crate::Result;
use crate::parameters::parameters;

parameters! {
    /// Makes every triangle face the other way, as for a sky dome or a room seen from inside.
    #[derive(Copy)]
    pub struct Flip {
        /// Turns the normals too. Without it, this mends a mesh whose winding alone is wrong.
        normals: bool = true;
    }
}

impl Flip {
    /// Returns the old index of each vertex, which is its own.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        mesh.reverse_winding();
        if self.normals {
            mesh.parts.turn_normals(0);
        }
        Ok((0..mesh.vertex_count() as u32).collect())
    }
}

impl MeshParts {
    /// Reverses the normals from vertex `first` on. Tangents and bitangents still point the same way.
    pub(super) fn turn_normals(&mut self, first: usize) {
        let morph_normals = self.morph_targets.iter_mut().map(|morph| &mut morph.normals);
        for normals in morph_normals.chain([&mut self.normals]) {
            normals.iter_mut().skip(first).for_each(|normal| *normal = normal.map(|value| 0.0 - value));
        }
        self.tangents.iter_mut().skip(first).for_each(|tangent| tangent[3] = -tangent[3]);
    }
}
