//! The classic texture wireframe.

use crate::generate::{mesh_with_everything, vertex_record};
use meshwright::mesh::IndexFormat;
use meshwright::*;

#[test]
fn splitting_every_triangle_widens_the_indices() {
    let mut mesh =
        Disc::new(1.0).mesh(&ShapeOptions { segments: Some(21_846), ..Default::default() }).unwrap();
    assert_eq!(mesh.index_format(), IndexFormat::U16);
    Wireframe::default().apply(&mut mesh).unwrap();
    assert_eq!((mesh.vertex_count(), mesh.index_format()), (65_538, IndexFormat::U32));
}

#[test]
fn labels_take_the_first_uv_set_and_nothing_is_lost() {
    let before = mesh_with_everything();
    let mut after = before.clone();
    let new_to_old = Wireframe::default().apply(&mut after).unwrap();
    assert!(after.submeshes().eq(before.submeshes()));
    let mut parts = after.into_parts();
    assert_eq!(parts.uvs.remove(0), [[0.0, 0.0], [0.0, 1.0], [1.0, 0.5]].repeat(12));
    let unlabelled = Mesh::from_parts(parts).unwrap();
    for (new, &old) in (0..).zip(&new_to_old) {
        assert_eq!(vertex_record(&unlabelled, new), vertex_record(&before, old));
    }
}
