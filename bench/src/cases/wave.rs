//! The waving flag, against the same wave one vertex at a time, with normals recomputed from the triangles.

#[path = "../../../crates/meshwright/tests/core/motion/plain_wave.rs"]
mod plain_wave;

use crate::timing::{Race, race};
use glam::Vec3;
use meshwright::motion::{Flag, Wave, WaveInstance, WavingFlag};
use std::hint::black_box;

/// The usual way: sum the triangles' cross products, and normalise.
pub fn recompute_normals(positions: &[Vec3], triangles: &[[u32; 3]], normals: &mut [Vec3]) {
    normals.fill(Vec3::ZERO);
    for triangle in triangles {
        let [a, b, c] = triangle.map(|corner| corner as usize);
        let normal = (positions[b] - positions[a]).cross(positions[c] - positions[a]);
        normals[a] += normal;
        normals[b] += normal;
        normals[c] += normal;
    }
    normals.iter_mut().for_each(|normal| *normal = normal.normalize());
}

pub fn mean_distance(ours: &[[f32; 3]], theirs: &[Vec3]) -> f32 {
    ours.iter().zip(theirs).map(|(&ours, theirs)| theirs.distance(ours.into())).sum::<f32>()
        / ours.len() as f32
}

pub fn run() -> Vec<Race> {
    [32, 128].map(sized).into()
}

fn sized(side: u32) -> Race {
    let flag = Flag { columns: side - 1, rows: side - 1, ..Flag::default() };
    let waving = WavingFlag::new(&flag, &Wave::default()).unwrap();
    let (rest, mut mesh) = (waving.mesh(), waving.mesh().clone());
    let (mut positions, mut normals) =
        (vec![Vec3::ZERO; rest.vertex_count()], vec![Vec3::ZERO; rest.vertex_count()]);
    let moment = |call: u32| black_box((f64::from(call % 97) * 0.02, 4.0 + (call % 7) as f32));
    let ours = |call, mesh: &mut _| {
        let (time, wind) = moment(call);
        waving.pose(time, WaveInstance { phase: 0.0, wind: Some(wind) }, mesh).unwrap();
    };
    let peer = |call, positions: &mut [Vec3], normals: &mut [Vec3]| {
        let (time, wind) = moment(call);
        let wave = plain_wave::plain_wave(waving.constants(), waving.wrap_time(time).unwrap(), 0.0, wind);
        positions.iter_mut().zip(rest.positions()).for_each(|(posed, &rest)| *posed = wave(rest).into());
        recompute_normals(positions, rest.triangles(), normals);
    };
    ours(33, &mut mesh);
    peer(33, &mut positions, &mut normals);
    assert!(
        mean_distance(mesh.positions(), &positions) < 1e-6 && mean_distance(mesh.normals(), &normals) < 0.03
    );
    race(
        format!("{side} × {side} vertices"),
        |call| ours(call, black_box(&mut mesh)),
        |call| peer(call, black_box(&mut positions), black_box(&mut normals)),
    )
}
