//! What holds for every shape in the catalogue. The kernels are checked against the exact region.

use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound, corners, times_covered};
use crate::generate::{catalogue_schemas, mesh_with_everything, seeded, shape};
use meshwright::region::Detail;
use meshwright::*;
use proptest::prelude::*;
use serde_json::json;

fn options() -> impl Strategy<Value = ShapeOptions> {
    let plane = prop_oneof![Just(Plane::Xy), Just(Plane::Xz)];
    let uv = prop_oneof![Just(UvMode::Planar), Just(UvMode::Polar)];
    (prop::option::of(8..70u32), plane, prop::option::of([0.0..1.0f32, 0.0..1.0]), uv, any::<[bool; 2]>())
        .prop_map(|(segments, plane, pivot, uv, [tangents, two_sided])| ShapeOptions {
            segments,
            tolerance: None,
            plane,
            pivot,
            uv,
            tangents,
            extrude: 0.0,
            two_sided,
        })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn meshes_are_sound_and_the_same_when_refilled(shape in shape(), mut options in options()) {
        if matches!(shape.mesh(&options), Err(Error::Parameter { name: "uv", .. })) {
            options.uv = UvMode::Planar;
        }
        let mesh = shape.mesh(&options).unwrap();
        assert_sound(&mesh);
        let mut reused = mesh_with_everything();
        shape.mesh_into(&options, &mut reused).unwrap();
        prop_assert_eq!(reused, mesh);
    }

    #[test]
    fn the_mesh_covers_the_region_once(
        shape in shape(),
        tolerance in 0.001..0.05f32,
        fractions in prop::collection::vec([-0.1..1.1f32, -0.1..1.1], 60),
    ) {
        let mesh = shape.mesh(&ShapeOptions { tolerance: Some(tolerance), ..Default::default() }).unwrap();
        let mut region = Region::default();
        shape.region_into(Detail::Tolerance(tolerance), &mut region).unwrap();
        let Bounds { min, max } = region.bounds().unwrap();
        for fraction in fractions {
            let point = [0, 1].map(|axis| min[axis] + fraction[axis] * (max[axis] - min[axis]));
            let distance = region.signed_distance(point);
            if distance.abs() > tolerance {
                prop_assert_eq!(times_covered(&mesh, Plane::Xy, point), usize::from(distance < 0.0), "at {:?}", point);
            }
        }
        assert_near(mesh.area(), region.area(), region.perimeter() * f64::from(tolerance));
    }

    #[test]
    fn authored_edges_hug_the_boundary_within_the_default_tolerance(shape in shape()) {
        prop_assume!(!matches!(shape, Shape::Grid(_)));
        let (mesh, region) = (shape.mesh(&Default::default()).unwrap(), shape.region().unwrap());
        let reach = mesh.positions().iter().map(|&p| f64::from(glam::Vec3::from(p).length())).fold(0.0, libm::fmax);
        let mut length = 0.0;
        for (&triangle, edges) in mesh.triangles().iter().zip(mesh.authored_edges()) {
            let points = corners(&mesh, triangle);
            for edge in (0..3).filter(|&edge| edges.get()[edge]) {
                let (from, to) = (points[edge], points[(edge + 1) % 3]);
                assert_near(region.signed_distance(from.midpoint(to).truncate().as_vec2()), 0.0, 1e-3 * reach);
                length += from.distance(to);
            }
        }
        assert_near(length, region.perimeter(), 1e-3 * length);
    }

    #[test]
    fn planar_uvs_map_the_bounding_box_upright(shape in shape(), options in options()) {
        let options = ShapeOptions { uv: UvMode::Planar, pivot: None, ..options };
        let mut region = Region::default();
        shape.region_into(options.segments.map_or(Detail::Relative, Detail::Segments), &mut region).unwrap();
        let (mesh, Some(bounds)) = (shape.mesh(&options).unwrap(), region.bounds()) else { return Ok(()) };
        for (&position, &uv) in mesh.positions().iter().zip(mesh.uvs()) {
            let ([x, y], _) = options.plane.from_space(position);
            let [width, height] = bounds.size();
            assert_all_near(uv, [(x - bounds.min[0]) / width, (bounds.max[1] - y) / height], 1e-4);
        }
        prop_assert_eq!(mesh.uvs().len(), mesh.vertex_count());
    }

    #[test]
    fn shapes_survive_serialising(shape in shape()) {
        prop_assert_eq!(serde_json::from_str::<Shape>(&serde_json::to_string(&shape).unwrap()).unwrap(), shape);
    }
}

#[test]
fn the_schema_states_the_ranges_that_are_enforced() {
    let schemas = catalogue_schemas();
    assert_eq!(schemas.len(), Shape::catalogue().len());
    for (name, fields) in schemas {
        for (field, schema) in fields {
            assert!(schema["description"].is_string() && schema.get("default").is_some(), "{name} {field}");
            if let Some(max) = schema["maximum"].as_f64() {
                let shape: Shape =
                    serde_json::from_value(json!({ &name: { &field: 2 * max as u64 } })).unwrap();
                assert_refuses(shape.mesh(&Default::default()), &field.replace('-', "_"));
            }
        }
    }
}

#[test]
fn a_millimetre_and_a_kilometre_are_alike() {
    for radius in [1e-6, 1e-3, 1e3, 1e9] {
        let mesh = Arc::new(radius, 0.5 * radius, degrees(200.0)).mesh(&Default::default()).unwrap();
        assert_sound(&mesh);
        assert_eq!(mesh.triangles().len(), 80);
    }
}
