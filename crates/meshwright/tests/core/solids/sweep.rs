//! Sections carried along paths.

use super::*;
use crate::checks::{assert_all_near, assert_near, assert_refuses, volume};
use crate::generate::seeded;
use meshwright::*;
use std::f64::consts::{PI, TAU};

/// Legs 8 to 12 long, which turn by 5° to 120°, so that a section within 1 of the path never folds.
fn any_path() -> impl Strategy<Value = Vec<[f32; 3]>> {
    let turn = (0.09..2.09f64, 0.0..TAU, 8.0..12.0f64);
    prop::collection::vec(turn, 1..8).prop_map(|turns| {
        let (mut at, mut way) = (DVec3::ZERO, DVec3::Y);
        let step = |(bend, about, length): (f64, f64, f64)| {
            let (across, up) = way.any_orthonormal_pair();
            way =
                way * libm::cos(bend) + (across * libm::cos(about) + up * libm::sin(about)) * libm::sin(bend);
            at += way * length;
            at.as_vec3().into()
        };
        [[0.0; 3]].into_iter().chain(turns.into_iter().map(step)).collect()
    })
}

fn length(path: &[[f32; 3]]) -> f64 {
    path.array_windows().map(|&[from, to]| wide(from).distance(wide(to))).sum()
}

fn sampled(count: u32, end: f64, curve: impl Fn(f64) -> [f64; 3]) -> Vec<[f32; 3]> {
    (0..=count)
        .map(|step| curve(end * f64::from(step) / f64::from(count)).map(|value| value as f32))
        .collect()
}

fn helix(t: f64) -> [f64; 3] {
    [3.0 * libm::cos(t), t, -3.0 * libm::sin(t)]
}

fn trefoil(t: f64) -> [f64; 3] {
    [libm::sin(t) + 2.0 * libm::sin(2.0 * t), libm::cos(t) - 2.0 * libm::cos(2.0 * t), -libm::sin(3.0 * t)]
}

fn polygon_area(radius: f64, sides: u32) -> f64 {
    0.5 * f64::from(sides) * radius * radius * libm::sin(TAU / f64::from(sides))
}

