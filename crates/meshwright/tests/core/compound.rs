//! Polygons, booleans, and growing.

use crate::checks::{assert_near, assert_refuses, assert_sound, open_length, times_covered};
use crate::generate::{seeded, shape};
use glam::Vec2;
use meshwright::region::{Combine, Detail};
use meshwright::*;
use proptest::prelude::*;
use std::f64::consts::PI;

fn fine(shape: &impl FlatShape) -> Region {
    let mut region = Region::default();
    shape.region_into(Detail::Tolerance(2e-3), &mut region).unwrap();
    region
}

#[test]
fn growing_leaves_no_sliver_at_a_straight_corner() {
    let frame = Part::new(Outline::new(Star::new(5.3, 3.1, 7), 0.7), [1.3, -0.7], degrees(33.0));
    for grow in [-0.08, 0.08] {
        let options = ShapeOptions { tangents: true, ..Default::default() };
        crate::checks::assert_sound(
            &Compound { grow, ..Compound::new(frame.clone()) }.mesh(&options).unwrap(),
        );
    }
}

#[test]
fn a_long_list_of_parts_is_combined_in_order() {
    let scattered = |at: u32| Vec2::from(degrees(at as f32 * 137.5).sin_cos()) * (at * 7 % 11) as f32 * 0.5;
    let disc = |at: u32| match at {
        _ if at % 17 == 16 => (Combine::Intersection, scattered(at) * 0.3, 4.5),
        _ if at % 2 == 1 => (Combine::Difference, scattered(at), 0.9),
        _ => (Combine::Union, scattered(at), 1.3),
    };
    let part = |(combine, at, radius)| Part { combine, ..Part::new(Disc::new(radius), at, degrees(0.0)) };
    let region = fine(&Compound { parts: (0..60).map(disc).map(part).collect(), grow: 0.0 });
    for point in (0..900).map(|at| Vec2::new((at % 30) as f32, (at / 30) as f32) * 0.4 - 6.0) {
        let discs = (0..60).map(disc).map(|(combine, at, radius)| (combine, at.distance(point) - radius));
        let is_inside = discs.clone().fold(false, |was, (combine, beyond)| match combine {
            Combine::Union => was || beyond < 0.0,
            Combine::Intersection => was && beyond < 0.0,
            Combine::Difference => was && beyond > 0.0,
        });
        if discs.into_iter().all(|(_, beyond)| beyond.abs() > 3e-3) {
            assert_eq!(region.contains(point), is_inside, "at {point}");
        }
    }
}

#[test]
fn two_discs_have_one_outline() {
    let both = Compound::new(Disc::new(1.0)).union(Part::new(Disc::new(1.0), [1.0, 0.0], degrees(0.0)));
    let mesh = both.mesh(&ShapeOptions { tolerance: Some(1e-5), ..Default::default() }).unwrap();
    assert_sound(&mesh);
    assert_near(mesh.area(), 5.054816, 1e-4);
    assert_near(open_length(&mesh), 8.377580, 1e-4);
    assert_eq!(both.region().unwrap().outline(Detail::default()).unwrap().len(), 1);
    assert_eq!(times_covered(&mesh, Plane::Xy, [0.51, 0.013]), 1);
}

#[test]
fn rings_are_even_odd_whichever_way_they_wind_or_close() {
    let square = |half: f32| vec![[-half, -half], [half, -half], [half, half], [-half, half]];
    let closed_backward =
        |ring: Vec<[f32; 2]>| ring.iter().chain(&ring[..1]).rev().copied().collect::<Vec<_>>();
    for rings in [[square(2.0), square(1.0)], [closed_backward(square(2.0)), square(1.0)]] {
        let mesh = Polygon::new(rings).mesh(&Default::default()).unwrap();
        assert_sound(&mesh);
        assert_eq!((mesh.area(), mesh.triangles().len(), mesh.vertex_count()), (12.0, 8, 8));
    }
    let bow_tie = Polygon::new([vec![[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]]]);
    assert_eq!(bow_tie.region().unwrap().area(), 2.0);
}

#[test]
fn bad_polygons_are_named_and_flat_ones_are_empty() {
    assert_refuses(Polygon::new([vec![[0.0, 0.0], [1.0, 0.0]]]).region(), "rings");
    assert_refuses(Polygon::new([vec![[0.0, 0.0], [1.0, 0.0], [f32::NAN, 1.0]]]).region(), "rings");
    assert_refuses(Compound::new(Disc::new(-1.0)).region(), "radius");
    for ring in [vec![[1.0, 1.0]; 3], vec![[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]] {
        assert!(Polygon::new([ring]).mesh(&Default::default()).unwrap().is_empty());
    }
    let nested = (0..100).fold(Compound::default(), |inner, _| Compound::new(inner));
    assert!(matches!(nested.region(), Err(Error::TooLarge { .. })));
}

#[test]
fn growing_follows_steiners_formula() {
    let grown = |grow: f32| fine(&Compound { grow, ..Compound::new(Rectangle::new(4.0, 2.0)) }).area();
    assert_near(grown(1.0), 8.0 + 12.0 + PI, 5e-3);
    assert_near(grown(-0.5), 3.0, 1e-6);
    assert_eq!([grown(-1.0), grown(-50.0)], [0.0; 2]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn booleans_agree_with_their_parts(
        shapes in [shape(), shape()],
        at in [-3.0..3.0f32, -3.0..3.0],
        yaw in -180.0..180.0f32,
        points in prop::collection::vec([-6.0..6.0f32, -6.0..6.0], 40),
    ) {
        let [first, second] = shapes.each_ref().map(fine);
        let (sin, cos) = degrees(-yaw).sin_cos();
        for combine in [Combine::Union, Combine::Intersection, Combine::Difference] {
            let parts = vec![shapes[0].clone().into(), Part { shape: shapes[1].clone(), at, yaw: degrees(yaw), combine }];
            let region = fine(&Compound { parts, grow: 0.0 });
            for &point in &points {
                let in_second = Vec2::new(cos, sin).rotate(Vec2::from(point) - Vec2::from(at));
                let (a, b) = (first.signed_distance(point), second.signed_distance(in_second));
                let expected = match combine {
                    Combine::Union => a < 0.0 || b < 0.0,
                    Combine::Intersection => a < 0.0 && b < 0.0,
                    Combine::Difference => a < 0.0 && b > 0.0,
                };
                prop_assert!(a.abs() < 2e-3 || b.abs() < 2e-3 || region.contains(point) == expected, "{:?}", point);
            }
        }
    }

    #[test]
    fn growing_moves_the_edge_by_the_distance(
        shape in shape(),
        grow in -1.5..1.5f32,
        points in prop::collection::vec([-8.0..8.0f32, -8.0..8.0], 100),
    ) {
        let (plain, grown) = (fine(&shape), fine(&Compound { grow, ..Compound::new(shape.clone()) }));
        for point in points {
            let beyond = plain.signed_distance(point) - grow;
            prop_assert!(beyond.abs() < 4e-3 || grown.contains(point) == (beyond < 0.0), "{:?}", point);
        }
    }
}
