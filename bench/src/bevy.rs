//! Reading Bevy's meshes, to check them against ours.

use bevy_mesh::VertexAttributeValues::{Float32x2, Float32x3};
use meshwright::{Mesh, MeshParts};

/// The same positions, normals, UVs and triangles.
pub fn to_meshwright(mesh: &bevy_mesh::Mesh) -> Mesh {
    let attributes = [
        bevy_mesh::Mesh::ATTRIBUTE_POSITION,
        bevy_mesh::Mesh::ATTRIBUTE_NORMAL,
        bevy_mesh::Mesh::ATTRIBUTE_UV_0,
    ];
    let [Some(Float32x3(positions)), Some(Float32x3(normals)), Some(Float32x2(uvs))] =
        attributes.map(|attribute| mesh.attribute(attribute).cloned())
    else {
        panic!("the peer's mesh lacks an attribute");
    };
    let indices: Vec<u32> = match mesh.indices() {
        Some(indices) => indices.iter().map(|index| index as u32).collect(),
        None => (0..positions.len() as u32).collect(),
    };
    let triangles = indices.as_chunks().0.to_vec();
    Mesh::from_parts(MeshParts { positions, normals, uvs: vec![uvs], triangles, ..Default::default() })
        .unwrap()
}

/// The same positions, normals, UVs and triangles.
pub fn from_meshwright(mesh: &Mesh) -> bevy_mesh::Mesh {
    bevy_mesh::Mesh::new(bevy_mesh::PrimitiveTopology::TriangleList, Default::default())
        .with_inserted_attribute(bevy_mesh::Mesh::ATTRIBUTE_POSITION, mesh.positions().to_vec())
        .with_inserted_attribute(bevy_mesh::Mesh::ATTRIBUTE_NORMAL, mesh.normals().to_vec())
        .with_inserted_attribute(bevy_mesh::Mesh::ATTRIBUTE_UV_0, mesh.uvs().to_vec())
        .with_inserted_indices(bevy_mesh::Indices::U32(mesh.triangles().as_flattened().to_vec()))
}
