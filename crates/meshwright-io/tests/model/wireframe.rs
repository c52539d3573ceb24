use crate::fixture::*;
use meshwright::{Mesh, Wireframe};
use meshwright_io::scene::*;
use meshwright_io::{Model, WireStyle};
use serde_json::json;

fn wired(mut model: Model) -> Model {
    model.wireframe(&classic(), &WireStyle::default()).unwrap();
    model
}

fn edited(gltf: &Gltf) -> Gltf {
    Gltf::of(&wired(gltf.open().unwrap()))
}

/// The square's per-vertex `data` at each corner of its triangles.
fn at_corners<T: Copy>(data: [T; 4]) -> [T; 6] {
    SQUARE_INDICES.map(|vertex| data[usize::from(vertex)])
}

#[test]
fn splitting_21846_triangles_needs_32_bit_indices() {
    let report = open_bytes(&glb(&wired(plain(grid(33, 331))))).unwrap().inspect().unwrap();
    assert_eq!((report.triangles, report.vertices, report.index_bits), (21_846, 65_538, Some(32)));
    assert!((report.area - 4.0).abs() < 1e-6);
}

#[test]
fn a_skinned_textured_two_material_model_keeps_everything() {
    let before = character();
    let after = reread(&wired(open_bytes(&glb(&before.clone().into())).unwrap()));
    assert_eq!(
        (&after.nodes, &after.skins, &after.animations),
        (&before.nodes, &before.skins, &before.animations)
    );
    let original = &before.meshes[0].parts[0].mesh;
    assert_eq!(after.meshes[0].parts.len(), 2);
    for (slot, part) in after.meshes[0].parts.iter().enumerate() {
        let mut expected =
            original.remapped(&original.triangles()[slot], vec![[0, 1, 2]; 2]).unwrap().into_parts();
        (expected.triangles, expected.submesh_breaks) = (vec![[0, 1, 2]], vec![]);
        expected.uvs.insert(0, vec![[0.5, 0.25], [0.5, 0.75], [1.0, 0.5]]);
        assert_eq!(part.mesh, Mesh::from_parts(expected).unwrap());
        assert_eq!(part.materials, [Some(slot)]);
        let material = &after.materials[slot];
        assert_eq!((&material.name, material.alpha_mode), (&before.materials[slot].name, AlphaMode::Blend));
        assert_eq!(material.texture, Some(Texture { wrap: [Wrap::Clamp; 2], ..Texture::new(0) }));
    }
    let lines = image::load_from_memory(&after.images[0].bytes).unwrap().into_rgba8();
    let middle = lines.height() / 2;
    assert_eq!(
        [lines[(middle, middle)].0, lines[(middle * 4 / 3, middle)].0],
        [[255; 4], [255, 255, 255, 0]]
    );
}

#[test]
fn attributes_keep_their_component_types() {
    let mut gltf = Gltf::square();
    gltf.attribute(
        "_ID",
        &[5_u8, 6, 7, 8],
        json!({ "type": "SCALAR", "componentType": U8, "count": 4, "min": [0], "max": [9] }),
    );
    let uvs = [[1_u16, 2], [3, 4], [5, 6], [7, 8]];
    gltf.attribute(
        "TEXCOORD_0",
        &uvs,
        json!({ "type": "VEC2", "componentType": U16, "count": 4, "normalized": true }),
    );
    let (indices, values) = (gltf.view(&[2_u8]), gltf.view(&[0.5_f32, 0.25]));
    let sparse = json!({ "count": 1, "indices": { "bufferView": indices, "componentType": U8 }, "values": { "bufferView": values } });
    let morph =
        gltf.push("accessors", json!({ "type": "VEC2", "componentType": F32, "count": 4, "sparse": sparse }));
    gltf.primitive()["targets"] = json!([{ "TEXCOORD_0": morph }]);

    let after = edited(&gltf);
    let primitive = &after.json["meshes"][0]["primitives"][0];
    let names: Vec<_> = primitive["attributes"].as_object().unwrap().keys().collect();
    assert_eq!(names, ["_ID", "POSITION", "TEXCOORD_0", "TEXCOORD_1"], "sets are listed in order");
    let [ids, moved] = ["_ID", "TEXCOORD_1"].map(|name| &primitive["attributes"][name]);
    assert_eq!(after.data::<u32>(ids), at_corners([5, 6, 7, 8]), "each byte is padded to four");
    assert_eq!(
        [&after.entry("accessors", ids)["min"], &after.entry("accessors", ids)["max"]],
        [&json!([5]), &json!([8])]
    );
    assert_eq!(after.data::<[u16; 2]>(moved), at_corners(uvs));
    assert_eq!(after.entry("accessors", moved)["normalized"], true);
    let sparse = &after.entry("accessors", &primitive["targets"][0]["TEXCOORD_1"])["sparse"];
    assert_eq!(after.view_data::<u32>(&sparse["indices"]["bufferView"]), [0, 2, 4]);
    assert_eq!(after.view_data::<f32>(&sparse["values"]["bufferView"]), [0.0, 0.0, 0.5, 0.25, 0.5, 0.25]);
}

