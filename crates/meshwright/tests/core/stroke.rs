//! Strokes and outlines, against closed forms and the plain definition of a stroke.

use crate::checks::{assert_near, assert_refuses, corners, open_edges, open_length, times_covered, volume};
use crate::generate::{seeded, shape};
use glam::{DVec2, DVec3, Vec2};
use meshwright::region::Detail;
use meshwright::shape::{Cap, Join};
use meshwright::*;
use proptest::prelude::*;
use std::f64::consts::PI;

const FINE: f32 = 1e-3;
const BY_LENGTH: ShapeOptions = ShapeOptions {
    segments: None,
    tolerance: Some(FINE),
    plane: Plane::Xy,
    pivot: None,
    uv: UvMode::Length,
    tangents: true,
    extrude: 0.0,
    two_sided: false,
};

/// The area, on which both kinds of UVs and the region must agree.
#[track_caller]
fn area(shape: &impl FlatShape) -> f64 {
    let mut region = Region::default();
    shape.region_into(Detail::Tolerance(FINE), &mut region).unwrap();
    for uv in [UvMode::Planar, UvMode::Length] {
        let mesh = shape.mesh(&ShapeOptions { uv, ..BY_LENGTH }).unwrap();
        mesh.validate().unwrap();
        assert_near(mesh.area(), region.area(), 1e-5 * region.perimeter());
    }
    region.area()
}

fn wide(point: [f32; 2]) -> DVec2 {
    Vec2::from(point).into()
}

fn legs(stroke: &Stroke) -> Vec<[DVec2; 2]> {
    let points: Vec<DVec2> =
        stroke.points.iter().chain(stroke.closed.then(|| &stroke.points[0])).map(|&p| wide(p)).collect();
    points.windows(2).map(|leg| [leg[0], leg[1]]).filter(|[from, to]| from != to).collect()
}

fn distance_to_path(stroke: &Stroke, point: DVec2) -> f64 {
    let to_leg = |&[a, b]: &[DVec2; 2]| {
        point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
    };
    legs(stroke).iter().map(to_leg).fold(point.distance(wide(stroke.points[0])), libm::fmin)
}

/// SVG's definition for a solid line with butt caps and bevels or miters: a rectangle on each leg, and a
/// triangle or kite at each corner.
fn is_painted(stroke: &Stroke, point: DVec2) -> bool {
    let (legs, half) = (legs(stroke), 0.5 * f64::from(stroke.width));
    let within = |ring: &[DVec2]| {
        let sides: Vec<f64> = (0..ring.len())
            .map(|i| (ring[(i + 1) % ring.len()] - ring[i]).perp_dot(point - ring[i]))
            .collect();
        sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
    };
    let normal = |[from, to]: [DVec2; 2]| (to - from).normalize().perp() * half;
    let on_leg = |&leg: &[DVec2; 2]| {
        within(&[leg[0] - normal(leg), leg[1] - normal(leg), leg[1] + normal(leg), leg[0] + normal(leg)])
    };
    let on_corner = |index: usize| {
        let (before, after) = (legs[(index + legs.len() - 1) % legs.len()], legs[index]);
        let (at, outward) = (after[0], -normal(before).perp_dot(normal(after)).signum());
        let (a, b) = (normal(before) * outward, normal(after) * outward);
        let tip = (a + b) * (2.0 * half * half / (a + b).length_squared());
        let is_pointed = stroke.join == Join::Miter && tip.length() <= half * f64::from(stroke.miter_limit);
        if is_pointed { within(&[at, at + a, at + tip, at + b]) } else { within(&[at, at + a, at + b]) }
    };
    legs.iter().any(on_leg) || (usize::from(!stroke.closed)..legs.len()).any(on_corner)
}

