use crate::Folder;

const SQUARE: &str = "[meshes.square]\nshape = 'rectangle'\n";

#[test]
fn own_vertices_come_out_as_they_went_in() {
    let folder = Folder::new();
    folder.build(
        "[meshes.a]
        vertices = [[0, 0, 0], [2, 0, 0], [0, 1.5, 0]]
        triangles = [[0, 1.0, 2]]
        uvs = [[0, 1], [1, 1], [0, 0]]
        outputs = ['a.glb']",
    );
    let mesh = folder.mesh("a.glb");
    assert_eq!(mesh.positions(), [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 1.5, 0.0]]);
    assert_eq!(mesh.uvs(), [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]]);
    assert_eq!(mesh.normals(), [[0.0, 0.0, 1.0]; 3]);
}

#[test]
fn operations_run_in_order() {
    let folder = Folder::new();
    folder.build(&format!(
        "{SQUARE}outputs = ['a.glb']
        operations = [
            {{ op = 'transform', translate = [1, 0, 0] }},
            {{ op = 'transform', scale = [2, 1, 1] }},
            'unweld', 'normals', 'back-faces',
        ]"
    ));
    folder.has_bounds("a.glb", [1.0, -0.5, 0.0], [3.0, 0.5, 0.0]);
    assert_eq!(folder.mesh("a.glb").vertex_count(), 12);
}

#[test]
fn a_merge_keeps_materials_and_animation() {
    let folder = Folder::new();
    folder.build(&format!(
        "[meshes.all]
        merge = ['nothing', 'square', 'banner', {{ mesh = 'wire', translate = [-5, 0, 0] }}, 'square', 'banner']
        outputs = ['all.glb']
        {SQUARE}material.color = 'red'
        [meshes.nothing]
        shape = 'disc'
        radius = 0
        [meshes.wire]
        shape = 'rectangle'
        operations = ['wireframe']
        [meshes.banner]
        flag = 'sway'
        material.color = 'blue'"
    ));
    let scene = folder.scene("all.glb");
    let submeshes = scene.meshes.iter().flat_map(|mesh| &mesh.parts).flat_map(|part| &part.materials);
    let materials: Vec<_> = submeshes.map(|material| &scene.materials[material.unwrap()]).collect();
    let [banner, _, first, wire, last] = materials[..] else { panic!("{materials:?}") };
    assert_eq!(scene.meshes.len(), 3);
    assert_eq!(banner.color, [0.0, 0.0, 1.0, 1.0]);
    assert_eq!([first.color, last.color], [[1.0, 0.0, 0.0, 1.0]; 2]);
    assert!(wire.texture.is_some());
    assert_eq!(scene.animations[0].channels.iter().map(|channel| channel.node).collect::<Vec<_>>(), [0, 1]);
    folder.has_bounds("all.glb", [-5.5, -0.5, 0.0], [1.5, 1.0, 0.0]);
}

#[test]
fn a_transform_turns_a_flags_motion_too() {
    let folder = Folder::new();
    folder.run("flag --motion sway -o plain.glb").success();
    folder.run("flag --motion sway --rotate 0,90,0 --scale 2,2,2 -o turned.glb").success();
    let [plain, turned] =
        ["plain.glb", "turned.glb"].map(|name| folder.mesh(name).morph_targets()[5].positions.clone());
    assert!(plain.iter().any(|change| change[0] != 0.0));
    assert!(plain.iter().zip(turned).all(|(plain, turned)| turned == [0.0, 0.0, -2.0 * plain[0]]));
    assert_eq!(folder.scene("plain.glb").animations, folder.scene("turned.glb").animations);
}

