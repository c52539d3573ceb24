//! Operations on any mesh.

use crate::checks::{assert_all_near, assert_near, assert_refuses, assert_sound};
use crate::generate::{mesh_with_everything, seeded, vertex_record};
use glam::Vec3;
use meshwright::mesh::AuthoredEdges;
use meshwright::*;
use proptest::prelude::*;

fn bare_triangle() -> MeshParts {
    let positions = vec![[0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    MeshParts { positions, triangles: vec![[0, 1, 2]], ..Default::default() }
}

fn authored_segments(mesh: &Mesh) -> Vec<[u32; 2]> {
    let each = mesh.triangles().iter().zip(mesh.authored_edges()).flat_map(|(corners, edges)| {
        (0..3).filter(|&edge| edges.get()[edge]).map(|edge| [corners[edge], corners[(edge + 1) % 3]])
    });
    let mut segments: Vec<_> = each.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    segments.sort();
    segments
}

#[test]
fn bad_streams_are_named() {
    let refusal = |edit: fn(&mut MeshParts)| {
        let mut parts = bare_triangle();
        edit(&mut parts);
        Mesh::from_parts(parts).unwrap_err()
    };
    assert_eq!(refusal(|p| p.positions[1][2] = f32::NAN), Error::NotFinite { stream: "positions", index: 1 });
    assert_eq!(
        refusal(|p| p.uvs.push(vec![[0.0; 2]; 2])),
        Error::Length { stream: "uvs", len: 2, expected: 3 }
    );
    let out_of_range = Error::IndexOutOfRange { triangle: 1, vertex: 3, vertex_count: 3 };
    assert_eq!(refusal(|p| p.triangles.push([0, 3, 1])), out_of_range);
    assert!(matches!(refusal(|p| p.submesh_breaks.push(2)), Error::Parameter { name: "submesh_breaks", .. }));
}

#[test]
fn unwelding_keeps_every_attribute_of_every_corner() {
    let before = mesh_with_everything();
    let mut after = before.clone();
    let new_to_old = after.unweld().unwrap();
    assert_sound(&after);
    assert_eq!(new_to_old, before.triangles().as_flattened());
    assert!(after.triangles().as_flattened().iter().copied().eq(0..36));
    for (new, &old) in (0..).zip(&new_to_old) {
        assert_eq!(vertex_record(&after, new), vertex_record(&before, old));
    }
    assert!(after.submeshes().eq(before.submeshes()));
    assert_eq!(after.authored_edges(), before.authored_edges());
}

#[test]
fn a_reused_target_keeps_nothing_of_its_past() {
    let (source, mut target) = (Mesh::from_parts(bare_triangle()).unwrap(), mesh_with_everything());
    source.unweld_into(&mut target).unwrap();
    assert_eq!(target, source);
}

#[test]
fn a_bad_map_is_refused() {
    let mesh = Mesh::from_parts(bare_triangle()).unwrap();
    assert_refuses(mesh.remapped(&[0, 1, 3], vec![[0, 1, 2]]), "new_to_old");
    assert!(matches!(mesh.remapped(&[0, 1], vec![[0, 1, 2]]), Err(Error::IndexOutOfRange { .. })));
}

#[test]
fn back_faces_stay_in_their_submesh() {
    let mut mesh = mesh_with_everything();
    let front_edges = authored_segments(&mesh);
    mesh.add_back_faces().unwrap();
    assert_sound(&mesh);
    assert!(mesh.submeshes().eq([0..8, 8..24]));
    let facing: Vec<f32> =
        mesh.triangles().iter().map(|corners| mesh.normals()[corners[0] as usize][2]).collect();
    assert_eq!(facing, [vec![1.0; 4], vec![-1.0; 4], vec![1.0; 8], vec![-1.0; 8]].concat());
    let back_edges: Vec<_> = front_edges.iter().map(|edge| edge.map(|vertex| vertex + 12)).collect();
    assert_eq!(authored_segments(&mesh), [front_edges, back_edges].concat());
    assert_eq!(mesh.skin_sets()[1][..12], mesh.skin_sets()[1][12..]);
}

#[test]
fn merging_pads_missing_attributes() {
    let quad = Rectangle::default().mesh(&ShapeOptions { tangents: true, ..Default::default() }).unwrap();
    let mut merged = quad.clone();
    merged.merge(&Mesh::from_parts(bare_triangle()).unwrap()).unwrap();
    merged.validate().unwrap();
    assert_eq!((merged.vertex_count(), merged.uvs().len()), (7, 7));
    assert_eq!(&merged.uvs()[..4], quad.uvs());
    assert_eq!(merged.normals()[4], [1.0, 0.0, 0.0]);
    assert_eq!(merged.tangents()[4][0], 0.0);
    assert_eq!(merged.authored_edges()[2], AuthoredEdges::UNKNOWN);
    assert!(merged.submeshes().eq([0..2, 2..3]));
}

#[test]
fn merging_keeps_everything_in_either_order() {
    let (rich, bare) = (mesh_with_everything(), Mesh::from_parts(bare_triangle()).unwrap());
    for (first, second, offset) in [(&rich, &bare, 0), (&bare, &rich, 3)] {
        let mut merged = first.clone();
        merged.merge(second).unwrap();
        merged.validate().unwrap();
        (0..12).for_each(|vertex| {
            assert_eq!(vertex_record(&merged, vertex + offset), vertex_record(&rich, vertex))
        });
        let padded = if offset == 0 { 12 } else { 0 };
        assert_eq!(merged.skin_sets().iter().flat_map(|set| set[padded].weights).sum::<f32>(), 1.0);
        assert_eq!((merged.color_sets()[1][padded], merged.submeshes().len()), ([1.0; 4], 3));
    }
}

#[test]
fn merging_matches_morph_targets_by_name() {
    let mut other = mesh_with_everything().into_parts();
    other.morph_targets[0].name = "wink".into();
    other.morph_targets[0].positions.fill([7.0; 3]);
    let mut merged = mesh_with_everything();
    merged.merge(&Mesh::from_parts(other).unwrap()).unwrap();
    let moves = |name: &str| {
        let target = merged.morph_targets().iter().find(|target| target.name == name).unwrap();
        [0, 12].map(|vertex| target.positions[vertex][0])
    };
    assert_eq!([moves("smile"), moves("frown"), moves("wink")], [[0.1, 0.0], [0.1, 0.1], [0.0, 7.0]]);
}

#[test]
fn merging_passes_sixteen_bits() {
    let mut mesh = Grid::new([1.0; 2], [199; 2]).mesh(&Default::default()).unwrap();
    mesh.merge(&mesh.clone()).unwrap();
    assert_eq!(mesh.triangles().as_flattened().iter().max(), Some(&79_999));
}

#[test]
fn squashing_turns_normals_the_other_way() {
    let on_sphere = vec![[0.5_f32.sqrt(), 0.5_f32.sqrt(), 0.0]];
    let parts = MeshParts { positions: on_sphere.clone(), normals: on_sphere, ..Default::default() };
    let mut mesh = Mesh::from_parts(parts).unwrap();
    mesh.transform(&Transform { scale: [2.0, 0.25, 2.0], ..Default::default() }).unwrap();
    assert_all_near(mesh.normals()[0], [0.1240, 0.9923, 0.0], 1e-4);
}

#[test]
fn mirroring_flips_the_tangent_sign_and_the_winding() {
    let parts = MeshParts { tangents: vec![[0.6, 0.0, 0.8, 1.0]; 3], ..bare_triangle() };
    let mut mesh = Mesh::from_parts(parts).unwrap();
    mesh.transform(&Transform { scale: [1.0, 1.0, -1.0], ..Default::default() }).unwrap();
    assert_all_near(mesh.tangents()[0], [0.6, 0.0, -0.8, -1.0], 1e-7);
    assert_eq!(mesh.triangles(), [[0, 2, 1]]);
}

#[test]
fn rotation_is_counter_clockwise_about_x_then_y_then_z() {
    let turned = |rotate: [f32; 3]| {
        Transform { rotate: rotate.map(degrees), ..Default::default() }.to_affine().unwrap()
    };
    assert_eq!(turned([0.0, 90.0, 0.0]).axes[2], [1.0, 0.0, 0.0]);
    assert_eq!(turned([90.0, 90.0, 90.0]).axes, [[0.0, 0.0, -1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]);
}

#[test]
fn a_transform_that_overflows_changes_nothing() {
    let mut mesh = mesh_with_everything();
    for factor in [f32::MAX, f32::NAN] {
        assert_refuses(
            mesh.apply_affine(glam::Mat4::from_scale(Vec3::splat(factor)).to_cols_array_2d()),
            "transform",
        );
    }
    assert_eq!(mesh, mesh_with_everything());
    mesh.transform(&Transform { scale: [0.0; 3], ..Default::default() }).unwrap();
    assert_eq!(mesh.normals()[0], [0.0, 0.0, 1.0]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn transforming_commutes_with_morphing(
        rotate in [-180.0..180.0f32, -180.0..180.0, -180.0..180.0],
        scale in prop::array::uniform3(prop_oneof![0.2..5.0f32, -5.0..-0.2f32]),
    ) {
        let morphed = |mesh: Mesh| {
            let mut parts = mesh.into_parts();
            let morph = parts.morph_targets.remove(0);
            for i in 0..parts.positions.len() {
                parts.positions[i] = (Vec3::from(parts.positions[i]) + Vec3::from(morph.positions[i])).into();
                parts.normals[i] = (Vec3::from(parts.normals[i]) + Vec3::from(morph.normals[i])).normalize().into();
            }
            Mesh::from_parts(parts).unwrap()
        };
        let transformed = |mut mesh: Mesh| {
            mesh.transform(&Transform { translate: [1.0, 2.0, 3.0], rotate: rotate.map(degrees), scale }).unwrap();
            mesh
        };
        let moved = transformed(mesh_with_everything());
        assert_sound(&moved);
        prop_assert_eq!(authored_segments(&moved), authored_segments(&mesh_with_everything()));
        let (a, b) = (morphed(moved), transformed(morphed(mesh_with_everything())));
        for (&a, &b) in a.positions().iter().zip(b.positions()).chain(a.normals().iter().zip(b.normals())) {
            assert_all_near(a, b, 1e-5);
        }
    }
}

#[test]
fn recomputed_normals_are_unit_at_any_size() {
    for size in [1.0, 1e-3, 1e-12, 1e9] {
        let mut mesh = Grid::new([size; 2], [127; 2]).mesh(&Default::default()).unwrap();
        mesh.recompute_normals();
        mesh.normals().iter().for_each(|&normal| assert_all_near(normal, [0.0, 0.0, 1.0], 1e-6));
    }
}

#[test]
fn recomputed_normals_ignore_how_faces_are_cut() {
    // A cube's corner, with one of its three faces cut in two.
    let positions = vec![[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 1.0, 0.0]];
    let triangles = vec![[0, 1, 4], [0, 4, 2], [0, 2, 3], [0, 3, 1], [0, 0, 1]];
    let mut mesh = Mesh::from_parts(MeshParts { positions, triangles, ..Default::default() }).unwrap();
    mesh.recompute_normals();
    mesh.normals()[0].into_iter().for_each(|component| assert_near(component, (1.0_f64 / 3.0).sqrt(), 1e-5));
}

#[test]
fn bounds_find_an_extreme_at_any_index() {
    for at in 0..20 {
        let mut points = [[1.0, 2.0, 3.0]; 20];
        points[at] = [-4.0, 5.0, 3.0];
        assert_eq!(Bounds::around(&points), Some(Bounds { min: [-4.0, 2.0, 3.0], max: [1.0, 5.0, 3.0] }));
    }
    assert_eq!(Mesh::new().bounds(), None);
}
