//! The hanging banner, against the usual loop of one cosine per vertex.

use crate::timing::{Race, race};
use meshwright::{Flag, Sway};
use std::f32::consts::FRAC_PI_2;
use std::hint::black_box;

fn cosine_per_vertex(rest: &[[f32; 3]], top: f32, time: f32, posed: &mut [[f32; 3]]) {
    let rate = (2.5 - 3.5 * (FRAC_PI_2 * time).cos()).to_radians();
    for (posed, &[x, y, z]) in posed.iter_mut().zip(rest) {
        *posed = [x + (FRAC_PI_2 - rate * (top - y)).cos(), y, z];
    }
}

pub fn run() -> Vec<Race> {
    let flag = Flag { width: 10.0, height: 10.0, columns: 127, rows: 127, ..Flag::default() };
    let sway = Sway::default();
    let mut mesh = flag.mesh().unwrap();
    let rest = mesh.positions().to_vec();
    let mut posed = rest.clone();

    sway.pose(&flag, 1.3, &mut mesh).unwrap();
    cosine_per_vertex(&rest, flag.height, 1.3, &mut posed);
    assert!(
        mesh.positions().as_flattened().iter().zip(posed.as_flattened()).all(|(a, b)| (a - b).abs() < 1e-5)
    );

    let time = |call: u32| black_box((call % 16) as f32 * 0.25 + 0.1);
    vec![race(
        "128 × 128 vertices",
        |call| sway.pose(&flag, time(call).into(), black_box(&mut mesh)).unwrap(),
        |call| cosine_per_vertex(black_box(&rest), flag.height, time(call), black_box(&mut posed)),
    )]
}