/// The UV that the mesh gives `point`.
fn uv_at(mesh: &Mesh, point: [f32; 2]) -> DVec2 {
    let inside = mesh.triangles().iter().find_map(|&triangle| {
        let [a, b, c] = corners(mesh, triangle).map(|corner| corner.truncate() - wide(point));
        let weights = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let mixed = (0..3).map(|i| wide(mesh.uvs()[triangle[i] as usize]) * weights[i]).sum::<DVec2>();
        (weights.min_element() >= 0.0).then(|| mixed / weights.element_sum())
    });
    inside.unwrap_or_else(|| panic!("{point:?} is not covered"))
}

#[track_caller]
fn assert_uv(mesh: &Mesh, point: [f32; 2], [u, v]: [f64; 2]) {
    let found = uv_at(mesh, point);
    assert!(found.distance(DVec2::new(u, v)) < 2e-3, "{point:?} has {found}, not {u}, {v}");
}

/// Half are on a coarse grid, where legs run along, back over and exactly beside each other.
fn any_stroke() -> impl Strategy<Value = Stroke> {
    let path = |value: BoxedStrategy<f32>| prop::collection::vec([value.clone(), value], 1..9);
    let loose = (path((-5.0..5.0f32).boxed()), prop_oneof![0.05..1.0f32, 1.0..8.0f32]);
    let on_grid = (path((-3..4).prop_map(|n| n as f32).boxed()), (1..5).prop_map(|n| 0.5 * n as f32));
    (prop_oneof![loose, on_grid], any::<bool>())
        .prop_map(|((points, width), closed)| Stroke { closed, ..Stroke::new(points, width) })
}

fn any_styled_stroke() -> impl Strategy<Value = Stroke> {
    let join = prop::sample::select(vec![Join::Miter, Join::Round, Join::Bevel]);
    let cap = prop::sample::select(vec![Cap::Butt, Cap::Round, Cap::Square]);
    let dashes = prop::collection::vec(prop_oneof![Just(0.0), Just(1.0), 0.5..3.0f32], 0..4);
    (any_stroke(), join, cap, dashes, prop_oneof![Just(0.0), -9.0..9.0f32], any::<bool>()).prop_map(
        |(stroke, join, cap, dashes, dash_offset, fit_dashes)| Stroke {
            join,
            cap,
            dashes,
            dash_offset,
            fit_dashes,
            ..stroke
        },
    )
}

fn any_points() -> impl Strategy<Value = Vec<[f32; 2]>> {
    prop::collection::vec([-7.0..7.0f32, -7.0..7.0], 80)
}

