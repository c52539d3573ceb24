//! Stands in for an artist's file: a skinned figure that runs, with a morph target for its breath.

use bevy::prelude::{FloatExt, Mat4, Quat, Vec3, Vec4, default};
use bevy_meshwright::meshwright::mesh::{Influences, MorphTarget};
use bevy_meshwright::meshwright::{FlatShape, Grid, Mesh, MeshParts};
use meshwright_io::Model;
use meshwright_io::scene::*;
use std::error::Error;
use std::f32::consts::{PI, TAU};

const STRIDE_SECONDS: f32 = 1.0;
const KEYS: usize = 24;

/// A joint's name, its parent, where it is at rest, and how far it leans back at an angle of the stride.
type Joint = (&'static str, Option<usize>, [f32; 3], fn(f32) -> f32);

const JOINTS: [Joint; 13] = [
    ("hips", None, [0.0, 0.96, 0.0], |_| 0.1),
    ("chest", Some(0), [0.0, 1.18, 0.0], |at| 0.1 + 0.03 * (2.0 * at).sin()),
    ("head", Some(1), [0.0, 1.54, 0.0], |_| -0.15),
    ("left arm", Some(1), [0.23, 1.43, 0.0], |at| 0.8 * at.sin()),
    ("left forearm", Some(3), [0.23, 1.15, 0.0], |at| -1.3 + 0.25 * at.sin()),
    ("right arm", Some(1), [-0.23, 1.43, 0.0], |at| -0.8 * at.sin()),
    ("right forearm", Some(5), [-0.23, 1.15, 0.0], |at| -1.3 - 0.25 * at.sin()),
    ("left thigh", Some(0), [0.095, 0.92, 0.0], |at| -0.35 - 0.7 * at.sin()),
    ("left shin", Some(7), [0.095, 0.52, 0.0], |at| 0.95 + 0.75 * (at + 0.1).cos()),
    ("left foot", Some(8), [0.095, 0.12, 0.0], |at| 0.1 - 0.3 * at.sin()),
    ("right thigh", Some(0), [-0.095, 0.92, 0.0], |at| -0.35 + 0.7 * at.sin()),
    ("right shin", Some(10), [-0.095, 0.52, 0.0], |at| 0.95 + 0.75 * (at + 0.1 + PI).cos()),
    ("right foot", Some(11), [-0.095, 0.12, 0.0], |at| 0.1 + 0.3 * at.sin()),
];

/// Cross-sections from the top down: height, half width, half depth, and how far forward.
#[rustfmt::skip]
const BODY: &[[f32; 4]] = &[
    [1.83, 0.0, 0.0, 0.01], [1.80, 0.06, 0.07, 0.01], [1.71, 0.09, 0.105, 0.015], [1.61, 0.065, 0.08, 0.025],
    [1.54, 0.05, 0.05, 0.0], [1.47, 0.17, 0.085, 0.0], [1.36, 0.185, 0.12, 0.01], [1.23, 0.155, 0.105, 0.01],
    [1.10, 0.135, 0.09, 0.0], [0.97, 0.17, 0.11, -0.01], [0.87, 0.13, 0.09, -0.01], [0.84, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const ARM: &[[f32; 4]] = &[
    [1.50, 0.0, 0.0, 0.0], [1.45, 0.06, 0.065, 0.0], [1.31, 0.052, 0.058, 0.0], [1.15, 0.04, 0.042, 0.0],
    [1.05, 0.045, 0.047, 0.0], [0.91, 0.028, 0.03, 0.0], [0.84, 0.04, 0.048, 0.0], [0.78, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const LEG: &[[f32; 4]] = &[
    [1.00, 0.0, 0.0, 0.0], [0.92, 0.085, 0.095, 0.0], [0.73, 0.078, 0.088, 0.005], [0.52, 0.054, 0.058, 0.0],
    [0.37, 0.058, 0.068, -0.012], [0.14, 0.035, 0.04, 0.0], [0.05, 0.047, 0.115, 0.055], [0.0, 0.048, 0.125, 0.06],
    [0.0, 0.0, 0.0, 0.06],
];

/// A tube through `sections`, which bends at each joint of `chain`, from the top down.
fn limb(sections: &[[f32; 4]], sides: u32, chain: &[usize]) -> Result<Mesh, Box<dyn Error>> {
    let rows = 2 * (sections.len() as u32 - 1);
    let mut parts = Grid::new([1.0; 2], [sides, rows]).mesh(&default())?.into_parts();
    let section = |index: i32| Vec4::from(sections[index.clamp(0, sections.len() as i32 - 1) as usize]);
    let (mut skin, mut breath) = (Vec::new(), Vec::new());
    for (vertex, position) in (0..).zip(&mut parts.positions) {
        let (row, side) = ((vertex / (sides + 1)) as i32, vertex % (sides + 1) % sides);
        let [a, b, c, d] = [-1, 0, 1, 2].map(|step| section(row / 2 + step));
        let [y, width, depth, forward] = if row % 2 == 0 { b } else { (9.0 * (b + c) - a - d) / 16.0 }.into();
        let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
        let out = Vec3::new(-width * sin, 0.0, -depth * cos);
        *position = (Vec3::new(JOINTS[chain[0]].2[0], y, forward) + out).into();
        skin.push(influences(chain, y));
        let swell = if chain.contains(&0) { 1.0 - ((y - 1.28) / 0.2).powi(2) } else { 0.0 };
        breath.push((0.15 * swell.max(0.0) * out).into());
    }
    let morph_targets = vec![MorphTarget { name: "breath".into(), positions: breath, ..default() }];
    let MeshParts { positions, triangles, .. } = parts;
    let mut mesh =
        Mesh::from_parts(MeshParts { positions, triangles, skin: vec![skin], morph_targets, ..default() })?;
    mesh.recompute_normals();
    Ok(mesh)
}

/// Blends between the two bones that meet nearest to height `y`.
fn influences(chain: &[usize], y: f32) -> Influences {
    let meeting = |pair: &[usize]| JOINTS[pair[0].max(pair[1])].2[1];
    let gap = |pair: &&[usize]| (meeting(pair) - y).abs();
    let pair = chain.windows(2).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(chain);
    let upper = f32::inverse_lerp(-0.08, 0.08, y - meeting(pair)).clamp(0.0, 1.0);
    Influences { joints: [pair[0] as u16, pair[1] as u16, 0, 0], weights: [upper, 1.0 - upper, 0.0, 0.0] }
}

fn channel<const N: usize>(node: usize, property: Property, value: impl Fn(f32) -> [f32; N]) -> Channel {
    let shares = (0..=KEYS).map(|key| key as f32 / KEYS as f32);
    let times = shares.clone().map(|share| share * STRIDE_SECONDS).collect();
    let values = shares.flat_map(|share| value(share * TAU)).collect();
    Channel { node, property, interpolation: Interpolation::Linear, times, values }
}

pub(crate) fn scene() -> Result<Scene, Box<dyn Error>> {
    let mut mesh = limb(BODY, 14, &[2, 1, 0])?;
    for (sections, chain) in [(ARM, &[3, 4][..]), (ARM, &[5, 6]), (LEG, &[7, 8, 9]), (LEG, &[10, 11, 12])] {
        mesh.merge(&limb(sections, 8, chain)?)?;
    }
    mesh.join_submeshes();

    let (mut nodes, mut channels) = (Vec::<Node>::new(), Vec::new());
    for (index, (name, parent, at, lean)) in JOINTS.into_iter().enumerate() {
        let from = parent.map_or(Vec3::ZERO, |parent| JOINTS[parent].2.into());
        let placement = Placement { translation: (Vec3::from(at) - from).into(), ..default() };
        nodes.push(Node { name: name.into(), placement, ..default() });
        parent.into_iter().for_each(|parent| nodes[parent].children.push(index));
        channels.push(channel(index, Property::Rotation, |at| Quat::from_rotation_x(lean(at)).into()));
    }
    let body = nodes.len();
    nodes.push(Node { name: "body".into(), mesh: Some(0), skin: Some(0), ..default() });
    nodes.push(Node { name: "runner".into(), children: vec![0, body], ..default() });
    channels.push(channel(0, Property::Translation, |at| [0.0, 0.96 - 0.04 * (2.0 * at).cos(), 0.0]));
    channels.push(channel(body, Property::MorphWeights, |at| [0.5 - 0.5 * at.cos()]));

    let inverse_binds = JOINTS.map(|joint| Mat4::from_translation(-Vec3::from(joint.2)).to_cols_array_2d());
    Ok(Scene {
        roots: vec![body + 1],
        nodes,
        meshes: vec![SceneMesh { name: "body".into(), parts: vec![Part { mesh, materials: vec![Some(0)] }] }],
        materials: vec![Material { color: [0.75, 0.72, 0.68, 1.0], ..default() }],
        skins: vec![Skin { joints: (0..JOINTS.len()).collect(), inverse_binds: inverse_binds.into() }],
        animations: vec![Animation { name: "run".into(), channels }],
        images: Vec::new(),
    })
}

pub(crate) fn glb() -> Result<Vec<u8>, Box<dyn Error>> {
    let outputs = Model::from(scene()?).encode("runner.glb")?;
    Ok(outputs.files().flat_map(|(_, bytes)| bytes).copied().collect())
}
