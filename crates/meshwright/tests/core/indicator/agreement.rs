//! What is drawn is what is hit.

use super::*;
use crate::checks::{assert_near, times_covered};
use crate::generate::seeded;
use glam::{DVec2, Vec2};
use meshwright::Plane;

fn moved(wall: &Wall, offset: f32) -> Wall {
    let moved = |points: &[[f32; 2]]| points.iter().map(|point| point.map(|value| value + offset)).collect();
    match wall {
        Wall::Polyline(points) => Wall::Polyline(moved(points)),
        Wall::Polygon(points) => Wall::Polygon(moved(points)),
        &Wall::Pillar { center, radius } => {
            Wall::Pillar { center: center.map(|value| value + offset), radius }
        }
    }
}

/// Right and forward of the caster, worked out with none of the library's code.
fn in_own_frame(indicator: &Indicator, [x, _, z]: [f32; 3]) -> [f32; 2] {
    let (sin, cos) = libm::sincos(f64::from(indicator.yaw.degrees()).to_radians());
    let offset = DVec2::new(x.into(), z.into()) - DVec2::new(indicator.at[0].into(), indicator.at[2].into());
    [offset.dot(DVec2::new(cos, -sin)) as f32, offset.dot(DVec2::new(-sin, -cos)) as f32]
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn mesh_and_hit_test_agree_beyond_the_tolerance(
        indicator in any_indicator(),
        walls in any_walls(),
        look in any_look(),
        ground_kind in 0..3,
        far_away: bool,
        fractions in prop::collection::vec([-0.05..1.05f32, -0.05..1.05], 60),
    ) {
        let offset = if far_away { 10_000.0 } else { 0.0 };
        let indicator = Indicator { at: [indicator.at[0] + offset, 0.5, indicator.at[2] + offset], ..indicator };
        let walls: Vec<Wall> = walls.iter().map(|wall| moved(wall, offset)).collect();
        let mut cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        let look = Look { space: if far_away { Space::Local } else { Space::World }, ..look };
        let (field, mut mesh) = (heightfield([offset; 2], 64, hills), Mesh::new());
        match ground_kind {
            0 => cast.mesh_into(&look, &mut mesh),
            1 => cast.drape_into(&Ground::from_mesh(&as_mesh(&field)).unwrap(), &look, &mut mesh),
            _ => cast.drape_into(&Ground::from_heightfield(field).unwrap(), &look, &mut mesh),
        }.unwrap();
        mesh.validate().unwrap();

        let (whole, tolerance) = (open(&indicator).bounds().unwrap(), indicator.tolerance.unwrap());
        for fraction in fractions {
            let [x, z] = [0, 1].map(|axis| whole.min[axis] + fraction[axis] * whole.size()[axis]);
            let point = [x, 0.5, z];
            // A long miter reaches off the ground.
            if ground_kind > 0 && [x, z].iter().any(|value| (value - offset).abs() >= 32.0) {
                continue;
            }
            let (distance, in_plan) = (cast.distance(point), if far_away { in_own_frame(&indicator, point) } else { [x, -z] });
            prop_assert!(distance.abs() < 2e-5 || cast.contains(point) == (distance < 0.0), "at {:?}", point);
            let (hit, drawn) = (usize::from(distance <= 0.0), times_covered(&mesh, Plane::Xz, in_plan));
            // Far away, points are so coarse that some lie exactly between two triangles.
            let drawn_beside = times_covered(&mesh, Plane::Xz, [in_plan[0] + 3e-5, in_plan[1] + 2e-5]);
            prop_assert!(distance.abs() <= tolerance || drawn == hit || drawn == 0 && drawn_beside == hit, "{:?} is {} away, in {} triangles", point, distance, drawn);
        }
    }

    /// A body is hit when it overlaps the picture, so no hair of light that is not drawn can hit it.
    #[test]
    fn distance_is_distance_to_the_picture(
        indicator in any_indicator(),
        walls in any_walls(),
        points in prop::collection::vec([coordinate(9), coordinate(9)], 20),
    ) {
        let indicator = Indicator { tolerance: Some(1e-3), ..indicator };
        let mut cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        let edges = crate::checks::open_edges(&flat(&mut cast, Look::default()));
        for [x, z] in points {
            let point = Vec2::new(x, z).as_dvec2();
            let to_edge = |[from, to]: &[glam::DVec3; 2]| {
                let (from, to) = (DVec2::new(from.x, from.z), DVec2::new(to.x, to.z));
                point.distance(from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
            };
            let (distance, expected) = (cast.distance([x, 0.0, z]), edges.iter().map(to_edge).fold(f64::INFINITY, libm::fmin));
            if expected.is_finite() || distance.is_finite() {
                // Where a shadow meets a curve at a slant, the tolerance slides their corner along.
                assert_near(distance.abs(), expected, 0.03);
            }
        }
    }

    #[test]
    fn an_inscribed_mesh_is_all_hit_and_a_covering_one_holds_all_hits(indicator in any_indicator(), seed: u64) {
        let mut cast = open(&Indicator { tolerance: None, segments: Some(9), ..indicator });
        let mesh = flat(&mut cast, Look::default());
        if indicator.fit == Fit::Inscribed {
            for [from, to] in crate::checks::open_edges(&mesh) {
                prop_assert!([from, from.midpoint(to)].iter().all(|point| cast.distance(point.as_vec3()) < 1e-5));
            }
        } else {
            prop_assert!(cast.samples(seed).take(100).all(|[x, _, z]| times_covered(&mesh, Plane::Xz, [x, -z]) == 1));
        }
    }

    #[test]
    fn batches_and_single_tests_follow_the_distance(
        indicator in any_indicator(),
        walls in prop_oneof![Just(vec![]), any_walls()],
        upright: bool,
        targets in prop::collection::vec((coordinate(12), -2.0..3.0f32, coordinate(12), prop_oneof![Just(0.0), 0.0..2.0f32]), 0..300),
    ) {
        let turned = |[x, height, y]: [f32; 3]| if upright { [x, y, height] } else { [x, height, y] };
        let plane = if upright { Plane::Xy } else { Plane::Xz };
        let indicator = Indicator { at: turned(indicator.at), plane, above: Some(2.0), below: Some(1.5), ..indicator };
        let cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        let bodies: Vec<_> = targets.iter().map(|&(x, height, y, radius)| Target { position: turned([x, height, y]), radius }).collect();
        let mut verdicts = vec![true; bodies.len()];
        cast.hits_into(&bodies, &mut verdicts).unwrap();
        for ((body, verdict), (_, height, _, _)) in bodies.into_iter().zip(verdicts).zip(targets) {
            prop_assert_eq!(cast.hits(body.position, body.radius), verdict);
            let gap = cast.distance(body.position) - body.radius;
            let is_rounding = |excess: f32| excess > 0.0 && excess < 2e-5;
            if ![gap, height - 2.5, -1.0 - height].into_iter().any(is_rounding) {
                prop_assert_eq!(verdict, gap <= 0.0 && (-1.0..=2.5).contains(&height), "{:?} is {} away", body, gap);
            }
        }
    }
}