fn any_uv() -> impl Strategy<Value = UvMode> {
    prop_oneof![Just(UvMode::Planar), Just(UvMode::Length)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_stroke_covers_what_is_within_half_its_width_once(stroke in any_stroke(), uv in any_uv(), points in any_points()) {
        let stroke = Stroke { join: Join::Round, cap: Cap::Round, ..stroke };
        let mesh = stroke.mesh(&ShapeOptions { uv, ..BY_LENGTH }).unwrap();
        let beyond = |point| distance_to_path(&stroke, wide(point)) - 0.5 * f64::from(stroke.width);
        for point in points.into_iter().filter(|&point| beyond(point).abs() > FINE.into()) {
            prop_assert_eq!(times_covered(&mesh, Plane::Xy, point), usize::from(beyond(point) < 0.0), "at {:?}", point);
        }
        prop_assert!(mesh.positions().iter().all(|&[x, y, _]| beyond([x, y]) <= 1.01 * f64::from(FINE)));
    }

    #[test]
    fn miters_and_bevels_are_as_svg_defines_them(stroke in any_stroke(), pointed: bool, uv in any_uv(), points in any_points()) {
        let stroke = Stroke { join: if pointed { Join::Miter } else { Join::Bevel }, ..stroke };
        let mesh = stroke.mesh(&ShapeOptions { uv, tolerance: Some(1e-5), ..BY_LENGTH }).unwrap();
        for point in points {
            prop_assert_eq!(times_covered(&mesh, Plane::Xy, point), usize::from(is_painted(&stroke, wide(point))), "at {:?}", point);
        }
    }

    #[test]
    fn any_stroke_is_one_sheet_with_no_crack_that_extrudes_to_a_solid(stroke in any_styled_stroke(), uv in any_uv()) {
        let (options, mut region) = (ShapeOptions { uv, ..BY_LENGTH }, Region::default());
        stroke.region_into(Detail::Tolerance(FINE), &mut region).unwrap();
        let sheet = stroke.mesh(&options).unwrap();
        prop_assert!(sheet.triangles().iter().map(|&t| corners(&sheet, t)).all(|[a, b, c]| (b - a).cross(c - a).z > 0.0));
        assert_near(sheet.area(), region.area(), 1e-5 * region.perimeter());
        // Edges that meet exactly may be a rounding apart in one and joined in the other.
        prop_assert!(open_length(&sheet) <= region.perimeter() * 1.0001, "{} of {}", open_length(&sheet), region.perimeter());
        let authored = sheet.triangles().iter().zip(sheet.authored_edges()).flat_map(|(&triangle, edges)| {
            let [a, b, c] = corners(&sheet, triangle);
            [a.distance(b), b.distance(c), c.distance(a)].into_iter().zip(edges.get()).filter(|side| side.1)
        });
        assert_near(authored.map(|side| side.0).sum::<f64>(), open_length(&sheet), 1e-6);
        let solid = stroke.mesh(&ShapeOptions { extrude: 2.0, ..options }).unwrap();
        prop_assert!(open_edges(&solid).is_empty());
        assert_near(volume(&solid), 2.0 * sheet.area(), 1e-4 * sheet.area());
    }

    /// Going U along the path and V across it leads back to the point, but in the bend of a corner.
    #[test]
    fn uvs_by_length_say_where_a_point_is_on_the_path(stroke in any_stroke(), fractions in prop::collection::vec([0.02..0.98f64, 0.02..0.98], 30)) {
        let stroke = Stroke { join: Join::Bevel, ..stroke };
        let (mesh, legs) = (stroke.mesh(&ShapeOptions { tolerance: Some(1e-6), ..BY_LENGTH }).unwrap(), legs(&stroke));
        let width = f64::from(stroke.width);
        let place = |[from, to]: [DVec2; 2], along: f64, v: f64| from + (to - from).normalize().rotate(DVec2::new(along, (0.5 - v) * width));
        for (&leg, [part, v]) in legs.iter().cycle().zip(fractions) {
            let point = place(leg, part * leg[0].distance(leg[1]), v).as_vec2();
            let (uv, mut start) = (uv_at(&mesh, point.into()), 0.0);
            let leads_back = legs.iter().enumerate().any(|(index, &leg)| {
                let (along, length) = (uv.x - start, leg[0].distance(leg[1]));
                start += length;
                let before = legs[(index + legs.len() - 1) % legs.len()];
                let (a, b) = ((before[1] - before[0]).normalize(), (leg[1] - leg[0]).normalize());
                let bend = libm::fmin(0.5 * width * (a - b).length() / (a + b).length(), length);
                let is_in_bend = along.abs() <= bend + 1e-4 && leg[0].distance(point.into()) <= bend + 0.5 * width;
                (-1e-4..length + 1e-4).contains(&along) && place(leg, along, uv.y).distance(point.into()) < 1e-3
                    || (index > 0 || stroke.closed) && is_in_bend
            });
            prop_assert!(leads_back, "{} has {}", point, uv);
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn an_outline_is_what_lies_near_the_edge(shape in shape(), width in 0.1..2.0f32, side in 0..3usize, uv in any_uv(), points in any_points()) {
        let (align, inner, outer) = [(Align::Center, -0.5, 0.5), (Align::Inside, -1.0, 0.0), (Align::Outside, 0.0, 1.0)][side];
        let mut region = Region::default();
        shape.region_into(Detail::Tolerance(0.5 * FINE), &mut region).unwrap();
        let outline = Outline { align, join: Join::Round, ..Outline::new(shape, width) };
        let mesh = outline.mesh(&ShapeOptions { uv, ..BY_LENGTH }).unwrap();
        for point in points {
            let beyond = [inner * width - region.signed_distance(point), region.signed_distance(point) - outer * width];
            if beyond.iter().all(|beyond| beyond.abs() > FINE) {
                prop_assert_eq!(times_covered(&mesh, Plane::Xy, point), usize::from(beyond.iter().all(|&beyond| beyond < 0.0)), "at {:?}", point);
            }
        }
    }
}

#[test]
fn a_stroke_far_wider_than_its_path_is_long_has_no_spike() {
    let stroke = Stroke { join: Join::Round, ..Stroke::new([[0.0, 0.0], [2.0, -3.0], [5.0, -3.0]], 100.0) };
    for uv in [UvMode::Planar, UvMode::Length] {
        let mesh = stroke.mesh(&ShapeOptions { uv, ..BY_LENGTH }).unwrap();
        let farthest = mesh.positions().iter().map(|&[x, y, _]| distance_to_path(&stroke, wide([x, y])));
        assert_near(farthest.fold(0.0, libm::fmax), 50.0, FINE.into());
    }
}

#[test]
fn a_fine_circle_narrower_than_its_outline_is_a_whole_disc() {
    let blot = Outline::new(Disc::new(1.0), 5.0);
    let mut region = Region::default();
    blot.region_into(Detail::Segments(500), &mut region).unwrap();
    assert_near(region.area(), 12.25 * PI, 1e-3);
    assert_near(region.perimeter(), 7.0 * PI, 1e-3);
}

#[test]
fn a_gentle_curve_that_comes_round_over_itself_counts_once() {
    let on_circle = |step: u32| <[f32; 2]>::from(Vec2::from(degrees(step as f32).sin_cos()) * 10.0);
    for (steps, cap) in [(500, Cap::Butt), (358, Cap::Round)] {
        let coil = Stroke { cap, ..Stroke::new(Vec::from_iter((0..=steps).map(on_circle)), 1.0) };
        assert_near(area(&coil), 20.0 * PI, 0.02);
    }
}

#[test]
fn dashes_that_overlap_along_an_edge_leave_no_sliver() {
    for align in [Align::Center, Align::Inside, Align::Outside] {
        let dashed = Outline {
            align,
            cap: Cap::Square,
            dashes: vec![1.3, 0.7, 0.9],
            ..Outline::new(RegularPolygon::new(5.7, 7), 1.1)
        };
        crate::checks::assert_sound(
            &dashed.mesh(&ShapeOptions { uv: UvMode::Planar, extrude: 1.0, ..BY_LENGTH }).unwrap(),
        );
    }
}

#[test]
fn joins_and_caps_have_their_areas() {
    let elbow = Stroke::new([[0.0, 0.0], [4.0, 0.0], [4.0, 3.0]], 1.0);
    assert_near(area(&elbow), 7.0, 1e-6);
    assert_near(area(&Stroke { join: Join::Bevel, ..elbow.clone() }), 6.875, 1e-6);
    assert_near(area(&Stroke { miter_limit: 1.4, ..elbow.clone() }), 6.875, 1e-6);
    assert_near(area(&Stroke { join: Join::Round, ..elbow.clone() }), 6.75 + PI / 16.0, 1e-3);
    assert_near(area(&Stroke { cap: Cap::Square, ..elbow.clone() }), 8.0, 1e-6);
    assert_near(area(&Stroke { cap: Cap::Round, ..elbow }), 7.0 + PI / 4.0, 3e-3);
}

#[test]
fn a_line_over_itself_counts_once() {
    assert_near(area(&Stroke::new([[0.0, 0.0], [4.0, 0.0], [1.0, 0.0], [3.0, 0.0]], 1.0)), 4.0, 1e-6);
    let crossing = Stroke::new([[-2.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0], [0.0, -2.0]], 1.0);
    assert_near(area(&crossing), 19.0, 1e-6);
    let mesh = crossing.mesh(&BY_LENGTH).unwrap();
    // The later leg lies on top.
    assert_uv(&mesh, [0.25, 0.25], [17.75, 0.25]);
    assert_uv(&mesh, [0.75, 0.25], [2.75, 0.25]);
}

#[test]
fn nothing_and_a_single_point_are_legal() {
    let dot = Stroke::new([[1.0, 2.0]; 3], 2.0);
    for empty in [Stroke::new([], 1.0), Stroke { width: 0.0, ..Stroke::default() }, dot.clone()] {
        assert!(empty.mesh(&BY_LENGTH).unwrap().is_empty() && empty.region().unwrap().is_empty());
    }
    assert_near(area(&Stroke { cap: Cap::Square, ..dot.clone() }), 4.0, 1e-6);
    assert_near(area(&Stroke { cap: Cap::Round, ..dot }), PI, 5e-3);
}

#[test]
fn dashes_follow_their_pattern() {
    let dashed = |dashes: &[f32], dash_offset: f32| Stroke {
        dashes: dashes.into(),
        dash_offset,
        ..Stroke::new([[0.0, 0.0], [10.0, 0.0]], 1.0)
    };
    let picture = |stroke: Stroke| {
        let mesh = stroke.mesh(&BY_LENGTH).unwrap();
        String::from_iter((0..10).map(|x| ['.', '#'][times_covered(&mesh, Plane::Xy, [x as f32 + 0.5, 0.1])]))
    };
    assert_eq!(picture(dashed(&[2.0, 1.0], 0.0)), "##.##.##.#");
    assert_eq!(picture(dashed(&[2.0, 1.0], 1.0)), "#.##.##.##");
    assert_eq!(picture(dashed(&[2.0, 1.0], -1.0)), ".##.##.##.");
    assert_eq!(picture(dashed(&[3.0, 1.0, 2.0], 0.0)), "###.##...#");
    assert_eq!(picture(dashed(&[0.0, 0.0], 0.0)), "##########");
    assert_eq!(picture(Stroke { fit_dashes: true, ..dashed(&[2.2], 0.0) }), "##..##..##");
    assert_near(area(&Stroke { cap: Cap::Round, ..dashed(&[0.0, 2.0], 0.0) }), 6.0 * PI / 4.0, 0.015);
    assert_uv(&dashed(&[2.0, 1.0], 0.0).mesh(&BY_LENGTH).unwrap(), [7.5, -0.25], [7.5, 0.75]);
}

#[test]
fn dashes_go_round_the_corners_and_the_seam_of_a_loop() {
    let brackets =
        Outline { dashes: vec![2.0], dash_offset: 1.0, ..Outline::new(Rectangle::new(4.0, 4.0), 0.5) };
    assert_near(area(&brackets), 4.0, 1e-6);
    assert_eq!(brackets.region().unwrap().outline(Detail::Relative).unwrap().len(), 4);
    // Dashes that end on corners, but for rounding, do not turn them.
    let sides = Outline { dashes: vec![0.1], ..Outline::new(Rectangle::new(0.3, 0.3), 0.02) };
    assert_eq!(sides.mesh(&BY_LENGTH).unwrap().triangles().len(), 12);
    let even = Outline { dashes: vec![1.0], fit_dashes: true, ..Outline::new(Disc::new(2.0), 0.1) };
    assert_eq!(even.region().unwrap().outline(Detail::Relative).unwrap().len(), 6);
    assert_near(area(&even), 0.2 * PI, 1e-3);
}

#[test]
fn an_outline_lies_on_the_side_asked_for() {
    let frame = |align| Outline { align, ..Outline::new(Rectangle::new(4.0, 2.0), 0.5) };
    assert_eq!(
        [Align::Inside, Align::Center, Align::Outside].map(|align| area(&frame(align))),
        [5.0, 6.0, 7.0]
    );
    assert_near(area(&Outline { width: 7.0, ..frame(Align::Inside) }), 8.0, 1e-6);
    assert_near(area(&Outline { width: 7.0, dashes: vec![1.0, 99.0], ..frame(Align::Inside) }), 2.0, 1e-6);
    assert_near(area(&Outline::new(Ring::new(3.0, 1.0), 0.2)), 1.6 * PI, 2e-3);
}

#[test]
fn u_is_metres_along_the_middle_of_a_line_a_ring_or_an_arc() {
    let elbow = Stroke::new([[0.0, 0.0], [4.0, 0.0], [4.0, 3.0]], 1.0).mesh(&BY_LENGTH).unwrap();
    assert_uv(&elbow, [1.0, 0.25], [1.0, 0.25]);
    assert_uv(&elbow, [4.25, 2.0], [6.0, 0.75]);
    let fine = ShapeOptions { tolerance: Some(1e-6), ..BY_LENGTH };
    let (ring, outline) =
        (Ring::new(2.5, 1.5).mesh(&fine).unwrap(), Outline::new(Disc::new(2.0), 1.0).mesh(&fine).unwrap());
    for mesh in [ring, outline] {
        assert_uv(&mesh, [-2.25, 0.0], [PI, 0.75]);
        assert_near(mesh.uvs().iter().map(|uv| f64::from(uv[0])).fold(0.0, libm::fmax), 4.0 * PI, 1e-4);
    }
    assert_uv(&Arc::new(2.5, 1.5, degrees(90.0)).mesh(&fine).unwrap(), [0.0, 1.75], [0.5 * PI, 0.25]);
    assert_refuses(Star::default().mesh(&fine), "uv");
    assert_refuses(Ellipse::default().mesh(&fine), "uv");
}

#[test]
fn tangents_point_along_the_line() {
    let bent = Stroke {
        join: Join::Round,
        cap: Cap::Round,
        ..Stroke::new([[0.0, 0.0], [4.0, 0.0], [5.0, 3.0], [9.0, 1.0]], 1.0)
    };
    crate::checks::assert_sound(&bent.mesh(&BY_LENGTH).unwrap());
    crate::checks::assert_sound(
        &Outline::default().mesh(&ShapeOptions { plane: Plane::Xz, extrude: 1.0, ..BY_LENGTH }).unwrap(),
    );
}

#[test]
fn a_millimetre_and_a_kilometre_are_alike() {
    for scale in [1e-6, 1e-3, 1.0, 1e3, 1e8] {
        let points = [[-2.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0], [0.0, -2.0]]
            .map(|point: [f32; 2]| point.map(|value| value * scale));
        let mesh = Stroke::new(points, scale).mesh(&ShapeOptions { tolerance: None, ..BY_LENGTH }).unwrap();
        assert_near(mesh.area() / f64::from(scale * scale), 19.0, 1e-4);
    }
}

#[test]
fn too_much_is_refused_at_once() {
    let too_large = |shape: Shape| matches!(shape.mesh(&Default::default()), Err(Error::TooLarge { .. }));
    assert!(too_large(Stroke { dashes: vec![1e-9], ..Stroke::default() }.into()));
    assert!(too_large(Stroke { dashes: vec![1.0; 257], ..Stroke::default() }.into()));
    assert!(too_large((0..40).fold(Shape::default(), |inner, _| Outline::new(inner, 0.1).into())));
    assert_refuses(Stroke { dashes: vec![1.0, -1.0], ..Stroke::default() }.region(), "dashes");
    assert_refuses(Stroke::new([[0.0, f32::NAN]], 1.0).region(), "points");
}

#[test]
fn hundreds_of_dashes_on_top_of_each_other_cover_their_union() {
    let line = Stroke::new([[0.0, 0.0], [2.0, 0.0]], 4.0);
    let line = Stroke { cap: Cap::Square, dashes: vec![0.0, 0.01], fit_dashes: true, ..line };
    assert_near(line.region().unwrap().area(), 6.0 * 4.0, 1e-3);

    // Each square's far corners are 3 out and 2 along, and the notches between them are a few centimetres deep.
    let ring = Outline { cap: Cap::Square, dashes: vec![0.0, 0.02], ..Outline::new(Disc::new(1.0), 4.0) };
    let area = ring.mesh(&Default::default()).unwrap().area();
    assert!((13.0 * PI - 1.0..13.0 * PI).contains(&area), "{area}");
}
