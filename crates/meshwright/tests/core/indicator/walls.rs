//! Visibility, against closed forms and a line of sight tested wall by wall.

use super::*;
use crate::checks::{assert_near, assert_refuses, open_length};
use crate::generate::seeded;
use glam::{DVec2, Vec2};
use meshwright::*;
use std::f64::consts::PI;

#[test]
fn a_wall_casts_an_exact_shadow() {
    let disc = Indicator { tolerance: Some(1e-4), ..Indicator::new(Disc::new(10.0)) };
    let mut cast = Cast::new(&disc, &Walls::new(&[wall([[-5.0, 5.0], [5.0, 5.0]])]).unwrap()).unwrap();
    let mesh = flat(&mut cast, Look::default());
    assert_near(mesh.area(), 260.619443, 4e-3);
    assert_near(open_length(&mesh), 15.0 * PI + 10.0 + 2.0 * (10.0 - 50.0_f64.sqrt()), 1e-3);
    assert!(!cast.contains(ahead(0.0, 7.0)) && cast.contains(ahead(7.0, 6.0)));
    assert_eq!([7.0, 5.0, 4.0].map(|y| cast.distance(ahead(0.0, y))), [2.0, 0.0, -1.0]);
    // A body is hit by the part of it that sticks out of the shadow.
    assert_eq!([0.7, 0.71].map(|radius| cast.hits(ahead(6.0, 7.0), radius)), [false, true]);
}

#[test]
fn a_pillars_shadow_follows_its_tangents() {
    let mut cast = cast(Disc::new(10.0), &[Wall::Pillar { center: [0.0, -4.0], radius: 2.0 }]);
    // The tangents are 30° to each side. In front of the pillar stays a kite, less a third of the pillar.
    let expected = 100.0 * PI * 5.0 / 6.0 + 2.0 * 12.0_f64.sqrt() - 4.0 * PI / 3.0;
    assert_near(flat(&mut cast, Look::default()).area(), expected, 1.3e-3 * expected);
    assert_near(cast.distance(ahead(0.0, 9.0)), 4.5, 1e-5);
}

#[test]
fn a_closed_room_leaks_nothing_however_it_is_built() {
    let corners = [[-3.0, -2.0], [3.0, -2.0], [3.0, 2.0], [-3.0, 2.0]];
    let sides = |stretch: f32| {
        (0..4).map(move |i| {
            let (from, to) = (Vec2::from(corners[i]), Vec2::from(corners[(i + 1) % 4]));
            wall([from.lerp(to, -stretch).into(), from.lerp(to, 1.0 + stretch).into()])
        })
    };
    let clutter =
        [wall([[1.0, 1.0], [1.0, 1.0]]), wall([[0.0, 2.0], [0.0, 9.0]]), wall([[-1.0, 2.0], [2.0, 2.0]])];
    let rooms: [Vec<Wall>; 5] = [
        sides(0.0).collect(),
        sides(0.3).collect(),
        sides(-1e-7).collect(),
        sides(0.0).chain(sides(0.0)).chain(clutter).collect(),
        vec![Wall::Polygon(corners.into())],
    ];
    for (room, yaw) in rooms.iter().flat_map(|room| [0.0, 17.0, 45.0, 90.0].map(|yaw| (room, degrees(yaw)))) {
        for at in [[0.0; 3], [1.0, 0.0, 0.0], [2.9, 0.0, -1.999]] {
            let cast =
                Cast::new(&Indicator::new(Disc::new(10.0)).at(at).facing(yaw), &Walls::new(room).unwrap())
                    .unwrap();
            assert_near(cast.area(), 24.0, 1e-3);
            let Bounds { min, max } = cast.bounds().unwrap();
            crate::checks::assert_all_near([min[0], min[1], max[0], max[1]], [-3.0, -2.0, 3.0, 2.0], 1e-3);
        }
    }
}

#[test]
fn a_caster_touching_a_wall_sees_one_side() {
    let walls = Walls::new(&[wall([[-20.0, 0.0], [20.0, 0.0]])]).unwrap();
    for (forward, yaw, sees_ahead) in
        [(0.0, 10.0, true), (0.0, 170.0, false), (0.0, 90.0, false), (1e-7, 180.0, true), (-1e-7, 0.0, false)]
    {
        let disc = Indicator::new(Disc::new(4.0)).at(ahead(0.0, forward)).facing(degrees(yaw));
        let mut cast = Cast::new(&disc, &walls).unwrap();
        assert_near(flat(&mut cast, Look::default()).area(), 8.0 * PI, 0.04);
        assert_eq!(
            [2.0, -2.0].map(|y| cast.hits(ahead(1.0, y), 1.9)),
            [sees_ahead, !sees_ahead],
            "{forward} {yaw}"
        );
    }
}

