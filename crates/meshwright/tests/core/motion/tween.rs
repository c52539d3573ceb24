//! Eases against their closed forms, and loops against DOTween's timing.

use crate::checks::{assert_near, assert_refuses};
use libm::{asin, cos, pow, sin, sqrt};
use meshwright::motion::{Ease, Looping, Tween};
use std::f64::consts::{PI, TAU};

const BACK: f64 = 1.70158;

fn out_bounce(t: f64) -> f64 {
    let arc = |middle: f64, floor: f64| 7.5625 * pow(t - middle / 2.75, 2.0) + floor;
    match t * 2.75 {
        ..1.0 => arc(0.0, 0.0),
        ..2.0 => arc(1.5, 0.75),
        ..2.5 => arc(2.25, 0.9375),
        _ => arc(2.625, 0.984375),
    }
}

/// In, out, and the two halves of in-out, for the curves in the order of `Ease::ALL`.
fn closed_forms(curve: usize, t: f64) -> [f64; 4] {
    let (u, rest) = (2.0 * t, 2.0 - 2.0 * t);
    let wobble = |x: f64, period: f64| BACK * sin(x * TAU / period - asin(1.0 / BACK));
    let back = |x: f64, by: f64| (by + 1.0) * x * x * x - by * x * x;
    let power = curve as f64 + 1.0;
    match curve {
        0 => {
            [1.0 - cos(t * PI / 2.0), sin(t * PI / 2.0), (1.0 - cos(PI * t)) / 2.0, (1.0 - cos(PI * t)) / 2.0]
        }
        1..=4 => {
            [pow(t, power), 1.0 - pow(1.0 - t, power), pow(u, power) / 2.0, 1.0 - pow(rest, power) / 2.0]
        }
        5 => [
            pow(1024.0, t - 1.0),
            1.0 - pow(1024.0, -t),
            pow(1024.0, u - 1.0) / 2.0,
            1.0 - pow(1024.0, 1.0 - u) / 2.0,
        ],
        6 => [
            1.0 - sqrt(1.0 - t * t),
            sqrt(t * (2.0 - t)),
            (1.0 - sqrt(1.0 - u * u)) / 2.0,
            (1.0 + sqrt(1.0 - rest * rest)) / 2.0,
        ],
        7 => [
            -pow(1024.0, t - 1.0) * wobble(t - 1.0, 0.3),
            pow(1024.0, -t) * wobble(t, 0.3) + 1.0,
            -0.5 * pow(1024.0, u - 1.0) * wobble(u - 1.0, 0.45),
            0.5 * pow(1024.0, 1.0 - u) * wobble(u - 1.0, 0.45) + 1.0,
        ],
        8 => [
            back(t, BACK),
            1.0 - back(1.0 - t, BACK),
            back(u, 1.525 * BACK) / 2.0,
            1.0 - back(rest, 1.525 * BACK) / 2.0,
        ],
        _ => [
            1.0 - out_bounce(1.0 - t),
            out_bounce(t),
            (1.0 - out_bounce(1.0 - u)) / 2.0,
            (1.0 + out_bounce(u - 1.0)) / 2.0,
        ],
    }
}

#[test]
fn every_ease_has_its_closed_form_and_exact_ends() {
    for t in (1..256).map(|step| step as f32 / 256.0) {
        assert_eq!(Ease::Linear.apply(t), t);
        for (curve, eases) in Ease::ALL[1..].chunks(3).enumerate() {
            let [ease_in, out, first, second] = closed_forms(curve, t.into());
            for (ease, expected) in eases.iter().zip([ease_in, out, if t < 0.5 { first } else { second }]) {
                assert_near(ease.apply(t), expected, 5e-7);
            }
        }
    }
    for ease in Ease::ALL {
        assert_eq!([-1.0, 0.0, f32::NAN, 1.0, 7.0].map(|t| ease.apply(t)), [0.0, 0.0, 0.0, 1.0, 1.0]);
    }
}

fn values<const N: usize>(tween: Tween, times: [f64; N]) -> [f32; N] {
    times.map(|time| tween.value(time).unwrap())
}

#[test]
fn loops_keep_dotweens_timing() {
    assert_eq!(values(Tween::default(), [0.5]), [0.75]);
    let quad = Tween { ease: Ease::InQuad, ..Default::default() };
    assert_eq!(
        values(Tween { looping: Looping::Yoyo, ..quad }, [1.0, 1.25, 2.0, 2.5]),
        [1.0, 0.5625, 0.0, 0.25]
    );
    assert_eq!(
        values(Tween { legs: Some(2), ..quad }, [-1.0, 1.0, 1.5, 2.0, 9.5]),
        [0.0, 1.0, 0.25, 1.0, 1.0]
    );
    assert_eq!(values(Tween { looping: Looping::Yoyo, legs: Some(2), ..quad }, [9.5]), [0.0]);
    let climbing =
        Tween { from: 1.0, to: 5.0, duration: 2.0, looping: Looping::Incremental, legs: Some(3), ..quad };
    assert_eq!(values(climbing, [2.0, 3.0, 6.0, 99.0]), [5.0, 6.0, 13.0, 13.0]);
    assert_eq!(climbing.period(), 6.0);
}

#[test]
fn overshoot_sets_how_far_back_goes() {
    let tween = Tween { ease: Ease::InBack, overshoot: 3.0, ..Default::default() };
    assert_eq!(values(tween, [0.5]), [-0.25]);
}

#[test]
fn extremes_are_finite_or_named() {
    let frantic = Tween { to: 1e9, duration: 1e-40, looping: Looping::Incremental, ..Default::default() };
    assert!(frantic.value(1e12).unwrap().is_finite());
    assert_refuses(Tween::default().value(f64::NAN), "time");
    assert_refuses(Tween { duration: 0.0, ..Default::default() }.value(0.0), "duration");
}
