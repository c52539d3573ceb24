//! Shapes with known right values, each a place where hand-written meshes go wrong.

use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound, times_covered};
use glam::Vec2;
use meshwright::mesh::IndexFormat;
use meshwright::*;

fn segments(count: u32) -> ShapeOptions {
    ShapeOptions { segments: Some(count), ..Default::default() }
}

fn tolerance(metres: f32) -> ShapeOptions {
    ShapeOptions { tolerance: Some(metres), ..Default::default() }
}

#[track_caller]
fn sound(shape: impl FlatShape, options: ShapeOptions) -> Mesh {
    let mesh = shape.mesh(&options).unwrap();
    assert_sound(&mesh);
    mesh
}

fn counts(mesh: &Mesh) -> (usize, usize) {
    (mesh.vertex_count(), mesh.triangles().len())
}

fn degrees_from_forward([x, y, _]: [f32; 3]) -> f64 {
    libm::atan2((-x).into(), y.into()).to_degrees()
}

#[test]
fn a_square_covers_every_inner_point_once() {
    let mesh = sound(Rectangle::new(1.0, 1.0), Default::default());
    assert_eq!(counts(&mesh), (4, 2));
    for i in 0..400 {
        let point = [(i % 20) as f32 * 0.05 - 0.49, (i / 20) as f32 * 0.05 - 0.48];
        assert_eq!(times_covered(&mesh, Plane::Xy, point), 1);
    }
}

#[test]
fn a_disc_takes_fractional_steps() {
    let mesh = sound(Disc::new(1.0), segments(100));
    assert_eq!(counts(&mesh), (101, 100));
    assert_near(mesh.area(), 3.139526, 1e-6);
    for (step, &position) in mesh.positions()[1..].iter().enumerate() {
        assert_near(
            (degrees_from_forward(position) - 3.6 * step as f64 + 180.0).rem_euclid(360.0),
            180.0,
            1e-4,
        );
    }
    assert_near(sound(Disc::new(1.0), segments(361)).area(), 3.141434, 1e-6);
}

#[test]
fn quarter_turns_are_exact() {
    let mesh = sound(Disc::new(2.0), segments(28));
    let quarters = [1, 8, 15, 22].map(|vertex| mesh.positions()[vertex]);
    assert_eq!(quarters, [[0.0, 2.0, 0.0], [-2.0, 0.0, 0.0], [0.0, -2.0, 0.0], [2.0, 0.0, 0.0]]);
    assert_eq!(radians(std::f32::consts::TAU), degrees(360.0));
}

#[test]
fn a_pinwheel_has_no_triangles_in_its_gaps() {
    for count in [1, 4] {
        let mesh = sound(Pinwheel::new(1.0, 4), segments(count));
        assert_eq!(mesh.triangles().len(), 4);
        assert_near(mesh.area(), 2.0_f64.sqrt(), 1e-6);
    }
}

#[test]
fn a_ring_is_its_disc_less_its_hole() {
    assert_near(Ring::new(2.0, 1.0).region().unwrap().area(), 9.424778, 1e-6);
    assert_near(sound(Ring::new(2.0, 1.0), tolerance(1e-5)).area(), 9.424778, 1e-4);
    assert_refuses(Ring::new(1.0, 2.0).mesh(&Default::default()), "inner_radius");
    assert_refuses(Arc::new(1.0, 2.0, degrees(90.0)).mesh(&Default::default()), "inner_radius");
}

#[test]
fn an_arc_ends_exactly_at_its_angle() {
    let mesh = sound(Arc::new(2.0, 1.0, degrees(100.0)), tolerance(1e-5));
    let (first, last) = (&mesh.positions()[..2], mesh.positions().last_chunk::<2>().unwrap());
    first.iter().for_each(|&end| assert_near(degrees_from_forward(end), -50.0, 1e-5));
    last.iter().for_each(|&end| assert_near(degrees_from_forward(end), 50.0, 1e-5));
    assert_near(mesh.area(), 2.617994, 3e-5);
}

#[test]
fn an_ellipse_shares_its_vertices() {
    let mesh = sound(Ellipse::new(2.0, 3.0), segments(30));
    assert_eq!(counts(&mesh), (31, 30));
    assert_near(mesh.area(), 18.712052, 1e-5);
}

#[test]
fn sectors_wide_and_narrow() {
    let mesh = sound(Sector::new(20.0, degrees(150.0)), segments(10));
    assert_eq!(counts(&mesh), (12, 10));
    assert_near(mesh.area(), 517.6381, 1e-4);
    assert_near(sound(Sector::new(20.0, degrees(10.0)), Default::default()).area(), 34.906585, 0.047);
    assert!(!sound(Sector::new(20.0, degrees(0.01)), Default::default()).is_empty());
}

#[test]
fn a_placed_sector_has_its_apex_there() {
    let mut mesh = sound(Sector::new(5.0, degrees(60.0)), Default::default());
    let rotate = [10.0, 20.0, 30.0].map(degrees);
    mesh.transform(&Transform { translate: [1.0, 2.0, 3.0], rotate, ..Default::default() }).unwrap();
    assert_eq!(mesh.positions()[0], [1.0, 2.0, 3.0]);
}

