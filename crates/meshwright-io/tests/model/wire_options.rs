//! A wireframe's choice of edges, UV set and look, and the faces that files record for it.

use crate::fixture::*;
use meshwright::mesh::AuthoredEdges;
use meshwright::wireframe::Edges;
use meshwright::{Disc, FlatShape, Mesh, Wireframe};
use meshwright_io::scene::*;
use meshwright_io::{Model, WireLook, WireStyle};
use serde_json::{Value, json};

fn style(look: WireLook, uv_set: Option<u8>) -> WireStyle {
    WireStyle { look, uv_set, ..Default::default() }
}

/// Edits the model's GLB file.
fn wired(model: &Model, edges: Edges, style: WireStyle) -> Model {
    let mut model = open_bytes(&glb(model)).unwrap();
    model.wireframe(&Wireframe { edges: Some(edges), ..Default::default() }, &style).unwrap();
    model
}

fn first_mesh(model: &Model) -> Mesh {
    reread(model).meshes[0].parts[0].mesh.clone()
}

fn primitives(gltf: &Gltf) -> &[Value] {
    gltf.json["meshes"][0]["primitives"].as_array().unwrap()
}

/// How many lines each primitive has.
fn line_counts(model: &Model, edges: Edges) -> Vec<u64> {
    let gltf = Gltf::of(&wired(model, edges, style(WireLook::Lines, None)));
    assert!(primitives(&gltf).iter().all(|primitive| primitive["mode"] == 1));
    let count =
        |primitive: &Value| gltf.entry("accessors", &primitive["indices"])["count"].as_u64().unwrap() / 2;
    primitives(&gltf).iter().map(count).collect()
}

/// For each UV set of the first primitive, whether it holds labels.
fn label_sets(model: &Model) -> Vec<bool> {
    let gltf = Gltf::of(model);
    let sets = (0..).map_while(|set| primitives(&gltf)[0]["attributes"].get(format!("TEXCOORD_{set}")));
    sets.map(|accessor| gltf.entry("accessors", accessor)["name"] == "Meshwright wire labels").collect()
}

