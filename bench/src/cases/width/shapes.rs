//! Shapes with odd counts of segments, against bevy_mesh.

use super::Races;
use crate::bevy::to_meshwright;
use crate::cases::shapes::race_shapes;
use bevy_mesh::{MeshBuilder, Meshable, PlaneMeshBuilder};
use bevy_shape as peer;
use meshwright::*;

pub(super) fn add(races: &mut Races) {
    let plain = ShapeOptions::default();
    let cuboid = |size| peer::Cuboid::new(size, 2.0, 3.0).mesh().build();
    shape(races, "box".into(), |size, mesh| Cuboid::new(size, 2.0, 3.0).mesh_into(&plain, mesh), cuboid);
    for [columns, rows] in [[2, 20_011], [20_011, 2]] {
        shape(
            races,
            format!("grid, {columns} × {rows} cells"),
            |size, mesh| Grid::new([size; 2], [columns, rows]).mesh_into(&plain, mesh),
            |size| {
                PlaneMeshBuilder::from_length(size)
                    .subdivisions_x(columns - 1)
                    .subdivisions_z(rows - 1)
                    .build()
            },
        );
    }
    for divisions in [3, 61] {
        shape(
            races,
            format!("icosphere, {divisions} divisions"),
            |radius, mesh| Icosphere { radius, divisions: Some(divisions) }.mesh_into(&plain, mesh),
            |radius| peer::Sphere::new(radius).mesh().ico(divisions - 1).unwrap(),
        );
    }
    for count in [13, 10_007] {
        let options = ShapeOptions { segments: Some(count), ..plain };
        shape(
            races,
            format!("cylinder, {count} segments"),
            |radius, mesh| Cylinder::new(radius, 2.0).mesh_into(&options, mesh),
            |radius| peer::Cylinder::new(radius, 2.0).mesh().resolution(count).build(),
        );
        shape(
            races,
            format!("cone, {count} segments"),
            |radius, mesh| Cone::new(radius, 2.0).mesh_into(&options, mesh),
            |radius| peer::Cone::new(radius, 2.0).mesh().resolution(count).build(),
        );
        shape(
            races,
            format!("extruded disc, {count} segments"),
            |radius, mesh| Disc::new(radius).mesh_into(&ShapeOptions { extrude: 0.5, ..options }, mesh),
            |radius| peer::Extrusion::new(peer::Circle::new(radius), 0.5).mesh().resolution(count).build(),
        );
    }
    for count in [20, 332] {
        let options = ShapeOptions { segments: Some(count), ..plain };
        shape(
            races,
            format!("capsule, {count} segments"),
            |radius, mesh| Capsule::new(radius, 2.0 * radius + 1.0).mesh_into(&options, mesh),
            |radius| peer::Capsule3d::new(radius, 1.0).mesh().longitudes(count).latitudes(count / 2).build(),
        );
    }
}

/// The two start their curves at different angles and join their seams differently, so only areas are compared.
fn shape(
    races: &mut Races,
    input: String,
    ours: impl Fn(f32, &mut Mesh) -> Result<()>,
    peer: impl Fn(f32) -> bevy_mesh::Mesh,
) {
    races.add(input + "; bevy_mesh", |input| {
        let (mut mesh, theirs) = (Mesh::new(), to_meshwright(&peer(1.5)));
        ours(1.5, &mut mesh).unwrap();
        assert!((mesh.area() / theirs.area() - 1.0).abs() < 5e-3, "{input}");
        assert!(mesh.triangles().len() + 4 >= theirs.triangles().len(), "{input}");
        race_shapes(input, |size| ours(size, std::hint::black_box(&mut mesh)), peer)
    });
}
