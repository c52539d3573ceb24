//! Reading FBX.

use crate::artists::{open_files, scene_of};
use crate::fixture::*;
use glam::DVec3;
use meshwright_io::scene::{Animation, Beam, Camera, PosedVertices};
use meshwright_io::{Model, Scene};

const ARM: &str = include_str!("arm.fbx");

fn points(scene: &Scene, animation: &Animation, time: f32) -> Vec<DVec3> {
    let (pose, mut posed, mut points) = (scene.pose(animation, time), PosedVertices::default(), Vec::new());
    for copy in pose.copies() {
        pose.deform_into(&copy, &scene.meshes[copy.mesh].parts[0].mesh, &mut posed);
        points.extend(posed.positions.iter().copied().map(DVec3::from));
    }
    points
}

/// How far a point of either set is from the other set, at most.
fn gap(a: &[DVec3], b: &[DVec3]) -> f64 {
    let nearest = |point: &DVec3, set: &[DVec3]| {
        set.iter().map(|other| other.distance(*point)).fold(f64::MAX, f64::min)
    };
    a.iter().map(|point| nearest(point, b)).chain(b.iter().map(|point| nearest(point, a))).fold(0.0, f64::max)
}

#[test]
fn units_axes_pivots_skins_and_shapes_come_through() {
    let model = open_files(&[("arm.fbx", ARM.as_bytes())]).unwrap();
    assert!((model.inspect().unwrap().area - 4.5).abs() < 1e-5);
    let scene = reread(&model);
    assert_eq!(scene.animations[0].name, "wave");
    assert_eq!(
        scene.meshes.iter().flat_map(|mesh| mesh.parts[0].mesh.morph_targets()).next().unwrap().name,
        "long"
    );
    // A quarter turn about Y takes +X to −Z. Two corners of the dart have no bone, and one of them is stretched.
    let expected = [
        [0., 0., 0.],
        [0., 0., -4.],
        [0., 1., -1.],
        [0., 5., 0.],
        [0., 0.3, -1.],
        [0., 0.3, 0.],
        [0., 1.3, -1.],
    ];
    let posed = points(&scene, &scene.animations[0], 1.0);
    assert!(gap(&posed, &expected.map(DVec3::from)) < 1e-4, "{posed:?}");
    assert_eq!(
        scene_of("arm.fbx", format!("\u{feff}{}", ARM.replace('\n', "\r\n"))),
        *model.scene().unwrap()
    );
}

/// The arm, and beside it a node at the origin with an `attribute` of this class and these properties.
fn with_attribute(class: &str, properties: &[(&str, &str)]) -> Model {
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!("P: \"{name}\", \"double\", \"\", \"\",{value}\n"))
        .collect();
    let objects = format!(
        "Objects: {{\nModel: 50, \"Model::added\", \"{class}\" {{\n}}
        NodeAttribute: 51, \"NodeAttribute::\", \"{class}\" {{\nProperties70: {{\n{properties}}}\n}}"
    );
    let text = ARM
        .replace("Objects: {", &objects)
        .replace("Connections: {", "Connections: {\nC: \"OO\",50,0\nC: \"OO\",51,50");
    open_files(&[("a.fbx", text.as_bytes())]).unwrap()
}

/// That node after a trip through GLB, and where its −Z points.
fn added_node(model: &Model) -> (meshwright_io::scene::Node, glam::Vec3) {
    assert_eq!(model.warnings(), []);
    let node = reread(model).nodes.into_iter().find(|node| node.name == "added").unwrap();
    let forward = glam::Quat::from_array(node.placement.rotation) * glam::Vec3::NEG_Z;
    (node, forward)
}

#[test]
fn a_camera_looks_along_x_and_sees_as_far_in_metres() {
    let lens = [("ApertureMode", "2"), ("FieldOfView", "60"), ("NearPlane", "10"), ("FarPlane", "5000")];
    let model = with_attribute("Camera", &lens);
    let (node, forward) = added_node(&model);
    let Some(Camera::Perspective { field_of_view, near, far, .. }) = node.camera else { panic!("{node:?}") };
    assert!((field_of_view.to_degrees() - 60.0).abs() < 1e-3 && forward.abs_diff_eq(glam::Vec3::X, 1e-5));
    assert_eq!((near, far), (0.1, Some(50.0)));
    assert!(model.encode("a.obj").unwrap().warnings()[0].to_string().contains("cameras"));
}

