//! The everyday solids against their closed forms.

use super::*;
use crate::checks::{assert_all_near, assert_near, volume};
use crate::generate::seeded;
use glam::{DVec2, Vec3Swizzles};
use meshwright::mesh::AuthoredEdges;
use meshwright::*;
use std::f64::consts::PI;

/// A solid, and what is known about it without the library.
#[derive(Clone, Debug)]
struct Known {
    shape: AnyShape,
    volume: f64,
    area: f64,
    /// The largest radius of its curves.
    radius: f64,
}

fn known() -> impl Strategy<Value = Known> {
    (any_scale(), [0.1..3.0f32, 0.1..3.0, 0.1..3.0], 0.05..0.95f32, 1..4u32, 0..9).prop_map(
        |(scale, sizes, part, rows, kind)| {
            let [a, b, c] = sizes.map(|size| size * scale);
            let [r, h, d] = [a, b, c].map(f64::from);
            let known = |shape, volume, area, radius| Known { shape, volume, area, radius };
            let (ball, skin) = (4.0 / 3.0 * PI * r * r * r, 4.0 * PI * r * r);
            let frustum = |t: f64| {
                (
                    PI * h * (r * r + r * t + t * t) / 3.0,
                    PI * (r * r + t * t + (r + t) * libm::hypot(h, r - t)),
                )
            };
            match kind {
                0 => known(Sphere::new(a).into(), ball, skin, r),
                1 => known(Icosphere::new(a).into(), ball, skin, r),
                2 => known(Cylinder { rows, ..Cylinder::new(a, b) }.into(), frustum(r).0, frustum(r).1, r),
                3 => known(Cone { rows, ..Cone::new(a, b) }.into(), frustum(0.0).0, frustum(0.0).1, r),
                4 => known(
                    Cone { top_radius: c, ..Cone::new(a, b) }.into(),
                    frustum(d).0,
                    frustum(d).1,
                    if d > r { d } else { r },
                ),
                5 => known(
                    Capsule { rows, ..Capsule::new(a, 2.0 * a + b) }.into(),
                    ball + PI * r * r * h,
                    skin + 2.0 * PI * r * h,
                    r,
                ),
                6 => {
                    let t = f64::from(a * part);
                    known(
                        Torus::new(a, a * part).into(),
                        2.0 * PI * PI * r * t * t,
                        4.0 * PI * PI * r * t,
                        r + t,
                    )
                }
                _ => {
                    let corner_radius =
                        if kind == 7 { 0.0 } else { 0.5 * part * Vec3::new(a, b, c).min_element() };
                    // Steiner's formulas, for the core grown by the radius.
                    let (t, core) =
                        (f64::from(corner_radius), DVec3::new(r, h, d) - 2.0 * f64::from(corner_radius));
                    let (faces, edges) = (2.0 * core.dot(core.yzx()), PI * core.element_sum());
                    let volume =
                        core.element_product() + faces * t + edges * t * t + 4.0 / 3.0 * PI * t * t * t;
                    let shape = Cuboid { corner_radius, cells: [rows, 2, 1], ..Cuboid::new(a, b, c) };
                    known(shape.into(), volume, faces + 2.0 * edges * t + 4.0 * PI * t * t, t)
                }
            }
        },
    )
}

/// The signed distance to the true surface, for points near it.
fn distance(shape: &AnyShape, p: DVec3) -> f64 {
    let frustum = |bottom: f32, top: f32, height: f32| {
        let [bottom, top, height] = [bottom, top, height].map(f64::from);
        let side = DVec2::new(height, bottom - top)
            .normalize()
            .dot(DVec2::new(p.xz().length() - bottom, p.y + 0.5 * height));
        DVec2::new(side, p.y.abs() - 0.5 * height).max_element()
    };
    match *shape {
        AnyShape::Sphere(Sphere { radius, .. }) | AnyShape::Icosphere(Icosphere { radius, .. }) => {
            p.length() - f64::from(radius)
        }
        AnyShape::Cylinder(Cylinder { radius, height, .. }) => frustum(radius, radius, height),
        AnyShape::Cone(Cone { radius, top_radius, height, .. }) => frustum(radius, top_radius, height),
        AnyShape::Capsule(Capsule { radius, height, .. }) => {
            let half = f64::from(0.5 * height - radius);
            p.distance(DVec3::Y * p.y.clamp(-half, half)) - f64::from(radius)
        }
        AnyShape::Torus(Torus { radius, tube_radius, .. }) => {
            libm::hypot(p.xy().length() - f64::from(radius), p.z) - f64::from(tube_radius)
        }
        AnyShape::Box(Cuboid { width, height, depth, corner_radius, .. }) => {
            let beyond = p.abs() - 0.5 * wide([width, height, depth]) + f64::from(corner_radius);
            beyond.max(DVec3::ZERO).length() + beyond.min(DVec3::ZERO).max_element()
                - f64::from(corner_radius)
        }
        _ => unreachable!(),
    }
}

fn size_of(mesh: &Mesh) -> f64 {
    wide(mesh.bounds().unwrap().size()).max_element()
}

