//! Indicators on the ground.

use super::*;
use crate::checks::{assert_near, assert_refuses, assert_sound, corners};
use crate::generate::seeded;
use glam::DVec3;
use meshwright::*;
use std::f64::consts::PI;

fn draped(indicator: &Indicator, ground: &Ground, look: Look) -> Mesh {
    let mut mesh = Mesh::new();
    open(indicator).drape_into(ground, &look, &mut mesh).unwrap();
    mesh.validate().unwrap();
    mesh
}

fn fine_disc(radius: f32) -> Indicator {
    Indicator { tolerance: Some(1e-5), ..Indicator::new(Disc::new(radius)) }
}

fn floor(size: f32, height: f32, thickness: f32) -> Mesh {
    let options = ShapeOptions { plane: Plane::Xz, extrude: thickness, ..Default::default() };
    let mut floor = Rectangle::new(size, size).mesh(&options).unwrap();
    floor.transform(&Transform { translate: [0.0, height, 0.0], ..Default::default() }).unwrap();
    floor
}

/// Each triangle's corners, edge midpoints and centroid.
fn probes(mesh: &Mesh) -> impl Iterator<Item = DVec3> {
    let each = mesh.triangles().iter().map(|&triangle| corners(mesh, triangle));
    each.flat_map(|[a, b, c]| [a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a), (a + b + c) / 3.0])
}

#[test]
fn a_disc_lies_exactly_on_a_ridge() {
    let ridge = heightfield([0.0; 2], 8, |x, _| 1.0 - x.abs());
    for ground in [Ground::from_mesh(&as_mesh(&ridge)), Ground::from_heightfield(ridge)] {
        let mesh = draped(&fine_disc(2.0), &ground.unwrap(), Look { lift: Some(0.02), ..Look::default() });
        assert_sound(&mesh);
        probes(&mesh).for_each(|point| assert_near(point.y - (1.0 - point.x.abs()), 0.02, 1e-6));
        assert_near(mesh.area(), 17.771532, 2e-4);
    }
}

#[test]
fn only_the_ground_receives() {
    // A crate stands here too, but is no part of the ground.
    let mesh = draped(&fine_disc(2.0), &Ground::from_mesh(&floor(20.0, 0.0, 0.0)).unwrap(), Look::default());
    assert!(mesh.positions().iter().all(|position| position[1] == 0.02));
    assert_near(mesh.area(), 4.0 * PI, 1e-3);
}

#[test]
fn the_height_band_picks_one_floor_of_a_bridge() {
    let mut both = floor(20.0, 0.0, 0.0);
    both.merge(&floor(20.0, 4.75, 0.5)).unwrap();
    let (ground, look) = (Ground::from_mesh(&both).unwrap(), Look { lift: Some(0.0), ..Look::default() });
    assert_near(draped(&fine_disc(2.0), &ground, look).area(), 8.0 * PI, 1e-3);
    for height in [0.0, 5.0] {
        let one = Indicator { above: Some(2.0), below: Some(0.0), ..fine_disc(2.0).at([0.0, height, 0.0]) };
        let mesh = draped(&one, &ground, look);
        assert!(mesh.positions().iter().all(|position| position[1] == height));
        assert_near(mesh.area(), 4.0 * PI, 1e-3);
    }
}

#[test]
fn the_band_and_the_slope_limit_cut_a_ramp() {
    let ramp = Ground::from_heightfield(heightfield([0.0; 2], 12, |x, _| libm::fmaxf(x, 0.0))).unwrap();
    let square = Indicator::new(Rectangle::new(6.0, 6.0));
    let bounds = |indicator: &Indicator, max_slope| {
        draped(indicator, &ramp, Look { max_slope, ..Look::default() }).bounds().unwrap()
    };
    assert_near(bounds(&Indicator { above: Some(1.5), ..square.clone() }, None).max[0], 1.5, 1e-6);
    assert_eq!([44.9, 45.0].map(|slope| bounds(&square, Some(degrees(slope))).max[0]), [0.0, 3.0]);
}

#[test]
fn the_diagonal_follows_the_terrain() {
    let field = |diagonal| Heightfield {
        heights: vec![1.0, 0.0, 0.0, 1.0],
        row_length: 2,
        origin: [-1.0, 0.0, -1.0],
        spacing: [2.0; 2],
        diagonal,
    };
    let middle = |diagonal| {
        let ground = Ground::from_heightfield(field(diagonal)).unwrap();
        draped(&fine_disc(0.001), &ground, Look { lift: Some(0.0), ..Look::default() }).positions()[0][1]
            .round()
    };
    assert_eq!([Diagonal::Main, Diagonal::Anti].map(middle), [1.0, 0.0]);
}

#[test]
fn off_the_ground_nothing_is_drawn() {
    let field = heightfield([0.0; 2], 4, hills);
    for ground in [Ground::from_mesh(&as_mesh(&field)).unwrap(), Ground::from_heightfield(field).unwrap()] {
        for x in [-50.0, 50.0, 1e9] {
            assert!(draped(&fine_disc(2.0).at([x, 0.0, 0.0]), &ground, Look::default()).is_empty());
        }
        assert_eq!(
            draped(&Indicator::new(Disc::new(100.0)), &ground, Look::default()).bounds().unwrap().size()[0],
            4.0
        );
    }
}

#[test]
fn bad_ground_is_named() {
    assert_refuses(Ground::from_mesh(&Disc::default().mesh(&Default::default()).unwrap()), "terrain");
    let field = heightfield([0.0; 2], 4, hills);
    assert_refuses(Ground::from_heightfield(Heightfield { row_length: 4, ..field.clone() }), "heights");
    assert_refuses(Ground::from_heightfield(heightfield([0.0; 2], 4, |x, _| 1.0 / x)), "heights");
    let mut upright = open(&Indicator { plane: Plane::Xy, ..Indicator::default() });
    assert_refuses(
        upright.drape_into(&Ground::from_heightfield(field).unwrap(), &Look::default(), &mut Mesh::new()),
        "plane",
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_draped_mesh_hugs_the_ground_and_has_no_cracks(indicator in any_indicator(), walls in any_walls(), look in prop_oneof![Just(Look::default()), any_look()]) {
        // Off the grid: a cut within rounding of a ground edge can leave a T-junction, though no gap.
        let at = [indicator.at[0] + 0.0123, 0.5, indicator.at[2] + 0.0317];
        let indicator = Indicator { at, ..indicator };
        let field = heightfield([0.0; 2], 64, hills);
        let height = |x: f64, z: f64| {
            let (u, v) = (x - x.floor(), z - z.floor());
            let at = |dx: f64, dz: f64| f64::from(hills((x.floor() + dx) as f32, (z.floor() + dz) as f32));
            let side = if u > v { at(1.0, 0.0) } else { at(0.0, 1.0) };
            at(0.0, 0.0) * (1.0 - libm::fmax(u, v)) + side * (u - v).abs() + at(1.0, 1.0) * libm::fmin(u, v)
        };
        let (mut cast, mut mesh) = (Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap(), Mesh::new());
        cast.drape_into(&Ground::from_heightfield(field).unwrap(), &look, &mut mesh).unwrap();
        probes(&mesh).for_each(|point| assert_near(point.y - height(point.x, point.z), 0.02, 3e-5));

        // `look` tests the seams of a look's cuts. A long miter ends where the ground does.
        if look == Look::default() && mesh.positions().iter().all(|[x, _, z]| x.abs() < 32.0 && z.abs() < 32.0) {
            assert_near(crack_length(&cast, &mesh), 0.0, 1e-3);
        }
    }
}
