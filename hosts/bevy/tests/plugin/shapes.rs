use crate::assert_near;
use crate::studio::{Studio, flat_view};
use bevy::camera::primitives::Aabb;
use bevy::prelude::*;
use bevy::reflect::serde::{ReflectDeserializer, ReflectSerializer};
use bevy_meshwright::meshwright::{AnyShape, Compound, Disc, Grid, Lane, Sector};
use bevy_meshwright::prelude::*;
use bevy_meshwright::to_bevy;
use serde::de::DeserializeSeed;
use std::f32::consts::PI;

#[test]
fn a_reflected_change_rewrites_the_mesh_and_its_bounds_in_one_frame() {
    let mut studio = Studio::headless();
    let disc = studio.spawn(ProceduralShape::lying(Disc::new(1.0)));
    studio.frame();
    let handle = studio.get::<Mesh3d>(disc).clone();
    assert_eq!(studio.advance(0.0), 0);

    *studio.edit::<ProceduralShape>(disc).path_mut::<f32>("shape.0.radius").unwrap() = 5.0;
    assert_eq!(studio.advance(0.0), 1);
    assert_eq!(*studio.get::<Mesh3d>(disc), handle);
    assert_near(studio.mesh(disc).area() as f32, 25.0 * PI, 0.2);
    assert!(studio.get::<Aabb>(disc).half_extents.abs_diff_eq(Vec3A::new(5.0, 0.0, 5.0), 0.01));
}

#[test]
fn every_shape_of_the_catalogue_is_built_and_can_be_saved_in_a_scene() {
    let mut studio = Studio::headless();
    let registry = studio.world().resource::<AppTypeRegistry>().clone();
    let nested = Compound::new(Disc::new(3.0)).difference(Compound::new(Lane::new(5.0, 1.0)));
    for shape in AnyShape::catalogue().into_iter().chain([nested.into()]) {
        let component = ProceduralShape::new(shape.clone());
        let entity = studio.spawn(component.clone());
        studio.frame();
        assert_eq!(*studio.asset(&studio.get::<Mesh3d>(entity).0), to_bevy(&shape.mesh(&default()).unwrap()));

        let saved = serde_json::to_string(&ReflectSerializer::new(&component, &registry.read())).unwrap();
        let mut text = serde_json::Deserializer::from_str(&saved);
        let loaded = ReflectDeserializer::new(&registry.read()).deserialize(&mut text).unwrap();
        assert_eq!(ProceduralShape::from_reflect(&*loaded), Some(component));
    }
}

#[test]
fn large_shapes_that_change_together_each_get_their_own_mesh() {
    let mut studio = Studio::headless();
    let entities = [(); 20].map(|()| studio.spawn(()));
    for width in [1.0, 2.0] {
        let grids = (10..).map(|columns| AnyShape::from(Grid::new([width, 1.0], [columns, 20])));
        let shown: Vec<_> = entities.into_iter().zip(grids).collect();
        shown.iter().for_each(|(entity, grid)| studio.insert(*entity, ProceduralShape::new(grid.clone())));
        assert_eq!(studio.advance(0.0), shown.len());
        for (entity, grid) in shown {
            assert_eq!(
                *studio.asset(&studio.get::<Mesh3d>(entity).0),
                to_bevy(&grid.mesh(&default()).unwrap())
            );
        }
    }
}

#[test]
fn a_bad_parameter_logs_once_and_keeps_the_last_good_mesh() {
    let mut studio = Studio::headless();
    let disc = studio.spawn((Name::new("aura"), ProceduralShape::new(Disc::new(2.0))));
    studio.frame();
    let good = studio.mesh(disc);
    for _ in 0..2 {
        for radius in [-1.0, -1.5, -1e-20] {
            studio.insert(disc, ProceduralShape::new(Disc::new(radius)));
            assert_eq!(studio.advance(0.0), 0);
        }
        studio.assert_one_error("the shape of aura: `radius` must be at least 0, not -1");
        assert_eq!(studio.mesh(disc), good);
        studio.insert(disc, ProceduralShape::new(Disc::new(2.0)));
        studio.frame();
    }
}

#[test]
fn a_mesh_that_another_entity_shows_is_never_written() {
    let mut studio = Studio::headless();
    let cube = studio.add(Mesh::from(Cuboid::default()));
    let first = studio.spawn((Mesh3d(cube.clone()), ProceduralShape::new(Disc::new(1.0))));
    studio.frame();
    let second = studio.world_mut().entity_mut(first).clone_and_spawn();
    studio.insert(second, ProceduralShape::new(Disc::new(2.0)));
    studio.frame();
    assert_eq!(*studio.asset(&cube), Mesh::from(Cuboid::default()));
    assert_near(studio.mesh(first).area() as f32, PI, 0.01);
    assert_near(studio.mesh(second).area() as f32, 4.0 * PI, 0.04);
}

#[test]
fn a_sector_is_drawn_as_it_opens_from_nothing_and_closes_again() {
    let mut studio = Studio::looking(Vec3::Z, Vec3::ZERO, flat_view(8.0));
    let red = studio.add(StandardMaterial { base_color: LinearRgba::RED.into(), unlit: true, ..default() });
    let sector = studio.spawn(MeshMaterial3d(red));
    for angle in [0.0, 90.0, 360.0, 0.0] {
        studio.insert(sector, ProceduralShape::new(Sector::new(2.0, degrees(angle))));
        let picture = studio.picture("sector");
        let area = picture.pixels().map(|pixel| picture.at(pixel).x).sum::<f32>() / (64.0 * 64.0);
        assert_near(area, 4.0 * PI * angle / 360.0, 0.05);
    }
}
