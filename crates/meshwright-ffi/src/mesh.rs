//! Filling and changing a mesh.

use crate::arguments::{Array, Buffer, Choice, List, Mut, New, Out, Ref, Value, Words, export};
use crate::convention::{Convention, Float3};
use crate::status::{Result, Status};
use meshwright::mesh::{Axis, Operation};
use meshwright::motion::Deformer;
use meshwright::{Affine, AnyShape, MeshParts, Plane, ShapeOptions, Transform, Wireframe};
use std::ffi::CString;

/// A triangle mesh. Keep one and refill it: once its buffers have grown, nothing is allocated.
pub struct Mesh {
    pub inner: meshwright::Mesh,
    pub convention: Convention,
    /// What the caller was last lent.
    pub morph_name: CString,
    vertex_map: Vec<u32>,
    /// Kept for its capacity.
    deformers: Vec<Deformer>,
}

/// Meshes that one call made.
pub struct MeshList(pub Vec<meshwright::Mesh>);

export! {
    /// Makes an empty mesh, whose data goes in and comes out in `convention`.
    fn mesh_new(convention: Choice<Convention>, mesh: New<Mesh>) {
        let (inner, morph_name, vertex_map, deformers) = Default::default();
        mesh.make(Mesh { inner, convention, morph_name, vertex_map, deformers });
    }

    /// Replaces the mesh with a shape. One of no area gives an empty mesh.
    fn mesh_set_shape(mesh: Mut<Mesh>, shape: Words<AnyShape>, options: Words<ShapeOptions>) {
        shape.mesh_into(&options, &mut mesh.inner)?;
    }

    /// Replaces the mesh with your own triangles. `submesh_index_counts` divides the indices, or is empty.
    fn mesh_set_triangles(
        mesh: Mut<Mesh>,
        positions: Array<Float3>,
        indices: Array<u32>,
        submesh_index_counts: Array<u32>,
    ) {
        let (triangles, []) = indices.as_chunks() else {
            return Err(Status::BadData.because(format!("{} `indices` are not whole triangles", indices.len())));
        };
        let parts = MeshParts {
            submesh_breaks: submesh_breaks(submesh_index_counts, indices.len())?,
            positions: positions.into(),
            triangles: triangles.into(),
            ..Default::default()
        };
        mesh.inner = meshwright::Mesh::unpack(parts, mesh.convention.core())?;
    }

    /// Replaces the mesh with a copy of `source`, which may have another convention.
    fn mesh_copy_from(mesh: Mut<Mesh>, source: Ref<Mesh>) {
        mesh.inner.clone_from(&source.inner);
    }

    /// Appends `other`, whose submeshes become further submeshes.
    fn mesh_merge(mesh: Mut<Mesh>, other: Ref<Mesh>) {
        mesh.inner.merge(&other.inner)?;
    }

    /// Removes everything, and keeps the buffers.
    fn mesh_clear(mesh: Mut<Mesh>) {
        mesh.inner.clear();
    }

    /// Scales, turns and moves the mesh along the axes of its convention.
    fn mesh_transform(mesh: Mut<Mesh>, transform: Words<Transform>) {
        let convention = mesh.convention;
        in_axes_of(convention, &mut mesh.inner, |inner| inner.transform(&transform))?;
    }

    /// Takes the axes of its convention to these three, and then moves it. Fronts stay fronts.
    fn mesh_apply_matrix(
        mesh: Mut<Mesh>,
        x_axis: Value<Float3>,
        y_axis: Value<Float3>,
        z_axis: Value<Float3>,
        translation: Value<Float3>,
    ) {
        let (convention, affine) = (mesh.convention, Affine { axes: [x_axis, y_axis, z_axis], translation });
        in_axes_of(convention, &mut mesh.inner, |inner| inner.apply_affine(affine))?;
    }

    /// Replaces the mesh with `source` as each deformer in turn leaves it at `time`. Their points and directions are in
    /// the convention of `mesh`.
    fn mesh_set_deformed(mesh: Mut<Mesh>, source: Ref<Mesh>, deformers: List<Deformer>, time: f64) {
        let Mesh { inner, convention, deformers: stack, .. } = &mut *mesh;
        deformers.read_into(stack)?;
        deform_into(*convention, &source.inner, stack, time, inner)?;
    }

    /// Computes normals or tangents, welds, flips, projects UVs or reorders. `new_to_old` is the old index of each new
    /// vertex, and lasts until the mesh next changes.
    fn mesh_apply(mesh: Mut<Mesh>, operation: Words<Operation>, new_to_old: Out<Array<u32>>) {
        mesh.vertex_map = operation.apply(&mut mesh.inner)?;
        new_to_old.set(Array::of(&mesh.vertex_map));
    }

    /// Splits and labels the mesh for drawing as a wireframe. The labels become UV set 0, and triangles keep their
    /// order. `new_to_old` is the old index of each new vertex, and lasts until the mesh next changes.
    fn mesh_apply_wireframe(mesh: Mut<Mesh>, wireframe: Words<Wireframe>, new_to_old: Out<Array<u32>>) {
        mesh.vertex_map = wireframe.apply(&mut mesh.inner)?;
        new_to_old.set(Array::of(&mesh.vertex_map));
    }

    /// The texture that a wireframe's labels point into: how much of each texel is line, in a square of `size` texels
    /// a side. Sample it clamped to the edge.
    fn wireframe_line_coverage(wireframe: Words<Wireframe>, size: u32, texels: Buffer<u8>) {
        let too_large = |_| Status::TooLarge.because(format!("`size` must be at most {}, not {size}", u16::MAX));
        let size = u16::try_from(size).map_err(too_large)?;
        texels.take(usize::from(size).pow(2))?.copy_from_slice(&wireframe.line_coverage(size)?);
    }

    /// Cuts a flat mesh that lies in `plane` into convex solids, `depth` thick, for a physics engine.
    fn mesh_convex_pieces(mesh: Ref<Mesh>, plane: Words<Plane>, depth: f32, pieces: New<MeshList>) {
        pieces.make(MeshList(mesh.inner.convex_pieces(plane, depth)?));
    }

    /// How many meshes there are.
    fn mesh_list_count(list: Ref<MeshList>, count: Out<u32>) {
        count.set(list.0.len() as u32);
    }

    /// Replaces `mesh` with a copy of one of them.
    fn mesh_list_get(list: Ref<MeshList>, index: u32, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(nth(list.0.iter(), index)?);
    }
}

