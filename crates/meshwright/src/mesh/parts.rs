//! A mesh's streams in the open, and the one check that they form a mesh.

use super::AuthoredEdges;
use crate::{Error, Result, limits};

/// The streams of a mesh, unchecked. An empty stream is an absent one; any other has one entry per vertex
/// or, for `authored_edges`, per triangle.
#[derive(Clone, Debug, Default)]
pub struct MeshParts {
    /// Positions, in metres.
    pub positions: Vec<[f32; 3]>,
    /// Unit normals.
    pub normals: Vec<[f32; 3]>,
    /// Unit tangents along +U, and the bitangent's sign.
    pub tangents: Vec<[f32; 4]>,
    /// UV sets; (0, 0) is the texture's top left.
    pub uvs: Vec<Vec<[f32; 2]>>,
    /// Sets of linear RGBA colours.
    pub colors: Vec<Vec<[f32; 4]>>,
    /// Sets of four joints and weights.
    pub skin: Vec<Vec<Influences>>,
    /// Morph targets (blend shapes).
    pub morph_targets: Vec<MorphTarget>,
    /// Triangles, counter-clockwise from the front.
    pub triangles: Vec<[u32; 3]>,
    /// Which edges of each triangle were authored.
    pub authored_edges: Vec<AuthoredEdges>,
    /// The first triangle of each submesh after the first, in rising order.
    pub submesh_breaks: Vec<u32>,
}

/// Four of the joints that move a vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Influences {
    /// Indices into the skeleton.
    pub joints: [u16; 4],
    /// Each joint's share. Over all sets, a vertex's weights sum to 1.
    pub weights: [f32; 4],
}

/// What is added to each vertex at weight 1. An empty stream adds nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MorphTarget {
    /// Its name; may be empty.
    pub name: String,
    /// Changes of position.
    pub positions: Vec<[f32; 3]>,
    /// Changes of normal.
    pub normals: Vec<[f32; 3]>,
    /// Changes of tangent.
    pub tangents: Vec<[f32; 3]>,
}

/// The sets in use. Empty ones at the end are buffers kept for a later fill.
#[inline]
pub(super) fn present<T>(sets: &[Vec<T>]) -> &[Vec<T>] {
    &sets[..sets.iter().rposition(|set| !set.is_empty()).map_or(0, |last| last + 1)]
}

impl MeshParts {
    pub(super) fn drop_spare_sets(&mut self) {
        self.uvs.truncate(present(&self.uvs).len());
        self.colors.truncate(present(&self.colors).len());
        self.skin.truncate(present(&self.skin).len());
    }

    pub(super) fn validate(&self) -> Result<()> {
        let Self {
            positions,
            normals,
            tangents,
            uvs,
            colors,
            skin,
            morph_targets,
            triangles,
            authored_edges,
            submesh_breaks,
        } = self;
        let (count, _) = limits::check_mesh_size(positions.len() as u64, triangles.len() as u64)?;
        check_stream("positions", positions, count)?;
        check_optional("normals", normals, count)?;
        check_optional("tangents", tangents, count)?;
        present(uvs).iter().try_for_each(|set| check_stream("uvs", set, count))?;
        present(colors).iter().try_for_each(|set| check_stream("colors", set, count))?;
        for set in present(skin) {
            Error::check_length("skin", set.len(), count)?;
            if let Some(index) = set.iter().position(|entry| !entry.weights.iter().all(|w| w.is_finite())) {
                return Err(Error::NotFinite { stream: "skin", index });
            }
        }
        for MorphTarget { name: _, positions, normals, tangents } in morph_targets {
            check_optional("morph positions", positions, count)?;
            check_optional("morph normals", normals, count)?;
            check_optional("morph tangents", tangents, count)?;
        }
        check_indices(triangles, count)?;
        if !authored_edges.is_empty() {
            Error::check_length("authored_edges", authored_edges.len(), triangles.len())?;
        }
        if !submesh_breaks.is_sorted()
            || submesh_breaks.last().is_some_and(|&at| at as usize > triangles.len())
        {
            return Err(Error::parameter("submesh_breaks", "must rise, and stay within the triangles"));
        }
        Ok(())
    }
}

fn check_stream<const N: usize>(name: &'static str, stream: &[[f32; N]], count: usize) -> Result<()> {
    Error::check_length(name, stream.len(), count)?;
    Error::check_finite(name, stream)
}

fn check_optional<const N: usize>(name: &'static str, stream: &[[f32; N]], count: usize) -> Result<()> {
    if stream.is_empty() { Ok(()) } else { check_stream(name, stream, count) }
}

pub(super) fn check_indices(triangles: &[[u32; 3]], vertex_count: usize) -> Result<()> {
    let indices = triangles.as_flattened();
    let valid = |&index: &u32| index < vertex_count as u32;
    if indices.iter().fold(true, |all, index| all & valid(index)) {
        return Ok(());
    }
    let at = indices.iter().take_while(|index| valid(index)).count();
    Err(Error::IndexOutOfRange { triangle: at / 3, vertex: indices[at], vertex_count })
}

impl PartialEq for MeshParts {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            positions,
            normals,
            tangents,
            uvs,
            colors,
            skin,
            morph_targets,
            triangles,
            authored_edges,
            submesh_breaks,
        } = self;
        (positions, normals, tangents) == (&other.positions, &other.normals, &other.tangents)
            && present(uvs) == present(&other.uvs)
            && present(colors) == present(&other.colors)
            && present(skin) == present(&other.skin)
            && (morph_targets, triangles) == (&other.morph_targets, &other.triangles)
            && (authored_edges, submesh_breaks) == (&other.authored_edges, &other.submesh_breaks)
    }
}