/// The gap at the middle of each triangle and of each edge.
fn widest_gap(shape: &AnyShape, mesh: &Mesh) -> f64 {
    let triangles = mesh.triangles().iter().map(|&triangle| corners(mesh, triangle));
    let samples =
        triangles.flat_map(|[a, b, c]| [(a + b + c) / 3.0, a.midpoint(b), b.midpoint(c), c.midpoint(a)]);
    samples.map(|point| distance(shape, point).abs()).max_by(f64::total_cmp).unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn by_default_a_solid_is_within_a_thousandth_of_its_radius(known in known()) {
        let mesh = known.shape.mesh(&with_tangents()).unwrap();
        prop_assert_eq!(assert_solid(&mesh), if matches!(known.shape, AnyShape::Torus(_)) { 0 } else { 2 });
        assert_close(volume(&mesh), known.volume, 3e-3);
        assert_close(mesh.area(), known.area, 2e-3);
        prop_assert!(widest_gap(&known.shape, &mesh) <= 1e-3 * known.radius + 1e-7 * size_of(&mesh));
    }

    #[test]
    fn a_tolerance_is_met_without_waste(known in known(), share in 0.002..0.3f64) {
        prop_assume!(known.radius > 0.0);
        let tolerance = share * known.radius;
        let mesh = known.shape.mesh(&ShapeOptions { tolerance: Some(tolerance as f32), ..with_tangents() }).unwrap();
        assert_solid(&mesh);
        let gap = widest_gap(&known.shape, &mesh);
        prop_assert!(gap <= tolerance, "{gap} against {tolerance}");
        let is_flat_cone = matches!(known.shape, AnyShape::Cone(_) | AnyShape::Cylinder(_));
        prop_assert!(is_flat_cone || gap > 0.15 * tolerance, "{gap} against {tolerance}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn at_any_segment_count_vertices_and_normals_are_the_true_surfaces(known in known(), segments in 3..40u32) {
        // With three segments each way, a torus's flat faces stray too far from its true frames to judge those by.
        let tangents = segments > 3 || !matches!(known.shape, AnyShape::Torus(_));
        let mesh = known.shape.mesh(&ShapeOptions { tangents, ..cut_into(segments) }).unwrap();
        assert_solid(&mesh);
        let size = size_of(&mesh);
        for (&position, &normal) in mesh.positions().iter().zip(mesh.normals()) {
            assert_near(distance(&known.shape, wide(position)), 0.0, 3e-7 * size);
            // Only along the normal does the distance grow as fast as one moves. A cone's tip has no one normal.
            let (step, is_tip) = (1e-2 * size, matches!(known.shape, AnyShape::Cone(_)) && position[0] == 0.0 && position[2] == 0.0);
            prop_assert!(is_tip || (distance(&known.shape, wide(position) + step * wide(normal)) / step - 1.0).abs() < 1e-4);
        }
        let spill = if matches!(known.shape, AnyShape::Icosphere(_)) { 1.11 } else { 1.0 };
        prop_assert!(mesh.uvs().iter().all(|&[u, v]| (0.0..=spill).contains(&u) && (0.0..=1.0).contains(&v)));
    }

    #[test]
    fn part_of_a_torus_is_closed_by_its_cuts(angle in 1.0..359.0f32, sides in 3..20u32) {
        let mesh = Torus { angle: degrees(angle), sides: Some(sides), ..Torus::new(2.0, 0.5) }.mesh(&cut_into(24)).unwrap();
        prop_assert_eq!(assert_solid(&mesh), 2);
        let section = 0.5 * f64::from(sides) * 0.25 * libm::sin(2.0 * PI / f64::from(sides));
        assert_close(volume(&mesh), 24.0 * libm::sin(f64::from(angle).to_radians() / 24.0) * 2.0 * section, 1e-4);
        let bounds = mesh.bounds().unwrap();
        prop_assert!(bounds.center()[0].abs() < 1e-6 && bounds.max[1] > 2.0);
    }
}

#[test]
fn counts_are_the_usual_ones() {
    let counts = |shape: AnyShape, segments| {
        let mesh = shape.mesh(&ShapeOptions { segments, ..Default::default() }).unwrap();
        (mesh.vertex_count(), mesh.triangles().len())
    };
    assert_eq!(counts(Cuboid::default().into(), None), (24, 12));
    assert_eq!(counts(Sphere::default().into(), Some(32)), (15 * 33 + 2 * 32, 960));
    assert_eq!(counts(Cylinder::default().into(), Some(32)), (4 * 33, 128));
    assert_eq!(counts(Cone::default().into(), Some(32)), (32 + 33 + 33, 64));
    assert_eq!(counts(Torus { sides: Some(12), ..Torus::default() }.into(), Some(48)), (49 * 13, 1152));
    for (divisions, triangles) in [(1, 20), (2, 80), (4, 320), (7, 980)] {
        assert_eq!(counts(Icosphere { divisions: Some(divisions), radius: 1.0 }.into(), None).1, triangles);
    }
}

#[test]
fn one_division_is_the_regular_icosahedron() {
    let mesh = Icosphere { divisions: Some(1), radius: 1.0 }.mesh(&with_tangents()).unwrap();
    assert_near(volume(&mesh), 2.536_150_71, 1e-6);
    for [a, b, c] in mesh.triangles().iter().map(|&triangle| corners(&mesh, triangle)) {
        [a - b, b - c, c - a].iter().for_each(|edge| assert_near(edge.length(), 1.051_462_22, 1e-6));
    }
}

#[test]
fn both_spheres_wear_a_map_of_the_world() {
    for shape in [AnyShape::from(Sphere::default()), Icosphere::default().into()] {
        let mesh = shape.mesh(&cut_into(35)).unwrap();
        for (&position, &[u, v]) in mesh.positions().iter().zip(mesh.uvs()) {
            let ((east, front), (level, north)) =
                (degrees(360.0 * (u - 0.5)).sin_cos(), degrees(180.0 * v).sin_cos());
            assert_all_near(position, [level * east, north, level * front], 2e-6);
        }
    }
}

#[test]
fn a_box_has_the_texture_upright_on_each_side() {
    let mesh = Cuboid::new(2.0, 4.0, 6.0).mesh(&with_tangents()).unwrap();
    for ((position, normal), uv) in mesh.positions().iter().zip(mesh.normals()).zip(mesh.uvs()) {
        assert!(uv.iter().all(|&value| value == 0.0 || value == 1.0));
        assert!(normal[1] != 0.0 || uv[1] == 0.5 - position[1] / 4.0);
    }
}

#[test]
fn only_the_edges_of_quads_and_caps_are_authored() {
    let authored = |shape: AnyShape| {
        let mesh = shape.mesh(&cut_into(8)).unwrap();
        mesh.authored_edges().iter().copied().flat_map(AuthoredEdges::get).filter(|&is| is).count() / 2
    };
    let shapes = [
        Cuboid::default().into(),
        Cylinder::default().into(),
        Cone::default().into(),
        Sphere::default().into(),
        Sweep::default().into(),
    ];
    assert_eq!(shapes.map(authored), [12, 24, 16, 3 * 8 + 4 * 8, 4 * 4 + 3 * 4]);
}

#[test]
fn a_squashed_sphere_has_the_ellipsoids_normals() {
    let mut mesh = Sphere::new(1.0).mesh(&cut_into(16)).unwrap();
    mesh.transform(&Transform { scale: [2.0, 0.25, 1.0], ..Default::default() }).unwrap();
    let place = Vec3::new(std::f32::consts::SQRT_2, 0.1768, 0.0);
    let vertex =
        mesh.positions().iter().position(|&position| place.abs_diff_eq(position.into(), 1e-4)).unwrap();
    assert_all_near(mesh.normals()[vertex], [0.1240, 0.9923, 0.0], 1e-4);
}

#[test]
fn sizes_that_an_animation_passes_through_are_legal() {
    let empty: [AnyShape; 11] = [
        Cuboid::new(1.0, 0.0, 1.0).into(),
        Sphere::new(0.0).into(),
        Sphere::new(1e-30).into(),
        Icosphere::new(0.0).into(),
        Cylinder::new(0.0, 1.0).into(),
        Cylinder::new(1.0, 0.0).into(),
        Cone::new(0.0, 1.0).into(),
        Capsule::new(0.0, 1.0).into(),
        Torus::new(1.0, 0.0).into(),
        Torus { angle: degrees(0.0), ..Torus::default() }.into(),
        Torus { angle: degrees(1e-15), ..Torus::default() }.into(),
    ];
    for shape in empty {
        let mut mesh = Sphere::default().mesh(&cut_into(3)).unwrap();
        shape.mesh_into(&with_tangents(), &mut mesh).unwrap();
        assert_eq!(mesh.vertex_count(), 0, "{shape:?}");
    }
    let ball = 4.0 / 3.0 * PI;
    let solid: [(AnyShape, f64); 9] = [
        (Capsule::new(1.0, 2.0).into(), ball),
        (Capsule::new(1.0, 2f32.next_up()).into(), ball),
        (Cuboid { corner_radius: 5.0, cells: [3; 3], ..Cuboid::new(2.0, 2.0, 2.0) }.into(), ball),
        (Cuboid { corner_radius: 1e-9, ..Cuboid::default() }.into(), 1.0),
        (Cone { top_radius: 1.0, ..Cone::new(0.0, 3.0) }.into(), PI),
        (Cylinder::new(1e3, 1e-6).into(), PI),
        (Torus::new(1.0, 1.0).into(), 2.0 * PI * PI),
        (Sphere::new(1e9).into(), 1e27 * ball),
        (Sphere::new(1e-15).into(), 1e-45 * ball),
    ];
    for (shape, expected) in solid {
        let mesh = shape.mesh(&with_tangents()).unwrap();
        assert_solid(&mesh);
        assert_close(volume(&mesh), expected, 3e-3);
    }
}
