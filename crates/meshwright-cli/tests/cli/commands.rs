use crate::Folder;
use meshwright_io::scene::AlphaMode;
use std::process::Stdio;

#[test]
fn a_sector_has_its_closed_form_area_in_every_format() {
    let folder = Folder::new();
    for name in ["a.glb", "b.GLTF"] {
        folder
            .run(&format!("shape sector --segments 10 -o {name} --angle 150 --radius 20"))
            .success()
            .stdout("");
        let mesh = folder.mesh(name);
        assert_eq!((mesh.vertex_count(), mesh.triangles().len()), (12, 10));
        assert!((mesh.area() - 517.6381).abs() < 1e-3);
    }
    folder.run("shape sector --segments 10 -o c.Obj").success();
    let text = String::from_utf8(folder.read("c.Obj")).unwrap();
    assert_eq!(text.lines().filter(|line| line.starts_with("v ")).count(), 12);
}

#[test]
fn negative_numbers_and_lists_are_values() {
    let folder = Folder::new();
    folder
        .run("shape rectangle --width 2 --height 4 --rotate -90,0,0 --translate -1,-.5,3 -o a.glb")
        .success();
    folder.has_bounds("a.glb", [-2.0, -0.5, 1.0], [0.0, -0.5, 5.0]);
    folder.run("shape triangle --corners -1,0,2,0,0,3 -o b.glb").success();
    folder.has_bounds("b.glb", [-1.0, 0.0, 0.0], [2.0, 3.0, 0.0]);
}

#[test]
fn colours_are_converted_from_srgb() {
    let folder = Folder::new();
    for color in ["#ff8000", "FF8000", "rgb(255,128,0)"] {
        folder.run(&format!("shape disc --color {color} --alpha 0.5 --unlit -o a.glb")).success();
        let material = &folder.scene("a.glb").materials[0];
        assert!(material.color.iter().zip([1.0, 0.21586, 0.0, 0.5]).all(|(a, b)| (a - b).abs() < 1e-4));
        assert!(material.unlit && material.alpha_mode == AlphaMode::Blend && !material.two_sided);
    }
}

#[test]
fn a_flag_loops_or_stands_still() {
    let folder = Folder::new();
    folder.run("flag --motion sway --bake morph --period 3 -o loop.glb").success();
    let scene = folder.scene("loop.glb");
    assert_eq!(scene.animations[0].duration(), 3.0);
    assert!(scene.materials[0].two_sided);

    folder
        .run("flag --motion sway --width 10 --height 10 --time 2 --double-sided=false -o still.glb")
        .success();
    folder.has_bounds("still.glb", [0.0; 3], [10.866025, 10.0, 0.0]);
    let scene = folder.scene("still.glb");
    assert!(scene.animations.is_empty() && !scene.materials[0].two_sided);
}

#[test]
fn a_wireframe_keeps_its_animation() {
    let folder = Folder::new();
    folder.run("flag --columns 3 --rows 2 -o flag.glb").success();
    folder.run("wireframe flag.glb --split all --line-width 0.1 -o wire.glb").success();
    assert_eq!(folder.mesh("wire.glb").vertex_count(), 36);
    assert_eq!(folder.scene("wire.glb").animations, folder.scene("flag.glb").animations);
}

#[test]
fn pictures_come_from_files_and_from_generating_commands() {
    let folder = Folder::new();
    folder.run("flag -o flag.glb").success();
    folder.run("preview flag.glb --resolution 40,30 --gif-frames 3 -o a.GIF").success();
    assert!(folder.read("a.GIF").starts_with(b"GIF89a\x28\0\x1e\0"));
    folder.run("preview flag.glb --resolution 40,30 -o a.png").success();
    folder.run("flag --resolution 40,30 -o b.png").success();
    assert!(folder.read("a.png").starts_with(b"\x89PNG"));
    assert_eq!(folder.read("a.png"), folder.read("b.png"));
}

#[test]
fn inspect_prints_text_or_only_json() {
    let folder = Folder::new();
    folder.run("shape grid --width 2 --height 3 --columns 4 --rows 5 -o a.glb").success();
    let report: serde_json::Value = serde_json::from_str(&folder.prints("inspect a.glb --json")).unwrap();
    assert_eq!((&report["vertices"], &report["triangles"]), (&30.into(), &40.into()));
    assert!((report["area"].as_f64().unwrap() - 6.0).abs() < 1e-5);
    let text = folder.prints("inspect a.glb");
    assert!(text.lines().any(|line| line.split_whitespace().eq(["triangles", "40"])), "{text}");
}

#[test]
fn zero_area_is_an_empty_file_and_a_note() {
    let folder = Folder::new();
    for command in ["shape sector --angle 0", "flag --width 0"] {
        folder.says(&format!("{command} -o a.glb"), 0, &["note:", "empty"]);
        assert!(folder.mesh("a.glb").is_empty());
    }
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_earlier_file() {
    let folder = Folder::new();
    folder.run("shape disc -o whole.glb").success();
    folder.write("cut.glb", &folder.read("whole.glb")[..200]);
    folder.write("out.glb", "earlier");
    for (arguments, code, words) in [
        ("shape disc --radius nan", 1, &["--radius", "finite"][..]),
        ("shape disc --radius -inf", 1, &["--radius", "finite"]),
        ("shape disc --radius -1", 1, &["--radius", "at least 0"]),
        ("shape disc --segments 2", 1, &["--segments", "at least 3"]),
        ("shape disc --segments 7.5", 1, &["--segments", "whole"]),
        ("shape disc --segments 9 --tolerance 1", 1, &["--segments", "--tolerance"]),
        ("shape ring --radius 1 --inner-radius 2", 1, &["--inner-radius"]),
        ("shape grid --columns 100000 --rows 100000", 1, &["limit"]),
        ("shape disc --color tomatoe", 1, &["--color", "`tomato`"]),
        ("shape disc --texture gone.png", 1, &["gone.png"]),
        ("shape disc --show-edges", 1, &["--show-edges", "picture"]),
        ("flag --time 1 --frames 8", 1, &["--frames", "--time"]),
        ("wireframe gone.glb", 1, &["gone.glb"]),
        ("wireframe cut.glb", 1, &["cut.glb"]),
        ("preview whole.glb", 1, &["out.glb", ".png"]),
        ("shape disk", 2, &["'disc'"]),
        ("shape disc --raduis 1", 2, &["--radius"]),
        ("shape disc --radius 1,5", 2, &["--radius", "a number"]),
        ("shape disc --translate 1,,2,3", 2, &["--translate", "3 numbers"]),
        ("shape disc --plane zx", 2, &["--plane", "xz"]),
    ] {
        folder.says(&format!("{arguments} -o out.glb"), code, words);
    }
    folder.says("shape disc -o out.xyz", 1, &["out.xyz"]);
    folder.says("wireframe whole.glb -o ./whole.glb", 1, &["whole.glb", "input"]);
    assert_eq!((folder.read("out.glb"), folder.file_count()), (b"earlier".to_vec(), 3));
}

#[test]
fn help_gives_defaults_as_they_were_written() {
    let help = Folder::new().prints("wireframe --help");
    assert!(help.contains("0.06]"), "{help}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Folder::new().command("schema").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
