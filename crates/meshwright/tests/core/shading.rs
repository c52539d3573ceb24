//! What shaders are given. The Bevy suite runs the shaders themselves.

use meshwright::motion::{Ease, WavingFlag};
use meshwright::shading::{IndicatorShading, WireShading};
use meshwright::*;

#[test]
fn uniforms_are_as_precise_after_a_year_as_at_the_start() {
    let year = 365.0 * 86_400.0;
    let waving = WavingFlag::new(&Flag::default(), &Wave::default()).unwrap();
    assert_eq!(waving.uniforms(year + 0.125), waving.uniforms(0.125));
    assert_ne!(waving.uniforms(year + 0.125), waving.uniforms(year));
    let marching = IndicatorShading { dash_spacing: 0.5, dash_speed: -2.0, ..Default::default() };
    assert_eq!(marching.uniforms(year + 0.0625), marching.uniforms(0.0625));
}

#[test]
fn dashes_that_stand_still_or_have_no_length_give_finite_uniforms() {
    for (dash_spacing, dash_speed) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1e-40, 1e9)] {
        let shading = IndicatorShading { dash_spacing, dash_speed, ..Default::default() };
        assert!(shading.uniforms(3.0).unwrap().as_flattened().iter().all(|number| number.is_finite()));
    }
}

#[test]
fn a_fade_that_runs_backward_is_named() {
    let backward = WireShading { fade: Some([9.0, 3.0]), ..Default::default() }.uniforms();
    assert!(matches!(backward, Err(Error::Parameter { name: "fade", .. })));
}

#[test]
fn a_banner_stays_in_its_bounds_with_any_ease() {
    let flag = Flag { columns: 1, ..Flag::default() };
    for ease in Ease::ALL {
        let (sway, mut mesh) = (Sway { rate_from: 0.0, ease, ..Sway::default() }, flag.mesh().unwrap());
        let bounds = sway.bounds(&flag).unwrap();
        for frame in 0..400 {
            sway.pose(&flag, 0.01 * f64::from(frame), &mut mesh).unwrap();
            assert!(mesh.positions().iter().all(|&position| bounds.contains(position)), "{ease:?}");
        }
    }
}
