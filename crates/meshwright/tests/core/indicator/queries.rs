//! Queries against known values and brute force.

use super::*;
use crate::checks::{assert_all_near, assert_near, assert_refuses, times_covered};
use crate::generate::seeded;
use glam::Vec3;
use meshwright::*;

#[test]
fn a_body_is_hit_where_its_centre_is_not() {
    let disc = cast(Disc::new(5.0), &[]);
    assert!(!disc.contains(ahead(5.4, 0.0)) && disc.hits(ahead(5.4, 0.0), 0.5));
    let cone = cast(Sector::new(10.0, degrees(90.0)), &[]);
    assert_near(cone.distance(ahead(6.0, 5.0)), 0.5_f64.sqrt(), 1e-6);
    assert!(!cone.hits(ahead(6.0, 5.0), 0.5) && cone.hits(ahead(6.0, 5.0), 0.75));
}

#[test]
fn the_edge_counts_as_inside_at_any_yaw() {
    for yaw in 0..360 {
        let disc = open(&Indicator::new(Disc::new(5.0)).facing(degrees(yaw as f32)));
        assert!(
            disc.contains([3.0, 0.0, 4.0])
                && disc.hits([0.0, 0.0, 5.5], 0.5)
                && !disc.contains([3.0, 0.0, 4.0001])
        );
    }
    let cone = cast(Sector::new(10.0, degrees(90.0)), &[]);
    assert!(
        [ahead(0.0, 0.0), ahead(5.0, 5.0), ahead(0.0, 10.0)]
            .into_iter()
            .all(|point| cone.contains(point) && cone.distance(point) == 0.0)
    );
}

#[test]
fn chords_fall_short_unless_the_mesh_covers() {
    let cone = Indicator { segments: Some(6), ..Indicator::new(Sector::new(20.0, degrees(90.0))) };
    let at =
        |radius: f32, angle: f32| [radius * degrees(angle).sin_cos().0, radius * degrees(angle).sin_cos().1];
    let inscribed = flat(&mut open(&cone), Look::default());
    let covers = |mesh: &Mesh, point| times_covered(mesh, Plane::Xz, point) == 1;
    assert!(covers(&inscribed, at(20.0 - 0.1712, 7.5)) && !covers(&inscribed, at(20.0 - 0.1710, 7.5)));
    let covering = flat(&mut open(&Indicator { fit: Fit::Covering, ..cone }), Look::default());
    assert!((0..900).all(|step| covers(&covering, at(19.99, 0.1 * step as f32 - 44.95))));
}

#[test]
fn yaw_turns_forward_counter_clockwise_from_above() {
    let lane = Indicator::new(Lane::new(10.0, 1.0)).at([1.0, 2.0, 3.0]).facing(degrees(90.0));
    assert_eq!(open(&lane).bounds(), Some(Bounds { min: [-9.0, 2.5], max: [1.0, 3.5] }));
    let drawn = flat(&mut open(&lane), Look::default());
    assert_eq!(drawn.bounds(), Some(Bounds { min: [-9.0, 2.0, 2.5], max: [1.0, 2.0, 3.5] }));
    assert_eq!(lane.clone().facing_toward([1.0, 7.0, 9.0]).yaw.degrees().abs(), 180.0);
    assert_eq!(lane.clone().facing_toward([4.0, 0.0, 0.0]).yaw, degrees(-45.0));
    assert_eq!(lane.clone().facing_toward([1.0, 9.0, 3.0]), lane);

    let mut upright = open(&Indicator { plane: Plane::Xy, ..lane });
    assert!(upright.contains([-8.0, 2.0, 50.0]) && !upright.contains([1.0, 5.0, 3.0]));
    assert_eq!(flat(&mut upright, Look::default()).normals()[0], [0.0, 0.0, 1.0]);
}

#[test]
fn lane_skillshot_and_cross_have_their_sizes() {
    let shot = cast(Skillshot::new(8.0, 0.5), &[]);
    assert_eq!(shot.bounds(), Some(Bounds { min: [-0.5, -8.5], max: [0.5, 0.5] }));
    assert_near(shot.area(), 8.0 + 0.25 * std::f64::consts::PI, 1e-6);
    assert_eq!([Cross::new(6.0, 2.0), Cross::new(2.0, 6.0)].map(|cross| cast(cross, &[]).area()), [20.0; 2]);
    let forward = Indicator { pivot: Some([0.5, 0.0]), ..Indicator::new(Rectangle::new(1.0, 8.0)) };
    assert_eq!(open(&forward).bounds(), cast(Lane::new(8.0, 1.0), &[]).bounds());
    assert_near(
        open(&Indicator { grow: 0.5, ..forward }).area(),
        8.0 + 9.0 + 0.25 * std::f64::consts::PI,
        2e-3,
    );
}

