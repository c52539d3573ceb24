use crate::fixture::*;
use meshwright::{Mesh, MeshParts};
use meshwright_io::{Extent, Faults};
use serde_json::json;

#[test]
fn instances_are_measured_in_world_space() {
    let mut gltf = Gltf::square();
    let moves = gltf
        .accessor(&[[0_f32; 3], [0., 0., 5.]], json!({ "type": "VEC3", "componentType": F32, "count": 2 }));
    let instancing = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": moves } } });
    gltf.json["nodes"] = json!([{ "scale": [2, 3, 2], "children": [1] }, { "mesh": 0, "extensions": instancing }, { "mesh": 0 }]);
    let report = gltf.open().unwrap().inspect().unwrap();
    assert_eq!((report.vertices, report.triangles, report.area), (8, 4, 12.0));
    assert_eq!(report.bounds, Some(Extent { min: [0.0; 3], max: [2.0, 3.0, 10.0] }));
    assert_eq!((report.index_bits, report.attributes), (Some(8), vec!["POSITION".into()]));
}

#[test]
fn seams_are_not_open_edges() {
    let mut mesh = grid(2, 3);
    mesh.unweld().unwrap();
    assert_eq!(plain(mesh).inspect().unwrap().faults, Faults { open_edges: 10, ..Default::default() });
}

#[test]
fn each_fault_is_counted() {
    let mesh = Mesh::from_parts(MeshParts {
        positions: vec![[0., 0., 0.], [1., 0., 0.], [0., 1., 0.], [0., -1., 0.], [0., 0., 1.]],
        normals: vec![[0.0, 0.0, 1.0]; 5],
        triangles: vec![[0, 1, 2], [0, 1, 3], [0, 1, 4], [2, 2, 3]],
        ..Default::default()
    });
    let expected = Faults {
        degenerate_triangles: 1,
        flipped_triangles: 1,
        open_edges: 6,
        non_manifold_edges: 1,
        miswound_edges: 0,
    };
    assert_eq!(plain(mesh.unwrap()).inspect().unwrap().faults, expected);
}