fn warnings(model: &Model) -> String {
    model.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn faces_survive_a_file_and_a_wireframe() {
    let mut mixed = grid(2, 2);
    mixed.merge(&Disc::new(1.0).mesh(&Default::default()).unwrap()).unwrap();
    mixed.merge(&character().meshes[0].parts[0].mesh).unwrap();
    for mesh in [grid(3, 1), mixed] {
        let model = plain(mesh.clone());
        assert_eq!(first_mesh(&model).authored_edges(), mesh.authored_edges());
        let scene = reread(&wired(&model, Edges::All, WireStyle::default()));
        let after = scene.meshes[0].parts.iter().flat_map(|part| part.mesh.authored_edges());
        assert!(after.eq(mesh.authored_edges().iter().take_while(|&&edges| edges != AuthoredEdges::UNKNOWN)));
    }
}

#[test]
fn a_record_of_faces_is_void_once_triangles_are_reordered() {
    let mut gltf = Gltf::of(&plain(grid(2, 2)));
    let accessor = gltf.primitive()["indices"].clone();
    let mut indices = gltf.data::<u16>(&accessor);
    indices[..3].rotate_left(1);
    gltf.primitive()["indices"] = gltf.accessor(&indices, gltf.entry("accessors", &accessor).clone()).into();
    assert_eq!(first_mesh(&gltf.open().unwrap()).authored_edges(), []);
    assert_eq!(line_counts(&gltf.open().unwrap(), Edges::Faces), [12]);
}

#[test]
fn the_ngon_encoding_names_faces() {
    let mut gltf = Gltf::square();
    gltf.primitive()["extensions"] = json!({ "FB_ngon_encoding": {} });
    assert_eq!(line_counts(&gltf.open().unwrap(), Edges::Faces), [4]);
    let two_triangles = json!({ "type": "SCALAR", "componentType": U8, "count": 6 });
    gltf.primitive()["indices"] = gltf.accessor(&[0_u8, 1, 2, 2, 3, 0], two_triangles).into();
    let labelled = wired(&gltf.open().unwrap(), Edges::Faces, WireStyle::default());
    assert_eq!(primitives(&Gltf::of(&labelled))[0].get("extensions"), None);
    assert_eq!(line_counts(&labelled, Edges::Faces), [5]);
}

#[test]
fn seams_between_primitives_are_not_boundaries() {
    let part = |x: f32| {
        let mut parts = grid(1, 1).into_parts();
        parts.positions.iter_mut().for_each(|position| position[0] += x);
        Part { mesh: Mesh::from_parts(parts).unwrap(), materials: vec![None] }
    };
    let mut scene = plain(grid(1, 1)).scene().unwrap().into_owned();
    scene.meshes[0].parts = vec![part(0.0), part(2.0)];
    let model = scene.into();
    assert_eq!(line_counts(&model, Edges::Boundary), [3, 3]);
    assert_eq!(line_counts(&model, Edges::Faces), [4, 3]);
}

#[test]
fn every_copy_of_a_skinned_vertex_lands_with_it() {
    let mut scene = character();
    (scene.nodes[0].morph_weights, scene.skins[0].inverse_binds) =
        (vec![], vec![Placement::default().to_columns(); 2]);
    let mut parts = scene.meshes[0].parts[0].mesh.clone().into_parts();
    (parts.skin[0][1].weights, parts.triangles) = ([0.5, 0.5, 0.0, 0.0], vec![[0, 1, 3], [1, 2, 3]]);
    scene.meshes[0].parts[0].mesh = Mesh::from_parts(parts).unwrap();
    let mut model = Model::from(scene);
    model.wireframe(&classic(), &WireStyle::default()).unwrap();

    let (scene, mut posed, mut landings) = (reread(&model), PosedVertices::default(), Vec::new());
    let pose = scene.pose(&scene.animations[0], 1.0);
    for Part { mesh, .. } in &scene.meshes[0].parts {
        pose.deform_into(&pose.copies().next().unwrap(), mesh, &mut posed);
        let copies =
            mesh.positions().iter().zip(&posed.positions).filter(|(rest, _)| **rest == [1.0, 0.0, 0.0]);
        landings.extend(copies.map(|(_, &landing)| landing));
    }
    assert_eq!(landings, [[1.0, 1.0, 0.0]; 2]);
}

#[test]
fn keeping_the_look_adds_only_a_uv_set() {
    let before = character();
    let model = wired(&before.clone().into(), Edges::Faces, style(WireLook::Keep, None));
    let mut after = reread(&model);
    let mut parts = after.meshes[0].parts[0].mesh.clone().into_parts();
    assert_eq!(parts.uvs.pop().map(|labels| labels.len()), Some(4));
    after.meshes[0].parts[0].mesh = Mesh::from_parts(parts).unwrap();
    assert_eq!(after, reread(&before.into()));
    assert!(warnings(&model).contains("UV set 2: Bevy drops it"));
    assert_eq!(warnings(&wired(&plain(grid(1, 1)), Edges::Faces, style(WireLook::Keep, None))), "");
}

#[test]
fn running_again_replaces_the_labels_and_never_the_models_own_uvs() {
    let mut model = plain(grid(2, 2));
    let (labels, own) = (true, false);
    let steps: [(_, _, &[bool]); 6] = [
        (WireLook::Keep, None, &[own, labels]),
        (WireLook::Keep, Some(3), &[own, labels, labels, labels]),
        (WireLook::Keep, None, &[own, labels]),
        (WireLook::Wire, None, &[labels, own]),
        (WireLook::Keep, None, &[labels, own]),
        (WireLook::Wire, None, &[labels, own]),
    ];
    for (look, uv_set, expected) in steps {
        model = wired(&model, Edges::Faces, style(look, uv_set));
        assert_eq!(label_sets(&model), expected);
        assert_eq!(first_mesh(&model).uv_sets()[usize::from(expected[0])], grid(2, 2).uvs());
    }
    let through_a_scene = wired(&reread(&model).into(), Edges::All, WireStyle::default());
    assert_eq!((label_sets(&through_a_scene), reread(&through_a_scene).images.len()), (vec![labels, own], 1));
    let refusal = model.wireframe(&Wireframe::default(), &style(WireLook::Keep, Some(1))).unwrap_err();
    assert!(refusal.to_string().contains("`uv_set` 1 holds the model's own UVs"), "{refusal}");
}

#[test]
fn lines_keep_the_vertices_with_their_skin_and_morphs() {
    let model = Model::from(character());
    let (before, after) =
        (Gltf::of(&model), Gltf::of(&wired(&model, Edges::All, style(WireLook::Lines, None))));
    for (old, new) in primitives(&before).iter().zip(primitives(&after)) {
        for (old, new) in [(&old["attributes"], &new["attributes"]), (&old["targets"][0], &new["targets"][0])]
        {
            for (name, accessor) in old.as_object().unwrap() {
                assert_eq!(after.data::<u8>(&new[name]), before.data::<u8>(accessor), "{name}");
            }
        }
    }
    let indices: Vec<_> =
        primitives(&after).iter().map(|lines| after.data::<[u16; 2]>(&lines["indices"])).collect();
    assert_eq!(indices, [vec![[0, 1], [1, 2], [2, 0]], vec![[2, 3], [3, 0]]]);
    assert_eq!(after.json["nodes"], before.json["nodes"]);
    assert_eq!(after.open().unwrap().scene().unwrap().animations, character().animations);
}

#[test]
fn a_solid_fill_is_opaque() {
    let red_on_white =
        WireStyle { color: Some([1.0, 0.0, 0.0, 1.0]), fill: Some([1.0; 4]), ..Default::default() };
    let scene = reread(&wired(&plain(grid(1, 1)), Edges::Faces, red_on_white));
    assert_eq!((scene.materials[0].color, scene.materials[0].alpha_mode), ([1.0; 4], AlphaMode::Opaque));
    let texture = image::load_from_memory(&scene.images[0].bytes).unwrap().into_rgba8();
    let middle = texture.height() / 2;
    assert_eq!([texture[(0, middle)].0, texture[(middle / 2, middle)].0], [[255, 0, 0, 255], [255; 4]]);
}
