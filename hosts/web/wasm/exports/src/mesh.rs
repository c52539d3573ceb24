//! Meshes to and from JavaScript.

use crate::exchange::{Exchange, Reply, Request, span};
use meshwright::mesh::{AuthoredEdges, Influences, MorphTarget};
use meshwright::{Bounds, Error, Mesh, MeshParts, Result};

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

impl Reply {
    /// Whether there is a box, then its corners.
    #[inline]
    pub fn push_bounds<const N: usize>(&mut self, bounds: Option<Bounds<N>>) {
        self.words.push(bounds.is_some().into());
        let Bounds { min, max } = bounds.unwrap_or(Bounds { min: [0.0; N], max: [0.0; N] });
        self.push::<N>(std::array::from_fn(|axis| min[axis].to_bits()));
        self.push::<N>(std::array::from_fn(|axis| max[axis].to_bits()));
    }

    #[inline]
    fn push_sets<T>(&mut self, sets: &[Vec<T>]) {
        self.words.push(sets.len() as u32);
        sets.iter().for_each(|set| self.push_span(set));
    }

    #[inline(never)]
    fn push_skin(&mut self, sets: &[Vec<Influences>], vertex_count: usize) {
        self.floats.clear();
        for set in sets {
            self.floats.extend(set.iter().flat_map(|entry| entry.joints.map(f32::from)));
            self.floats.extend(set.iter().flat_map(|entry| entry.weights));
        }
        self.words.extend(self.floats.chunks(4 * vertex_count).flat_map(span));
    }
}

/// The bounds of `mesh`, and how many words follow: where each stream is, as `BorrowedMesh` reads them.
#[cfg_attr(meshwright_small, optimize(speed))]
#[unsafe(no_mangle)]
extern "C" fn describe(exchange: &mut Exchange, mesh: &Mesh) -> *const u32 {
    exchange.tell(|reply| {
        reply.push_bounds(mesh.bounds());
        let rest = reply.words.len();
        reply.push([0]);
        reply.push_span(mesh.positions());
        reply.push_span(mesh.normals());
        reply.push_span(mesh.tangents());
        reply.push_sets(mesh.uv_sets());
        reply.push_sets(mesh.color_sets());
        reply.words.push(mesh.skin_sets().len() as u32);
        if !mesh.skin_sets().is_empty() {
            reply.push_skin(mesh.skin_sets(), mesh.vertex_count());
        }
        reply.words.push(mesh.morph_targets().len() as u32);
        for MorphTarget { name: _, positions, normals, tangents } in mesh.morph_targets() {
            [positions, normals, tangents].into_iter().for_each(|stream| reply.push_span(stream));
        }
        reply.push_span(mesh.triangles());
        reply.push_span(mesh.authored_edges());
        reply.push(span(&reply.new_to_old));
        reply.words.push(mesh.submeshes().len() as u32);
        mesh.submeshes().for_each(|range| reply.push([3 * range.start as u32, 3 * range.len() as u32]));
        reply.words[rest] = (reply.words.len() - rest - 1) as u32;
    })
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