#[test]
fn the_height_band_tests_the_centre() {
    let band = open(&Indicator {
        above: Some(0.3),
        below: Some(0.0),
        ..Indicator::new(Disc::new(5.0)).at([0.0, 0.1, 0.0])
    });
    assert_eq!([0.09, 0.1, 0.4, 0.41].map(|y| band.hits([1.0, y, 0.0], 1.0)), [false, true, true, false]);
    assert!(!band.hits([0.0, f32::NAN, 0.0], 1.0));
    assert!(band.hits_moving([1.0, 5.0, 0.0], [1.0, -5.0, 0.0], 0.0));
    assert!(!band.hits_moving([0.0, 5.0, 0.0], [10.0, 0.2, 0.0], 0.5));
}

#[test]
fn a_fast_body_cannot_jump_a_thin_area() {
    let beam = cast(Lane::new(10.0, 0.1), &[]);
    assert!(beam.hits_moving(ahead(-5.0, 3.0), ahead(5.0, 3.0), 0.0));
    assert_eq!(
        [0.4, 0.6].map(|radius| beam.hits_moving(ahead(-5.0, 10.5), ahead(5.0, 10.5), radius)),
        [false, true]
    );
}

#[test]
fn aim_is_clamped_along_the_ground() {
    let caster = Indicator::default().at([1.0, 0.0, 1.0]).facing(degrees(90.0));
    let clamped = |aim| caster.clamp_aim(aim, 2.0..=5.0).unwrap();
    assert_all_near(clamped([7.0, 9.0, 9.0]), [4.0, 9.0, 5.0], 1e-6);
    assert_eq!([[1.0, 0.0, 1.5], [1.0, 3.0, 1.0]].map(clamped), [[1.0, 0.0, 3.0], [-1.0, 3.0, 1.0]]);
    assert_eq!(clamped([3.3, 1.0, 2.1]), [3.3, 1.0, 2.1]);
    assert_refuses(caster.clamp_aim([0.0; 3], 5.0..=2.0), "range");
}

#[test]
fn samples_are_even_and_repeat_with_their_seed() {
    // Coarse segments must not show in the samples.
    let ring = open(&Indicator { segments: Some(4), ..Indicator::new(Ring::new(2.0, 1.0)) });
    let points: Vec<[f32; 3]> = ring.samples(7).take(20_000).collect();
    let share = |test: fn(&&[f32; 3]) -> bool| points.iter().filter(test).count() as f64 / 20_000.0;
    assert_near(share(|point| Vec3::from(**point).length() < 1.5), 1.25 / 3.0, 0.01);
    assert_near(share(|[x, _, z]| *x > z.abs()), 0.25, 0.01);
    assert!(ring.samples(7).zip(&points).all(|(again, first)| again == *first));
    assert_ne!(ring.samples(8).next(), Some(points[0]));
    assert_eq!(cast(Disc::new(0.0), &[]).samples(7).next(), None);
}

#[test]
fn a_body_backs_out_of_a_notch() {
    let cross = cast(Cross::new(20.0, 2.0), &[]);
    assert_all_near(cross.nearest_outside([0.2, 1.0, 0.1], 0.5), [1.5, 1.0, 1.5], 2e-3);
    assert_all_near(
        cast(Ring::new(5.0, 3.0), &[]).nearest_outside([3.2, 0.0, 0.0], 1.0),
        [2.0, 0.0, 0.0],
        1e-4,
    );
    assert_eq!(cross.nearest_outside([5.0, 0.0, 5.0], 0.5), [5.0, 0.0, 5.0]);
}

