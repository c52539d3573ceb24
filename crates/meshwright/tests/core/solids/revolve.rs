//! Profiles turned about an axis.

use super::*;
use crate::checks::{assert_near, assert_refuses, open_length, volume};
use crate::generate::seeded;
use meshwright::*;
use std::f64::consts::PI;

/// Pappus's theorem for flat facets: each holds the profile's moment about the axis, times the sine of its angle.
fn faceted_volume(profile: &[[f32; 2]], angle: f32, segments: u32) -> f64 {
    let sides = profile.array_windows().map(|ends| ends.map(|end| end.map(f64::from)));
    let moment: f64 = sides.map(|[[a, from], [b, to]]| (a * a + a * b + b * b) * (to - from) / 6.0).sum();
    moment.abs() * f64::from(segments) * libm::sin(f64::from(angle).to_radians() / f64::from(segments))
}

fn any_angle() -> impl Strategy<Value = f32> {
    prop_oneof![Just(360.0), Just(180.0), 5.0..355.0f32]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_open_profile_is_closed_to_the_axis(
        radii in prop::collection::vec(0.1..2.0f32, 2..12),
        (pointed, downward, polar) in any::<([bool; 2], bool, bool)>(),
        (scale, angle, segments) in (any_scale(), any_angle(), 3..30u32),
    ) {
        let radii = pointed[0].then_some(0.0).into_iter().chain(radii).chain(pointed[1].then_some(0.0));
        let rise = if downward { -0.4 } else { 0.4 };
        let profile: Vec<_> = radii.zip(0..).map(|(radius, row)| [radius * scale, row as f32 * rise * scale]).collect();
        let options = ShapeOptions { uv: if polar { UvMode::Polar } else { UvMode::Planar }, ..cut_into(segments) };
        let mesh = Revolve { angle: degrees(angle), ..Revolve::new(profile.clone()) }.mesh(&options).unwrap();
        prop_assert_eq!(assert_solid(&mesh), 2);
        assert_close(volume(&mesh), faceted_volume(&profile, angle, segments), 1e-4);
    }

    #[test]
    fn a_closed_profile_makes_a_ring((star, _) in star(), angle in any_angle(), segments in 3..30u32) {
        let mut profile: Vec<_> = star.iter().map(|&[x, y]| [x + 1.5, y]).collect();
        let ring = Revolve { angle: degrees(angle), closed: true, ..Revolve::new(profile.clone()) };
        let mesh = ring.mesh(&cut_into(segments)).unwrap();
        prop_assert_eq!(assert_solid(&mesh), if angle == 360.0 { 0 } else { 2 });
        profile.push(profile[0]);
        assert_close(volume(&mesh), faceted_volume(&profile, angle, segments), 1e-4);
        prop_assert_eq!(Revolve { profile, closed: false, ..ring }.mesh(&cut_into(segments)).unwrap(), mesh);
    }
}

#[test]
fn a_computed_half_circle_is_a_sphere_though_its_ends_miss_the_axis() {
    let point = |step: i32| libm::sincosf(std::f32::consts::PI * step as f32 / 24.0).into();
    let profile: Vec<[f32; 2]> = (0..=24).map(point).collect();
    assert!(profile[24][0] < 0.0);
    let mesh = Revolve::new(profile).mesh(&cut_into(48)).unwrap();
    assert_solid(&mesh);
    assert_eq!(mesh.triangles().len(), Sphere::default().mesh(&cut_into(48)).unwrap().triangles().len());
    for (&position, &normal) in mesh.positions().iter().zip(mesh.normals()) {
        assert!(wide(position).abs_diff_eq(wide(normal), 1e-5));
    }
}

#[test]
fn repeated_points_straight_corners_and_sides_along_the_axis_add_no_empty_triangles() {
    let profile =
        [[0.0, 0.0], [0.5, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0], [0.0, 1.0]];
    let profile = [&profile[..], &[[0.0, 0.0]]].concat();
    let mesh = Revolve::new(profile.clone()).mesh(&with_tangents()).unwrap();
    assert_solid(&mesh);
    assert_close(volume(&mesh), 2.0 * PI, 2e-3);
    let half = Revolve { angle: degrees(180.0), ..Revolve::new(profile) }.mesh(&with_tangents()).unwrap();
    assert_solid(&half);
    assert_close(volume(&half), PI, 2e-3);
}

#[test]
fn corners_are_sharp_from_the_crease_angle_on() {
    let rings = |crease: f32| {
        let bent = Revolve::new([[1.0, 0.0], [1.0, 1.0], [2.0, 2.0]]);
        Revolve { crease_angle: degrees(crease), caps: false, ..bent }
            .mesh(&cut_into(9))
            .unwrap()
            .vertex_count()
            / 10
    };
    assert_eq!([0.0, 44.0, 45.0, 46.0, 180.0].map(rings), [4, 4, 4, 3, 3]);
}

#[test]
fn without_caps_it_is_a_shell_that_faces_out_or_up() {
    for profile in [[[1.0, 0.0], [1.0, 3.0]], [[1.0, 3.0], [1.0, 0.0]]] {
        let pipe = Revolve { caps: false, ..Revolve::new(profile) }.mesh(&cut_into(4)).unwrap();
        assert_near(open_length(&pipe), 8.0 * 2f64.sqrt(), 1e-5);
        assert!(
            pipe.positions().iter().zip(pipe.normals()).all(|(&[x, _, z], &normal)| normal == [x, 0.0, z])
        );
    }
    for profile in [[[1.0, 0.0], [2.0, 0.0]], [[2.0, 0.0], [1.0, 0.0]]] {
        let washer = Revolve { caps: false, ..Revolve::new(profile) }.mesh(&with_tangents()).unwrap();
        assert_sound(&washer);
        assert_eq!(washer.normals()[0], [0.0, 1.0, 0.0]);
        assert!(Revolve::new(profile).mesh(&with_tangents()).unwrap().is_empty());
    }
}

#[test]
fn bad_profiles_are_named_and_change_nothing() {
    let before = Cuboid::default().mesh(&with_tangents()).unwrap();
    let bad: [&[[f32; 2]]; 5] = [
        &[[1.0, 0.0]],
        &[[1.0, 0.0], [-0.1, 1.0]],
        &[[1.0, 0.0], [f32::NAN, 1.0]],
        &[[1.0, 0.0], [2.0, 1.0], [2.0, 0.0], [1.0, 1.0]],
        // Its top cap would cut through it.
        &[[1.0, 0.0], [1.0, 2.0], [2.0, 1.0]],
    ];
    for profile in bad {
        let mut mesh = before.clone();
        assert_refuses(Revolve::new(profile).mesh_into(&with_tangents(), &mut mesh), "profile");
        assert_eq!(mesh, before);
    }
}