#[test]
fn a_spot_light_shines_along_the_files_minus_y() {
    let lamp = [("LightType", "2"), ("Intensity", "250"), ("InnerAngle", "20"), ("OuterAngle", "90")];
    let (node, forward) = added_node(&with_attribute("Light", &lamp));
    let light = node.light.unwrap();
    let Beam::Spot { inner_angle, outer_angle } = light.beam else { panic!("{light:?}") };
    assert_eq!([inner_angle, outer_angle].map(|angle| angle.to_degrees().round()), [10.0, 45.0]);
    // With Z up, −Y is the front, which is our +Z.
    assert!(light.intensity == 2.5 && forward.abs_diff_eq(glam::Vec3::Z, 1e-5), "{light:?} {forward}");
}

#[test]
fn a_hidden_mesh_is_kept_and_stays_hidden() {
    let hidden = ARM.replace(
        "P: \"RotationPivot\"",
        "P: \"Visibility\", \"Visibility\", \"\", \"A\",0\nP: \"RotationPivot\"",
    );
    let mut model = open_files(&[("a.fbx", hidden.as_bytes())]).unwrap();
    let through_glb = reread(&model);
    model.hold_still().unwrap();
    let through_fbx = scene_of("b.fbx", model.encode("b.fbx").unwrap().files().next().unwrap().1);
    for scene in [through_glb, through_fbx] {
        let pose = scene.rest_pose();
        assert_eq!([pose.copies().count(), pose.clone().visible().copies().count()], [2, 1]);
    }
}

#[test]
fn broken_files_are_errors() {
    let cases = [
        (ARM.replace("1,2,3,-1", "1,2,9,-1"), "out of range"),
        (ARM.replace("\"OO\",21,0", "\"OO\",21,22"), "cycle"),
        (ARM[..ARM.find("\tC: ").unwrap()].into(), "truncated"),
        (ARM[..ARM.find("Connections").unwrap()].into(), "truncated"),
    ];
    for (text, cause) in cases {
        let message = open_files(&[("a.fbx", text.as_bytes())]).map(drop).expect_err(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
    let outputs = plain(grid(1, 1)).encode("a.fbx").unwrap();
    let bytes = outputs.files().next().unwrap().1;
    for length in (1..bytes.len() - 300).step_by(37) {
        assert!(open_files(&[("a.fbx", &bytes[..length])]).is_err(), "{length}");
    }
}

#[test]
#[ignore = "needs a folder of models: run `cargo xtask test corpus DIR`"]
fn every_take_of_a_corpus_poses_as_ufbx_evaluates_it() {
    let folder = std::path::Path::new(&std::env::var_os("MESHWRIGHT_CORPUS").unwrap()).join("fbx");
    let mut compared = 0;
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let scene = reread(&Model::open(&path).unwrap());
        // Unlike our reader, this leaves nodes, pivots and curves as the file has them.
        let target_axes = ufbx::CoordinateAxes::right_handed_y_up();
        let options = ufbx::LoadOpts { target_axes, target_unit_meters: 1.0, ..Default::default() };
        let file = ufbx::load_memory(&std::fs::read(&path).unwrap(), options).unwrap();
        if file.blend_channels.iter().any(|channel| channel.keyframes.len() > 1) {
            continue;
        }
        for animation in &scene.animations {
            let take = ufbx::find_anim_stack(&file, &animation.name).unwrap();
            let start = ufbx::bake_anim(&file, &take.anim, Default::default())
                .unwrap()
                .key_time_min
                .min(take.time_begin);
            for time in [0.0, 0.31, 0.5, 1.0].map(|share| share * animation.duration()) {
                let options = ufbx::EvaluateOpts { evaluate_skinning: true, ..Default::default() };
                let posed =
                    ufbx::evaluate_scene(&file, &take.anim, start + f64::from(time), options).unwrap();
                let mut truth = Vec::new();
                for (node, mesh) in posed.nodes.iter().filter_map(|node| Some((node, node.mesh.as_ref()?))) {
                    let world =
                        if mesh.skinned_is_local { node.geometry_to_world } else { ufbx::identity_matrix() };
                    let placed = mesh
                        .skinned_position
                        .values
                        .iter()
                        .map(|&point| ufbx::transform_position(&world, point));
                    truth.extend(placed.map(|point| DVec3::new(point.x, point.y, point.z)));
                }
                let size = truth.iter().map(|point| point.distance(truth[0])).fold(0.0, f64::max);
                let error = gap(&points(&scene, animation, time), &truth) / size;
                assert!(error < 1e-3, "{path:?}, {} at {time} s: off by {error} of its size", animation.name);
                compared += 1;
            }
        }
    }
    assert!(compared > 0, "the corpus has no animated FBX file");
}
