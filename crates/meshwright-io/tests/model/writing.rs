use crate::fixture::*;
use meshwright::{Flag, Mesh, Sway};
use meshwright_io::Model;
use meshwright_io::scene::*;
use serde_json::json;

/// The names and text of the files for an OBJ.
fn obj_files(model: &Model) -> Vec<(String, String)> {
    let outputs = model.encode("out.OBJ").unwrap();
    outputs
        .files()
        .map(|(path, bytes)| (path.display().to_string(), String::from_utf8_lossy(bytes).into()))
        .collect()
}

fn lines<'a>(text: &'a str, keyword: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(keyword)?.strip_prefix(' ')).collect()
}

#[test]
fn a_whole_scene_survives_both_forms_of_gltf() {
    let mut scene = character();
    scene.nodes[0].instances =
        vec![Placement::default(), Placement { scale: [2.0; 3], ..Default::default() }];
    scene.materials[0].texture = Some(Texture {
        uv_set: 1,
        wrap: [Wrap::Mirror, Wrap::Clamp],
        uv_transform: [[2.0, 0.0], [0.0, -1.0], [0.5, 0.25]],
        image: 0,
    });
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.glb", "new/50% ❤ #1.GLTF"] {
        let path = folder.path().join(name);
        Model::from(scene.clone()).encode(&path).unwrap().write().unwrap();
        assert_eq!(*Model::open(path).unwrap().scene().unwrap(), scene);
    }
    let text = std::fs::read_to_string(folder.path().join("new/50% ❤ #1.GLTF")).unwrap();
    assert!(text.contains("\"50%25%20%E2%9D%A4%20_1.bin\"") && text.contains(".png\""), "{text}");
}

#[test]
fn indices_widen_past_65535_vertices() {
    for (mesh, vertices, component) in [(grid(254, 256), 65_535, U16), (grid(256, 256), 66_049, U32)] {
        let gltf = Gltf::of(&plain(mesh));
        let primitive = &gltf.json["meshes"][0]["primitives"][0];
        assert_eq!(gltf.entry("accessors", &primitive["attributes"]["POSITION"])["count"], vertices);
        assert_eq!(gltf.entry("accessors", &primitive["indices"])["componentType"], component);
    }
}

#[test]
fn an_empty_mesh_leaves_no_empty_lists() {
    let model = plain(Mesh::new());
    let gltf = Gltf::of(&model);
    assert_eq!(gltf.json["nodes"], json!([{ "name": "mesh" }]));
    assert!(
        ["meshes", "accessors", "bufferViews", "buffers"].iter().all(|list| gltf.json.get(list).is_none())
    );
    assert_eq!(model.inspect().unwrap().bounds, None);
}

#[test]
fn a_baked_loop_ends_where_it_starts() {
    let motion = Sway::default().bake(&Flag::default(), 8).unwrap();
    let targets = motion.mesh.morph_targets().len();
    let scene = reread(&Scene::from_morph_loop("banner", motion, Material::default(), None).into());
    let channel = &scene.animations[0].channels[0];
    assert_eq!(channel.times, [0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0]);
    let keys: Vec<_> = channel.values.chunks(targets).collect();
    assert!(keys.len() == 9 && keys[0] == keys[8] && keys[0] != keys[1]);
    assert!(keys.iter().all(|key| key.iter().sum::<f32>() == 1.0));
}

#[test]
fn a_texture_without_uvs_is_refused() {
    let mesh = Gltf::square().open().unwrap().scene().unwrap().meshes[0].parts[0].mesh.clone();
    let model = Model::from(Scene::from_mesh("", mesh, Material::default(), Some(png(255))));
    assert!(model.encode("a.glb").unwrap_err().to_string().contains("needs UV set 0"));
}

#[test]
fn obj_is_in_world_space_with_v_up_and_says_what_it_lost() {
    let model = Model::from(character());
    let [(image, _), (library, mtl), (_, obj)] = &obj_files(&model)[..] else { panic!() };
    assert_eq!(lines(obj, "mtllib"), [library]);
    assert_eq!(lines(mtl, "map_Kd"), [image]);
    assert!(lines(obj, "v")[2].starts_with("2.0 3.0 3.0 "));
    assert_eq!(lines(obj, "vt")[0], "0.125 0.75");
    assert_eq!(lines(obj, "usemtl"), ["skin", "cloak"]);
    assert_eq!(lines(obj, "f"), ["1/1/1 2/2/2 3/3/3", "1/1/1 3/3/3 4/4/4"]);
    let warning = model.encode("a.obj").unwrap().warnings()[0].to_string();
    assert!(["animations", "skins", "morph targets", "UV sets"].iter().all(|lost| warning.contains(lost)));
}

#[test]
fn obj_copies_instances_and_keeps_mirrored_fronts() {
    let mut gltf = Gltf::square();
    gltf.json["nodes"] = json!([{ "mesh": 0, "children": [1] }, { "mesh": 0, "scale": [-1, 1, 1] }]);
    let (_, obj) = obj_files(&gltf.open().unwrap()).pop().unwrap();
    assert_eq!(lines(&obj, "f"), ["1 2 3", "1 3 4", "5 7 6", "5 8 7"]);
}

#[test]
fn names_cannot_add_obj_statements() {
    let name = "x\nv 9 9 9\rmap_Kd secret\\";
    let material = Material { name: name.into(), ..Default::default() };
    let files = obj_files(&Scene::from_mesh(name, grid(1, 1), material, None).into());
    assert_eq!(lines(&files[0].1, "newmtl"), ["x_v_9_9_9_map_Kd_secret_"]);
    assert_eq!(lines(&files[1].1, "o"), ["x_v_9_9_9_map_Kd_secret_"]);
    assert_eq!(lines(&files[1].1, "v").len(), 4);
}

#[test]
fn a_wireframe_goes_to_obj_with_its_labels_and_lines() {
    let mut model = Model::from(character());
    model.wireframe(&classic(), &Default::default()).unwrap();
    let [(image, _), (_, mtl), (_, obj)] = &obj_files(&model)[..] else { panic!() };
    assert_eq!(lines(obj, "vt"), ["0.5 0.75", "0.5 0.25", "1.0 0.5"].repeat(2));
    assert_eq!(lines(mtl, "map_d"), [&format!("-clamp on {image}"); 2]);
}
