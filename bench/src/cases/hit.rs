//! 100,000 round targets against an area that turns on every call.

use crate::scatter::scatter;
use crate::timing::{Race, against_best_peer, race};
use meshwright::indicator::{Target, Walls};
use meshwright::{Cast, FlatShape, Indicator, Polygon, Sector, Shape, degrees};
use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::query::PointQuery;
use parry2d::shape::{Compound, ConvexPolygon, Polyline, TriMesh};
use std::hint::black_box;

/// Half the side of the square that targets stand in. The areas reach 10 m.
const SPREADS: [f32; 2] = [20.0, 10.0];

pub fn sector() -> Vec<Race> {
    let shape = Shape::from(Sector::new(10.0, degrees(90.0)));
    let convex = ConvexPolygon::from_convex_polyline(outline(&shape)).unwrap();
    let race = |spread| compare(&shape, spread, |point| convex.distance_to_local_point(point, true));
    SPREADS.map(race).into()
}

pub fn polygon() -> Vec<Race> {
    let corner = |index: u32| {
        let (sin, cos) = degrees(index as f32 * 360.0 / 64.0).sin_cos();
        [cos, sin].map(|unit| unit * (7.5 + 2.5 * scatter::<1>(index)[0]))
    };
    let shape = Shape::from(Polygon::new([(0..64).map(corner).collect()]));
    let pieces = Compound::decompose_trimesh(&TriMesh::from_polygon(outline(&shape)).unwrap()).unwrap();
    let edge = Polyline::new(outline(&shape), Some((0..64).map(|index| [index, (index + 1) % 64]).collect()));
    let to_edge = |point: Vector| match edge.project_local_point_assuming_solid_interior_ccw(point).0 {
        nearest if nearest.is_inside => 0.0,
        nearest => nearest.point.distance(point),
    };
    let race = |spread| {
        let to_pieces = |point| pieces.distance_to_local_point(point, true);
        against_best_peer([compare(&shape, spread, to_pieces), compare(&shape, spread, to_edge)])
    };
    SPREADS.map(race).into()
}

fn outline(shape: &Shape) -> Vec<Vector> {
    shape
        .region()
        .unwrap()
        .outline(Default::default())
        .unwrap()
        .remove(0)
        .into_iter()
        .map(Vector::from)
        .collect()
}

fn compare(shape: &Shape, spread: f32, peer_distance: impl Fn(Vector) -> f32) -> Race {
    let target =
        |[x, z, size]: [f32; 3]| Target { position: [x * spread, 0.0, z * spread], radius: 0.5 + 0.2 * size };
    let targets: Vec<Target> = (0..100_000).map(scatter).map(target).collect();
    let (mut ours, mut theirs) = (vec![false; targets.len()], vec![false; targets.len()]);
    let (mut indicator, mut cast, walls) = (Indicator::new(shape.clone()), Cast::default(), Walls::default());
    let bounds = Aabb::from_points(outline(shape));
    let yaw = |call: u32| degrees(call as f32 * 7.0);

    let mut run_ours = |call: u32, cast: &mut Cast, verdicts: &mut [bool]| {
        indicator.yaw = yaw(call);
        cast.update(&indicator, &walls).unwrap();
        cast.hits_into(black_box(&targets), black_box(verdicts)).unwrap();
    };
    let run_peer = |call: u32, verdicts: &mut [bool]| {
        let to_local = Pose::new(Vector::ZERO, yaw(call).radians()).inverse();
        for (&Target { position: [x, _, z], radius }, verdict) in black_box(&targets).iter().zip(verdicts) {
            let point = to_local * Vector::new(x, -z);
            let in_box = (point + radius).cmpge(bounds.mins) & (point - radius).cmple(bounds.maxs);
            *verdict = in_box.all() && peer_distance(point) <= radius;
        }
    };
    run_ours(3, &mut cast, &mut ours);
    run_peer(3, &mut theirs);
    for ((target, ours), theirs) in targets.iter().zip(&ours).zip(&theirs) {
        // The peer's curve is cut into chords.
        assert!(ours == theirs || (cast.distance(target.position) - target.radius).abs() < 0.01);
    }
    let share = ours.iter().filter(|&&hit| hit).count() / 1000;
    race(
        format!("100,000 targets, {share}% hit"),
        |call| run_ours(call, &mut cast, &mut ours),
        |call| run_peer(call, black_box(&mut theirs)),
    )
}
