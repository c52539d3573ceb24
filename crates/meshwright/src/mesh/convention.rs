//! What differs between engines and files, applied once at the boundary.

use super::{Mesh, MeshParts};
use crate::Result;
use crate::parameters::{POSITIVE, choice};
use std::array::from_fn;

choice! {
    /// An axis of space.
    pub enum Axis {
        /// Right.
        X,
        /// Up.
        Y,
        /// Backward.
        Z,
    }
}

/// How an engine or file differs from Meshwright's own conventions, which are glTF's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convention {
    /// The axis that points the other way, in a left-handed space. It also flips the tangents' sign.
    pub mirror: Option<Axis>,
    /// Whether each triangle's last two corners are swapped.
    pub reverse_winding: bool,
    /// Whether V runs up the texture. Tangents do not change: their bitangent points up the image either way.
    pub flip_v: bool,
    /// 100 for centimetres.
    pub units_per_metre: f32,
}

impl Convention {
    /// glTF and Bevy: no change.
    pub const NATIVE: Self =
        Self { mirror: None, reverse_winding: false, flip_v: false, units_per_metre: 1.0 };
    /// Unity, in memory. Forward stays forward, and upright shapes face the default camera.
    pub const UNITY: Self =
        Self { mirror: Some(Axis::Z), reverse_winding: true, flip_v: true, ..Self::NATIVE };
    /// Godot, whose fronts are clockwise.
    pub const GODOT: Self = Self { reverse_winding: true, ..Self::NATIVE };
    /// three.js with its default `flipY` textures, and OBJ files.
    pub const THREE: Self = Self { flip_v: true, ..Self::NATIVE };

    #[inline]
    pub(super) fn validate(&self) -> Result<()> {
        POSITIVE.check("units_per_metre", &self.units_per_metre)
    }

    // Each conversion is its own inverse, but for the unit, so packing and unpacking share them.

    #[inline]
    pub(super) fn direction(&self, vector: [f32; 3]) -> [f32; 3] {
        let mirrored = self.mirror.map_or(usize::MAX, |axis| axis as usize);
        from_fn(|axis| if axis == mirrored { 0.0 - vector[axis] } else { vector[axis] })
    }

    #[inline]
    pub(super) fn tangent(&self, [x, y, z, sign]: [f32; 4]) -> [f32; 4] {
        let [x, y, z] = self.direction([x, y, z]);
        [x, y, z, if self.mirror.is_some() { -sign } else { sign }]
    }

    /// Converts one UV, in either direction.
    #[inline]
    pub fn uv(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        [u, if self.flip_v { 1.0 - v } else { v }]
    }
}

impl Mesh {
    /// A mesh from streams in an engine's or file's convention: the reverse of packing.
    pub fn unpack(mut parts: MeshParts, from: Convention) -> Result<Mesh> {
        from.validate()?;
        parts.convert(from);
        let mut mesh = Mesh::from_parts(parts)?;
        if from.reverse_winding {
            mesh.reverse_winding();
        }
        Ok(mesh)
    }

    /// Reverses one axis exactly, so that doing it twice changes nothing. Fronts stay fronts. Allocates nothing.
    pub fn mirror(&mut self, axis: Axis) {
        self.parts.convert(Convention { mirror: Some(axis), ..Convention::NATIVE });
        self.reverse_winding();
    }
}

impl MeshParts {
    /// Everything but the winding.
    // Inlined so that a mirror is spared the division and the UVs.
    #[inline(always)]
    fn convert(&mut self, from: Convention) {
        let MeshParts {
            positions,
            normals,
            tangents,
            uvs,
            morph_targets,
            colors: _,
            skin: _,
            triangles: _,
            authored_edges: _,
            submesh_breaks: _,
        } = self;
        let point =
            |point: &mut [f32; 3]| *point = from.direction(point.map(|value| value / from.units_per_metre));
        let direction = |direction: &mut [f32; 3]| *direction = from.direction(*direction);
        positions.iter_mut().for_each(point);
        normals.iter_mut().for_each(direction);
        tangents.iter_mut().for_each(|tangent| *tangent = from.tangent(*tangent));
        uvs.iter_mut().flatten().for_each(|uv| *uv = from.uv(*uv));
        for morph in morph_targets {
            morph.positions.iter_mut().for_each(point);
            morph.normals.iter_mut().chain(&mut morph.tangents).for_each(direction);
        }
    }
}
