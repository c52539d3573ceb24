//! `indicator` and `hit`, and the shapes and files that they take.

use crate::Folder;
use meshwright_io::scene::AlphaMode;
use serde_json::{Value, json};

impl Folder {
    fn hits(&self, options: &str, targets: Value) -> Vec<(bool, f64)> {
        self.write("targets.json", targets.to_string());
        let printed: Vec<Value> =
            serde_json::from_str(&self.prints(&format!("hit {options} --targets targets.json"))).unwrap();
        printed
            .iter()
            .map(|row| (row["hit"].as_bool().unwrap(), row["distance"].as_f64().unwrap_or(f64::INFINITY)))
            .collect()
    }

    #[track_caller]
    fn has_area(&self, name: &str, expected: f64) {
        let area = self.mesh(name).area();
        assert!((area - expected).abs() < 1e-4 * expected, "{name} has area {area}, not {expected}");
    }
}

#[test]
fn hit_prints_a_verdict_and_a_distance_for_each_target() {
    let folder = Folder::new();
    let targets = json!([
        { "position": [-4, 0, 2] },
        { "position": [-9.5, 0, 2], "radius": 0.5, "name": "orc" },
        { "position": [3, 0, 2], "radius": 1 },
        { "position": [-4, 3, 2] },
    ]);
    let verdicts = folder.hits(
        "lane --length 8 --width 2 --at -1,0,2 --yaw 90 --above 2 --lift 5 --color red",
        targets.clone(),
    );
    assert_eq!(verdicts, [(true, -1.0), (true, 0.5), (false, 4.0), (false, -1.0)]);
    assert_eq!(folder.hits("cone --angle 0", targets)[0], (false, f64::INFINITY));
    assert_eq!(folder.hits("disc", json!([])), []);
}

#[test]
fn walls_cut_the_picture_and_the_hits_alike() {
    let folder = Folder::new();
    folder.write("walls.json", "\u{feff}// a fence\r\n[[[-5, -5], [5, -5],],]");
    let options = "disc --radius 10 --tolerance 1e-4 --walls walls.json";
    folder.run(&format!("indicator {options} -o disc.glb")).success();
    folder.has_area("disc.glb", 260.619443);
    let verdicts = folder.hits(options, json!([{ "position": [0, 0, -7] }, { "position": [7, 0, -6] }]));
    assert_eq!([verdicts[0].0, verdicts[1].0], [false, true]);
}

#[test]
fn a_recipe_lists_every_kind_of_wall_as_a_file_does() {
    let folder = Folder::new();
    let walls = json!([[[0, -3], [3, -3]], { "polygon": [[-4, 0], [-2, 0], [-2, 2]] }, { "center": [1, 4], "radius": 0.5 }]);
    let mesh = json!({ "indicator": "disc", "radius": 6, "walls": walls, "outputs": ["listed.glb"] });
    folder.write("r.json", json!({ "version": 1, "meshes": { "disc": mesh } }).to_string());
    folder.write("walls.json", walls.to_string());
    folder.run("build r.json").success();
    folder.run("indicator disc --radius 6 --walls walls.json -o file.glb").success();
    assert!(folder.read("listed.glb") == folder.read("file.glb"));
    let hidden =
        json!([{ "position": [2, 0, -5] }, { "position": [-4, 0, 1] }, { "position": [1.3, 0, 5.2] }]);
    assert!(folder.hits("disc --radius 6 --walls walls.json", hidden).iter().all(|verdict| !verdict.0));
}

#[test]
fn a_cone_is_placed_in_its_vertices() {
    let folder = Folder::new();
    folder.run("indicator cone --radius 2 --angle 180 --at 1,2,3 --yaw -90 -o cone.glb").success();
    folder.has_bounds("cone.glb", [1.0, 2.0, 1.0], [3.0, 2.0, 5.0]);
    let material = &folder.scene("cone.glb").materials[0];
    assert!(material.unlit && material.alpha_mode == AlphaMode::Blend);
}

#[test]
fn terrain_comes_from_a_file_or_another_mesh() {
    let folder = Folder::new();
    folder.build(
        r#"
        [meshes.draped]
        indicator = "disc"
        radius = 2
        tolerance = 1e-5
        terrain = { mesh = "ridge" }
        outputs = ["recipe.glb"]

        [meshes.ridge]
        vertices = [[-3, -2, -3], [-3, -2, 3], [0, 1, -3], [0, 1, 3], [3, -2, -3], [3, -2, 3]]
        triangles = [[0, 1, 2], [2, 1, 3], [2, 3, 4], [4, 3, 5]]
        outputs = ["ridge.glb"]"#,
    );
    folder
        .run("indicator disc --radius 2 --tolerance 1e-5 --terrain ridge.glb --lift 0.02 -o flags.glb")
        .success();
    folder.has_area("flags.glb", 17.771532);
    assert_eq!(folder.mesh("flags.glb"), folder.mesh("recipe.glb"));
    folder.says("indicator disc --at 50,0,0 --terrain ridge.glb -o off.glb", 0, &["no terrain lies under"]);
    folder.says("indicator disc --terrain ridge.glb -o ridge.glb", 1, &["ridge.glb"]);
    folder.run("shape disc -o upright.glb").success();
    folder.says("indicator disc --terrain upright.glb -o a.glb", 1, &["--terrain", "faces up"]);
}

