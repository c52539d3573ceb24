//! The one visitor of every vertex stream, and the changes of topology built on it.

use super::{AuthoredEdges, Influences, Mesh, MeshParts, MorphTarget};
use crate::{Error, Result, limits};
use std::mem::take;

/// One vertex's entry in a stream.
pub(super) trait StreamValue: Copy {
    /// Its numbers, at most eight.
    fn numbers(self) -> impl Iterator<Item = f32>;
}

impl<const N: usize> StreamValue for [f32; N] {
    fn numbers(self) -> impl Iterator<Item = f32> {
        self.into_iter()
    }
}

impl StreamValue for Influences {
    fn numbers(self) -> impl Iterator<Item = f32> {
        self.joints.map(f32::from).into_iter().chain(self.weights)
    }
}

/// Something done to each pair of matching streams. A stream that a mesh lacks is empty.
pub(super) trait StreamOperation {
    /// `neutral` is the value that stands for "no data" in this stream.
    fn apply<T: StreamValue>(&mut self, source: &[T], target: &mut Vec<T>, neutral: T);
}

/// Visits every vertex stream that either mesh has, positions first. Morph targets are paired by position.
pub(super) fn visit_streams(
    source: &MeshParts,
    target: &mut MeshParts,
    operation: &mut impl StreamOperation,
) {
    let MeshParts {
        positions,
        normals,
        tangents,
        uvs,
        colors,
        skin,
        morph_targets,
        triangles: _,
        authored_edges: _,
        submesh_breaks: _,
    } = target;
    operation.apply(&source.positions, positions, [0.0; 3]);
    operation.apply(&source.normals, normals, [0.0, 0.0, 1.0]);
    operation.apply(&source.tangents, tangents, [1.0, 0.0, 0.0, 1.0]);
    visit_sets(&source.uvs, uvs, |_, from, to| operation.apply(from, to, [0.0; 2]));
    visit_sets(&source.colors, colors, |_, from, to| operation.apply(from, to, [1.0; 4]));
    visit_sets(&source.skin, skin, |set, from, to| {
        // Weights must sum to 1, so an unskinned vertex follows the first joint.
        let weights = [if set == 0 { 1.0 } else { 0.0 }, 0.0, 0.0, 0.0];
        operation.apply(from, to, Influences { joints: [0; 4], weights });
    });
    visit_sets(&source.morph_targets, morph_targets, |_, from, to| {
        let MorphTarget { name, positions, normals, tangents } = to;
        if !from.name.is_empty() {
            name.clone_from(&from.name);
        }
        operation.apply(&from.positions, positions, [0.0; 3]);
        operation.apply(&from.normals, normals, [0.0; 3]);
        operation.apply(&from.tangents, tangents, [0.0; 3]);
    });
}

fn visit_sets<S: Default>(source: &[S], target: &mut Vec<S>, mut visit: impl FnMut(usize, &S, &mut S)) {
    if target.len() < source.len() {
        target.resize_with(source.len(), S::default);
    }
    let absent = S::default();
    for (index, set) in target.iter_mut().enumerate() {
        visit(index, source.get(index).unwrap_or(&absent), set);
    }
}

struct Gather<'a> {
    new_to_old: &'a [u32],
}

impl StreamOperation for Gather<'_> {
    fn apply<T: Copy>(&mut self, source: &[T], target: &mut Vec<T>, _: T) {
        let new_to_old = if source.is_empty() { &[] } else { self.new_to_old };
        // What is already there is overwritten from two places at once, which memory serves faster than one.
        let half = target.len().min(new_to_old.len()) / 2;
        target.truncate(2 * half);
        let (first, second) = target.split_at_mut(half);
        for ((a, b), (&i, &j)) in first.iter_mut().zip(second).zip(new_to_old.iter().zip(&new_to_old[half..]))
        {
            (*a, *b) = (source[i as usize], source[j as usize]);
        }
        target.extend(new_to_old[2 * half..].iter().map(|&old| source[old as usize]));
    }
}

/// The gather whose map changes nothing.
struct Duplicate;

impl StreamOperation for Duplicate {
    fn apply<T: StreamValue>(&mut self, source: &[T], target: &mut Vec<T>, _: T) {
        source.clone_into(target);
    }
}

/// The gather whose map lists every vertex twice, done in place.
struct Repeat;

impl StreamOperation for Repeat {
    fn apply<T: Copy>(&mut self, _: &[T], target: &mut Vec<T>, _: T) {
        target.extend_from_within(..);
    }
}

impl Mesh {
    /// Makes vertex `i` of `target` a copy of vertex `new_to_old[i]`, and copies the per-triangle data.
    /// The caller then writes `target`'s triangles, which keep their order.
    pub(crate) fn gather_into(&self, new_to_old: &[u32], target: &mut Mesh) {
        self.carry_into(&mut Gather { new_to_old }, target);
    }

