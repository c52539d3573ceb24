//! The finishing operations on model files.

use crate::fixture::*;
use meshwright::degrees;
use meshwright::mesh::{Normals, Operation, Tangents, Weld};
use meshwright_io::scene::Scene;
use serde_json::json;

fn edited(gltf: &Gltf, operation: impl Into<Operation>) -> Gltf {
    let mut model = gltf.open().unwrap();
    model.apply(&operation.into()).unwrap();
    Gltf::of(&model)
}

#[test]
fn a_file_changes_just_as_its_mesh_would_and_keeps_all_else() {
    for operation in Operation::catalogue() {
        let mut model = open_bytes(&glb(&character().into())).unwrap();
        model.apply(&operation).unwrap();
        let mut expected: Scene = character();
        operation.apply(&mut expected.meshes[0].parts[0].mesh).unwrap();
        assert_eq!(reread(&model), reread(&expected.into()), "{operation:?}");
    }
}

#[test]
fn a_weld_keeps_apart_what_only_a_custom_attribute_tells_apart() {
    let mut gltf = Gltf::square();
    let corners = SQUARE_INDICES.map(|vertex| SQUARE.as_chunks::<3>().0[usize::from(vertex)]);
    let like =
        json!({ "type": "VEC3", "componentType": F32, "count": 6, "min": [0, 0, 0], "max": [1, 1, 0] });
    *gltf.primitive() = json!({ "attributes": {} });
    gltf.attribute("POSITION", &corners, like);
    gltf.attribute(
        "_ID",
        &[5_u8, 6, 7, 5, 9, 8],
        json!({ "type": "SCALAR", "componentType": U8, "count": 6 }),
    );
    let mut welded = edited(&gltf, Weld::default());
    let primitive = welded.primitive().clone();
    assert_eq!(primitive["attributes"].as_object().unwrap().len(), 2);
    let padded = welded.data::<[u8; 4]>(&primitive["attributes"]["_ID"]);
    assert_eq!(Vec::from_iter(padded.iter().map(|id| id[0])), [5, 6, 7, 9, 8]);
    assert_eq!(welded.data::<u16>(&primitive["indices"]), [0, 1, 2, 0, 3, 4]);
}

#[test]
fn normals_are_smooth_from_one_material_to_the_next() {
    let mut gltf = Gltf::square();
    let folded = [[1.0_f32, 0.0, 0.0], [1.0, 0.0, -1.0], [1.0, 1.0, -1.0], [1.0, 1.0, 0.0]];
    let like =
        json!({ "type": "VEC3", "componentType": F32, "count": 4, "min": [1, 0, -1], "max": [1, 1, 0] });
    let second = json!({ "attributes": { "POSITION": gltf.accessor(&folded, like) }, "indices": 1 });
    gltf.json["meshes"][0]["primitives"].as_array_mut().unwrap().push(second);
    let smooth = edited(&gltf, Normals { crease_angle: degrees(100.0), ..Default::default() });
    for (primitive, on_fold) in [(0, 1), (1, 0)] {
        let normals = &smooth.json["meshes"][0]["primitives"][primitive]["attributes"]["NORMAL"];
        let normal = glam::Vec3::from(smooth.data::<[f32; 3]>(normals)[on_fold]);
        assert!(normal.distance(glam::vec3(1.0, 0.0, 1.0).normalize()) < 1e-5, "{normal}");
    }
}

#[test]
fn attributes_that_shared_an_accessor_still_do() {
    let mut gltf = Gltf::square();
    gltf.primitive()["attributes"]["_REST"] = gltf.primitive()["attributes"]["POSITION"].clone();
    let attributes = edited(&gltf, Normals::default()).primitive()["attributes"].clone();
    assert_eq!(attributes["_REST"], attributes["POSITION"]);
}

#[test]
fn a_mesh_without_uvs_gets_no_tangents_and_a_warning() {
    let mut model = Gltf::square().open().unwrap();
    model.apply(&Tangents::default().into()).unwrap();
    assert_eq!(model.warnings()[0].to_string(), "mesh 0 gets no tangents where it lacks normals or UVs");
    assert_eq!(reread(&model), reread(&Gltf::square().open().unwrap()));
}
