//! Assertions that the tests share.

use glam::{DVec2, DVec3, Vec2, Vec3};
use meshwright::{Error, Mesh, Plane};
use std::collections::HashSet;
use std::fmt::Debug;

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_all_near<const N: usize>(actual: [f32; N], expected: [f32; N], tolerance: f32) {
    let near = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() <= tolerance);
    assert!(near, "{actual:?} is not within {tolerance} of {expected:?}");
}

#[track_caller]
pub fn assert_refuses<T: Debug>(result: Result<T, Error>, parameter: &str) {
    assert!(matches!(&result, Err(Error::Parameter { name, .. }) if *name == parameter), "{result:?}");
}

pub fn corners(mesh: &Mesh, triangle: [u32; 3]) -> [DVec3; 3] {
    triangle.map(|vertex| Vec3::from(mesh.positions()[vertex as usize]).as_dvec3())
}

/// The invariants, and that normals and tangents are unit length and agree with the winding and the UVs.
#[track_caller]
pub fn assert_sound(mesh: &Mesh) {
    mesh.validate().unwrap();
    for (vertex, &normal) in mesh.normals().iter().enumerate() {
        assert_near(Vec3::from(normal).length(), 1.0, 1e-5);
        if let Some(&[x, y, z, sign]) = mesh.tangents().get(vertex) {
            assert_near(Vec3::new(x, y, z).length(), 1.0, 1e-5);
            assert_near(Vec3::new(x, y, z).dot(normal.into()), 0.0, 1e-5);
            assert_eq!(sign.abs(), 1.0);
        }
    }
    for &triangle in mesh.triangles().iter().filter(|_| !mesh.normals().is_empty()) {
        let [a, b, c] = corners(mesh, triangle);
        let normals = triangle.map(|vertex| Vec3::from(mesh.normals()[vertex as usize]).as_dvec3());
        assert!(
            normals.iter().all(|normal| (b - a).cross(c - a).dot(*normal) > 0.0),
            "{a} {b} {c} faces away"
        );
        if !mesh.tangents().is_empty() {
            let [p, q, r] = triangle.map(|vertex| Vec2::from(mesh.uvs()[vertex as usize]).as_dvec2());
            let (first, second) = (q - p, r - p);
            let along_u = ((b - a) * second.y - (c - a) * first.y) / first.perp_dot(second);
            let along_v = ((c - a) * first.x - (b - a) * second.x) / first.perp_dot(second);
            let [x, y, z, sign] = mesh.tangents()[triangle[0] as usize].map(f64::from);
            let tangent = DVec3::new(x, y, z);
            assert!(tangent.dot(along_u) > 0.0, "the tangent opposes U");
            // A tapering quad shears the texture, which says nothing of its handedness.
            assert!(
                tangent.cross(along_v.reject_from(along_u)).dot(normals[0]) * sign < 0.0,
                "the bitangent points down the image"
            );
        }
    }
}

/// How many triangles hold `point` strictly, in plan view.
pub fn times_covered(mesh: &Mesh, plane: Plane, point: [f32; 2]) -> usize {
    let point = Vec2::from(point).as_dvec2();
    let flat =
        |vertex: u32| -> DVec2 { Vec2::from(plane.from_space(mesh.positions()[vertex as usize]).0).into() };
    let holds = |triangle: &&[u32; 3]| {
        let [a, b, c] = triangle.map(flat);
        let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from));
        sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
    };
    mesh.triangles().iter().filter(holds).count()
}

/// The edges, by position, that no triangle runs along the other way.
pub fn open_edges(mesh: &Mesh) -> Vec<[DVec3; 2]> {
    let key = |point: DVec3| (point + 0.0).to_array().map(f64::to_bits);
    let edges =
        mesh.triangles().iter().map(|&t| corners(mesh, t)).flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]);
    let keys: HashSet<_> = edges.clone().map(|edge| edge.map(key)).collect();
    edges.filter(|&[from, to]| !keys.contains(&[key(to), key(from)])).collect()
}

pub fn open_length(mesh: &Mesh) -> f64 {
    open_edges(mesh).iter().map(|[from, to]| from.distance(*to)).sum()
}

pub fn volume(mesh: &Mesh) -> f64 {
    mesh.triangles().iter().map(|&t| corners(mesh, t)).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}
