//! Normals, tangents, flipping, projection and order.

use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound, corners, volume};
use crate::generate::{mesh_with_everything, seeded, vertex_record};
use crate::mikktspace::reference_tangents;
use glam::Vec3;
use meshwright::mesh::*;
use meshwright::*;
use proptest::prelude::*;
use std::collections::VecDeque;

fn applied(operation: impl Into<Operation>, mut mesh: Mesh) -> Mesh {
    operation.into().apply(&mut mesh).unwrap();
    mesh
}

fn creased(angle: f32, mesh: Mesh) -> Mesh {
    applied(Normals { crease_angle: degrees(angle), ..Default::default() }, mesh)
}

/// A prism of unit radius and height along Z, with only positions, each once.
fn bare_prism(sides: u32) -> Mesh {
    let options = ShapeOptions { extrude: 1.0, segments: Some(sides), ..Default::default() };
    let MeshParts { positions, triangles, .. } = Disc::new(1.0).mesh(&options).unwrap().into_parts();
    applied(
        Weld::default(),
        Mesh::from_parts(MeshParts { positions, triangles, ..Default::default() }).unwrap(),
    )
}

/// A grid with its points and UVs moved about, so that no two triangles are alike and some UVs are mirrored.
fn crumpled(noise: &[f32], uv_noise: f32) -> Mesh {
    let mut parts = Grid::new([6.0; 2], [6; 2]).mesh(&Default::default()).unwrap().into_parts();
    parts.positions.as_flattened_mut().iter_mut().zip(noise).for_each(|(value, noise)| *value += 0.4 * noise);
    let uvs = parts.uvs[0].as_flattened_mut().iter_mut();
    uvs.zip(noise.iter().rev()).for_each(|(value, noise)| *value += uv_noise * noise);
    Mesh::from_parts(parts).unwrap()
}

fn any_noise() -> impl Strategy<Value = Vec<f32>> {
    prop::collection::vec(-1.0..1.0f32, 147)
}

#[test]
fn the_crease_angle_decides_each_edge_of_a_prism() {
    // The two hubs, and for each corner one vertex, or a cap's and a side's, or a cap's and two sides'.
    for (sides, angle, copies) in [(8, 180.0, 1), (8, 60.0, 2), (6, 60.0, 2), (5, 60.0, 3), (8, 0.0, 3)] {
        let mesh = creased(angle, bare_prism(sides));
        assert_sound(&mesh);
        assert_eq!(mesh.vertex_count() as u32, 2 + 2 * sides * copies, "{sides} sides at {angle}");
    }
    let mesh = creased(60.0, bare_prism(8));
    for (&[x, y, z], &normal) in mesh.positions().iter().zip(mesh.normals()) {
        assert_all_near(normal, if normal[2].abs() > 0.5 { [0.0, 0.0, 2.0 * z] } else { [x, y, 0.0] }, 1e-5);
    }
}

#[test]
fn normals_are_smooth_across_seams_unless_told_not_to_be() {
    let mut apart = bare_prism(8);
    let new_to_old = apart.unweld().unwrap();
    let whole = creased(180.0, bare_prism(8));
    for (&normal, &old) in creased(180.0, apart.clone()).normals().iter().zip(&new_to_old) {
        assert_all_near(normal, whole.normals()[old as usize], 1e-6);
    }
    let kept = applied(Normals { crease_angle: degrees(180.0), across_seams: false }, apart.clone());
    for (&kept, &flat) in kept.normals().iter().zip(creased(0.0, apart).normals()) {
        assert_all_near(kept, flat, 1e-6);
    }
}

#[test]
fn the_two_sides_of_a_sheet_keep_their_own_normals() {
    let sheet =
        Grid::new([1.0; 2], [3; 2]).mesh(&ShapeOptions { two_sided: true, ..Default::default() }).unwrap();
    for (&after, &before) in creased(180.0, sheet.clone()).normals().iter().zip(sheet.normals()) {
        assert_all_near(after, before, 1e-6);
    }
}

#[test]
fn needles_have_true_normals() {
    let options = ShapeOptions { segments: Some(200_000), ..Default::default() };
    let (mut mesh, turn) = (Disc::new(1.0).mesh(&options).unwrap(), degrees(30.0));
    mesh.transform(&Transform { rotate: [degrees(0.0), degrees(0.0), turn], ..Default::default() }).unwrap();
    mesh.recompute_normals();
    mesh.normals().iter().for_each(|&normal| assert_all_near(normal, [0.0, 0.0, 1.0], 1e-6));
}