    /// Makes `target` equal to this mesh, in the buffers that it has.
    pub(crate) fn copy_into(&self, target: &mut Mesh) {
        self.carry_into(&mut Duplicate, target);
        target.parts.triangles.clone_from(&self.parts.triangles);
    }

    fn carry_into(&self, operation: &mut impl StreamOperation, target: &mut Mesh) {
        let (source, target) = (&self.parts, &mut target.parts);
        target.morph_targets.truncate(source.morph_targets.len());
        target.morph_targets.iter_mut().for_each(|morph| morph.name.clear());
        visit_streams(source, target, operation);
        target.authored_edges.clone_from(&source.authored_edges);
        target.submesh_breaks.clone_from(&source.submesh_breaks);
    }

    /// One submesh of new faces, over copies of the vertices in `new_to_old`.
    pub(super) fn with_faces(
        &self,
        new_to_old: &[u32],
        faces: impl Iterator<Item = ([u32; 3], AuthoredEdges)>,
    ) -> Mesh {
        let mut parts = MeshParts::default();
        visit_streams(&self.parts, &mut parts, &mut Gather { new_to_old });
        (parts.triangles, parts.authored_edges) = faces.unzip();
        Mesh { parts, ..Mesh::default() }
    }

    /// A mesh whose vertex `i` is a copy of vertex `new_to_old[i]`, with every attribute. `triangles` index
    /// the new vertices, and stand one for one for this mesh's triangles.
    pub fn remapped(&self, new_to_old: &[u32], triangles: Vec<[u32; 3]>) -> Result<Mesh> {
        Error::check_length("triangles", triangles.len(), self.triangles().len())?;
        limits::check_mesh_size(new_to_old.len() as u64, 0)?;
        if let Some(old) = new_to_old.iter().find(|&&old| old as usize >= self.vertex_count()) {
            let problem = format!("names vertex {old} of a mesh that has {}", self.vertex_count());
            return Err(Error::parameter("new_to_old", problem));
        }
        super::parts::check_indices(&triangles, new_to_old.len())?;
        let mut mesh = Mesh::new();
        self.gather_into(new_to_old, &mut mesh);
        mesh.parts.triangles = triangles;
        Ok(mesh)
    }

    /// Gives every triangle three vertices of its own. Returns the old index of each new vertex.
    pub fn unweld(&mut self) -> Result<Vec<u32>> {
        let mut unwelded = Mesh::new();
        self.unweld_into(&mut unwelded)?;
        let new_to_old = take(&mut self.parts.triangles).into_flattened();
        *self = unwelded;
        Ok(new_to_old)
    }

    /// [`unweld`](Self::unweld) into a mesh that you reuse, which is much faster on large meshes.
    pub fn unweld_into(&self, target: &mut Mesh) -> Result<&[u32]> {
        let new_to_old = self.triangles().as_flattened();
        limits::check_mesh_size(new_to_old.len() as u64, 0)?;
        self.gather_into(new_to_old, target);
        target.parts.triangles.clear();
        target
            .parts
            .triangles
            .extend((0..self.triangles().len() as u32).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]));
        Ok(new_to_old)
    }

    /// Adds a back to every triangle, for materials that cull back faces. With `n` vertices before, vertex
    /// `n + i` is vertex `i` facing the other way. Each submesh holds its fronts, then its backs.
    pub fn add_back_faces(&mut self) -> Result<()> {
        let (vertex_count, triangle_count) = (self.vertex_count(), self.triangles().len());
        limits::check_mesh_size(2 * vertex_count as u64, 2 * triangle_count as u64)?;
        let parts = &mut self.parts;
        visit_streams(&MeshParts::default(), parts, &mut Repeat);
        parts.turn_normals(vertex_count);

        let offset = vertex_count as u32;
        double_runs(&mut parts.triangles, &parts.submesh_breaks, |[a, b, c]| [a, c, b].map(|i| i + offset));
        if !parts.authored_edges.is_empty() {
            double_runs(&mut parts.authored_edges, &parts.submesh_breaks, |edges| edges.reversed());
        }
        parts.submesh_breaks.iter_mut().for_each(|at| *at *= 2);
        Ok(())
    }
}

/// Follows each run between `breaks` with its image under `back`. Runs move last first, so it works in place.
fn double_runs<T: Copy>(items: &mut Vec<T>, breaks: &[u32], back: impl Fn(T) -> T) {
    let mut end = items.len();
    items.extend_from_within(..);
    for start in breaks.iter().rev().map(|&at| at as usize).chain([0]) {
        items.copy_within(start..end, 2 * start);
        let (fronts, backs) = items[2 * start..2 * end].split_at_mut(end - start);
        backs.iter_mut().zip(fronts).for_each(|(item, front)| *item = back(*front));
        end = start;
    }
}