#[test]
fn textures_follow_their_uv_sets_once() {
    let mut gltf = Gltf::of(&character().into());
    let transform = |set: u32| json!({ "KHR_texture_transform": { "texCoord": set } });
    gltf.json["materials"][0]["normalTexture"] = json!({ "index": 0, "extensions": transform(1) });
    gltf.json["materials"][0]["extensions"] =
        json!({ "KHR_materials_clearcoat": { "clearcoatTexture": { "index": 0, "texCoord": 1 } } });
    let once = wired(gltf.open().unwrap());
    let twice = wired(open_bytes(&glb(&once)).unwrap());
    for model in [&once, &twice] {
        let material = &Gltf::of(model).json["materials"][0];
        assert_eq!(
            material["normalTexture"],
            json!({ "index": 0, "texCoord": 1, "extensions": transform(2) })
        );
        assert_eq!(
            material["extensions"],
            json!({ "KHR_materials_clearcoat": { "clearcoatTexture": { "index": 0, "texCoord": 2 } } })
        );
    }
    assert_eq!(reread(&twice), reread(&once));
    assert_eq!(Gltf::of(&twice).binary.len(), Gltf::of(&once).binary.len());
}

#[test]
fn lines_keep_their_data_and_material() {
    let mut gltf = Gltf::square();
    gltf.json["materials"] = json!([{ "name": "shared" }, { "name": "variant" }]);
    let variants = json!({ "KHR_materials_variants": { "mappings": [{ "material": 1, "variants": [0] }] } });
    gltf.json["meshes"][0]["primitives"] = json!([
        { "attributes": { "POSITION": 0 }, "mode": 1, "material": 0 },
        { "attributes": { "POSITION": 0 }, "indices": 1, "material": 0, "extensions": variants, "extras": [] },
    ]);
    let after = edited(&gltf);
    let [lines, surface] = [0, 1].map(|at| &after.json["meshes"][0]["primitives"][at]);
    assert_eq!(*lines, json!({ "attributes": { "POSITION": 0 }, "mode": 1, "material": 2 }));
    assert_eq!(after.data::<f32>(&json!(0)), SQUARE);
    assert_eq!(after.json["materials"][2], json!({ "name": "shared" }));
    assert_eq!(
        [&surface["material"], &surface["extensions"], &surface["extras"]],
        [&json!(0), &variants, &json!([])]
    );
    assert!((0..2).all(|slot| after.json["materials"][slot]["pbrMetallicRoughness"]["baseColorTexture"].is_object()));
}

#[test]
fn shared_data_stays_shared_and_replaced_data_goes() {
    let mut gltf = Gltf::square();
    gltf.push("meshes", gltf.json["meshes"][0].clone());
    // An accessor that shares the positions' view, and outlives them.
    let survivor =
        json!({ "type": "VEC3", "componentType": F32, "count": 1, "bufferView": 0, "byteOffset": 12 });
    let survivor = gltf.push("accessors", survivor);
    gltf.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        survivor.into();
    let after = edited(&gltf);
    assert_eq!(after.json["meshes"][0], after.json["meshes"][1]);
    let moved = &after.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"];
    assert_eq!(after.data::<f32>(moved), [1.0, 0.0, 0.0]);
    let image = after.view_data::<u8>(&after.json["images"][0]["bufferView"]).len().next_multiple_of(4);
    assert_eq!(after.binary.len() - image, 6 * (12 + 8 + 2) + 12);
}

#[test]
fn indices_in_unknown_extensions_stay_right() {
    let mut gltf = Gltf::square();
    let accessor = gltf.accessor(&[7_u32], json!({ "type": "SCALAR", "componentType": U32, "count": 1 }));
    let extension = json!({ "ACME_data": { "accessor": accessor, "blob": gltf.view(&[8_u32]) } });
    gltf.json["extensions"] = extension.clone();
    let after = edited(&gltf);
    assert_eq!(after.json["extensions"], extension);
    assert_eq!(after.data::<u32>(&extension["ACME_data"]["accessor"]), [7]);
    assert_eq!(after.view_data::<u32>(&extension["ACME_data"]["blob"]), [8]);
    assert_eq!(after.open().unwrap().inspect().unwrap().area, 1.0);
}

#[test]
fn faint_vertex_colours_do_not_hide_the_wires() {
    let mut gltf = Gltf::square();
    let colors = [[1.0_f32, 0.0, 0.0, 0.0]; 4];
    gltf.attribute("COLOR_0", &colors, json!({ "type": "VEC4", "componentType": F32, "count": 4 }));
    let scene = reread(&wired(wired(gltf.open().unwrap())));
    assert_eq!(scene.meshes[0].parts[0].mesh.color_sets(), [[[1.0; 4]; 6], at_corners(colors)]);
}

#[test]
fn a_texture_of_your_own_keeps_its_colours() {
    for (alpha, mode) in [(255, AlphaMode::Opaque), (100, AlphaMode::Blend)] {
        let mut model = wired(plain(grid(1, 1)));
        model
            .wireframe(&Wireframe::default(), &WireStyle { texture: Some(png(alpha)), ..Default::default() })
            .unwrap();
        let scene = reread(&model);
        assert_eq!((scene.materials[0].color, scene.materials[0].alpha_mode), ([1.0; 4], mode));
        assert!(scene.images.iter().map(|image| &image.bytes).eq([&png(alpha).bytes]));
    }
}

#[test]
fn no_animation_points_into_a_replaced_texture() {
    let mut gltf = Gltf::of(&character().into());
    let mut scroll = gltf.json["animations"][0].clone();
    let pointer =
        "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/offset";
    scroll["channels"][0]["target"] =
        json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": pointer } } });
    gltf.push("animations", scroll);
    let model = wired(gltf.open().unwrap());
    assert_eq!(reread(&model).animations, character().animations);
    assert!(model.warnings()[0].to_string().contains("animations of the base colour"));
}