#[test]
fn morph_targets_get_the_normals_and_tangents_of_their_own_shapes() {
    let finished = |mesh| applied(Tangents::default(), creased(180.0, mesh));
    let mesh = finished(mesh_with_everything());
    let (mut parts, morph) = (mesh.clone().into_parts(), &mesh.morph_targets()[0]);
    let add = |a: &[f32], b: [f32; 3]| (Vec3::from_slice(a) + Vec3::from(b)).to_array();
    parts.positions.iter_mut().zip(&morph.positions).for_each(|(at, &change)| *at = add(at, change));
    let posed = finished(Mesh::from_parts(parts).unwrap());
    for at in 0..mesh.vertex_count() {
        assert_all_near(add(&mesh.normals()[at], morph.normals[at]), posed.normals()[at], 1e-5);
        assert_all_near(
            add(&mesh.tangents()[at], morph.tangents[at]),
            add(&posed.tangents()[at], [0.0; 3]),
            1e-5,
        );
    }
}

fn assert_matches_mikktspace(mesh: Mesh) {
    let ours = applied(Tangents::default(), mesh.clone());
    for (&vertex, expected) in ours.triangles().as_flattened().iter().zip(reference_tangents(&mesh)) {
        assert_all_near(ours.tangents()[vertex as usize], expected, 2e-3);
    }
}

#[test]
fn a_mirrored_texture_splits_its_middle_line() {
    let mut parts = Grid::new([2.0; 2], [2; 2]).mesh(&Default::default()).unwrap().into_parts();
    parts.uvs[0].iter_mut().for_each(|[u, _]| *u = (*u - 0.5).abs());
    let mesh = applied(Tangents::default(), Mesh::from_parts(parts).unwrap());
    assert_sound(&mesh);
    assert_eq!(mesh.vertex_count(), 12);
    assert_matches_mikktspace(mesh);
}

#[test]
fn tangents_need_normals_and_uvs_and_survive_uvs_with_no_area() {
    let missing = Tangents::default().apply(&mut bare_prism(4));
    assert_eq!(missing, Err(Error::MissingAttribute(Attribute::Normal)));
    let mut parts = creased(60.0, bare_prism(4)).into_parts();
    parts.uvs = vec![vec![[0.5; 2]; parts.positions.len()]];
    let mesh = applied(Tangents::default(), Mesh::from_parts(parts).unwrap());
    for (tangent, &normal) in mesh.tangents().iter().zip(mesh.normals()) {
        assert_near(Vec3::from_slice(tangent).cross(normal.into()).length(), 1.0, 1e-5);
    }
}

#[test]
fn a_flipped_solid_is_sound_and_inside_out() {
    let solid =
        Disc::new(1.0).mesh(&ShapeOptions { extrude: 1.0, tangents: true, ..Default::default() }).unwrap();
    let flipped = applied(Flip::default(), solid.clone());
    assert_sound(&flipped);
    assert_near(volume(&flipped), -volume(&solid), 1e-9);
    assert_eq!(applied(Flip::default(), flipped), solid);
}

#[test]
fn a_planar_projection_gives_a_flat_shape_its_own_uvs() {
    for plane in [Plane::Xy, Plane::Xz] {
        let options = ShapeOptions { plane, pivot: Some([2.0, -1.0]), ..Default::default() };
        let shape = Triangle::from_corners([[0.0, 0.0], [4.0, 1.0], [1.0, 3.0]]).mesh(&options).unwrap();
        let planar = ProjectUvs { projection: Projection::Planar, uv_set: 1, ..Default::default() };
        let mesh = applied(planar, shape);
        mesh.uvs().iter().zip(&mesh.uv_sets()[1]).for_each(|(&own, &new)| assert_all_near(new, own, 1e-6));
    }
    assert_refuses(ProjectUvs { uv_set: 1, ..Default::default() }.apply(&mut bare_prism(4)), "uv_set");
}

#[test]
fn a_box_projection_is_upright_unmirrored_and_to_scale_on_every_side() {
    let options = ShapeOptions { extrude: 3.0, tangents: true, ..Default::default() };
    let block = Rectangle::new(1.0, 2.0).mesh(&options).unwrap();
    let mesh = applied(ProjectUvs { tile: Some(0.5), ..Default::default() }, block);
    assert_sound(&mesh);
    for (&[x, y, z, sign], &normal) in mesh.tangents().iter().zip(mesh.normals()) {
        let up = Vec3::from(normal).cross(Vec3::new(x, y, z));
        assert!(sign == 1.0 && (normal[1] != 0.0 || up.y > 0.999), "{normal:?}");
    }
    for &triangle in mesh.triangles() {
        let ([a, b, _], [p, q, _]) = (corners(&mesh, triangle), triangle.map(|at| mesh.uvs()[at as usize]));
        assert_near(glam::Vec2::from(p).distance(q.into()), 2.0 * a.distance(b), 1e-5);
    }
}