#[test]
fn bad_input_changes_nothing_and_hits_nothing() {
    for shape in [Disc::new(5.0).into(), Shape::from(Cross::new(10.0, 4.0))] {
        let mut cast = cast(shape, &[]);
        assert_refuses(cast.update(&Indicator::default().at([f32::NAN; 3]), &Walls::default()), "at");
        assert_refuses(
            cast.update(&Indicator { segments: Some(2), ..Indicator::default() }, &Walls::default()),
            "segments",
        );
        assert!(cast.contains([4.0, 0.0, 0.0]) && cast.hits([4.0, 0.0, 0.0], -3.0));
        for bad in [f32::NAN, f32::INFINITY, f32::MIN] {
            assert!(!cast.hits([bad, 0.0, 0.0], 1.0) && !cast.hits([0.0, 0.0, bad], 1.0));
        }
        assert!(!cast.hits_moving([f32::NAN; 3], [9.0; 3], 1.0));
        assert!(matches!(cast.hits_into(&[Target::default()], &mut []), Err(Error::Length { .. })));
    }
    let mut empty = Cast::default();
    assert!(!empty.hits([0.0; 3], 1.0) && empty.distance([0.0; 3]) == f32::INFINITY);
    assert!(
        flat(&mut empty, Look { border: 1.0, progress: Some(Progress::Radial), ..Look::default() })
            .is_empty()
    );
}

#[test]
fn an_outline_too_thin_to_draw_is_not_hit() {
    let points = vec![[0.0, 0.0], [4e-30, 0.0], [0.0, 4e-30]];
    let stroke = Stroke { points: points.clone(), width: 1e-30, ..Stroke::default() };
    for shape in [Shape::from(stroke), Polygon { rings: vec![points], ..Polygon::default() }.into()] {
        let mut cast = cast(shape, &[]);
        assert!(flat(&mut cast, Look::default()).is_empty());
        assert_eq!((cast.hits([0.0; 3], 1.0), cast.area(), cast.bounds()), (false, 0.0, None));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_moving_body_is_hit_if_any_step_of_it_is(
        indicator in any_indicator(),
        walls in prop_oneof![Just(vec![]), any_walls()],
        paths in prop::collection::vec((prop::array::uniform4(coordinate(12)), 0.0..1.0f32), 6),
    ) {
        let cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        for ([a, b, c, d], radius) in paths {
            let (from, to) = (Vec3::new(a, 0.0, b), Vec3::new(c, 0.0, d));
            let gaps = (0..=400).map(|step| cast.distance(from.lerp(to, step as f32 / 400.0)) - radius);
            let (gap, tolerance) = (gaps.fold(f32::INFINITY, libm::fminf), indicator.tolerance.unwrap());
            if gap < -tolerance || gap > 0.05 + tolerance {
                prop_assert_eq!(cast.hits_moving(from, to, radius), gap < 0.0, "{} {} {}", from, to, gap);
            }
        }
    }

    #[test]
    fn the_way_out_is_safe_and_no_safe_point_is_much_nearer(
        indicator in any_indicator(),
        walls in prop_oneof![Just(vec![]), any_walls()],
        radius in prop_oneof![Just(0.0), 0.1..0.8f32],
    ) {
        let cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        for start in cast.samples(1).take(3).map(Vec3::from) {
            let exit = Vec3::from(cast.nearest_outside(start, radius));
            prop_assert!(!cast.hits(exit, radius));
            let nearer = 0.95 * exit.distance(start) - 0.05;
            for (sin, cos) in (0..90).map(|step| degrees(4.0 * step as f32).sin_cos()).filter(|_| nearer > 0.0) {
                prop_assert!(cast.hits(start + Vec3::new(sin, 0.0, cos) * nearer, radius + 0.01), "{} to {}", start, exit);
            }
        }
    }

    #[test]
    fn area_and_bounds_are_those_of_a_fine_mesh(indicator in any_indicator(), walls in any_walls()) {
        let mut cast = Cast::new(&Indicator { tolerance: Some(1e-4), ..indicator }, &Walls::new(&walls).unwrap()).unwrap();
        let mesh = flat(&mut cast, Look::default());
        assert_near(cast.area(), mesh.area(), 0.02);
        if let (Some(exact), Some(Bounds { min, max })) = (cast.bounds(), mesh.bounds()) {
            assert_all_near([exact.min, exact.max].concat().try_into().unwrap(), [min[0], min[2], max[0], max[2]], 2e-4);
        }
    }

    #[test]
    fn an_indicator_survives_serialising(indicator in any_indicator()) {
        prop_assert_eq!(serde_json::from_str::<Indicator>(&serde_json::to_string(&indicator).unwrap()).unwrap(), indicator);
    }
}
