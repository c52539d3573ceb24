//! Writing the formats other than glTF, and changes to a whole model.

use crate::artists::{authored_count, scene_of};
use crate::fixture::*;
use meshwright::{Transform, degrees};
use meshwright_io::scene::{Node, PosedVertices};
use meshwright_io::{Error, Model, Scene};
use serde_json::json;
use std::fs;

fn through(model: &Model, name: &str) -> Model {
    let folder = tempfile::tempdir().unwrap();
    model.encode(folder.path().join(name)).unwrap().write().unwrap();
    Model::open(folder.path().join(name)).unwrap()
}

/// The corners of every triangle, in tenths of a millimetre, a second into the first animation if `moving`.
fn corners(model: &Model, moving: bool) -> Vec<[i64; 3]> {
    let scene = model.scene().unwrap();
    let pose = if moving { scene.pose(&scene.animations[0], 1.0) } else { scene.rest_pose() };
    let (mut posed, mut corners) = (PosedVertices::default(), Vec::new());
    for copy in pose.copies() {
        for part in &scene.meshes[copy.mesh].parts {
            pose.deform_into(&copy, &part.mesh, &mut posed);
            let placed =
                part.mesh.triangles().as_flattened().iter().map(|&vertex| posed.positions[vertex as usize]);
            corners.extend(placed.map(|position| position.map(|axis| (axis * 1e4).round() as i64)));
        }
    }
    corners
}

#[test]
fn fbx_refuses_motion_and_takes_a_still_pose() {
    let mut model = Model::from(character());
    let refusal = model.encode("a.fbx").unwrap_err();
    assert!(matches!(&refusal, Error::InFile { cause, .. } if matches!(**cause, Error::Moves)));
    assert!(refusal.to_string().contains(".glb"));
    let at_rest = corners(&model, false);
    model.hold_still().unwrap();
    let again = through(&model, "a.fbx");
    assert_eq!(corners(&again, false), at_rest);
    let (scene, source) = (again.scene().unwrap(), character());
    let (part, original) = (&scene.meshes[0].parts[0], &source.meshes[0].parts[0].mesh);
    assert_eq!(part.mesh.uv_sets(), original.uv_sets());
    assert!((part.mesh.color_sets()[0][0][0] - 0.125).abs() < 1e-5);
    assert_eq!(scene.materials.iter().map(|material| &material.name).collect::<Vec<_>>(), ["skin", "cloak"]);
    assert_eq!((part.materials.len(), &scene.images[0].bytes), (2, &source.images[0].bytes));
}

#[test]
fn a_transform_moves_a_rig_and_loses_nothing() {
    let transform =
        Transform { scale: [2.0; 3], rotate: [0.0, 90.0, 0.0].map(degrees), translate: [0.0, 1.0, 0.0] };
    for mut model in [Model::from(character()), through(&character().into(), "a.glb")] {
        let expected: Vec<_> =
            corners(&model, true).iter().map(|[x, y, z]| [2 * z, 2 * y + 10_000, -2 * x]).collect();
        let meshes = model.scene().unwrap().meshes.clone();
        model.transform(&transform).unwrap();
        assert_eq!(corners(&model, true), expected);
        assert_eq!(model.scene().unwrap().meshes, meshes);
    }
}

#[test]
fn scenes_that_share_nodes_all_move() {
    let mut gltf = Gltf::square();
    gltf.json["nodes"] = json!([{ "mesh": 0 }, { "mesh": 0 }]);
    gltf.json["scenes"] = json!([{ "nodes": [0, 1] }, { "nodes": [1] }]);
    let mut model = gltf.open().unwrap();
    model.transform(&Transform { scale: [3.0; 3], ..Default::default() }).unwrap();
    let mut moved = Gltf::of(&model);
    for (scene, area) in [(0, 18.0), (1, 9.0)] {
        moved.json["scene"] = scene.into();
        assert_eq!(moved.open().unwrap().inspect().unwrap().area, area);
    }
}

#[test]
fn an_artists_faces_survive_where_any_reader_cuts_them_right() {
    let text = "v 0 0 0\nv 2 0 0\nv 3 1 0\nv 2 2 0\nv 0 2 0\nv 1 1 0\nf 1 2 3 4 5\nf 1 2 5 6\nf 1 2 3";
    let source = crate::artists::open_files(&[("a.obj", text.as_bytes())]).unwrap();
    for name in ["b.obj", "b.fbx", "b.ply"] {
        let again = through(&source, name);
        assert_eq!(authored_count(&again.scene().unwrap().meshes[0].parts[0].mesh), 12, "{name}");
        assert_eq!(again.inspect().unwrap().area, source.inspect().unwrap().area);
    }
}