#[test]
fn a_model_file_loses_nothing_unless_it_is_flattened() {
    let folder = Folder::new();
    folder.run("flag --color red -o in.glb").success();
    let model = "[meshes.a]\nmodel = 'in.glb'\noutputs = ['out.glb']\n";
    folder.refuses(&format!("{model}operations = ['unweld']"), &[":5:", "flatten"]);
    folder.refuses(&format!("{model}material.color = 'blue'"), &[":5:", "keeps its own"]);
    folder.refuses(&format!("{model}[meshes.b]\nmerge = ['a']"), &[":6:", "flatten"]);
    folder.build(&format!("{model}operations = ['flatten', {{ op = 'transform', scale = [2, 2, 2] }}]"));
    folder.has_bounds("out.glb", [0.0; 3], [3.0, 2.0, 0.0]);
    assert_eq!(folder.scene("out.glb").materials[0].color, [1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn paths_start_at_the_recipe_and_outputs_can_be_sent_elsewhere() {
    let folder = Folder::new();
    folder.run("shape disc --resolution 8,8 -o art/skin.png").success();
    let mesh = format!(r"{SQUARE}material.texture = '..\art\skin.png'");
    folder.write("recipes/r.TOML", format!("version = 1\n{mesh}\noutputs = ['out/a.glb']"));
    folder.run("build recipes/r.TOML").success();
    folder.run("build recipes/r.TOML -o dist").success();
    assert_eq!(folder.read("recipes/out/a.glb"), folder.read("dist/out/a.glb"));
    assert_eq!(folder.scene("dist/out/a.glb").images[0].bytes, folder.read("art/skin.png"));
}

#[test]
fn a_build_that_fails_writes_nothing() {
    let folder = Folder::new();
    folder.run("shape disc --resolution 8,8 -o skin.png").success();
    folder.write("a.glb", "earlier");
    let absolute = format!("'{}'", folder.path("b.glb").display());
    for (second, words) in [
        ("'./A.glb'", "two outputs"),
        ("'skin.png'", "is an input"),
        ("'sub/../../b.glb'", "leaves the output folder"),
        (&absolute, "leaves the output folder"),
        ("{ path = 'b.png', animation = 'run' }", "run"),
    ] {
        let mesh = format!("{SQUARE}material.texture = 'skin.png'\noutputs = ['a.glb',\n{second}]");
        folder.refuses(&mesh, &[":6:", words]);
        assert_eq!((folder.read("a.glb"), folder.file_count()), (b"earlier".to_vec(), 3));
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_an_output_out_of_its_folder() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    std::os::unix::fs::symlink(elsewhere.path(""), folder.path("out")).unwrap();
    folder.refuses(&format!("{SQUARE}outputs = ['out/a.glb']"), &["leaves the output folder"]);
    assert_eq!(elsewhere.file_count(), 0);
}

#[test]
fn a_recipe_means_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let toml = "version = 1\n[meshes.\"carré\"]\nshape = 'disc'\nsegments = 12\noutputs = ['a.glb']\n";
    let json = r#"{ // a comment
        "version": 1.0, "meshes": { "carré": { "shape": "disc", "segments": 12.0, "outputs": ["a.glb",] } } }"#;
    let mut results = Vec::new();
    for (name, text) in [("r.toml", toml), ("r.json", json)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), utf16, windows.into_bytes()] {
            folder.write(name, bytes);
            folder.run(&format!("build {name} -o {}", results.len())).success();
            results.push(folder.read(&format!("{}/a.glb", results.len())));
        }
        folder.write(name, text.chars().map(|letter| letter as u8).collect::<Vec<_>>());
        folder.says(&format!("build {name}"), 1, &[":2:", "UTF-8"]);
    }
    assert!(results.iter().all(|bytes| *bytes == results[0]));
}

#[test]
fn many_indicators_on_one_large_terrain_are_no_merge_of_it() {
    let folder = Folder::new();
    let aura = |at: u32| {
        format!(
            "meshes.a{at} = {{ indicator = 'disc', terrain.mesh = 'land', at = [{at}, 0, 0], outputs = ['{at}.glb'] }}\n"
        )
    };
    let land = "meshes.land = { shape = 'grid', width = 4000, columns = 60000, rows = 4, height = 4, plane = 'xz' }\n";
    let all =
        format!("meshes.all.merge = [{}]\n", (0..300).map(|at| format!("'a{at}',")).collect::<String>());
    folder.build(&format!("{land}{all}{}", (0..300).map(aura).collect::<String>()));
    assert!((folder.mesh("299.glb").bounds().unwrap().center()[0] - 299.0).abs() < 0.01);
}