#[test]
fn a_caster_touching_a_solid_is_outside_it() {
    let block = |left: f32| Wall::Polygon(vec![[left, 0.0], [9.0, 0.0], [9.0, -9.0], [left, -9.0]]);
    let pillar = Wall::Pillar { center: [0.0, -1.0], radius: 1.0 };
    for (solid, share) in [(block(-9.0), 0.5), (block(0.0), 0.75), (pillar, 0.5)] {
        let cast = cast(Disc::new(4.0), &[solid]);
        assert!(!cast.contains(ahead(0.5, 1.0)) && cast.contains(ahead(0.5, -1.0)));
        assert!((0.499..=share + 0.01).contains(&(cast.area() / (16.0 * PI))), "{}", cast.area());
    }
}

#[test]
fn light_that_only_grazes_the_shape_hits_nothing() {
    // The wall's ends are on the cone's sides, with light just outside them.
    let cast = cast(Sector::new(10.0, degrees(90.0)), &[wall([[-2.0, 2.0], [2.0, 2.0]])]);
    assert!(!cast.hits(ahead(6.0, 6.0), 1.0) && !cast.hits(ahead(-6.0, 5.5), 1.0));
    assert_near(cast.area(), 4.0, 1e-5);
}

#[test]
fn bad_walls_are_named() {
    assert_refuses(Walls::new(&[wall([[0.0, f32::INFINITY], [1.0, 1.0]])]), "points");
    assert_refuses(Walls::new(&[wall([[0.0, 1.0]])]), "points");
    assert_refuses(Walls::new(&[Wall::Pillar { center: [0.0; 2], radius: -1.0 }]), "radius");
}

fn is_blocked(wall: &Wall, eye: DVec2, point: DVec2) -> bool {
    let parts =
        |a: DVec2, b: DVec2, c: DVec2, d: DVec2| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let crosses = |ends: &[[f32; 2]]| {
        let (from, to) = (Vec2::from(ends[0]).into(), Vec2::from(ends[1]).into());
        parts(from, to, eye, point) && parts(eye, point, from, to)
    };
    match wall {
        Wall::Polyline(points) => points.windows(2).any(crosses),
        Wall::Polygon(points) => [points, &points[..1]].concat().windows(2).any(crosses),
        &Wall::Pillar { center, radius } => {
            let (center, radius) = (Vec2::from(center).as_dvec2(), f64::from(radius));
            let nearest = eye
                .lerp(point, ((center - eye).dot(point - eye) / eye.distance_squared(point)).clamp(0.0, 1.0));
            nearest.distance(center) < radius && [eye, point].iter().any(|end| end.distance(center) > radius)
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_point_is_hit_if_it_is_in_the_shape_and_in_sight(
        indicator in any_indicator(),
        walls in prop::collection::vec(any_walls(), 1..4).prop_map(|groups| groups.concat()),
        points in prop::collection::vec([-9.0..9.0f32, -9.0..9.0], 100),
    ) {
        let indicator = Indicator { at: [indicator.at[0] + 0.0123, 0.0, indicator.at[2] + 0.0317], tolerance: Some(1e-4), ..indicator };
        let (whole, cast) = (open(&indicator), Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap());
        let eye: DVec2 = Vec2::new(indicator.at[0], indicator.at[2]).into();
        // Brute force has no answer for a caster on a wall.
        let touches = |wall| DVec2::AXES.iter().any(|&axis| is_blocked(wall, eye - 1e-3 * axis, eye + 1e-3 * axis));
        prop_assume!(!walls.iter().any(touches));
        for [x, z] in points {
            let expected = whole.contains([x, 0.0, z]) && !walls.iter().any(|wall| is_blocked(wall, eye, Vec2::new(x, z).into()));
            prop_assert!(cast.distance([x, 0.0, z]).abs() < 2e-4 || cast.contains([x, 0.0, z]) == expected, "at {} {}", x, z);
        }
    }
}