/// A ribbon's rungs, each from one edge to the other.
fn rungs(ribbon: &Mesh) -> Vec<[DVec3; 2]> {
    ribbon.positions().as_chunks().0.iter().map(|ends| ends.map(wide)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mitred_tube_holds_its_section_times_its_length(path in any_path(), sides in 3..20u32, scale in any_scale()) {
        let path: Vec<_> = path.iter().map(|point| point.map(|value| value * scale)).collect();
        let tube = Tube { sides: Some(sides), ..Tube::new(path.clone(), 0.8 * scale) };
        let mesh = tube.mesh(&with_tangents()).unwrap();
        prop_assert_eq!(assert_solid(&mesh), 2);
        assert_close(volume(&mesh), polygon_area(0.8 * f64::from(scale), sides) * length(&path), 1e-4);
    }

    #[test]
    fn so_does_any_profile_about_its_centroid(path in any_path(), (star, area) in star()) {
        let sides = (0..star.len()).map(|i| [star[i], star[(i + 1) % star.len()]].map(glam::Vec2::from));
        let centroid = sides.map(|[a, b]| (a + b) * a.perp_dot(b).abs()).sum::<glam::Vec2>() / (6.0 * area as f32);
        let profile: Vec<_> = star.iter().map(|&[x, y]| [x - centroid.x, y - centroid.y]).collect();
        let mesh = Sweep::new(path.clone(), profile).mesh(&with_tangents()).unwrap();
        prop_assert_eq!(assert_solid(&mesh), 2);
        assert_close(volume(&mesh), area * length(&path), 1e-4);
    }

    #[test]
    fn any_points_give_a_finite_surface_without_holes(
        path in prop::collection::vec([-2..3i8, -2..3, -2..3].prop_map(|point| point.map(f32::from)), 0..9),
        (closed, smooth, level) in any::<(bool, bool, bool)>(),
    ) {
        let mesh = Sweep { path, closed, smooth, level, ..Sweep::default() }.mesh(&with_tangents()).unwrap();
        mesh.validate().unwrap();
        let edges = edge_counts(&mesh);
        prop_assert!(edges.iter().all(|(&[from, to], count)| edges.get(&[to, from]) == Some(count)));
        prop_assert!(mesh.normals().iter().all(|&normal| (wide(normal).length() - 1.0).abs() < 1e-5));
    }

    #[test]
    fn a_smooth_path_passes_through_its_points(path in any_path(), closed: bool, segments in prop::option::of(1..50u32)) {
        prop_assume!(path.len() > 2);
        let ribbon = Ribbon { smooth: true, closed, ..Ribbon::new(path.clone(), 0.01) };
        let middles: Vec<_> = rungs(&ribbon.mesh(&ShapeOptions { segments, ..with_tangents() }).unwrap()).iter().map(|[a, b]| a.midpoint(*b)).collect();
        prop_assert!(path.iter().all(|&point| middles.iter().any(|middle| middle.distance(wide(point)) < 1e-4)));
    }

    #[test]
    fn a_throw_follows_its_parabola(velocity in [-9.0..9.0f32, 1.0..9.0, 1.0..9.0], seconds in 0.5..3.0f32, tolerance in 0.001..0.1f32) {
        let throw = Trajectory { ribbon: true, ..Trajectory::thrown([1.0, 2.0, 3.0], velocity, 9.81, seconds) };
        let mesh = throw.mesh(&ShapeOptions { tolerance: Some(tolerance), ..with_tangents() }).unwrap();
        let flown = |t: f64| DVec3::new(1.0, 2.0 - 4.905 * t * t, 3.0) + wide(velocity) * t;
        let time_at = |point: DVec3| (point.z - 3.0) / f64::from(velocity[2]);
        let rungs = rungs(&mesh);
        prop_assert!(rungs.iter().all(|[a, b]| (a.y - b.y).abs() < 1e-5 && flown(time_at(a.midpoint(*b))).distance(a.midpoint(*b)) < 1e-3));
        for [from, to] in rungs.array_windows().map(|ends| ends.map(|[a, b]| a.midpoint(b))) {
            let gap = (flown(time_at(from.midpoint(to))) - from).reject_from(to - from).length();
            prop_assert!(gap <= f64::from(tolerance) + 1e-4);
        }
        prop_assert!(wide(throw.point(0.3)).distance(flown(0.3 * f64::from(seconds))) < 1e-4);
        prop_assert!(mesh.normals().iter().all(|normal| normal[1] > 0.0));
        assert_solid(&Trajectory { ribbon: false, width: 0.01, sides: Some(5), ..throw }.mesh(&with_tangents()).unwrap());
    }
}

#[test]
fn on_a_helix_the_frame_falls_behind_the_curves_own_by_its_torsion() {
    let mesh = Ribbon::new(sampled(2000, TAU, helix), 1.0).mesh(&with_tangents()).unwrap();
    assert_sound(&mesh);
    for (step, [right, left]) in rungs(&mesh).into_iter().enumerate() {
        let t = TAU * step as f64 / 2000.0;
        let outward = DVec3::new(libm::cos(t), 0.0, -libm::sin(t));
        // The torsion is 1 / 10, and the length so far is √10 t.
        assert_near((right - left).dot(outward), libm::cos(t / 10f64.sqrt()), 2e-3);
    }
}

#[test]
fn a_level_ribbon_stays_level_and_can_loop_the_loop() {
    let level = |path| Ribbon { level: true, ..Ribbon::new(path, 1.0) }.mesh(&with_tangents()).unwrap();
    let road = level(sampled(200, 3.0 * TAU, helix));
    let looping = level(sampled(40, TAU, |t| [0.0, 5.0 - 5.0 * libm::cos(t), -5.0 * libm::sin(t)]));
    for mesh in [&road, &looping] {
        assert_sound(mesh);
        assert!(rungs(mesh).iter().all(|[a, b]| (a.y - b.y).abs() < 1e-5));
    }
    assert!(road.normals().iter().all(|normal| normal[1] > 0.9));
    assert!(rungs(&looping).iter().all(|[right, left]| right.x - left.x > 0.99));
}

#[test]
fn a_knot_closes_without_a_seam_in_its_shape() {
    let path = sampled(400, TAU, trefoil);
    let mesh = Tube { sides: Some(12), ..Tube::new(path.clone(), 0.2) }.mesh(&with_tangents()).unwrap();
    assert_eq!(assert_solid(&mesh), 0);
    assert_close(volume(&mesh), polygon_area(0.2, 12) * length(&path), 2e-3);
    let (first, last) = (&mesh.normals()[..13], &mesh.normals()[mesh.vertex_count() - 13..]);
    first.iter().zip(last).for_each(|(&first, &last)| assert_all_near(first, last, 1e-5));
    let by_flag = Tube { sides: Some(12), closed: true, ..Tube::new(&path[..400], 0.2) };
    assert_eq!(by_flag.mesh(&with_tangents()).unwrap(), mesh);
}

#[test]
fn a_skew_loop_of_few_corners_is_not_pinched_by_its_twist() {
    let path = [[0.0, 0.0, 0.0], [10.0, 0.0, 0.0], [10.0, 10.0, 0.0], [10.0, 10.0, 10.0], [0.0, 0.0, 0.0]];
    let mesh = Tube::new(path, 0.5).mesh(&with_tangents()).unwrap();
    assert_eq!(assert_solid(&mesh), 0);
    assert_close(volume(&mesh), 0.25 * PI * length(&path), 5e-3);
}

#[test]
fn a_straight_taper_is_a_cone() {
    for end_scale in [0.0, 0.5, 3.0] {
        let tube = Tube { end_scale, ..Tube::new([[0.0, -1.0, 0.0], [0.0, 0.2, 0.0], [0.0, 1.0, 0.0]], 1.0) };
        let mesh = tube.mesh(&cut_into(16)).unwrap();
        assert_solid(&mesh);
        let cone = Cone { top_radius: end_scale, ..Cone::new(1.0, 2.0) }.mesh(&cut_into(16)).unwrap();
        assert_close(volume(&mesh), volume(&cone), 1e-5);
        let mut side = mesh.normals().iter().filter(|normal| normal[1].abs() < 0.99);
        assert!(side.all(|normal| (normal[1] - cone.normals()[0][1]).abs() < 1e-5));
    }
    let spike = Sweep { end_scale: 0.0, path: vec![[0.0; 3], [0.0, 0.0, -3.0]], ..Sweep::default() }
        .mesh(&with_tangents())
        .unwrap();
    assert_solid(&spike);
    assert_close(volume(&spike), 0.04, 1e-5);
}

#[test]
fn a_profile_is_seen_looking_along_the_path_and_u_follows_the_path() {
    let path = [[0.0; 3], [0.0, 0.0, -1.0], [0.0, 0.0, -4.0]];
    let bounds =
        Sweep::new(path, [[1.0, 2.0], [3.0, 2.0], [1.0, 5.0]]).mesh(&with_tangents()).unwrap().bounds();
    assert_eq!(bounds, Some(Bounds { min: [1.0, 2.0, -4.0], max: [3.0, 5.0, 0.0] }));
    let ribbon = Ribbon::new(path, 2.0).mesh(&with_tangents()).unwrap();
    for (&[x, _, z], &uv) in ribbon.positions().iter().zip(ribbon.uvs()) {
        assert_eq!(uv, [z / -4.0, 0.5 + 0.5 * x]);
    }
    assert_eq!(ribbon.normals(), [[0.0, 1.0, 0.0]; 6]);
    let sheet = Sweep { open_profile: true, ..Sweep::new(path, [[-1.0, 0.0], [1.0, 0.0]]) };
    assert_eq!(sheet.mesh(&with_tangents()).unwrap(), ribbon);
    let upright = Ribbon { up: [2.0, 0.0, 0.0], ..Ribbon::new(path, 2.0) }.mesh(&with_tangents()).unwrap();
    assert_eq!(upright.normals(), [[1.0, 0.0, 0.0]; 6]);
}

#[test]
fn a_hairpin_is_cut_square_in_place_of_a_spike() {
    let path = [[0.0; 3], [10.0, 0.0, 0.0], [0.0, 0.3, 0.0]];
    let mesh = Tube::new(path, 0.1).mesh(&with_tangents()).unwrap();
    assert_sound(&mesh);
    assert!(crate::checks::open_edges(&mesh).is_empty() && mesh.bounds().unwrap().max[0] < 10.01);
    let straight_up = Trajectory::new([0.0; 3], [0.0; 3], 2.0).mesh(&with_tangents()).unwrap();
    assert_sound(&straight_up);
    assert_near(straight_up.bounds().unwrap().max[1], 2.0, 1e-6);
}

#[test]
fn a_trail_may_start_from_nothing_and_stand_still() {
    for path in [&[][..], &[[1.0; 3]], &[[1.0; 3]; 3]] {
        assert!(Tube::new(path, 1.0).mesh(&with_tangents()).unwrap().is_empty());
    }
    assert!(Tube { radius: 0.0, ..Tube::default() }.mesh(&with_tangents()).unwrap().is_empty());
    assert!(Ribbon { width: 0.0, ..Ribbon::default() }.mesh(&with_tangents()).unwrap().is_empty());
    let [a, b, c] = [[0.0; 3], [1.0, 0.0, 0.0], [2.0, 1.0, 0.0]];
    let lap = Tube { end_scale: 0.0, ..Tube::new([a, b, [1.0, 1.0, 0.0], a], 0.1) };
    // One less than a ball's, as its tip is the same point as the middle of its cap.
    assert_eq!(assert_solid(&lap.mesh(&with_tangents()).unwrap()), 1);
    let paused = Tube::new([a, a, b, [1f32.next_up(), 0.0, 0.0], c, c], 0.1);
    assert_eq!(paused.mesh(&with_tangents()), Tube::new([a, b, c], 0.1).mesh(&with_tangents()));
}

#[test]
fn a_long_spiral_profile_is_capped() {
    let arm = |radius: f64| {
        sampled(4000, 40.0, move |t| [(radius + t) * libm::cos(t), (radius + t) * libm::sin(t), 0.0])
    };
    let profile: Vec<_> =
        arm(5.0).into_iter().chain(arm(2.0).into_iter().rev()).map(|[x, y, _]| [x, y]).collect();
    let mesh = Sweep::new([[0.0; 3], [0.0, 0.0, -1.0]], profile).mesh(&Default::default()).unwrap();
    assert_solid(&mesh);
    assert_close(volume(&mesh), 0.5 * (21.0 * 40.0 + 3.0 * 1600.0), 1e-3);
}

#[test]
fn bad_sweeps_are_named() {
    let options = with_tangents();
    assert_refuses(Tube { closed: true, end_scale: 0.5, ..Tube::default() }.mesh(&options), "end_scale");
    assert_refuses(Tube { sides: Some(2), ..Tube::default() }.mesh(&options), "sides");
    assert_refuses(Tube::new([[0.0; 3], [f32::INFINITY; 3]], 1.0).mesh(&options), "path");
    assert_refuses(Ribbon { up: [0.0; 3], ..Ribbon::default() }.mesh(&options), "up");
    for profile in [vec![[0.0, 0.0], [1.0, 0.0]], vec![[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]]] {
        assert_refuses(Sweep { profile, ..Sweep::default() }.mesh(&options), "profile");
    }
}
