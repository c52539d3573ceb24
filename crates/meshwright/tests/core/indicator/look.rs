//! Borders and vertex channels.

use super::*;
use crate::checks::{assert_near, corners};
use crate::generate::seeded;
use glam::DVec3;
use meshwright::*;
use std::f64::consts::PI;

/// The centroid of each triangle that is no sliver, its submesh, and the channels interpolated there.
fn centroids(mesh: &Mesh) -> impl Iterator<Item = (DVec3, usize, [f64; 2])> {
    let triangles = mesh
        .submeshes()
        .enumerate()
        .flat_map(|(submesh, range)| mesh.triangles()[range].iter().map(move |&t| (submesh, t)));
    triangles.filter_map(|(submesh, triangle)| {
        let [a, b, c] = corners(mesh, triangle);
        let channel = |i: usize| {
            mesh.uv_sets()
                .get(1)
                .map_or(0.0, |set| triangle.iter().map(|&v| f64::from(set[v as usize][i]) / 3.0).sum())
        };
        ((b - a).cross(c - a).length() > 1e-4)
            .then(|| ((a + b + c) / 3.0, submesh, [channel(0), channel(1) - 0.5]))
    })
}

fn border_area(shape: impl Into<Shape>, walls: &[Wall], border: f32) -> f64 {
    let mesh = flat(&mut cast(shape, walls), Look { border, ..Look::default() });
    let [_, border] = Vec::from_iter(mesh.submeshes()).try_into().unwrap();
    mesh.triangles()[border]
        .iter()
        .map(|&t| corners(&mesh, t))
        .map(|[a, b, c]| 0.5 * (b - a).cross(c - a).length())
        .sum()
}

#[test]
fn borders_have_their_closed_form_areas() {
    assert_near(border_area(Lane::new(10.0, 4.0), &[], 0.5), 40.0 - 27.0, 1e-5);
    assert_near(border_area(Lane::new(10.0, 4.0), &[], 3.0), 40.0, 1e-5);
    assert_near(border_area(Ring::new(5.0, 2.0), &[], 0.5), 7.0 * PI, 0.02);
    // Inside the four inward corners the border is round.
    assert_near(border_area(Cross::new(10.0, 4.0), &[], 1.0), 64.0 - 28.0 - (4.0 - PI), 0.1);
    assert_near(
        border_area(Lane::new(10.0, 4.0), &[wall([[-9.0, 6.0], [9.0, 6.0]])], 0.5),
        24.0 - 15.0,
        1e-5,
    );
}

#[test]
fn borders_and_channels_leave_no_cracks() {
    let ground = Ground::from_heightfield(heightfield([0.0; 2], 12, hills)).unwrap();
    let walls =
        Walls::new(&[wall([[-0.6, 0.7], [0.3, 0.9]]), Wall::Pillar { center: [0.7, -0.2], radius: 0.1 }])
            .unwrap();
    let rounded = (5..50).map(|hundredths| RoundedRectangle::new(1.0, 1.0, hundredths as f32 / 100.0).into());
    for shape in Shape::catalogue().into_iter().chain(rounded) {
        let indicator = Indicator::new(shape).at([0.1, 0.0, 0.05]).facing(degrees(11.0));
        let mut cast = Cast::new(&indicator, &walls).unwrap();
        for (edge_distance, progress) in [(false, None), (true, None), (true, Some(Progress::Radial))] {
            let (look, mut mesh) =
                (Look { border: 0.1, edge_distance, progress, ..Look::default() }, Mesh::new());
            cast.drape_into(&ground, &look, &mut mesh).unwrap();
            let cracks = [flat(&mut cast, look), mesh].map(|mesh| crack_length(&cast, &mesh));
            assert_eq!(cracks, [0.0; 2], "{indicator:?} {look:?}");
        }
    }
}

#[test]
fn a_finely_cut_curve_has_its_distance_at_every_vertex_and_few_triangles() {
    let shapes: [Shape; 3] =
        [Disc::new(8.0).into(), Sector::new(7.3, degrees(250.0)).into(), Skillshot::new(5.0, 2.0).into()];
    for (shape, segments) in shapes.iter().flat_map(|shape| [(shape, 100), (shape, 720)]) {
        let mut cast = open(&Indicator { segments: Some(segments), ..Indicator::new(shape.clone()) });
        let look =
            Look { border: 0.3, edge_distance: true, progress: Some(Progress::Radial), ..Look::default() };
        let mesh = flat(&mut cast, look);
        assert!(mesh.triangles().len() < 9 * segments as usize, "{} triangles", mesh.triangles().len());
        for (&position, &[_, channel]) in mesh.positions().iter().zip(&mesh.uv_sets()[1]) {
            let depth = -f64::from(cast.distance(position));
            assert_near(f64::from(channel) - 0.5, depth, 0.02 * depth + 5e-3);
        }
    }
}

