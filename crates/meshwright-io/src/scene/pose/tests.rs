use super::*;
use crate::scene::{Channel, Interpolation, Node, Skin};
use meshwright::MeshParts;
use meshwright::mesh::Influences;
use std::f32::consts::FRAC_1_SQRT_2;

const QUARTER_TURN: [f32; 4] = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];

fn moved(translation: [f32; 3]) -> Placement {
    Placement { translation, ..Default::default() }
}

fn shown_at(placement: Placement) -> Node {
    Node { placement, mesh: Some(0), ..Default::default() }
}

fn scene_of(nodes: Vec<Node>) -> Scene {
    Scene { roots: vec![0], nodes, ..Default::default() }
}

/// One vertex at (1, 0, 0), with its normal between +X and +Y.
fn point() -> MeshParts {
    let normals = vec![[FRAC_1_SQRT_2, FRAC_1_SQRT_2, 0.0]];
    MeshParts { positions: vec![[1.0, 0.0, 0.0]], normals, ..Default::default() }
}

fn deformed(pose: &Pose, parts: MeshParts) -> (DVec3, DVec3) {
    let mut posed = PosedVertices::default();
    pose.deform_into(&pose.copies().next().unwrap(), &Mesh::from_parts(parts).unwrap(), &mut posed);
    (posed.positions[0].into(), widen(posed.normals[0]))
}

fn keyed(property: Property, interpolation: Interpolation, values: &[f32]) -> Animation {
    let channel = Channel { node: 0, property, interpolation, times: vec![1.0, 3.0], values: values.into() };
    Animation { channels: vec![channel], ..Default::default() }
}

fn point_at(animation: &Animation, time: f32) -> DVec3 {
    deformed(&scene_of(vec![shown_at(Placement::default())]).pose(animation, time), point()).0
}

#[track_caller]
fn assert_near(found: DVec3, expected: impl Into<DVec3>) {
    let expected = expected.into();
    assert!(found.abs_diff_eq(expected, 1e-5), "{found} is not {expected}");
}

#[test]
fn instances_stand_in_their_nodes_space_and_hidden_nodes_are_left_out() {
    let turned = Placement { rotation: QUARTER_TURN, ..moved([10.0, 0.0, 0.0]) };
    let instances = vec![moved([1.0, 0.0, 0.0]), moved([0.0, 3.0, 0.0])];
    let scene = scene_of(vec![
        Node { placement: turned, children: vec![1], ..Default::default() },
        Node { instances, ..shown_at(moved([2.0, 0.0, 0.0])) },
        shown_at(Placement::default()),
    ]);
    let origins: Vec<_> = scene.rest_pose().copies().map(|copy| DVec3::from_slice(&copy.world[3])).collect();
    assert_eq!(origins.len(), 2);
    assert_near(origins[0], [10.0, 3.0, 0.0]);
    assert_near(origins[1], [7.0, 2.0, 0.0]);
}

#[test]
fn a_very_deep_tree_is_walked() {
    let link =
        |index| Node { children: vec![index], placement: moved([1.0, 0.0, 0.0]), ..Default::default() };
    let scene = scene_of((1..=200_000).map(link).chain([shown_at(Placement::default())]).collect());
    assert_near(deformed(&scene.rest_pose(), point()).0, [200_001.0, 0.0, 0.0]);
}

#[test]
fn normals_stay_square_to_a_stretched_and_mirrored_surface() {
    let scene = scene_of(vec![shown_at(Placement { scale: [-2.0, 1.0, 1.0], ..Default::default() })]);
    assert!(scene.rest_pose().copies().all(|copy| copy.is_mirrored()));
    assert_near(deformed(&scene.rest_pose(), point()).1, DVec3::new(-1.0, 2.0, 0.0).normalize());
}

