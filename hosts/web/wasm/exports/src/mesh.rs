//! Meshes from JavaScript, and the scratch mesh.

use crate::exchange::{Exchange, Reply, Request};
use meshwright::mesh::{AuthoredEdges, Influences, MorphTarget};
use meshwright::{Error, Mesh, MeshParts, Result};

impl Request<'_> {
    /// What `writeMesh` wrote.
    pub fn mesh(&mut self) -> Result<Mesh> {
        let edges = |&bits: &u32| bytemuck::cast::<u8, AuthoredEdges>(bits as u8);
        Mesh::from_parts(MeshParts {
            positions: self.array().to_vec(),
            normals: self.array().to_vec(),
            tangents: self.array().to_vec(),
            uvs: self.list(|request| request.array().to_vec()),
            colors: self.list(|request| request.array().to_vec()),
            skin: self.list(Self::skin).into_iter().collect::<Result<_>>()?,
            morph_targets: self.list(|request| MorphTarget {
                name: String::new(),
                positions: request.array().to_vec(),
                normals: request.array().to_vec(),
                tangents: request.array().to_vec(),
            }),
            triangles: self.array().to_vec(),
            authored_edges: self.array().iter().map(edges).collect(),
            submesh_breaks: self.array().to_vec(),
        })
    }

    fn skin(&mut self) -> Result<Vec<Influences>> {
        let (joints, weights) = (self.array::<[f32; 4]>(), self.array::<[f32; 4]>());
        if joints.len() != weights.len() {
            return Err(Error::Length { stream: "weights", len: weights.len(), expected: joints.len() });
        }
        let influences = |(joints, &weights): (&[f32; 4], _)| Influences {
            joints: joints.map(|joint| joint as u16),
            weights,
        };
        Ok(joints.iter().zip(weights).map(influences).collect())
    }
}

#[unsafe(no_mangle)]
extern "C" fn new_mesh() -> Box<Mesh> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn drop_mesh(_: Box<Mesh>) {}

impl Exchange {
    pub fn replace(
        &mut self,
        length: usize,
        mesh: &mut Mesh,
        make: impl FnOnce(Request<'_>, &mut Reply) -> Result<Mesh>,
    ) -> bool {
        self.attempt(length, make).map(|made| *mesh = made).is_some()
    }
}
