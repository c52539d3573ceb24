use crate::fixture::*;
use base64::Engine;
use meshwright::Mesh;
use meshwright_io::Model;
use serde_json::json;

fn mesh(gltf: &Gltf) -> Mesh {
    gltf.open().unwrap().scene().unwrap().meshes[0].parts[0].mesh.clone()
}

#[test]
fn strips_fans_and_unindexed_triangles() {
    for (mode, triangles) in
        [(4, &[[0, 1, 2]][..]), (5, &[[0, 1, 2], [1, 3, 2]]), (6, &[[1, 2, 0], [2, 3, 0]])]
    {
        let mut gltf = Gltf::square();
        *gltf.primitive() = json!({ "attributes": { "POSITION": 0 }, "mode": mode });
        assert_eq!(mesh(&gltf).triangles(), triangles);
    }
}

#[test]
fn interleaved_quantised_and_sparse_accessors() {
    let mut gltf = Gltf::square();
    let data: [[i16; 4]; 4] = [[1, 2, 3, 9], [4, 5, 6, 9], [7, 8, -32768, 9], [0, 0, 32767, 9]];
    gltf.attribute("POSITION", &data, json!({ "type": "VEC3", "componentType": I16, "count": 4 }));
    gltf.json["bufferViews"][2]["byteStride"] = json!(8);
    let uvs = json!({ "type": "VEC2", "componentType": I16, "count": 4, "normalized": true, "bufferView": 2, "byteOffset": 2 });
    gltf.primitive()["attributes"]["TEXCOORD_0"] = gltf.push("accessors", uvs).into();
    let (indices, values) = (gltf.view(&[1_u8]), gltf.view(&[-1_i16, -2, -3]));
    gltf.json["accessors"][2]["sparse"] = json!({ "count": 1, "indices": { "bufferView": indices, "componentType": U8 }, "values": { "bufferView": values } });
    let mesh = mesh(&gltf);
    assert_eq!(mesh.positions()[..3], [[1.0, 2.0, 3.0], [-1.0, -2.0, -3.0], [7.0, 8.0, -32768.0]]);
    assert_eq!([mesh.uvs()[2][1], mesh.uvs()[3][1]], [-1.0, 1.0]);
}

#[test]
fn matrices_may_mirror_or_flatten() {
    let matrices = [
        [[0., 2., 0., 0.], [3., 0., 0., 0.], [0., 0., 4., 0.], [5., 6., 7., 1.]],
        [[0., 0., 0., 0.], [0., 0., 2., 0.], [3., 0., 0., 0.], [0., 0., 0., 1.]],
        [[0., 0., 0., 0.], [0., 0., 0., 0.], [3., 0., 0., 0.], [0., 0., 0., 1.0_f32]],
    ];
    for matrix in matrices {
        let mut gltf = Gltf::square();
        gltf.json["nodes"][0]["matrix"] = json!(matrix.as_flattened());
        let read = gltf.open().unwrap().scene().unwrap().nodes[0].placement.to_columns();
        assert!(
            read.as_flattened().iter().zip(matrix.as_flattened()).all(|(a, b)| (a - b).abs() < 1e-5),
            "{read:?}"
        );
    }
}

#[test]
fn buffers_by_every_kind_of_uri() {
    let (gltf, folder) = (Gltf::square(), tempfile::tempdir().unwrap());
    let path = folder.path().join("text under another name.glb");
    let data = format!(
        "data:application/octet-stream;base64,{}",
        base64::prelude::BASE64_STANDARD.encode(&gltf.binary)
    );
    save(&folder.path().join("sub/❤ a.bin"), &gltf.binary);
    save(&folder.path().join("100%25.bin"), &gltf.binary);
    for uri in [&data, "sub/%E2%9D%A4%20a.bin", "./sub/❤ a.bin", "sub\\❤ a.bin", "100%25.bin"] {
        gltf.save_text(&path, uri);
        save(&path, format!("\u{feff}\r\n{}", std::fs::read_to_string(&path).unwrap()));
        assert_eq!(Model::open(&path).unwrap().inspect().unwrap().area, 1.0, "{uri}");
    }
}

#[test]
fn buffers_outside_the_folder_are_refused() {
    let (gltf, folder) = (Gltf::square(), tempfile::tempdir().unwrap());
    let [path, outside] = ["model/a.gltf", "outside.bin"].map(|name| folder.path().join(name));
    save(&outside, &gltf.binary);
    let refusal = |uri: &str| {
        gltf.save_text(&path, uri);
        Model::open(&path).unwrap_err().to_string()
    };
    assert!(refusal("../outside.bin").contains("outside the model's folder"));
    assert!(refusal("%2E%2E%2Foutside.bin").contains("outside the model's folder"));
    assert!(refusal(outside.to_str().unwrap()).contains("relative paths"));
    assert!(refusal(&format!("file://{}", outside.display())).contains("relative paths"));
    assert!(refusal(".").contains("not an ordinary file"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.path().join("model/link.bin")).unwrap();
        assert!(refusal("link.bin").contains("outside the model's folder"));
    }
}

#[test]
fn only_real_images_come_from_a_sibling_folder() {
    let (mut gltf, folder) = (Gltf::square(), tempfile::tempdir().unwrap());
    let at = |name: &str| folder.path().join(name);
    save(&at("project/models/a.bin"), &gltf.binary);
    save(&at("project/textures/a.png"), png(255).bytes);
    save(&at("project/textures/notes.png"), "private");
    save(&at("far.png"), png(255).bytes);
    let uris = ["../textures/a.png", "../textures/notes.png", "../../far.png", "missing.png"];
    gltf.json["images"] = uris.iter().map(|uri| json!({ "uri": uri })).collect();
    gltf.save_text(&at("project/models/a.gltf"), "a.bin");
    let model = Model::open(at("project/models/a.gltf")).unwrap();
    let written = Gltf::of(&model);
    assert_eq!(written.view_data::<u8>(&written.json["images"][0]["bufferView"]), png(255).bytes);
    assert_eq!(written.json["bufferViews"].as_array().unwrap().len(), 3);
    assert_eq!(model.warnings().len(), 3);
    assert!(model.warnings().iter().zip(&uris[1..]).all(|(warning, uri)| warning.to_string().contains(uri)));
}

#[test]
fn a_scene_may_list_nodes_that_have_parents() {
    let mut gltf = Gltf::square();
    gltf.json["nodes"] = json!([{ "scale": [2, 2, 2], "children": [1] }, { "mesh": 0 }]);
    for (listed, area) in [(json!([1]), 1.0), (json!([1, 0, 0]), 4.0)] {
        gltf.json["scenes"][0]["nodes"] = listed;
        assert_eq!(gltf.open().unwrap().inspect().unwrap().area, area);
    }
}
