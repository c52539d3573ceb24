//! A vertex animation texture as the shader reads it.

use crate::convert::tangents_of;
use bevy::prelude::*;
use meshwright::MeshParts;
use meshwright::motion::VertexTexture;

/// Offsets are in the low halves and normals in the high, as integer textures are the widest that every GPU has.
/// The fourth channel has a signed byte for each axis of the tangent, or zeros.
pub(super) fn pack(texture: &VertexTexture) -> Vec<[u32; 4]> {
    let normals = texture.normals.iter().chain(std::iter::repeat(&[0; 3]));
    let pack = |(offset, normal): (&[u16; 3], &[u16; 3])| {
        let [x, y, z] = [0, 1, 2].map(|axis| u32::from(offset[axis]) | u32::from(normal[axis]) << 16);
        [x, y, z, 0]
    };
    let mut texels: Vec<_> = texture.offsets.iter().zip(normals).map(pack).collect();
    if !texture.mesh.tangents().is_empty() && !texture.normals.is_empty() {
        (0..texture.frames as usize).for_each(|frame| _ = add_tangents(texture, frame, &mut texels));
    }
    texels
}

fn add_tangents(texture: &VertexTexture, frame: usize, texels: &mut [[u32; 4]]) -> meshwright::Result<()> {
    let VertexTexture { mesh, width, frames, offsets, normals, range, .. } = texture;
    let (width, frames) = (*width as usize, *frames as usize);
    let places =
        (0..mesh.vertex_count()).map(|vertex| (vertex / width * frames + frame) * width + vertex % width);
    let share = |texel: [u16; 3]| Vec3::from(texel.map(f32::from)) / f32::from(u16::MAX);
    let (least, span) = (Vec3::from(range.min), Vec3::from(range.size()));
    let moved = |(at, &rest): (usize, &[f32; 3])| Vec3::from(rest) + least + span * share(offsets[at]);
    let posed = meshwright::Mesh::from_parts(MeshParts {
        positions: places.clone().zip(mesh.positions()).map(moved).map(Into::into).collect(),
        normals: places
            .clone()
            .map(|at| (2.0 * share(normals[at]) - 1.0).normalize_or(Vec3::Z).into())
            .collect(),
        uvs: vec![mesh.uvs().to_vec()],
        triangles: mesh.triangles().to_vec(),
        ..default()
    })?;
    for (at, tangent) in places.zip(tangents_of(posed)?) {
        texels[at][3] =
            u32::from_le_bytes(tangent.map(|axis| ((127.0 * axis).round() as i8).cast_unsigned()));
    }
    Ok(())
}
