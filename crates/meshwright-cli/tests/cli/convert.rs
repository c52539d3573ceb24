//! `meshwright convert`.

use crate::Folder;

const TRIANGLE: &str = "v 0 0 0\nv 1000 0 0\nv 0 0 2000\nf 1 2 3\n";

#[test]
fn every_format_is_written_and_read_by_every_command() {
    let folder = Folder::new();
    for format in meshwright_io::Format::ALL.map(|format| format.extension().to_uppercase()) {
        folder.run(&format!("shape triangle --corners 0,0,2,0,0,1 -o a.{format}")).success();
        folder.run(&format!("convert a.{format} -o b.glb")).success();
        folder.run(&format!("wireframe a.{format} -o c.glb")).success();
        folder.run(&format!("preview a.{format} --resolution 8,8 --background navy -o d.png")).success();
        ["b.glb", "c.glb"].iter().for_each(|name| folder.has_bounds(name, [0.0; 3], [2.0, 1.0, 0.0]));
    }
}

#[test]
fn millimetres_with_z_up_can_be_set_right() {
    let folder = Folder::new();
    folder.write("a.obj", TRIANGLE);
    folder.run("convert a.obj --scale 0.001,0.001,0.001 --rotate -90,0,0 -o a.stl").success();
    folder.has_bounds("a.stl", [0.0; 3], [1.0, 2.0, 0.0]);
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let folder = Folder::new();
    for name in ["art/a.obj", "art/props/b.v2.obj", "art/._a.obj"] {
        folder.write(name, TRIANGLE);
    }
    folder.write("art/broken.obj", "v 1");
    for _ in 0..2 {
        folder.says("convert art --to ply -o art/out", 1, &["[3/3]", "broken.obj: line 1", "1 of 3"]);
    }
    assert!(folder.path("art/out/a.ply").exists() && folder.path("art/out/props/b.v2.ply").exists());
}

#[test]
fn no_model_is_overwritten_by_itself_or_by_another() {
    let folder = Folder::new();
    ["a.obj", "other/a.obj", "b.obj"].iter().for_each(|name| folder.write(name, TRIANGLE));
    folder.says("convert a.obj -o ./a.obj", 1, &["is an input"]);
    folder.says("convert a.obj b.obj -o both.glb", 1, &["several models"]);
    folder.says("convert a.obj other/a.obj b.obj -o out", 1, &["too", "2 of 3"]);
    folder.says("convert a.obj other/a.obj --to obj -o other", 1, &["is an input"]);
    assert!(!folder.path("out/a.glb").exists() && folder.path("out/b.glb").exists());
    assert!(["a.obj", "other/a.obj"].iter().all(|name| folder.read(name) == TRIANGLE.as_bytes()));
}

#[test]
fn an_animation_becomes_fbx_only_as_a_still_pose() {
    let folder = Folder::new();
    folder.run("flag --columns 2 --rows 2 -o flag.glb").success();
    folder.says("convert flag.glb -o flag.fbx", 1, &[".glb", "--still"]);
    assert_eq!(folder.file_count(), 1);
    folder.run("convert flag.glb --still -o flag.fbx").success();
    assert_eq!(folder.mesh("flag.fbx").triangles().len(), 8);
}
