//! The caller's axes, winding and V, and the vectors and boxes that are given in them.

use meshwright::Bounds;
use meshwright::mesh::Axis;

pub type Float2 = [f32; 2];
pub type Float3 = [f32; 3];
pub type Float4 = [f32; 4];

/// How the caller's points, rotations, triangles and UVs are meant. In each, +X is right, +Y is up and units are metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Contiguous)]
#[repr(u32)]
#[expect(dead_code, reason = "only callers make these")]
pub enum Convention {
    /// Meshwright's own, as in glTF and Bevy: forward is −Z, fronts are counter-clockwise, and V runs down.
    Native,
    /// Forward is +Z, fronts are clockwise, and V runs up.
    Unity,
    /// Forward is −Z, fronts are clockwise, and V runs down.
    Godot,
    /// As in three.js and most OpenGL programs: forward is −Z, fronts are counter-clockwise, and V runs up.
    Three,
    /// Forward is +Z, fronts are clockwise, and V runs down.
    Direct3d,
}

/// A box along the axes. Around nothing it is all zeros.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Box3 {
    /// The lowest corner.
    pub min: Float3,
    /// The highest corner.
    pub max: Float3,
}

/// Each conversion is its own inverse, so it serves both ways.
impl Convention {
    #[inline]
    pub fn core(self) -> meshwright::Convention {
        match self {
            Self::Native => meshwright::Convention::NATIVE,
            Self::Unity => meshwright::Convention::UNITY,
            Self::Godot => meshwright::Convention::GODOT,
            Self::Three => meshwright::Convention::THREE,
            Self::Direct3d => meshwright::Convention { flip_v: false, ..meshwright::Convention::UNITY },
        }
    }

    #[inline]
    pub fn mirrors(self) -> bool {
        self.core().mirror == Some(Axis::Z)
    }

    #[inline]
    pub fn z(self, z: f32) -> f32 {
        if self.mirrors() { 0.0 - z } else { z }
    }

    /// A point or a direction.
    #[inline]
    pub fn vector(self, [x, y, z]: Float3) -> Float3 {
        [x, y, self.z(z)]
    }

    pub fn rotation(self, [x, y, z, w]: Float4) -> Float4 {
        [self.z(x), self.z(y), z, w]
    }

    #[inline]
    pub fn bounds(self, bounds: Option<Bounds>) -> Box3 {
        let Some(Bounds { min, max }) = bounds else { return Box3::default() };
        let (near, far) = if self.mirrors() { (max[2], min[2]) } else { (min[2], max[2]) };
        Box3 { min: self.vector([min[0], min[1], near]), max: self.vector([max[0], max[1], far]) }
    }
}
