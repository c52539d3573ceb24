//! The closed-form flag.

use super::plain_wave::plain_wave;
use super::{any_flag, assert_held, farthest_apart, shown, stretches, wide};
use crate::allocation::allocations;
use crate::checks::{assert_near, assert_refuses};
use crate::generate::seeded;
use meshwright::motion::{Back, Pins, WaveInstance, WavingFlag};
use meshwright::{Error, Flag, Mesh, Wave};
use proptest::prelude::*;

fn posed(waving: &WavingFlag, time: f64, instance: WaveInstance) -> Mesh {
    let mut mesh = waving.mesh().clone();
    waving.pose(time, instance, &mut mesh).unwrap();
    mesh
}

fn in_wind(flag: &Flag, wind: f32, time: f64) -> Mesh {
    posed(&WavingFlag::new(flag, &Wave { wind, ..Default::default() }).unwrap(), time, Default::default())
}

fn any_wave() -> impl Strategy<Value = Wave> {
    let share = || prop_oneof![Just(1.0), 0.0..1.0f32];
    let waves = prop_oneof![Just(None), Just(Some(1.0)), (1.0..16.0f32).prop_map(Some)];
    (prop_oneof![Just(0.0), 0.0..4.0f32, 0.0..100.0f32], 0.1..20.0f32, share(), share(), waves)
        .prop_map(|(wind, period, gusts, flutter, waves)| Wave { wind, period, gusts, flutter, waves })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_flag_keeps_to_its_pins_its_bounds_and_its_constants(flag in any_flag(), wave in any_wave(), time in -20.0..20.0) {
        let waving = WavingFlag::new(&flag, &wave).unwrap();
        let mesh = posed(&waving, time, Default::default());
        assert_held(&flag, mesh.positions());
        assert!(mesh.positions().iter().all(|&position| waving.bounds().contains(position)));
        mesh.normals().iter().for_each(|&normal| assert_near(wide(normal).length(), 1.0, 1e-5));
        let plain = plain_wave(waving.constants(), waving.wrap_time(time).unwrap(), 0.0, wave.wind);
        let shaded: Vec<_> = waving.mesh().positions().iter().map(|&rest| plain(rest)).collect();
        assert!(farthest_apart(&shaded, mesh.positions()) < 1e-5 * f64::from(flag.width + flag.height));
        let baked = waving.bake(3).unwrap();
        (0..3).for_each(|frame| assert_held(&flag, &shown(&baked, frame)));
    }
}

#[test]
fn bounds_hold_a_thousand_phases_with_little_to_spare() {
    let waving = WavingFlag::new(&Flag::default(), &Wave::default()).unwrap();
    let mut reached = waving.mesh().bounds().unwrap();
    for step in 0..1000 {
        let instance = WaveInstance { phase: step as f32 / 1000.0, wind: Some((step % 31) as f32) };
        reached = reached.union(posed(&waving, 0.0, instance).bounds().unwrap());
    }
    assert_eq!(reached.union(waving.bounds()), waving.bounds());
    assert!((0..3).all(|axis| reached.size()[axis] > 0.75 * waving.bounds().size()[axis]), "{reached:?}");
}

#[test]
fn normals_match_finite_differences() {
    const CELLS: usize = 300;
    for (pins, wind) in
        [Pins::Left, Pins::Top, Pins::Corners].into_iter().flat_map(|p| [0.0, 3.0, 25.0].map(|w| (p, w)))
    {
        let flag = Flag { columns: CELLS as u32, rows: CELLS as u32, pins: Some(pins), ..Default::default() };
        let mesh = in_wind(&flag, wind, 0.37);
        // Folds meet at the corner, where no difference is fine enough.
        for (row, column) in
            (30..CELLS).step_by(7).flat_map(|row| (30..CELLS).step_by(7).map(move |c| (row, c)))
        {
            let vertex = row * (CELLS + 1) + column;
            let change =
                |step: usize| wide(mesh.positions()[vertex + step]) - wide(mesh.positions()[vertex - step]);
            let expected = change(CELLS + 1).cross(change(1)).normalize();
            assert_near(expected.distance(wide(mesh.normals()[vertex])), 0.0, 0.01);
        }
    }
}

