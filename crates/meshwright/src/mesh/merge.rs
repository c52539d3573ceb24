//! Joining meshes whose attributes may differ.

use super::gather::{StreamOperation, visit_streams};
use super::{AuthoredEdges, Mesh, MorphTarget};
use crate::{Result, limits};
use glam::Vec3;
use std::borrow::Cow;

struct Append {
    target_len: usize,
    source_len: usize,
}

impl StreamOperation for Append {
    fn apply<T: Copy>(&mut self, source: &[T], target: &mut Vec<T>, neutral: T) {
        self.append(source, target, neutral);
    }
}

impl Append {
    fn append<T: Copy>(&self, source: &[T], target: &mut Vec<T>, neutral: T) {
        if !source.is_empty() || !target.is_empty() {
            target.resize(self.target_len, neutral);
            target.extend_from_slice(source);
            target.resize(self.target_len + self.source_len, neutral);
        }
    }
}

impl Mesh {
    /// Appends `other`, whose submeshes become further submeshes. A mesh without vertices is replaced.
    ///
    /// The result has every attribute that either had. Where one lacked it, normals are computed, tangents
    /// are any at right angles to the normal, UVs are (0, 0), colours are white, and vertices follow joint 0.
    /// Morph targets are matched by name, and unnamed ones in order.
    pub fn merge(&mut self, other: &Mesh) -> Result<()> {
        let (vertex_offset, triangle_offset) = (self.vertex_count(), self.triangles().len());
        limits::check_mesh_size(
            (vertex_offset + other.vertex_count()) as u64,
            (triangle_offset + other.triangles().len()) as u64,
        )?;
        if vertex_offset == 0 {
            self.clone_from(other);
            return Ok(());
        }
        let mut other = Cow::Borrowed(other);
        if self.lacks_shading_of(&other) {
            self.add_shading_of(&other);
        }
        if other.lacks_shading_of(self) {
            other.to_mut().add_shading_of(self);
        }
        if !self.morph_targets().is_empty() && !other.morph_targets().is_empty() {
            align_morph_targets(self.morph_targets(), &mut other.to_mut().parts.morph_targets);
        }

        let (source, target) = (&other.parts, &mut self.parts);
        visit_streams(
            source,
            target,
            &mut Append { target_len: vertex_offset, source_len: other.vertex_count() },
        );
        Append { target_len: triangle_offset, source_len: source.triangles.len() }.append(
            &source.authored_edges,
            &mut target.authored_edges,
            AuthoredEdges::UNKNOWN,
        );
        target
            .triangles
            .extend(source.triangles.iter().map(|corners| corners.map(|i| i + vertex_offset as u32)));
        target.submesh_breaks.extend(other.submeshes().map(|range| (range.start + triangle_offset) as u32));
        Ok(())
    }

    /// Makes all triangles one submesh, to draw a merged mesh in one call.
    pub fn join_submeshes(&mut self) {
        self.parts.submesh_breaks.clear();
    }

    fn lacks_shading_of(&self, other: &Mesh) -> bool {
        self.normals().is_empty() && !other.normals().is_empty()
            || self.tangents().is_empty() && !other.tangents().is_empty()
    }

    /// No constant normal or tangent is neutral, so these are derived from the surface.
    fn add_shading_of(&mut self, other: &Mesh) {
        if self.normals().is_empty() {
            self.recompute_normals();
        }
        if self.tangents().is_empty() && !other.tangents().is_empty() {
            let across =
                |&normal: &[f32; 3]| Vec3::from(normal).normalize_or(Vec3::Z).any_orthonormal_vector();
            self.parts.tangents = self.normals().iter().map(across).map(|t| [t.x, t.y, t.z, 1.0]).collect();
        }
    }
}

/// Reorders `targets` so that each stands at the position of its namesake in `order`, new names last.
fn align_morph_targets(order: &[MorphTarget], targets: &mut Vec<MorphTarget>) {
    let mut aligned: Vec<MorphTarget> = order
        .iter()
        .map(|wanted| {
            targets.iter().position(|target| target.name == wanted.name).map(|at| targets.remove(at))
        })
        .map(Option::unwrap_or_default)
        .collect();
    aligned.append(targets);
    *targets = aligned;
}