#[test]
fn a_still_pose_keeps_its_tangents_along_the_surface() {
    let scene = scene_of(vec![shown_at(Placement { scale: [-2.0, 1.0, 1.0], ..Default::default() })]);
    let tangents = vec![[FRAC_1_SQRT_2, -FRAC_1_SQRT_2, 0.0, 1.0]];
    let (pose, mesh) = (scene.rest_pose(), Mesh::from_parts(MeshParts { tangents, ..point() }).unwrap());
    let [x, y, z, side] = pose.bake(&pose.copies().next().unwrap(), &mesh).unwrap().tangents()[0];
    assert_near(widen([x, y, z]), DVec3::new(-2.0, -1.0, 0.0).normalize());
    assert_eq!(side, -1.0);
}

#[test]
fn keys_step_or_blend_and_hold_at_the_ends() {
    let values = [0.0, 2.0, 0.0, 0.0, 6.0, 0.0];
    for (interpolation, between) in [(Interpolation::Step, 2.0), (Interpolation::Linear, 3.0)] {
        let animation = keyed(Property::Translation, interpolation, &values);
        assert_eq!(animation.duration(), 3.0);
        assert_eq!([0.0, 1.5, 3.0, 9.0].map(|time| point_at(&animation, time).y), [2.0, between, 6.0, 6.0]);
    }
}

#[test]
fn a_cubic_spline_reproduces_a_cubic() {
    // y = t³ has the values 1 and 27 and the slopes 3 and 27 at the keys; the 99s must go unused.
    let values = [99.0, 1.0, 3.0, 27.0, 27.0, 99.0].map(|y| [0.0, y, 0.0]);
    let animation = keyed(Property::Translation, Interpolation::Cubic, values.as_flattened());
    for time in [1.0, 1.5, 2.25, 3.0] {
        assert_near(point_at(&animation, time), [1.0, f64::from(time).powi(3), 0.0]);
    }
}

#[test]
fn rotations_turn_evenly_along_the_shortest_arc() {
    for end in [QUARTER_TURN, QUARTER_TURN.map(|component| -component)] {
        let values = [[0.0, 0.0, 0.0, 1.0], end];
        let animation = keyed(Property::Rotation, Interpolation::Linear, values.as_flattened());
        let (sin, cos) = 22.5_f64.to_radians().sin_cos();
        assert_near(point_at(&animation, 1.5), [cos, sin, 0.0]);
    }
}

#[test]
fn morph_weights_come_from_the_node_until_animated() {
    let target = |change| MorphTarget { positions: vec![change], ..Default::default() };
    let parts =
        MeshParts { morph_targets: vec![target([0.0, 2.0, 0.0]), target([0.0, 0.0, 4.0])], ..point() };
    let scene = scene_of(vec![Node { morph_weights: vec![0.5], ..shown_at(Placement::default()) }]);
    assert_near(deformed(&scene.rest_pose(), parts.clone()).0, [1.0, 1.0, 0.0]);
    let animation = keyed(Property::MorphWeights, Interpolation::Linear, &[0.0, 1.0, 1.0, 0.0]);
    assert_near(deformed(&scene.pose(&animation, 1.5), parts).0, [1.0, 0.5, 3.0]);
}

#[test]
fn a_skin_blends_every_set_and_ignores_its_own_node() {
    let joint = |placement| Node { placement, ..Default::default() };
    let mut scene = scene_of(vec![
        Node { skin: Some(0), ..shown_at(moved([100.0; 3])) },
        joint(Placement { rotation: QUARTER_TURN, ..Default::default() }),
        joint(moved([0.0, 0.0, 6.0])),
    ]);
    let inverse_binds = vec![Placement::default().to_columns(), moved([0.0, 0.0, -2.0]).to_columns()];
    scene.skins.push(Skin { joints: vec![1, 2], inverse_binds });
    let set = |joint, weight| vec![Influences { joints: [joint, 0, 0, 0], weights: [weight, 0.0, 0.0, 0.0] }];
    let parts = MeshParts { skin: vec![set(0, 0.25), set(1, 0.75)], ..point() };
    let (position, normal) = deformed(&scene.rest_pose(), parts);
    assert_near(position, [0.75, 0.25, 3.0]);
    assert_near(normal, DVec3::new(1.0, 2.0, 0.0).normalize());
}
