//! Seeded inputs for property tests.

use meshwright::mesh::{AuthoredEdges, Influences, MorphTarget};
use meshwright::region::Combine;
use meshwright::*;
use proptest::prelude::*;
use proptest::strategy::Union;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20_270_102), failure_persistence: None, ..Config::default() }
}

/// The name and the parameters' schemas of every shape, so that a new shape is tested without being listed.
pub fn catalogue_schemas() -> Vec<(String, serde_json::Map<String, Value>)> {
    let settings =
        schemars::generate::SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    let schema = settings.into_generator().into_root_schema_for::<Shape>().to_value();
    let variants = schema["oneOf"].as_array().unwrap().iter();
    let named = variants.flat_map(|variant| variant["properties"].as_object().unwrap());
    named.map(|(name, shape)| (name.clone(), shape["properties"].as_object().unwrap().clone())).collect()
}

/// Everyday values within the schema's range, and often the ends of a short range.
fn value(name: &str, schema: &Value) -> BoxedStrategy<Value> {
    let is = |kind: &str| schema["type"] == kind || schema["type"][0] == kind;
    let present = if let Some(choices) = schema["oneOf"].as_array() {
        prop::sample::select(Vec::from_iter(choices.iter().map(|choice| choice["const"].clone()))).boxed()
    } else if is("boolean") {
        any::<bool>().prop_map(Value::from).boxed()
    } else if name == "parts" {
        shape_among(|name| !["compound", "outline"].contains(&name))
            .prop_map(|shape| json!([{ "shape": shape }]))
            .boxed()
    } else if name == "dashes" {
        // Where a dash ends on a curve depends on the detail, so dashes have tests of their own.
        Just(json!([])).boxed()
    } else if is("array") {
        let length = schema["minItems"].as_u64().map_or(3..=4, |length| length as usize..=length as usize);
        prop::collection::vec(value(name, &schema["items"]), length).prop_map(Value::from).boxed()
    } else if is("integer") {
        (1..12).prop_map(Value::from).boxed()
    } else {
        let (min, max) = (schema["minimum"].as_f64().unwrap(), schema["maximum"].as_f64().unwrap());
        let numbers = match () {
            () if max <= 360.0 => {
                prop_oneof![6 => 0.01 * max..0.99 * max, 1 => Just(max), 1 => Just(0.5 * max)].boxed()
            }
            () if name.ends_with("angle") => {
                prop_oneof![-720.0..720.0, (-4..4).prop_map(|n| 90.0 * n as f64)].boxed()
            }
            () if min < 0.0 => (-10.0..10.0).boxed(),
            () => (0.2..10.0).boxed(),
        };
        numbers.prop_map(Value::from).boxed()
    };
    if schema["type"][1] == "null" { prop_oneof![Just(Value::Null), present].boxed() } else { present }
}

/// Any shape of the catalogue, with valid parameters and some area.
pub fn shape() -> impl Strategy<Value = Shape> {
    let combine = prop_oneof![Just(Combine::Union), Just(Combine::Intersection), Just(Combine::Difference)];
    let part = (single_shape(), [-3.0..3.0f32, -3.0..3.0], -180.0..180.0f32, combine)
        .prop_map(|(shape, at, yaw, combine)| Part { shape, at, yaw: degrees(yaw), combine });
    let compound = (prop::collection::vec(part, 1..4), prop_oneof![Just(0.0), -0.5..1.0f32])
        .prop_map(|(parts, grow)| Compound { parts, grow }.into());
    prop_oneof![10 => single_shape(), 1 => compound]
        .prop_filter("no area", |shape| shape.region().unwrap().area() > 1e-3)
}

fn single_shape() -> impl Strategy<Value = Shape> {
    shape_among(|name| name != "compound")
}

fn shape_among(is_wanted: fn(&str) -> bool) -> impl Strategy<Value = Shape> {
    let each = catalogue_schemas().into_iter().filter(|(name, _)| is_wanted(name)).map(|(name, fields)| {
        let values: Vec<_> = fields.iter().map(|(field, schema)| value(field, schema)).collect();
        values.prop_map(move |values| {
            let parameters: serde_json::Map<_, _> = fields.keys().cloned().zip(values).collect();
            serde_json::from_value::<Shape>(json!({ &name: parameters })).unwrap()
        })
    });
    Union::new(each).prop_filter("parameters contradict each other", |shape| shape.validate().is_ok())
}

/// An asymmetric mesh with two submeshes and every stream, in which no two vertices hold the same values.
pub fn mesh_with_everything() -> Mesh {
    let options = ShapeOptions { tangents: true, pivot: Some([-0.3, 0.1]), ..Default::default() };
    let mut parts = Grid::new([3.0, 2.0], [3, 2]).mesh(&options).unwrap().into_parts();
    let each = || (0..12).map(|vertex| vertex as f32);
    parts.uvs.push(each().map(|i| [i, -i]).collect());
    parts.colors = vec![each().map(|i| [i / 12.0, 0.5, 0.25, 1.0]).collect(); 2];
    let influences =
        |i: f32| Influences { joints: [i as u16, 20, 0, 0], weights: [i / 32.0, 0.5 - i / 32.0, 0.0, 0.0] };
    parts.skin = vec![each().map(influences).collect(); 2];
    parts.morph_targets = ["smile", "frown"]
        .map(|name| MorphTarget {
            name: name.into(),
            positions: each().map(|i| [0.1, i * 0.02, i * 0.03]).collect(),
            normals: each().map(|i| [i * 0.01, 0.1, 0.0]).collect(),
            tangents: each().map(|i| [0.0, i * 0.01, 0.1]).collect(),
        })
        .into();
    parts.authored_edges[0] = AuthoredEdges::new([true, false, false]);
    parts.submesh_breaks = vec![4];
    Mesh::from_parts(parts).unwrap()
}

/// Everything that a mesh holds about one vertex.
pub fn vertex_record(mesh: &Mesh, vertex: u32) -> String {
    fn each<T: Copy>(sets: &[Vec<T>], vertex: usize) -> Vec<T> {
        sets.iter().map(|set| set[vertex]).collect()
    }
    let i = vertex as usize;
    let morphs = mesh
        .morph_targets()
        .iter()
        .map(|m| (&m.name, m.positions.get(i), m.normals.get(i), m.tangents.get(i)));
    let sets = (each(mesh.uv_sets(), i), each(mesh.color_sets(), i), each(mesh.skin_sets(), i));
    format!(
        "{:?}",
        (mesh.positions()[i], mesh.normals().get(i), mesh.tangents().get(i), sets, Vec::from_iter(morphs))
    )
}