pub fn nth<T>(mut items: impl ExactSizeIterator<Item = T>, index: u32) -> Result<T> {
    let count = items.len();
    let refuse = || Status::BadParameter.because(format!("`index` must be less than {count}, not {index}"));
    items.nth(index as usize).ok_or_else(refuse)
}

fn submesh_breaks(index_counts: &[u32], total: usize) -> Result<Vec<u32>> {
    let Some((_, earlier)) = index_counts.split_last() else { return Ok(Vec::new()) };
    let sum: u64 = index_counts.iter().map(|&count| u64::from(count)).sum();
    if sum != total as u64 || index_counts.iter().any(|count| count % 3 != 0) {
        let problem = format!("must each be whole triangles, and add up to the {total} indices");
        return Err(Status::BadData.because(format!("`submesh_index_counts` {problem}")));
    }
    let ends = earlier.iter().scan(0, |end: &mut u32, count| {
        *end = end.saturating_add(count / 3);
        Some(*end)
    });
    Ok(ends.collect())
}

pub fn deform_into(
    convention: Convention,
    source: &meshwright::Mesh,
    stack: &[Deformer],
    time: f64,
    target: &mut meshwright::Mesh,
) -> meshwright::Result<()> {
    // On nothing first, so that a refusal leaves the target as it was.
    meshwright::Mesh::new().deform(stack, time)?;
    target.clone_from(source);
    in_axes_of(convention, target, |mesh| mesh.deform(stack, time))
}

/// Runs `change` on the mesh as the caller sees it, so that no parameter needs converting.
fn in_axes_of(
    convention: Convention,
    mesh: &mut meshwright::Mesh,
    change: impl FnOnce(&mut meshwright::Mesh) -> meshwright::Result<()>,
) -> meshwright::Result<()> {
    if !convention.mirrors() {
        return change(mesh);
    }
    mesh.mirror(Axis::Z);
    let changed = change(mesh);
    mesh.mirror(Axis::Z);
    changed
}
