//! Deformers, against closed forms and against normals recomputed from the result.

use super::{farthest_apart, shown, wide};
use crate::allocation::allocations;
use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound};
use crate::generate::mesh_with_everything;
use glam::Vec3;
use meshwright::motion::{Bend, Deformer, Dent, Driven, Ease, Noise, Ripple, Taper, Twist};
use meshwright::*;
use std::f32::consts::{FRAC_2_PI, FRAC_PI_2};

fn image(deformer: impl Into<Deformer>, point: [f32; 3]) -> [f32; 3] {
    let mut mesh = Mesh::from_parts(MeshParts { positions: vec![point], ..Default::default() }).unwrap();
    mesh.deform(&[deformer.into()], 0.0).unwrap();
    mesh.positions()[0]
}

fn every_kind() -> [Deformer; 7] {
    let (slanted, fade) = ([0.3, 1.0, 0.2].map(Driven::from), Some(0.4.into()));
    [
        Bend { axis: slanted, toward: [0.2, 0.0, 1.0].map(Driven::from), ..Default::default() }.into(),
        Twist { axis: slanted, origin: slanted, ..Default::default() }.into(),
        Taper { origin: [0.0, 0.0, 0.4].map(Driven::from), ..Default::default() }.into(),
        Ripple { fade, ..Default::default() }.into(),
        Ripple { fade, along: Some(slanted), ..Default::default() }.into(),
        Noise::default().into(),
        Dent::default().into(),
    ]
}

#[test]
fn points_land_where_the_closed_forms_say() {
    let corner =
        Bend { angle: 90.0.into(), start: Some(0.0.into()), end: Some(1.0.into()), ..Default::default() };
    let cases = [
        (image(corner, [0.0, 1.0, 0.3]), [FRAC_2_PI, FRAC_2_PI, 0.3]),
        (image(corner, [0.1, 3.0, 0.0]), [FRAC_2_PI + 2.0, FRAC_2_PI - 0.1, 0.0]),
        (image(corner, [0.1, -1.0, 0.0]), [0.1, -1.0, 0.0]),
        (image(Bend { angle: 0.0.into(), ..corner }, [0.1, 0.5, 0.0]), [0.1, 0.5, 0.0]),
        (
            image(
                Bend { angle: meshwright::radians(1.0).degrees().into(), end: None, ..corner },
                [0.0, FRAC_PI_2, 0.0],
            ),
            [1.0, 1.0, 0.0],
        ),
        (image(Twist::default(), [1.0, 1.0, 0.0]), [0.0, 1.0, -1.0]),
        (image(Taper::default(), [1.0, 1.0, 2.0]), [0.5, 1.0, 1.0]),
        (image(Taper::default(), [1.0, 5.0, 2.0]), [0.0, 5.0, 0.0]),
        (image(Ripple::default(), [0.15, 0.2, 0.0]), [0.15, 0.2, -0.05]),
        (image(Ripple { phase: 0.25.into(), ..Default::default() }, [0.125, 0.0, 0.0]), [0.125, 0.0, 0.05]),
        (image(Dent::default(), [0.0; 3]), [0.0, 0.0, -0.1]),
        (image(Dent::default(), [0.3, 0.0, 0.1]), [0.3, 0.0, 0.1]),
    ];
    cases.into_iter().for_each(|(actual, expected)| assert_all_near(actual, expected, 1e-6));
}

