//! Grouping and merging equal vertices.

use crate::checks::assert_refuses;
use crate::generate::{mesh_with_everything, seeded, vertex_record};
use glam::Vec3;
use meshwright::mesh::{VertexGroups, Weld};
use meshwright::*;
use proptest::prelude::*;

fn points(positions: Vec<[f32; 3]>) -> Mesh {
    Mesh::from_parts(MeshParts { positions, ..Default::default() }).unwrap()
}

/// How many vertices are left of two copies of one, after `edit` has changed the second.
fn welded_count(weld: Weld, edit: fn(&mut MeshParts)) -> usize {
    let mesh = mesh_with_everything();
    let mut parts = mesh.remapped(&[5, 5], vec![[0, 1, 0]; mesh.triangles().len()]).unwrap().into_parts();
    edit(&mut parts);
    Mesh::from_parts(parts).unwrap().weld(&weld).unwrap().new_to_old.len()
}

#[test]
fn welding_undoes_unwelding() {
    let before = mesh_with_everything();
    let mut after = before.clone();
    after.unweld().unwrap();
    let groups = after.weld(&Weld::default()).unwrap();
    assert_eq!(after.vertex_count(), before.vertex_count());
    assert_eq!(groups.old_to_new, after.triangles().as_flattened());
    for (&new, &old) in groups.old_to_new.iter().zip(before.triangles().as_flattened()) {
        assert_eq!(vertex_record(&after, new), vertex_record(&before, old));
    }
    assert!(after.submeshes().eq(before.submeshes()));
    assert_eq!(after.authored_edges(), before.authored_edges());
}

#[test]
fn any_differing_attribute_keeps_vertices_apart() {
    let edits: [fn(&mut MeshParts); 8] = [
        |parts| parts.normals[1][0] += 0.25,
        |parts| parts.tangents[1][3] *= -1.0,
        |parts| parts.uvs.last_mut().unwrap()[1][1] += 0.25,
        |parts| parts.colors.last_mut().unwrap()[1][3] += 0.25,
        |parts| parts.skin.last_mut().unwrap()[1].weights[3] += 0.25,
        |parts| parts.skin[0][1].joints[0] += 1,
        |parts| parts.morph_targets[0].positions[1][2] += 0.25,
        |parts| parts.positions[1][2] += 0.25,
    ];
    for weld in [Weld::default(), Weld { tolerance: 0.1, attribute_step: 0.1 }] {
        assert_eq!(welded_count(weld, |_| ()), 1);
        assert_eq!(edits.map(|edit| welded_count(weld, edit)), [2; 8]);
    }
}

#[test]
fn zeros_of_either_sign_are_equal() {
    let zeros = |parts: &mut MeshParts| {
        parts.positions = vec![[0.0; 3], [-0.0; 3]];
        parts.uvs[0] = vec![[-0.0; 2], [0.0; 2]];
    };
    assert_eq!(welded_count(Weld::default(), zeros), 1);
    assert_eq!(welded_count(Weld { tolerance: 1e-45, ..Default::default() }, zeros), 1);
}

#[test]
fn a_step_forgives_noise_in_attributes() {
    let noise = |parts: &mut MeshParts| parts.uvs[0] = vec![[0.5, 0.0], [0.500_001, -1e-7]];
    assert_eq!(welded_count(Weld::default(), noise), 2);
    assert_eq!(welded_count(Weld { attribute_step: 1e-4, ..Default::default() }, noise), 1);
}

#[test]
fn a_bad_tolerance_is_refused() {
    assert_refuses(Mesh::new().weld(&Weld { tolerance: f32::NAN, ..Default::default() }), "tolerance");
    assert_eq!(Mesh::new().weld(&Weld::default()), Ok(VertexGroups::default()));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn each_vertex_joins_the_first_kept_one_in_reach(
        lattice in prop::collection::vec([-4..4i8, -4..4i8, -2..2i8], 0..200),
        tolerance in prop_oneof![Just(0.0), Just(1e-30), Just(0.25), 0.0..1.0f32],
    ) {
        let positions: Vec<_> = lattice.iter().map(|point| point.map(|step| f32::from(step) / 4.0)).collect();
        let groups = points(positions.clone()).weld(&Weld { tolerance, ..Default::default() }).unwrap();
        let mut kept = Vec::new();
        for (position, &group) in positions.into_iter().zip(&groups.old_to_new) {
            let point = Vec3::from(position).as_dvec3();
            let in_reach = kept.iter().position(|&other| point.distance(other) <= tolerance.into());
            prop_assert_eq!(group as usize, in_reach.unwrap_or(kept.len()));
            kept.extend(in_reach.is_none().then_some(point));
        }
    }
}