#[test]
fn a_border_has_a_material_of_its_own() {
    let folder = Folder::new();
    folder
        .run("indicator lane --length 10 --width 4 --border 0.5 --color blue --border-color white -o a.glb")
        .success();
    let scene = folder.scene("a.glb");
    let colors =
        scene.meshes[0].parts[0].materials.iter().map(|material| scene.materials[material.unwrap()].color);
    assert_eq!(Vec::from_iter(colors), [[0.0, 0.0, 1.0, 0.5], [1.0; 4]]);
    folder.has_area("a.glb", 40.0);
}

#[test]
fn recipes_combine_and_grow_shapes() {
    let folder = Folder::new();
    folder.write("hole.json", "[[[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]]");
    folder.build(
        r#"
        [meshes.pair]
        shape = "compound"
        tolerance = 1e-5
        parts = [{ shape = "disc" }, { shape = "disc", at = [1, 0] }]
        outputs = ["pair.glb"]

        [meshes.frame]
        indicator = "compound"
        grow = -0.5
        tolerance = 1e-4
        parts = [
            { shape = "rectangle", width = 8, height = 8 },
            { shape = "compound", parts = [{ shape = "polygon", file = "hole.json" }], combine = "difference" },
        ]
        outputs = ["frame.glb"]"#,
    );
    folder.has_area("pair.glb", 5.054816);
    folder.has_area("frame.glb", 49.0 - 8.0 - 0.25 * std::f64::consts::PI);
    folder.refuses(
        "[meshes.a]\nshape = 'compound'\nparts = [\n{ shape = 'disc', radios = 1 }]",
        &["recipe.toml:5", "`radius`"],
    );
    folder.refuses(
        "[meshes.a]\nshape = 'compound'\nparts = [\n{ shape = 'ring', inner-radius = 2 }]",
        &["recipe.toml:5", "`inner-radius`"],
    );
}

#[test]
fn colliders_are_solid_or_convex_pieces() {
    let folder = Folder::new();
    folder.run("shape ring --segments 12 --plane xz --extrude 2 --convex -o ring.glb").success();
    assert_eq!(folder.scene("ring.glb").roots.len(), 12);
    folder.has_bounds("ring.glb", [-1.0; 3], [1.0; 3]);
    folder.run("indicator lane --at 0,5,0 --extrude 2 -o lane.glb").success();
    folder.has_bounds("lane.glb", [-0.5, 4.0, -4.0], [0.5, 6.0, 0.0]);
    folder.says("shape ring --convex -o a.glb", 1, &["--convex", "--extrude"]);
}

#[test]
fn bad_files_name_their_cause() {
    let folder = Folder::new();
    for (flag, text, words) in [
        ("hit disc --targets", r#"[{"position": [0, 0, 0], "raduis": 1}]"#, ["raduis", "line 1"]),
        ("hit disc --targets", r#"[{"position": [0, 0]}]"#, ["length 2", "line 1"]),
        ("hit disc --targets", r#"[{"position": [0, 0, 0], "radius": -1}]"#, ["target 1", "at least 0"]),
        ("hit disc --targets", r#"[{"position": [0, 1e50, 0]}]"#, ["out of range", "line 1"]),
        ("indicator disc -o a.glb --walls", "[[[0, 0, 1], [1, 0, 1]]]", ["a wall must be", "[[x, z], ...]"]),
        ("indicator disc -o a.glb --walls", "[[[0, 1], [1, 1]", ["line 1", "column"]),
        (
            "indicator disc -o a.glb --walls",
            r#"[{"center": [0, 1], "radius": -1}]"#,
            ["radius", "at least 0"],
        ),
        ("shape polygon -o a.glb --file", "[[[0, 0], [1, 1]]]", ["3 points", "ring 1"]),
    ] {
        folder.write("bad.json", text);
        folder.says(&format!("{flag} bad.json"), 1, &[&words[..], &["bad.json"]].concat());
    }
    folder.says("hit disc --targets missing.json", 1, &["missing.json"]);
    folder.says("shape polygon -o a.glb", 1, &["--file"]);
    assert!(!folder.path("a.glb").exists());
}
