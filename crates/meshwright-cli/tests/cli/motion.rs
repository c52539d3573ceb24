//! Flags, deformers and cloth, from commands and recipes.

use crate::Folder;
use glam::Vec3;
use meshwright::Mesh;

/// The positions that the first key at `time` shows.
fn shown(folder: &Folder, name: &str, time: f32) -> Vec<Vec3> {
    let scene = folder.scene(name);
    let (channel, mesh) = (&scene.animations[0].channels[0], &scene.meshes[0].parts[0].mesh);
    let key = channel.times.iter().position(|&at| at == time).unwrap();
    let weights = channel.values.chunks(mesh.morph_targets().len()).nth(key).unwrap();
    let target = &mesh.morph_targets()[weights.iter().position(|&weight| weight == 1.0).unwrap()];
    mesh.positions().iter().zip(&target.positions).map(|(&at, &by)| Vec3::from(at) + Vec3::from(by)).collect()
}

fn same_pose(shown: &[Vec3], still: &Mesh) -> bool {
    shown.iter().zip(still.positions()).all(|(shown, &still)| shown.distance(still.into()) < 1e-5)
}

#[test]
fn every_motion_loops_within_64_targets() {
    let folder = Folder::new();
    for motion in ["sway", "wave", "cloth"] {
        folder.run(&format!("flag --motion {motion} --columns 8 --rows 6 --period 2.5 -o a.glb")).success();
        assert!(folder.mesh("a.glb").morph_targets().len() <= 64);
        assert_eq!(shown(&folder, "a.glb", 0.0), shown(&folder, "a.glb", 2.5));
        assert_ne!(shown(&folder, "a.glb", 0.0), shown(&folder, "a.glb", 1.25));
    }
}

#[test]
fn a_vertex_texture_comes_with_its_mesh_and_follows_a_transform() {
    let folder = Folder::new();
    folder.run("flag --bake vat --pole --translate 10,0,0 -o a.glb").success();
    let description: serde_json::Value = serde_json::from_slice(&folder.read("a.vat.json")).unwrap();
    assert!(description["animations"][0]["bounds"]["min"][0] == 10.0 && folder.file_count() == 4);
    assert!(folder.scene("a.glb").animations.is_empty() && folder.scene("a.glb").meshes.len() == 2);
    folder.says("flag --texture-width 64 -o b.glb", 1, &["--texture-width", "vat"]);
    folder.says("flag --motion cloth --time -1 -o b.glb", 1, &["--time"]);
}

#[test]
fn stacked_tweens_bake_together() {
    let folder = Folder::new();
    let mesh = |name: &str, time: &str| {
        format!(
            "[meshes.{name}]\nshape = 'grid'\noutputs = ['{name}.glb']\noperations = [
                {{ op = 'twist', angle = {{ from = -40, to = 40, looping = 'yoyo' }} {time} }},
                {{ op = 'ripple', phase = {{ duration = 4, ease = 'linear' }} {time} }},
                {{ op = 'taper', amount = 0.3 }},\n]\n"
        )
    };
    folder.build(&(mesh("moving", "") + &mesh("still", ", time = 2.5")));
    assert_eq!(folder.scene("moving.glb").animations[0].duration(), 4.0);
    assert!(same_pose(&shown(&folder, "moving.glb", 2.5), &folder.mesh("still.glb")));
    assert!(!same_pose(&shown(&folder, "moving.glb", 2.0), &folder.mesh("still.glb")));
    folder.refuses(
        "[meshes.a]\nflag = 'wave'\noperations = [{ op = 'bend', angle = { duration = 1.2345 } }]",
        &["period"],
    );
    folder.refuses("[meshes.a]\nshape = 'grid'\noperations = [{ op = 'cloth' }]", &["pin-box"]);
}

#[test]
fn baking_again_replaces_the_earlier_textures_and_nothing_else() {
    let folder = Folder::new();
    let period = |name: &str| {
        serde_json::from_slice::<serde_json::Value>(&folder.read(name)).unwrap()["animations"][0]["period"]
            .clone()
    };
    folder.run("flag --bake vat --period 2 -o a.glb").success();
    let first = folder.read("a.positions.png");
    folder.run("flag --bake vat --period 5 --columns 10 -o a.glb").success();
    assert!(
        period("a.vat.json") == 5.0 && folder.read("a.positions.png") != first && folder.file_count() == 4
    );

    folder.write("b.vat.json", "my notes");
    folder.says("flag --bake vat --period 2 -o b.glb", 0, &["b-2.vat.json"]);
    folder.run("flag --bake vat --period 5 -o b.glb").success();
    assert!(
        period("b-2.vat.json") == 5.0 && folder.read("b.vat.json") == b"my notes" && folder.file_count() == 9
    );
    folder.build("[meshes.c]\nflag = 'wave'\nbake = 'vat'\noutputs = ['c.glb', 'c.gltf']");
}