/// Vertices shaded for each triangle, with a first-in, first-out cache of 16.
fn cache_misses(mesh: &Mesh) -> f64 {
    let (mut cache, mut misses) = (VecDeque::new(), 0);
    for vertex in mesh.triangles().as_flattened() {
        if !cache.contains(vertex) {
            misses += 1;
            cache.push_front(*vertex);
            cache.truncate(16);
        }
    }
    f64::from(misses) / mesh.triangles().len() as f64
}

#[test]
fn a_shuffled_grid_comes_near_the_least_of_half_a_vertex_a_triangle() {
    let mut parts = Grid::new([1.0; 2], [100; 2]).mesh(&Default::default()).unwrap().into_parts();
    parts.triangles = (0..20_000).map(|at| parts.triangles[at * 7919 % 20_000]).collect();
    let shuffled = Mesh::from_parts(parts).unwrap();
    let mesh = applied(Optimize::default(), shuffled.clone());
    assert!(cache_misses(&shuffled) > 2.9 && cache_misses(&mesh) < 0.65, "{}", cache_misses(&mesh));
    let next_new = |next: u32, &vertex: &u32| (vertex <= next).then_some(next.max(vertex + 1));
    assert_eq!(mesh.triangles().as_flattened().iter().try_fold(0, next_new), Some(101 * 101));
}

/// Each submesh's directed edges, with their faces' flags and all that `operation` must not change of their starts.
fn what_must_survive(mesh: &Mesh, operation: Operation) -> Vec<Vec<String>> {
    let mut parts = mesh.clone().into_parts();
    if matches!(operation, Operation::Normals(_) | Operation::Tangents(_) | Operation::ProjectUvs(_)) {
        parts.tangents.clear();
        parts.morph_targets.iter_mut().for_each(|morph| morph.tangents.clear());
    }
    if let Operation::Normals(_) = operation {
        parts.normals.clear();
        parts.morph_targets.iter_mut().for_each(|morph| morph.normals.clear());
    }
    if let Operation::ProjectUvs(_) = operation {
        parts.uvs.remove(0);
    }
    let mesh = Mesh::from_parts(parts).unwrap();
    let triangle = |at: usize| {
        format!("{:?}", (mesh.triangles()[at].map(|it| vertex_record(&mesh, it)), mesh.authored_edges()[at]))
    };
    let sorted = |mut triangles: Vec<String>| (triangles.sort(), triangles).1;
    mesh.submeshes().map(|range| sorted(range.map(triangle).collect())).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn recomputed_normals_are_the_angle_weighted_sums(noise in any_noise()) {
        let mut mesh = crumpled(&noise, 0.0);
        mesh.recompute_normals();
        let mut sums = vec![glam::DVec3::ZERO; mesh.vertex_count()];
        for triangle in mesh.triangles().iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]) {
            let [a, b, c] = corners(&mesh, triangle);
            let angle = libm::acos((b - a).normalize().dot((c - a).normalize()));
            sums[triangle[0] as usize] += (b - a).cross(c - a).normalize() * angle;
        }
        for (&normal, sum) in mesh.normals().iter().zip(sums) {
            assert_all_near(normal, sum.normalize().as_vec3().into(), 2e-5);
        }
    }

    #[test]
    fn tangents_match_mikktspace(noise in any_noise(), uv_noise in 0.0..0.3f32, angle in 0.0..90.0f32, apart: bool) {
        let mut mesh = creased(angle, crumpled(&noise, uv_noise));
        if apart {
            mesh.unweld().unwrap();
        }
        assert_matches_mikktspace(mesh);
    }

    #[test]
    fn a_mesh_with_everything_survives_every_operation(noise in any_noise(), apart: bool) {
        let mut parts = mesh_with_everything().into_parts();
        let values = parts.positions.as_flattened_mut().iter_mut().chain(parts.uvs[0].as_flattened_mut());
        values.zip(noise).for_each(|(value, noise)| *value += noise);
        let mut before = Mesh::from_parts(parts).unwrap();
        if apart {
            before.unweld().unwrap();
        }
        for operation in Operation::catalogue() {
            let mut after = before.clone();
            let new_to_old = operation.apply(&mut after).unwrap();
            after.validate().unwrap();
            let moved = new_to_old.iter().map(|&old| before.skin_sets()[0][old as usize]);
            prop_assert_eq!(&Vec::from_iter(moved), &after.skin_sets()[0]);
            if let Operation::Flip(flip) = operation {
                after = applied(flip, after);
            }
            prop_assert_eq!(what_must_survive(&after, operation), what_must_survive(&before, operation));
            prop_assert_eq!(operation.apply(&mut Mesh::new()), Ok(vec![]));
        }
    }
}
