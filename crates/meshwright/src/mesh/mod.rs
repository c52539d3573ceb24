//! The triangle mesh, and the operations that work on any mesh.
//!
//! A mesh keeps each attribute in a stream of its own. Operations that copy vertices all go through one
//! visitor of the streams, so none can forget an attribute, and those that renumber vertices return the
//! new-to-old map, so that callers can carry along data of their own.

mod buckets;
mod convention;
mod convex;
mod edges;
mod extrude;
mod facets;
mod fans;
mod flip;
mod gather;
mod half_edges;
mod merge;
mod normals;
mod operation;
mod order;
mod pack;
mod parts;
mod projection;
mod refill;
mod scratch;
mod sink;
mod tangents;
mod transform;
mod weld;

pub(crate) use buckets::Buckets;
pub use convention::{Axis, Convention};
pub(crate) use convex::ConvexJoiner;
pub use edges::AuthoredEdges;
pub use flip::Flip;
pub(crate) use half_edges::{HalfEdges, next_in_triangle, previous_in_triangle};
pub use normals::Normals;
pub use operation::Operation;
pub use order::Optimize;
pub use pack::{Attribute, IndexFormat};
pub use parts::{Influences, MeshParts, MorphTarget};
pub use projection::{ProjectUvs, Projection};
pub(crate) use refill::{Refill, Streams};
pub use tangents::Tangents;
pub use transform::Transform;
pub use weld::{VertexGroups, Weld};

use crate::{Bounds, Result};
use glam::{DVec3, Vec3};
use parts::present;
use std::ops::Range;

/// An indexed triangle mesh whose streams always agree in length and hold only finite numbers.
///
/// Make one from a shape, or from your own data through [`MeshParts`]. Every `_into` call refills a mesh
/// that you keep, and allocates nothing once its buffers have grown.
#[derive(Debug, Default, PartialEq)]
pub struct Mesh {
    parts: MeshParts,
    scratch: scratch::Scratch,
}

impl Clone for Mesh {
    fn clone(&self) -> Self {
        Self { parts: self.parts.clone(), ..Self::default() }
    }

    /// Reuses the buffers.
    fn clone_from(&mut self, source: &Self) {
        source.copy_into(self);
    }
}

impl Mesh {
    /// An empty mesh. It allocates nothing.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// A mesh from your own data, once it has been checked.
    ///
    /// ```
    /// use meshwright::{Mesh, MeshParts};
    ///
    /// let mesh = Mesh::from_parts(MeshParts {
    ///     positions: vec![[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
    ///     uvs: vec![vec![[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]]],
    ///     triangles: vec![[0, 1, 2]],
    ///     ..Default::default()
    /// })?;
    /// assert_eq!(mesh.area(), 0.5);
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn from_parts(parts: MeshParts) -> Result<Self> {
        parts.validate()?;
        Ok(Self { parts, ..Self::default() })
    }

    /// Gives up the streams, to edit or move them without a copy.
    pub fn into_parts(mut self) -> MeshParts {
        self.parts.drop_spare_sets();
        self.parts
    }

    /// Checks every invariant. A mesh from this library always passes: this is for tests.
    pub fn validate(&self) -> Result<()> {
        self.parts.validate()
    }

    /// Removes everything, keeping the buffers for the next fill.
    pub fn clear(&mut self) {
        self.refill(0, 0, Streams::default());
    }

    /// How many vertices there are.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.parts.positions.len()
    }

    /// Whether there is nothing to draw, as for a shape of zero area.
    pub fn is_empty(&self) -> bool {
        self.parts.triangles.is_empty()
    }

    /// Positions, in metres.
    #[inline]
    pub fn positions(&self) -> &[[f32; 3]] {
        &self.parts.positions
    }

    /// Unit normals, or an empty slice.
    #[inline]
    pub fn normals(&self) -> &[[f32; 3]] {
        &self.parts.normals
    }

    /// Unit tangents along +U, or an empty slice. `cross(normal, tangent) * w` points up the texture.
    #[inline]
    pub fn tangents(&self) -> &[[f32; 4]] {
        &self.parts.tangents
    }

    /// The first UV set, or an empty slice. (0, 0) is the texture's top left.
    pub fn uvs(&self) -> &[[f32; 2]] {
        self.parts.uvs.first().map_or(&[], Vec::as_slice)
    }

    /// Every UV set.
    #[inline]
    pub fn uv_sets(&self) -> &[Vec<[f32; 2]>] {
        present(&self.parts.uvs)
    }

    /// Every set of linear RGBA colours.
    #[inline]
    pub fn color_sets(&self) -> &[Vec<[f32; 4]>] {
        present(&self.parts.colors)
    }

    /// Every set of four joints and weights.
    #[inline]
    pub fn skin_sets(&self) -> &[Vec<Influences>] {
        present(&self.parts.skin)
    }

    /// The morph targets (blend shapes).
    #[inline]
    pub fn morph_targets(&self) -> &[MorphTarget] {
        &self.parts.morph_targets
    }

    /// Triangles, counter-clockwise from the front. `as_flattened()` gives an index buffer.
    #[inline]
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.parts.triangles
    }

    /// Which edges of each triangle were authored, or an empty slice where the faces are unknown.
    pub fn authored_edges(&self) -> &[AuthoredEdges] {
        &self.parts.authored_edges
    }

    /// Makes the faces unknown, so that a wireframe looks for quads among the triangles.
    pub fn forget_authored_edges(&mut self) {
        self.parts.authored_edges.clear();
    }

    /// The triangles of each submesh, in order. There is always at least one, and any may be empty.
    #[inline]
    pub fn submeshes(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        let breaks = &self.parts.submesh_breaks;
        (0..breaks.len() + 1).map(|i| {
            let start = i.checked_sub(1).map_or(0, |before| breaks[before] as usize);
            start..breaks.get(i).map_or(self.parts.triangles.len(), |&end| end as usize)
        })
    }

    /// The box around the vertices, or `None` without any. It is measured on each call, so it is never stale.
    #[inline]
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::around(self.positions())
    }

    /// The summed area of the triangles, in square metres.
    pub fn area(&self) -> f64 {
        let doubled = self.triangles().iter().map(|&triangle| {
            let [a, b, c] = self.corners(triangle);
            (b - a).cross(c - a).length()
        });
        0.5 * doubled.fold(0.0, |sum, area| sum + area)
    }

    /// In `f64`, whose products of `f32` values neither overflow nor vanish, so no epsilon is needed.
    #[inline]
    pub(crate) fn corners(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|vertex| widen(self.parts.positions[vertex as usize]))
    }

    /// For the library's own operations, which keep the invariants themselves.
    #[inline]
    pub(crate) fn parts_mut(&mut self) -> &mut MeshParts {
        &mut self.parts
    }
}

#[inline]
fn widen(vector: [f32; 3]) -> DVec3 {
    Vec3::from(vector).as_dvec3()
}

#[inline]
fn narrow(vector: DVec3) -> [f32; 3] {
    vector.as_vec3().into()
}
