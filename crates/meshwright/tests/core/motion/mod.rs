//! Flags and all that moves, and the checks that they share.

mod cloth;
mod deform;
mod flag;
mod plain_wave;
mod sway;
mod tween;
mod wave;

use glam::{DVec3, Vec3};
use meshwright::motion::{Back, Cut, MorphLoop, Pins};
use meshwright::{Flag, Mesh};
use proptest::prelude::*;
use proptest::sample::select;

fn wide(point: [f32; 3]) -> DVec3 {
    Vec3::from(point).as_dvec3()
}

/// From millimetres to hundreds of metres, from a ribbon to a tall strip, and held in every way.
fn any_flag() -> impl Strategy<Value = Flag> {
    let layouts = [Pins::Left, Pins::LeftCorners, Pins::Top, Pins::TopCorners, Pins::Corners].map(Some);
    let share = || prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f32];
    let points = prop_oneof![Just(vec![]), prop::collection::vec([share(), share()], 1..4)];
    let held = (select([&layouts[..], &[None, None]].concat()), points);
    let form = (select(vec![Cut::Rectangle, Cut::Pennant, Cut::Swallowtail]), prop::bool::weighted(0.2));
    (-7.0..7.0f32, -5.0..5.0f32, (1..24u32, 1..24u32), held, form).prop_map(
        |(size, aspect, (columns, rows), (pins, pin_points), (cut, readable))| {
            let fewest = if cut == Cut::Swallowtail { 2 } else { 1 };
            Flag {
                width: libm::exp2f(size + aspect),
                height: libm::exp2f(size),
                columns: columns.max(fewest),
                rows: rows.max(fewest),
                back: if readable { Back::Readable } else { Back::Mirrored },
                cut,
                pins,
                pin_points,
                ..Default::default()
            }
        },
    )
}

/// Pins have not moved, and no vertex is more than 2% farther from any pin than it is at rest.
#[track_caller]
fn assert_held(flag: &Flag, posed: &[[f32; 3]]) {
    let rest = flag.mesh().unwrap();
    for pin in flag.pinned_vertices().unwrap() {
        let at = rest.positions()[pin as usize];
        assert_eq!(posed[pin as usize], at);
        for (&before, &after) in rest.positions().iter().zip(posed) {
            let (before, after) = (wide(before).distance(wide(at)), wide(after).distance(wide(at)));
            assert!(after <= 1.02 * before, "{} times as far from {at:?}", after / before);
        }
    }
}

/// The positions that a player shows at a frame.
fn shown(baked: &MorphLoop, frame: usize) -> Vec<[f32; 3]> {
    let changes = &baked.mesh.morph_targets()[baked.frames[frame % baked.frames.len()]].positions;
    baked
        .mesh
        .positions()
        .iter()
        .zip(changes)
        .map(|(&at, &by)| (Vec3::from(at) + Vec3::from(by)).into())
        .collect()
}

fn farthest_apart(first: &[[f32; 3]], second: &[[f32; 3]]) -> f64 {
    first.iter().zip(second).map(|(&a, &b)| wide(a).distance(wide(b))).max_by(f64::total_cmp).unwrap()
}

/// The length of each authored edge over its length at rest, in rising order.
fn stretches(rest: &Mesh, posed: &Mesh) -> Vec<f64> {
    let mut all = Vec::new();
    for (corners, authored) in rest.triangles().iter().zip(rest.authored_edges()) {
        for edge in (0..3).filter(|&edge| authored.get()[edge]) {
            let ends = [corners[edge], corners[(edge + 1) % 3]].map(|vertex| vertex as usize);
            let length =
                |mesh: &Mesh| wide(mesh.positions()[ends[0]]).distance(wide(mesh.positions()[ends[1]]));
            all.push(length(posed) / length(rest));
        }
    }
    all.sort_by(f64::total_cmp);
    all
}