#[test]
fn a_border_on_an_absurd_outline_is_refused() {
    let mut cast = open(&Indicator { segments: Some(9000), ..Indicator::default() });
    let bordered = cast.mesh_into(&Look { border: 0.1, ..Look::default() }, &mut Mesh::new());
    assert!(matches!(bordered, Err(Error::TooLarge { count: 9000, .. })));
}

#[test]
fn progress_runs_from_zero_to_one() {
    let check = |shape: Shape, progress, tolerance, expected: fn(DVec3) -> f64| {
        let mesh = flat(&mut cast(shape, &[]), Look { progress: Some(progress), ..Look::default() });
        assert!(centroids(&mesh).count() > 1);
        centroids(&mesh)
            .for_each(|(point, _, [progress, _])| assert_near(progress, expected(point), tolerance));
    };
    let arc = || Shape::from(Arc::new(5.0, 1.0, degrees(100.0)));
    check(arc(), Progress::Radial, 2e-3, |point| (point.length() - 1.0) / 4.0);
    check(Rectangle::new(6.0, 8.0).into(), Progress::Radial, 2e-3, |point| point.length() / 5.0);
    check(Skillshot::new(8.0, 1.0).into(), Progress::Lengthwise, 1e-6, |point| (1.0 - point.z) / 10.0);
    check(arc(), Progress::Angular, 0.02, |point| 0.5 + libm::atan2(-point.x, -point.z).to_degrees() / 100.0);
    check(Cross::default().into(), Progress::Angular, 5e-3, |point| {
        (libm::atan2(-point.x, -point.z) / (2.0 * PI)).rem_euclid(1.0)
    });
}

#[test]
fn a_texture_turns_with_the_indicator() {
    let mesh =
        flat(&mut open(&Indicator::new(Triangle::new(2.0, 2.0)).facing(degrees(90.0))), Look::default());
    let mut vertices: Vec<_> = mesh.uvs().iter().zip(mesh.positions()).collect();
    vertices.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    assert_eq!(
        vertices,
        [(&[0.0, 1.0], &[1.0, 0.0, 1.0]), (&[0.5, 0.0], &[-1.0, 0.0, 0.0]), (&[1.0, 1.0], &[1.0, 0.0, -1.0])]
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_border_and_the_distance_follow_the_visible_edge(
        indicator in any_indicator(),
        walls in prop_oneof![Just(vec![]), any_walls()],
        border in 0.05..1.0f32,
        edge_distance: bool,
    ) {
        let mut cast = Cast::new(&indicator, &Walls::new(&walls).unwrap()).unwrap();
        let mesh = flat(&mut cast, Look { border, edge_distance, ..Look::default() });
        assert_near(mesh.area(), flat(&mut cast, Look::default()).area(), 1e-3);
        for (point, submesh, [_, channel]) in centroids(&mesh) {
            let depth = -f64::from(cast.distance(point.as_vec3()));
            let margin = 0.025 * depth.abs() + 1.5 * f64::from(indicator.tolerance.unwrap());
            prop_assert!((depth - f64::from(border)).abs() < margin || (submesh == 1) == (depth < border.into()), "at {}", point);
            prop_assert!(!edge_distance || (channel - depth).abs() < margin, "{} for {} at {}", channel, depth, point);
        }
    }
}

#[test]
fn the_perimeter_runs_once_round_each_loop_at_the_pace_of_its_edge() {
    let cut_lane = cast(Lane::new(10.0, 4.0), &[wall([[-9.0, 6.0], [9.0, 6.0]])]);
    for (mut cast, lengths) in [
        (cast(Ring::new(5.0, 2.0), &[]), vec![4.0 * PI, 10.0 * PI]),
        (cast(Sector::new(4.0, degrees(270.0)), &[]), vec![8.0 + 6.0 * PI]),
        (cut_lane, vec![20.0]),
    ] {
        let mesh = flat(&mut cast, Look { perimeter: true, edge_distance: true, ..Look::default() });
        let [_, channels, perimeter] = mesh.uv_sets() else { panic!() };
        let mut steps = vec![Vec::new(); lengths.len()];
        for [from, to] in mesh.triangles().iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
            let [from, to] = [from as usize, to as usize];
            if channels[from][1] < 0.50001 && channels[to][1] < 0.50001 {
                let (length, step) =
                    (f64::from(perimeter[from][1] - 0.5), perimeter[to][0] - perimeter[from][0]);
                let metres = glam::Vec3::from(mesh.positions()[from]).distance(mesh.positions()[to].into());
                assert_near(f64::from(step) * length, metres.into(), 1e-4);
                let which = lengths.iter().position(|expected| (expected - length).abs() < 0.03).unwrap();
                steps[which].push((perimeter[from][0], step));
            }
        }
        for mut steps in steps {
            steps.sort_by(|a, b| a.0.total_cmp(&b.0));
            steps.windows(2).for_each(|two| assert_near(two[0].0 + two[0].1, two[1].0.into(), 1e-5));
            assert_near(steps.iter().map(|step| f64::from(step.1)).sum::<f64>(), 1.0, 1e-4);
        }
    }
}