#[test]
fn normals_and_tangents_follow_the_surface_alone_and_stacked() {
    let sheet =
        Grid::new([1.0; 2], [150; 2]).mesh(&ShapeOptions { tangents: true, ..Default::default() }).unwrap();
    let (all, mut mesh) = (every_kind(), Mesh::new());
    for stack in all.chunks(1).chain([&all[..3]]) {
        sheet.deform_into(stack, 0.0, &mut mesh).unwrap();
        assert_sound(&mesh);
        assert!(farthest_apart(sheet.positions(), mesh.positions()) > 0.02);
        for vertex in (1..150).flat_map(|row| (1..150).map(move |column| row * 151 + column)) {
            let change =
                |step: usize| wide(mesh.positions()[vertex + step]) - wide(mesh.positions()[vertex - step]);
            assert_near(
                change(151).cross(change(1)).normalize().distance(wide(mesh.normals()[vertex])),
                0.0,
                0.01,
            );
            assert_near(
                change(1).normalize().distance(Vec3::from_slice(&mesh.tangents()[vertex]).into()),
                0.0,
                0.01,
            );
        }
    }
}

#[test]
fn deforming_a_morph_target_is_deforming_its_pose() {
    let flag = Flag { columns: 4, rows: 4, ..Default::default() };
    let mut baked = Sway { rate_to: 40.0, ..Default::default() }.bake(&flag, 4).unwrap();
    let (mut expected, mut actual) = (baked.rest_mesh(), baked.rest_mesh());
    baked.pose(2.0, &mut expected).unwrap();
    expected.deform(&every_kind(), 0.0).unwrap();
    baked.mesh.deform(&every_kind(), 0.0).unwrap();
    baked.pose(2.0, &mut actual).unwrap();
    assert!(farthest_apart(expected.positions(), actual.positions()) < 1e-5);
    assert!(farthest_apart(expected.normals(), actual.normals()) < 1e-4);
}

#[test]
fn a_tween_drives_a_parameter_and_bakes_to_a_loop() {
    let sheet = Grid::default().mesh(&Default::default()).unwrap();
    let stirred = |phase: Driven| [Noise { phase, ..Default::default() }.into()];
    let stack: [Deformer; 1] =
        stirred(Tween { duration: 2.0, ease: Ease::Linear, ..Default::default() }.into());
    assert_eq!(stack[0].periods(), Ok(vec![2.0]));
    let (baked, mut mesh) = (sheet.bake_deformed(&stack, 2.0, 8).unwrap(), Mesh::new());
    for frame in 0..=8 {
        sheet.deform_into(&stirred((frame as f32 / 8.0).into()), 0.0, &mut mesh).unwrap();
        assert!(farthest_apart(mesh.positions(), &shown(&baked, frame)) < 1e-6);
        assert!((0.02..=0.1).contains(&farthest_apart(mesh.positions(), sheet.positions())));
    }
}

#[test]
fn a_warm_mesh_gets_every_attribute_with_no_allocation() {
    let (source, stack, mut mesh) = (mesh_with_everything(), every_kind(), Mesh::new());
    source.deform_into(&stack, 0.0, &mut mesh).unwrap();
    assert_eq!(allocations(|| source.deform_into(&stack, 1.0, &mut mesh).unwrap()), 0);
    mesh.validate().unwrap();
    source.deform_into(&[], 0.0, &mut mesh).unwrap();
    assert_eq!(mesh, source);
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut mesh = mesh_with_everything();
    let mut refuses =
        |bad: Deformer, name| assert_refuses(mesh.deform(&[Twist::default().into(), bad], 0.0), name);
    refuses(Twist { axis: [0.0.into(); 3], ..Default::default() }.into(), "axis");
    refuses(Bend { toward: Bend::default().axis, ..Default::default() }.into(), "toward");
    refuses(Ripple { wavelength: Tween::default().into(), ..Default::default() }.into(), "wavelength");
    refuses(Dent { depth: f32::NAN.into(), ..Default::default() }.into(), "depth");
    refuses(Taper { start: Some(1.0.into()), end: Some(0.0.into()), ..Default::default() }.into(), "end");
    assert_eq!(mesh, mesh_with_everything());
    mesh.deform(
        &[Taper { amount: (-1e9).into(), axis: [1.0.into(); 3], ..Default::default() }.into(); 12],
        0.0,
    )
    .unwrap();
    mesh.validate().unwrap();
}
