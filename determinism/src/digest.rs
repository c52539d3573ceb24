//! A hash that is simple to repeat in any language: 64-bit FNV-1a, over little-endian bytes.

use meshwright::Mesh;

pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn value(&self) -> u64 {
        self.0
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.0 =
            bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    pub fn number(&mut self, number: impl Into<u64>) {
        self.bytes(&number.into().to_le_bytes());
    }

    pub fn floats(&mut self, floats: &[f32]) {
        floats.iter().for_each(|float| self.bytes(&float.to_le_bytes()));
    }

    pub fn mesh(&mut self, mesh: &Mesh) {
        self.floats(mesh.positions().as_flattened());
        self.floats(mesh.normals().as_flattened());
        self.floats(mesh.tangents().as_flattened());
        mesh.uv_sets().iter().for_each(|set| self.floats(set.as_flattened()));
        mesh.triangles().as_flattened().iter().for_each(|index| self.bytes(&index.to_le_bytes()));
        mesh.submeshes().for_each(|range| self.number(range.end as u64));
    }
}