#[test]
fn a_large_grid_has_wide_indices() {
    let mesh = sound(Grid::new([1.0, 1.0], [256, 256]), Default::default());
    assert_eq!((mesh.vertex_count(), mesh.index_format()), (66_049, IndexFormat::U32));
    assert_eq!(mesh.triangles().as_flattened().iter().max(), Some(&66_048));
}

#[test]
fn grids_narrower_than_a_vector_have_every_row_in_place() {
    for (columns, rows) in (1..10).flat_map(|columns| (1..10).map(move |rows| (columns, rows))) {
        let mesh = sound(Grid::new([columns as f32, rows as f32], [columns, rows]), Default::default());
        let corners =
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| Vec2::new(column as f32, row as f32)));
        let size = Vec2::new(columns as f32, rows as f32);
        for ((&[x, y, _], &uv), corner) in mesh.positions().iter().zip(mesh.uvs()).zip(corners) {
            assert!(Vec2::new(x, -y).abs_diff_eq(corner - 0.5 * size, 1e-5));
            assert_eq!(Vec2::from(uv), corner / size);
        }
        let top_lefts = (0..rows * columns).map(|cell| cell + cell / columns);
        let halves = |at| [[at + columns + 1, at + columns + 2, at + 1], [at + 1, at, at + columns + 1]];
        assert!(top_lefts.flat_map(halves).eq(mesh.triangles().iter().copied()));
    }
}

#[test]
fn polar_uvs_double_the_seam() {
    let mesh = sound(Ring::new(2.0, 1.0), ShapeOptions { uv: UvMode::Polar, tangents: true, ..segments(4) });
    assert_eq!(mesh.vertex_count(), 10);
    for (vertex, (&[x, y, _], &uv)) in mesh.positions().iter().zip(mesh.uvs()).enumerate() {
        assert_eq!(uv, [(vertex / 2) as f32 / 4.0, Vec2::new(x, y).length() - 1.0]);
    }
    assert_eq!(mesh.positions()[..2], mesh.positions()[8..]);
    assert_refuses(
        Rectangle::default().mesh(&ShapeOptions { uv: UvMode::Polar, ..Default::default() }),
        "uv",
    );
}

#[test]
fn on_the_ground_forward_is_minus_z() {
    let mesh = sound(Triangle::new(2.0, 4.0), ShapeOptions { plane: Plane::Xz, ..Default::default() });
    assert_eq!(mesh.positions(), [[-1.0, 0.0, 2.0], [1.0, 0.0, 2.0], [0.0, 0.0, -2.0]]);
    assert_eq!(mesh.normals(), [[0.0, 1.0, 0.0]; 3]);
    assert_eq!(mesh.uvs(), [[0.0, 1.0], [1.0, 1.0], [0.5, 0.0]]);
}

#[test]
fn pivot_and_start_angle_place_a_shape() {
    let corner = sound(Disc::new(1.0), ShapeOptions { pivot: Some([0.0, 0.0]), ..Default::default() });
    assert_eq!(corner.bounds(), Some(Bounds { min: [0.0; 3], max: [2.0, 2.0, 0.0] }));
    let left = Sector { start_angle: Some(degrees(0.0)), ..Sector::new(1.0, degrees(90.0)) };
    assert_all_near(sound(left, Default::default()).bounds().unwrap().center(), [-0.5, 0.5, 0.0], 0.0);
}

