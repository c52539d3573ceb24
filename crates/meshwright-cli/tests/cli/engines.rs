//! `--for` and `for`.

use crate::Folder;

const TRIANGLE: &str = "shape = \"triangle\"\ncorners = [[0, 0], [1, 0], [0, 2]]\nplane = \"xz\"";

#[test]
fn only_unity_needs_half_a_turn() {
    let folder = Folder::new();
    let shape = "shape triangle --corners 0,0,1,0,0,2";
    for engine in ["godot", "bevy", "three"] {
        folder.run(&format!("{shape} --plane xz --for {engine} -o a.glb")).success();
        folder.has_bounds("a.glb", [0.0, 0.0, -2.0], [1.0, 0.0, 0.0]);
    }
    // Unity's importers mirror X, after which right is +X and forward +Z.
    folder.run(&format!("{shape} --plane xz --for unity -o a.fbx")).success();
    folder.has_bounds("a.fbx", [-1.0, 0.0, 0.0], [0.0, 0.0, 2.0]);
    folder.run(&format!("{shape} --for unity -o a.glb")).success();
    assert_eq!(folder.mesh("a.glb").normals()[0], [0.0, 0.0, -1.0]);
}

#[test]
fn a_flags_motion_turns_with_it() {
    let folder = Folder::new();
    folder.run("flag --columns 2 --rows 2 -o plain.glb").success();
    folder.run("flag --columns 2 --rows 2 --for unity -o turned.glb").success();
    let [plain, turned] =
        ["plain.glb", "turned.glb"].map(|name| folder.mesh(name).morph_targets()[3].positions.clone());
    assert!(plain.iter().any(|change| change[2] != 0.0));
    assert_eq!(plain.iter().map(|&[x, y, z]| [-x, y, -z]).collect::<Vec<_>>(), turned);
}

#[test]
fn a_recipe_turns_each_generated_mesh_once_and_no_model() {
    let folder = Folder::new();
    folder.run("shape triangle --corners 0,0,1,0,0,2 --plane xz -o model.glb").success();
    folder.build(&format!(
        r#"for = "unity"
        [meshes]
        merged = {{ merge = [{{ mesh = "part", translate = [0, 0, -1] }}], outputs = ["merged.glb"] }}
        model = {{ model = "model.glb", operations = ["flatten"], outputs = ["copy.glb"] }}
        [meshes.part]
        {TRIANGLE}
        for = "bevy"
        outputs = ["part.glb"]
        [meshes.wire]
        {TRIANGLE}
        operations = ["wireframe"]
        outputs = ["wire.glb"]"#
    ));
    folder.has_bounds("merged.glb", [-1.0, 0.0, 1.0], [0.0, 0.0, 3.0]);
    folder.has_bounds("wire.glb", [-1.0, 0.0, 0.0], [0.0, 0.0, 2.0]);
    ["copy.glb", "part.glb"]
        .iter()
        .for_each(|name| folder.has_bounds(name, [0.0, 0.0, -2.0], [1.0, 0.0, 0.0]));
}
