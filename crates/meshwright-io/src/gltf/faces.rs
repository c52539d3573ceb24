//! The polygons behind a primitive's triangles, which core glTF has no place for.
//!
//! We record them in the primitive's `extras`, where other readers pass them by. A checksum of the indices
//! voids the record if another tool keeps it but reorders the triangles.

use super::json;
use meshwright::mesh::AuthoredEdges;
use serde_json::{Value, json};

const RECORD: &str = "meshwrightFaces";
/// Says that consecutive triangles with the same first vertex are one polygon.
const NGON_ENCODING: &str = "FB_ngon_encoding";
const UNKNOWN: u8 = b'?';

/// What a primitive says about its polygons, besides the order of its indices.
pub fn sources(primitive: &Value) -> [&Value; 2] {
    [&primitive["extras"][RECORD], &primitive["extensions"][NGON_ENCODING]]
}

/// The authored edges of a primitive's `triangles`, if it records them.
pub fn read(primitive: &Value, triangles: &[[u32; 3]]) -> Option<Vec<AuthoredEdges>> {
    let [record, ngon_encoding] = sources(primitive);
    if let Some(digits) = record["edges"].as_str().filter(|digits| !digits.is_empty())
        && record["checksum"] == checksum(triangles)
    {
        let edges = |digit: u8| match digit {
            b'0'..=b'7' => AuthoredEdges::new([digit & 1 != 0, digit & 2 != 0, digit & 4 != 0]),
            _ => AuthoredEdges::UNKNOWN,
        };
        return Some(digits.bytes().cycle().take(triangles.len()).map(edges).collect());
    }
    let in_fan = |at: usize| {
        let [first, second, third] = triangles[at];
        let beside =
            [at.wrapping_sub(1), at + 1].map(|at| triangles.get(at).filter(|other| other[0] == first));
        let has = |corner: usize, vertex: u32| beside.iter().flatten().any(|other| other[corner] == vertex);
        AuthoredEdges::new([!has(2, second), true, !has(1, third)])
    };
    ngon_encoding.is_object().then(|| (0..triangles.len()).map(in_fan).collect())
}

/// The record of `edges`, or null if nothing is known: a digit for each triangle, with a bit for each edge.
pub fn record(triangles: &[[u32; 3]], edges: &[AuthoredEdges]) -> Value {
    let digit = |&edges: &AuthoredEdges| match (edges, edges.get().map(u8::from)) {
        (AuthoredEdges::UNKNOWN, _) => UNKNOWN,
        (_, [first, second, third]) => b'0' + first + 2 * second + 4 * third,
    };
    let mut digits: Vec<u8> = edges.iter().map(digit).collect();
    if digits.iter().all(|&digit| digit == UNKNOWN) {
        return Value::Null;
    }
    // Readers repeat the digits, so a mesh of only triangles or only quads needs two.
    if digits.get(2..).is_some_and(|rest| digits.starts_with(rest)) {
        digits.truncate(2);
    }
    json!({ "edges": String::from_utf8_lossy(&digits), "checksum": checksum(triangles) })
}

/// Replaces what a primitive says about its polygons with `record`.
pub fn write(primitive: &mut Value, record: &Value) {
    for (holder, key) in [("extensions", NGON_ENCODING), ("extras", RECORD)] {
        json::remove_nested(primitive, holder, key);
    }
    // `extras` may hold any value, and only an object has room.
    if !record.is_null() && primitive.get("extras").is_none_or(Value::is_object) {
        primitive["extras"][RECORD] = record.clone();
    }
}

fn checksum(triangles: &[[u32; 3]]) -> u32 {
    triangles.iter().fold(0, |sum: u32, &[a, b, c]| {
        (sum.rotate_left(5) ^ a ^ b.rotate_left(11) ^ c.rotate_left(22)).wrapping_mul(0x9E37_79B1)
    })
}
