//! The hanging banner and its tween.

use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound};
use meshwright::motion::{Back, Cut, Pins};
use meshwright::*;

fn banner(cells: u32) -> Flag {
    Flag { width: 10.0, height: 10.0, columns: cells, rows: cells, ..Default::default() }
}

#[test]
fn the_rate_follows_its_cosine() {
    for step in 0..200 {
        let time = f64::from(step) * 0.05;
        let expected = 2.5 - 3.5 * libm::cos(std::f64::consts::FRAC_PI_2 * time);
        assert_near(Sway::default().rate().value(time).unwrap(), expected, 2e-6);
        assert_near(Sway::default().rate().value(time + 4e8).unwrap(), expected, 2e-6);
    }
}

#[test]
fn the_bottom_edge_swings_and_the_top_stays_at_any_resolution() {
    for flag in [1, 10, 37].map(banner) {
        let rest = flag.mesh().unwrap();
        let mut mesh = rest.clone();
        for (time, swing) in
            [(0.0, -0.173648), (0.5, 0.004385), (1.0, 0.422618), (2.0, 0.866025), (3.0, 0.422618)]
        {
            Sway::default().pose(&flag, time, &mut mesh).unwrap();
            assert_sound(&mesh);
            for (&[x, y, z], &posed) in rest.positions().iter().zip(mesh.positions()) {
                match y {
                    10.0 => assert_eq!(posed, [x, y, z]),
                    0.0 => assert_all_near(posed, [x + swing, y, z], 2e-6),
                    _ => assert_eq!(posed[1..], [y, z]),
                }
            }
        }
    }
}

#[test]
fn every_cut_and_its_back_sway_alike() {
    for cut in [Cut::Rectangle, Cut::Pennant, Cut::Swallowtail] {
        let flag = Flag { cut, pins: Some(Pins::Top), back: Back::Readable, ..banner(5) };
        let rest = flag.mesh().unwrap();
        let mut mesh = rest.clone();
        Sway::default().pose(&flag, 2.0, &mut mesh).unwrap();
        for (&[x, y, z], &posed) in rest.positions().iter().zip(mesh.positions()) {
            assert_all_near(posed, [x + libm::sinf((6.0 * (10.0 - y)).to_radians()), y, z], 2e-6);
        }
    }
}

#[test]
fn a_baked_loop_shows_the_live_poses() {
    let (flag, sway) = (banner(4), Sway::default());
    let baked = sway.bake(&flag, 64).unwrap();
    baked.mesh.validate().unwrap();
    assert_eq!((baked.frames.len(), baked.mesh.morph_targets().len(), baked.period), (64, 33, 4.0));
    let mut live = flag.mesh().unwrap();
    for (frame, &target) in baked.frames.iter().enumerate() {
        sway.pose(&flag, frame as f64 / 16.0, &mut live).unwrap();
        for (vertex, change) in baked.mesh.morph_targets()[target].positions.iter().enumerate() {
            let shown = [0, 1, 2].map(|axis| baked.mesh.positions()[vertex][axis] + change[axis]);
            assert_all_near(shown, live.positions()[vertex], 1e-6);
        }
    }
}

#[test]
fn bad_input_is_named() {
    let mut mesh = banner(4).mesh().unwrap();
    assert_refuses(Sway::default().pose(&banner(4), f64::NAN, &mut mesh), "time");
    assert_refuses(Sway { period: 0.0, ..Default::default() }.pose(&banner(4), 0.0, &mut mesh), "period");
    let on_a_pole = Flag { pins: Some(Pins::Left), ..banner(4) };
    assert_refuses(Sway::default().pose(&on_a_pole, 0.0, &mut mesh), "pins");
    assert!(matches!(Sway::default().pose(&banner(5), 0.0, &mut mesh), Err(Error::Length { .. })));
    assert!(matches!(Sway::default().bake(&banner(1000), 4096), Err(Error::TooLarge { .. })));
}