#[test]
fn zero_area_is_an_empty_mesh() {
    let shapes: [Shape; 9] = [
        Disc::new(0.0).into(),
        Disc::new(1e-30).into(),
        Ellipse::new(1.0, 0.0).into(),
        Ring::new(1.0, 1.0).into(),
        Sector::new(1.0, degrees(0.0)).into(),
        Arc::new(2.0, 1.0, degrees(0.0)).into(),
        Pinwheel { coverage: 0.0, ..Default::default() }.into(),
        Rectangle::new(0.0, 1.0).into(),
        Triangle::from_corners([[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]).into(),
    ];
    for shape in shapes {
        let mut mesh = Disc::new(1.0).mesh(&Default::default()).unwrap();
        shape.mesh_into(&Default::default(), &mut mesh).unwrap();
        assert_eq!(mesh, Mesh::new(), "{shape:?}");
        assert!(!shape.region().unwrap().contains([0.0, 0.0]), "{shape:?}");
    }
}

#[test]
fn bad_numbers_are_named_and_leave_the_mesh_alone() {
    let before = Ring::default().mesh(&Default::default()).unwrap();
    let mut mesh = before.clone();
    let mut build = |shape: Shape, options: ShapeOptions| shape.mesh_into(&options, &mut mesh);
    for radius in [f32::NAN, f32::INFINITY, -1.0] {
        assert_refuses(build(Disc::new(radius).into(), Default::default()), "radius");
    }
    assert_refuses(build(Sector::new(1.0, degrees(720.0)).into(), Default::default()), "angle");
    for options in [tolerance(0.0), tolerance(1e-30), ShapeOptions { segments: Some(8), ..tolerance(0.1) }] {
        assert_refuses(build(Shape::default(), options), "tolerance");
    }
    for count in [0, 2, u32::MAX] {
        assert_refuses(build(Shape::default(), segments(count)), "segments");
    }
    assert_refuses(build(Sector::new(1.0, degrees(180.0)).into(), segments(1)), "segments");
    let huge = Grid::new([1.0; 2], [1 << 24; 2]);
    assert!(matches!(build(huge.into(), Default::default()), Err(Error::TooLarge { what: "vertices", .. })));
    assert_eq!(mesh, before);
}

#[test]
fn a_loose_tolerance_still_gives_an_area() {
    assert!(sound(Disc::new(1.0), tolerance(5.0)).triangles().len() >= 3);
}

#[test]
fn regular_polygons_and_stars_have_their_closed_forms() {
    let hexagon = sound(RegularPolygon::new(2.0, 6), Default::default());
    assert_eq!((counts(&hexagon), hexagon.positions()[1]), ((7, 6), [0.0, 2.0, 0.0]));
    assert_near(hexagon.area(), 10.392305, 1e-5);
    let turned = sound(
        RegularPolygon { start_angle: degrees(45.0), ..RegularPolygon::new(2.0, 4) },
        Default::default(),
    );
    assert_all_near(turned.bounds().unwrap().size(), [2.828427, 2.828427, 0.0], 1e-6);
    // Ten triangles of sides 2 and 1, at 36°.
    assert_near(sound(Star::new(2.0, 1.0, 5), Default::default()).area(), 5.877853, 1e-5);
    assert_refuses(RegularPolygon::new(1.0, 2).region(), "sides");
    assert_refuses(Star::new(1.0, 2.0, 5).region(), "inner_radius");
}

#[test]
fn round_corners_run_from_square_to_a_disc() {
    let area = |width, radius| RoundedRectangle::new(width, 2.0, radius).region().unwrap().area();
    assert_eq!(area(3.0, 0.0), 6.0);
    assert_near(area(3.0, 0.5), 5.785398, 1e-6);
    assert_near(area(3.0, 9.0), 5.141593, 1e-6);
    assert_near(area(2.0, 1.0), std::f64::consts::PI, 1e-6);
    assert_eq!(counts(&sound(RoundedRectangle::new(3.0, 2.0, 0.5), segments(12))), (17, 16));
    assert_eq!(counts(&sound(RoundedRectangle::new(2.0, 2.0, 1.0), segments(12))), (13, 12));
}

#[test]
fn an_arrow_grows_from_its_head() {
    let arrow = Arrow { length: 5.0, width: 1.0, head_length: 2.0, head_width: 3.0 };
    let measures = |arrow: Arrow| {
        let mesh = sound(arrow, Default::default());
        (mesh.area(), mesh.triangles().len())
    };
    assert_eq!(measures(arrow), (6.0, 5));
    assert_eq!(measures(Arrow { length: 1.0, ..arrow }), (1.5, 1));
    assert_eq!(measures(Arrow { width: 0.0, ..arrow }), (3.0, 1));
    assert_eq!(measures(Arrow { head_length: 0.0, ..arrow }), (5.0, 2));
    assert_eq!(measures(Arrow { head_width: 0.0, ..arrow }), (4.0, 3));
    assert_eq!(arrow.region().unwrap().bounds(), Some(Bounds { min: [-1.5, 0.0], max: [1.5, 5.0] }));
}

#[test]
fn everyday_shapes_of_no_area_are_empty() {
    let shapes: [Shape; 7] = [
        RegularPolygon::new(0.0, 5).into(),
        Star::new(1.0, 0.0, 5).into(),
        RoundedRectangle::new(0.0, 1.0, 0.2).into(),
        Arrow::new(0.0, 1.0).into(),
        Arrow::new(1.0, 0.0).into(),
        Outline::new(Disc::new(0.0), 1.0).into(),
        Outline::new(Disc::new(1.0), 0.0).into(),
    ];
    for shape in shapes {
        assert!(shape.region().unwrap().is_empty() && sound(shape, Default::default()).is_empty());
    }
}

#[test]
fn the_fill_rule_decides_a_pentagrams_middle() {
    let tips = (0..5).map(|tip| degrees(144.0 * tip as f32).sin_cos().into()).collect();
    let even_odd = Polygon::new([tips]);
    let non_zero = Polygon { fill_rule: region::FillRule::NonZero, ..even_odd.clone() };
    let covered = [even_odd, non_zero]
        .map(|star| times_covered(&sound(star, Default::default()), Plane::Xy, [0.01, 0.02]));
    assert_eq!(covered, [0, 1]);
}

#[test]
fn a_disc_is_exactly_the_same_after_a_quarter_turn() {
    for count in [32, 36, 64, 72, 1000] {
        let mesh = sound(Disc::new(3.7), segments(count));
        let rim = &mesh.positions()[1..];
        for (&[x, y, _], &turned) in rim.iter().zip(&rim[rim.len() / 4..]) {
            assert_eq!(turned, [-y, x, 0.0]);
        }
    }
}
