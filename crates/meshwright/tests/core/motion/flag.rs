//! The flag at rest.

use super::any_flag;
use crate::checks::{assert_near, assert_refuses, assert_sound};
use crate::generate::seeded;
use meshwright::motion::{Back, Cut, Pins, Pole};
use meshwright::{Error, Flag};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_cut_is_sound_and_has_its_area(flag in any_flag()) {
        let mesh = flag.mesh().unwrap();
        assert_sound(&mesh);
        let share = match flag.cut {
            Cut::Rectangle => 1.0,
            Cut::Pennant => 0.5,
            Cut::Swallowtail => 0.85,
        };
        let sheets = if flag.back == Back::Readable { 2.0 } else { 1.0 };
        assert_near(mesh.area() / f64::from(flag.width * flag.height), share * sheets, 1e-5);
        assert!((0..mesh.vertex_count() as u32).all(|vertex| mesh.triangles().as_flattened().contains(&vertex)));
        // Seen from its own side, each sheet has the texture upright and running left to right.
        for ((&[x, y, _], &[u, v]), normal) in mesh.positions().iter().zip(mesh.uvs()).zip(mesh.normals()) {
            assert_near(if normal[2] > 0.0 { u } else { 1.0 - u }, (x / flag.width).into(), 1e-6);
            assert_near(1.0 - v, (y / flag.height).into(), 1e-6);
        }
    }
}

#[test]
fn pins_are_where_they_are_named() {
    let small = Flag { columns: 2, rows: 2, ..Default::default() };
    let pinned = |pins, points: &[[f32; 2]]| {
        Flag { pins, pin_points: points.into(), ..small.clone() }.pinned_vertices().unwrap()
    };
    assert_eq!(pinned(None, &[]), [0, 3, 6]);
    assert_eq!(pinned(Some(Pins::Top), &[]), [0, 1, 2]);
    assert_eq!(pinned(Some(Pins::LeftCorners), &[]), [0, 6]);
    assert_eq!(pinned(Some(Pins::TopCorners), &[[0.45, 0.1]]), [0, 2, 7]);
    assert_eq!(pinned(Some(Pins::Corners), &[]), [0, 2, 6, 8]);
    assert_eq!(pinned(None, &[[0.5, 0.5]]), [4]);
}

#[test]
fn a_hanging_pennant_points_down() {
    let mesh = Flag { cut: Cut::Pennant, pins: Some(Pins::Top), ..Default::default() }.mesh().unwrap();
    assert_eq!(mesh.positions().last(), Some(&[0.75, 0.0, 0.0]));
}

#[test]
fn a_pole_faces_outward_and_touches_the_held_edge() {
    let pole = Pole { pole_length: Some(3.0), pole_radius: Some(0.02) };
    for (pins, axis, edge) in [(Pins::Left, 0, 0.0), (Pins::Top, 1, 1.0)] {
        let mesh = pole.mesh(&Flag { pins: Some(pins), ..Default::default() }).unwrap();
        assert_sound(&mesh);
        assert_near(mesh.bounds().unwrap().size()[1 - axis], 3.04, 1e-5);
        assert_near((mesh.bounds().unwrap().center()[axis] - edge).abs(), 0.02, 1e-5);
    }
}

#[test]
fn bad_flags_are_named() {
    assert_refuses(Flag { cut: Cut::Swallowtail, rows: 1, ..Default::default() }.mesh(), "rows");
    assert_refuses(Flag { pin_points: vec![[0.0, 1.5]], ..Default::default() }.mesh(), "pin_points");
    let huge = Flag { columns: 1 << 24, rows: 1 << 24, ..Default::default() };
    assert!(matches!(huge.pinned_vertices(), Err(Error::TooLarge { .. })));
}
