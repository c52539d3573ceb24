use crate::characters::runner;
use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat};
use bevy::prelude::*;
use bevy_meshwright::meshwright::{Disc, FlatShape, Grid, ShapeOptions};
use bevy_meshwright::{ReadMeshError, from_bevy, to_bevy, write_to_bevy};

fn float_threes(mesh: &Mesh, attribute: MeshVertexAttribute) -> &[[f32; 3]] {
    mesh.attribute(attribute).unwrap().as_float3().unwrap()
}

#[test]
fn a_rectangle_faces_and_is_textured_as_bevys_own() {
    let ours = Grid::new([3.0, 2.0], [1, 1]).mesh(&ShapeOptions { tangents: true, ..default() }).unwrap();
    let theirs = Mesh::from(Rectangle::new(3.0, 2.0)).with_generated_tangents().unwrap();
    let facing = |mesh: &Mesh| mesh.triangles().unwrap().map(|it| it.normal().unwrap()).collect::<Vec<_>>();
    assert_eq!(facing(&to_bevy(&ours)), facing(&theirs));
    let theirs = from_bevy(&theirs).unwrap();
    for (vertex, position) in ours.positions().iter().enumerate() {
        let same = theirs.positions().iter().position(|other| other == position).unwrap();
        assert_eq!(ours.uvs()[vertex], theirs.uvs()[same]);
        assert_eq!(ours.normals()[vertex], theirs.normals()[same]);
        assert_eq!(ours.tangents()[vertex], theirs.tangents()[same]);
    }
}

#[test]
fn skins_and_morph_targets_survive_both_ways() {
    let mut mesh = runner::scene().unwrap().meshes.remove(0).parts.remove(0).mesh;
    mesh.forget_authored_edges();
    assert_eq!(from_bevy(&to_bevy(&mesh)).unwrap(), mesh);
}

#[test]
fn writing_again_reuses_buffers_and_leaves_nothing_stale() {
    let large = Grid::new([1.0; 2], [300, 300]).mesh(&ShapeOptions { tangents: true, ..default() }).unwrap();
    let small = Disc::new(1.0).mesh(&default()).unwrap();
    let mut target = to_bevy(&large);
    assert!(matches!(target.indices(), Some(Indices::U32(_))));
    let buffer = float_threes(&target, Mesh::ATTRIBUTE_POSITION).as_ptr();
    write_to_bevy(&small, &mut target);
    assert_eq!(float_threes(&target, Mesh::ATTRIBUTE_POSITION).as_ptr(), buffer);
    assert_eq!(target, to_bevy(&small));

    let own = MeshVertexAttribute::new("Own", 77, VertexFormat::Float32);
    target.insert_attribute(own, vec![1.0; small.vertex_count()]);
    write_to_bevy(&large, &mut target);
    assert_eq!(target, to_bevy(&large));
}

#[test]
fn strips_are_read_and_lines_and_uploaded_meshes_are_refused() {
    let corners = vec![[0.0_f32, 1.0, 0.0], [0.0, 0.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]];
    let of = |topology| {
        Mesh::new(topology, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.clone())
    };
    assert_eq!(from_bevy(&of(PrimitiveTopology::TriangleStrip)).unwrap().triangles(), [[0, 1, 2], [2, 1, 3]]);
    assert_eq!(
        from_bevy(&of(PrimitiveTopology::LineList)),
        Err(ReadMeshError::NotTriangles(PrimitiveTopology::LineList))
    );

    let mut uploaded = Mesh::from(Cuboid::default());
    uploaded.take_gpu_data().unwrap();
    assert_eq!(from_bevy(&uploaded), Err(ReadMeshError::OnGpu));
    write_to_bevy(&Disc::new(1.0).mesh(&default()).unwrap(), &mut uploaded);
    assert!(uploaded.final_aabb.is_none() && from_bevy(&uploaded).is_ok());
}