#[test]
fn a_face_too_large_to_keep_is_cut_up_and_the_next_is_kept() {
    let mut text: String = (0..600).map(|x| format!("v {x} {} 0\n", x * x)).collect();
    text += &format!("f{}\nf 1 2 3 4", (1..=600).map(|corner| format!(" {corner}")).collect::<String>());
    let outputs = crate::artists::open_files(&[("a.obj", text.as_bytes())]).unwrap().encode("b.obj").unwrap();
    let written = String::from_utf8_lossy(outputs.files().last().unwrap().1);
    let sizes = written.lines().filter_map(|line| Some(line.strip_prefix("f ")?.split(' ').count()));
    assert!(sizes.eq([3; 598].into_iter().chain([4])));
}

#[test]
fn names_stay_text_and_losses_are_listed() {
    let mut scene = character();
    scene.nodes[0].name = "a\nf 1 2 3\0\u{1}Model".into();
    scene.materials[0].name = "b\r\nmap_Kd /secret".into();
    let mut model = Model::from(scene);
    for (name, lost) in [("a.obj", "skins"), ("a.ply", "further UV"), ("a.stl", "vertex colours")] {
        assert!(model.encode(name).unwrap().warnings()[0].to_string().contains(lost), "{name}");
    }
    model.hold_still().unwrap();
    for name in ["a.obj", "a.fbx", "a\nelement x 9.ply", "a.stl"] {
        let again = through(&model, name);
        assert_eq!((again.inspect().unwrap().triangles, again.warnings()), (2, &[][..]), "{name}");
    }
}

#[test]
fn a_side_file_replaces_only_that_of_the_earlier_output() {
    for (name, side) in [("out.gltf", "out.bin"), ("out.obj", "out.mtl"), ("out.obj", "out.obj.0.png")] {
        let folder = tempfile::tempdir().unwrap();
        save(&folder.path().join(side), "precious");
        for _ in 0..3 {
            Model::from(character()).encode(folder.path().join(name)).unwrap().write().unwrap();
            assert_eq!(fs::read(folder.path().join(side)).unwrap(), b"precious");
            assert_eq!(Model::open(folder.path().join(name)).unwrap().source_files().len(), 3);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
        }
    }
}

#[test]
fn a_broken_scene_is_an_error_in_every_format() {
    let breaks: [fn(&mut Scene); 9] = [
        |scene| scene.roots.push(9),
        |scene| scene.nodes[0].mesh = Some(9),
        |scene| scene.nodes[0].skin = Some(9),
        |scene| scene.nodes[2].children.push(1),
        |scene| scene.nodes.push(Node { children: vec![2], ..Default::default() }),
        |scene| scene.nodes[1].placement.scale[0] = f32::NAN,
        |scene| scene.meshes[0].parts[0].materials[0] = Some(9),
        |scene| scene.images.clear(),
        |scene| scene.animations[0].channels[0].values.truncate(5),
    ];
    for spoil in breaks {
        let mut scene = character();
        spoil(&mut scene);
        let model = Model::from(scene);
        assert!(model.inspect().is_err());
        assert!(
            meshwright_io::Format::ALL
                .iter()
                .all(|format| model.encode(format!("a.{}", format.extension())).is_err())
        );
    }
}

#[test]
fn a_flipped_face_without_normals_is_found() {
    let model = Model::from(scene_of(
        "a.obj",
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 3 4",
    ));
    let report = model.inspect().unwrap();
    assert_eq!((report.faults.miswound_edges, report.faults.open_edges), (3, 0));
    assert_eq!(report.missing_attributes, ["NORMAL", "TEXCOORD_0"]);
}

#[test]
fn meshopt_views_come_out_plain() {
    use meshoptimizer_rs::codec::{VertexEncoding, encode_vertex_buffer};
    let mut gltf = Gltf::square();
    let packed = encode_vertex_buffer(
        bytemuck::cast_slice(&SQUARE),
        4,
        12,
        VertexEncoding::default(),
        &mut Default::default(),
    );
    let view = gltf.view(&packed.unwrap());
    let mut extension = gltf.json["bufferViews"].as_array_mut().unwrap().remove(view);
    extension.as_object_mut().unwrap().extend(
        [("count", json!(4)), ("byteStride", json!(12)), ("mode", json!("ATTRIBUTES"))]
            .map(|(key, value)| (key.into(), value)),
    );
    let name = "KHR_meshopt_compression";
    let fallback =
        gltf.push("buffers", json!({ "byteLength": 48, "extensions": { name: { "fallback": true } } }));
    gltf.json["bufferViews"][0] =
        json!({ "buffer": fallback, "byteLength": 48, "extensions": { name: extension } });
    gltf.json["extensionsRequired"] = json!([name]);
    let plain = Gltf::of(&gltf.open().unwrap());
    assert_eq!(plain.data::<f32>(&json!(0)), SQUARE);
    assert!(!plain.json.to_string().contains("meshopt"));

    gltf.json["bufferViews"][0]["extensions"][name]["count"] = json!(4_000_000_000_u64);
    assert!(gltf.open().unwrap_err().to_string().contains("far more data"));
}
