//! Exact regions against closed forms, and against their own finely cut outlines.

use crate::checks::{assert_all_near, assert_near};
use crate::generate::{seeded, shape};
use glam::{DVec2, Vec2};
use meshwright::region::Detail;
use meshwright::*;
use proptest::prelude::*;
use std::f64::consts::PI;

/// The textbook signed distance to polygons: nearest segment, and a ray's crossings.
fn polygon_distance(rings: &[Vec<[f32; 2]>], point: DVec2) -> f64 {
    let (mut nearest, mut inside) = (f64::INFINITY, false);
    for ring in rings {
        for (&a, &b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let (a, b) = (Vec2::from(a).as_dvec2(), Vec2::from(b).as_dvec2());
            let along = ((point - a).dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0);
            nearest = libm::fmin(nearest, point.distance(a.lerp(b, along)));
            inside ^= (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
        }
    }
    if inside { -nearest } else { nearest }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn distance_and_bounds_match_a_fine_outline(
        shape in shape(),
        points in prop::collection::vec([-12.0..12.0f32, -12.0..12.0], 10),
    ) {
        let region = shape.region().unwrap();
        let rings = region.outline(Detail::Tolerance(1e-4)).unwrap();
        // Axes and centres are where chords and special cases lie.
        for point in points.into_iter().flat_map(|[x, y]| [[x, y], [0.3 * x, 0.0], [0.0, 0.3 * y], [0.0, 0.0]]) {
            assert_near(region.signed_distance(point), polygon_distance(&rings, Vec2::from(point).into()), 1.2e-4);
        }
        let (exact, fine) = (region.bounds().unwrap(), Bounds::around(&rings.concat()).unwrap());
        assert_all_near(exact.min, fine.min, 1.2e-4);
        assert_all_near(exact.max, fine.max, 1.2e-4);
    }
}

#[test]
fn measures_match_closed_forms() {
    let sector = Sector::new(20.0, degrees(10.0)).region().unwrap();
    assert_near(sector.area(), 34.906585, 1e-5);
    assert_near(sector.perimeter(), 40.0 + 20.0 * PI / 18.0, 1e-5);
    let ellipse = Ellipse::new(2.0, 3.0).region().unwrap();
    assert_near(ellipse.area(), 6.0 * PI, 1e-6);
    assert_near(ellipse.perimeter(), 15.865439589, 1e-6);
    assert_near(Ellipse::new(1.0, 1e-9).region().unwrap().perimeter(), 4.0, 1e-5);
    assert_near(Pinwheel::new(1.0, 5).region().unwrap().area(), 0.5 * PI, 1e-6);
}

#[test]
fn the_edge_is_inside() {
    assert!(Disc::new(5.0).region().unwrap().contains([3.0, 4.0]));
    assert!(Rectangle::new(2.0, 2.0).region().unwrap().contains([1.0, -1.0]));
    assert!(Sector::new(1.0, degrees(90.0)).region().unwrap().contains([0.0, 0.0]));
}

#[test]
fn a_whole_sector_has_no_seam() {
    assert_eq!(Sector::new(2.0, degrees(360.0)).region().unwrap().signed_distance([0.0, -1.0]), -1.0);
}

#[test]
fn a_sliver_is_not_mistaken_for_its_opposite() {
    for angle in [1e-3, 1e-5, 1e-7] {
        let sliver = Sector { start_angle: Some(degrees(45.0)), ..Sector::new(1.0, degrees(angle)) };
        assert!(sliver.region().unwrap().signed_distance([1.0, -1.0]) > 1.41);
        let almost_whole = Sector { angle: degrees(360.0 - angle), ..sliver };
        assert_near(almost_whole.region().unwrap().signed_distance([0.5, -0.5]), 0.5_f64.sqrt() - 1.0, 1e-6);
    }
}