#[test]
fn it_droops_in_light_air_and_barely_stretches() {
    let flag = Flag::default();
    let tip_heights = [0.0, 2.0, 6.0, 30.0].map(|wind| in_wind(&flag, wind, 0.0).positions()[30][1]);
    assert!(tip_heights.is_sorted() && tip_heights[0] < -0.3 && tip_heights[3] > 0.7, "{tip_heights:?}");
    for (wind, step) in
        [0.0, 2.0, 6.0, 30.0].into_iter().flat_map(|wind| (0..20).map(move |step| (wind, step)))
    {
        let all = stretches(&flag.mesh().unwrap(), &in_wind(&flag, wind, f64::from(step) * 0.1));
        let (median, high) = (all[all.len() / 2], all[all.len() * 95 / 100]);
        assert!((0.85..1.02).contains(&median) && high < 1.12, "{median} and {high} at {wind} m/s");
    }
}

#[test]
fn waves_travel_downwind_and_grow() {
    let middle_row = |time| -> Vec<f32> {
        in_wind(&Flag::default(), 15.0, time).positions()[310..341].iter().map(|[_, _, z]| *z).collect()
    };
    let (mut downwind, mut near, mut far) = (0.0, 0.0, 0.0);
    for time in (0..50).map(|step| f64::from(step) * 0.04) {
        let (now, soon) = (middle_row(time), middle_row(time + 0.005));
        downwind -= (1..30).map(|at| (soon[at] - now[at]) * (now[at + 1] - now[at - 1])).sum::<f32>();
        (near, far) = (near + now[5].abs(), far + now[30].abs());
    }
    assert!(downwind > 0.0 && far > 4.0 * near);
}

#[test]
fn it_loops_and_is_as_precise_a_day_later() {
    let waving = WavingFlag::new(&Flag::default(), &Wave::default()).unwrap();
    let at = |time, phase| posed(&waving, time, WaveInstance { phase, wind: None });
    for (time, phase) in [(86_400.5, 0.0), (-1.5, 0.0), (0.0, 0.25), (1.0, -3.25)] {
        assert_eq!(at(time, phase), at(0.5, 0.0));
    }
    assert!(farthest_apart(at(1.99999, 0.0).positions(), at(0.0, 0.0).positions()) < 1e-4);
}

#[test]
fn a_readable_back_follows_the_front_with_no_allocation() {
    let waving =
        WavingFlag::new(&Flag { back: Back::Readable, ..Default::default() }, &Wave::default()).unwrap();
    let mut mesh = waving.mesh().clone();
    assert_eq!(allocations(|| waving.pose(0.3, Default::default(), &mut mesh).unwrap()), 0);
    assert_eq!(mesh.positions()[..651], mesh.positions()[651..]);
    assert!((0..651).all(|vertex| wide(mesh.normals()[vertex]) == -wide(mesh.normals()[vertex + 651])));
}

#[test]
fn many_at_once_match_one_at_a_time() {
    let waving = WavingFlag::new(&Flag::default(), &Wave::default()).unwrap();
    let instances = [0.1, 0.5, 0.7].map(|phase| WaveInstance { phase, wind: Some(20.0 * phase) });
    let mut meshes = vec![waving.mesh().clone(); 3];
    waving.pose_all(0.4, &instances, &mut meshes).unwrap();
    assert_eq!(meshes, instances.map(|instance| posed(&waving, 0.4, instance)));
}

#[test]
fn extremes_are_finite_or_named() {
    for (width, height) in [(0.0, 1.0), (2e-18, 2e-18), (1e9, 1e9), (1e9, 2e-18), (2e-18, 1e9)] {
        for pins in [Pins::Left, Pins::Top, Pins::Corners].map(Some) {
            in_wind(&Flag { width, height, pins, ..Default::default() }, 100.0, 1e12).validate().unwrap();
        }
    }
    let waving = WavingFlag::new(&Flag::default(), &Wave::default()).unwrap();
    let mut mesh = waving.mesh().clone();
    assert_refuses(waving.pose(f64::NAN, Default::default(), &mut mesh), "time");
    assert_refuses(waving.pose(0.0, WaveInstance { phase: 0.0, wind: Some(-1.0) }, &mut mesh), "wind");
    assert!(matches!(waving.pose(0.0, Default::default(), &mut Mesh::new()), Err(Error::Length { .. })));
    let scattered = Flag { pin_points: (0..9).map(|n| [n as f32 / 9.0; 2]).collect(), ..Default::default() };
    assert_refuses(WavingFlag::new(&scattered, &Wave::default()), "pin_points");
}
