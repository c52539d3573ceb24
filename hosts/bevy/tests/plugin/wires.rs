use crate::assert_near;
use crate::studio::{Studio, flat_view};
use bevy::camera::visibility::RenderLayers;
use bevy::mesh::morph::MeshMorphWeights;
use bevy::prelude::*;
use bevy_meshwright::meshwright::mesh::MorphTarget;
use bevy_meshwright::meshwright::shading::{WidthUnit, WireMode};
use bevy_meshwright::meshwright::{self, FlatShape, Grid, MeshParts};
use bevy_meshwright::prelude::*;
use bevy_meshwright::to_bevy;

fn red() -> WireShading {
    WireShading { color: [1.0, 0.0, 0.0, 1.0], width: 2.0, ..default() }
}

fn unlit(studio: &mut Studio, color: LinearRgba) -> MeshMaterial3d<StandardMaterial> {
    MeshMaterial3d(studio.add(StandardMaterial { base_color: color.into(), unlit: true, ..default() }))
}

#[test]
fn a_line_of_two_pixels_is_two_pixels_wide_near_and_far() {
    let mut studio = Studio::looking(Vec3::new(0.0, 4.0, 0.0), Vec3::new(0.0, 0.0, -10.0), default());
    let material = studio.add(WireMaterial::from(red()));
    studio.spawn((
        ProceduralShape::lying(Grid::new([120.0; 2], [20; 2])),
        ProceduralWireframe::new(material.clone()),
    ));
    let (picture, lens) = (studio.picture("wire-pixels"), studio.lens());
    for z in [-6.0, -12.0, -24.0, -36.0] {
        assert_near(picture.red_across(lens(Vec3::new(2.0, 0.0, z)), Vec2::Y, 4), 2.0, 0.1);
        assert_near(picture.red_across(lens(Vec3::new(0.0, 0.0, z - 3.0)), Vec2::X, 4), 2.0, 0.1);
        assert_eq!(picture.at(lens(Vec3::new(3.0, 0.0, z - 3.0))), Vec3::ZERO, "a quad has no diagonal");
    }

    let in_metres = WireShading { width: 0.1, unit: WidthUnit::Metres, fade: Some([30.0, 35.0]), ..red() };
    studio.edit_asset(&material, |material| material.shading = in_metres);
    let picture = studio.picture("wire-metres");
    for (z, shown) in [(-9.0, 1.0), (-27.0, 1.0), (-39.0, 0.0)] {
        let width = lens(Vec3::new(0.05, 0.0, z)).x - lens(Vec3::new(-0.05, 0.0, z)).x;
        assert_near(picture.red_across(lens(Vec3::new(0.0, 0.0, z)), Vec2::X, 8), shown * width, 0.1);
    }
}

#[test]
fn faces_hide_lines_but_not_the_world_unless_see_through() {
    let mut studio = Studio::looking(5.0 * Vec3::Z, Vec3::ZERO, flat_view(8.0));
    let (green, blue) = (unlit(&mut studio, LinearRgba::GREEN), unlit(&mut studio, LinearRgba::BLUE));
    studio.spawn((
        ProceduralShape::new(Grid::new([8.0; 2], [1; 2])),
        green,
        Transform::from_xyz(0.0, 0.0, -2.0),
    ));
    let material = studio.add(WireMaterial::from(red()));
    let model = studio.spawn((
        ProceduralWireframe::new(material.clone()),
        Transform::default(),
        Visibility::default(),
    ));
    // A sheet with a line down its middle, before a larger one with a line across.
    for (size, cells, z) in [(2.0, [2, 1], 0.0), (6.0, [1, 2], -1.0)] {
        studio.spawn((
            ProceduralShape::new(Grid::new([size; 2], cells)),
            blue.clone(),
            Transform::from_xyz(0.0, 0.0, z),
            ChildOf(model),
        ));
    }
    let seen = |studio: &mut Studio, name| {
        let (picture, lens) = (studio.picture(name), studio.lens());
        // The near line, the far line in the open, the far line behind the near sheet, and no line.
        [[0.0, 0.5], [2.0, 0.0], [0.5, 0.0], [0.5, 0.5]].map(|[x, y]| picture.at(lens(Vec3::new(x, y, 0.0))))
    };
    let [r, g, b] = Vec3::AXES;
    assert_eq!(seen(&mut studio, "hidden-line"), [r, r, g, g]);
    studio.edit_asset(&material, |material| material.shading.mode = WireMode::SeeThrough);
    assert_eq!(seen(&mut studio, "see-through"), [r, r, r, g]);
    studio.edit_asset(&material, |material| material.shading = WireShading { fill_color: [1.0; 4], ..red() });
    assert_eq!(seen(&mut studio, "filled"), [r, r, Vec3::ONE, Vec3::ONE]);
    studio.edit_asset(&material, |material| material.shading = red());
    studio.edit::<ProceduralWireframe>(model).keeps_surface = true;
    assert_eq!(seen(&mut studio, "overlaid"), [r, r, b, b]);
    studio.edit::<ProceduralWireframe>(model).keeps_surface = false;
    studio.frame();
    studio.world_mut().entity_mut(model).remove::<ProceduralWireframe>();
    assert_eq!(seen(&mut studio, "restored"), [b; 4]);
}

#[test]
fn a_line_follows_its_morph_target() {
    let mut studio = Studio::looking(5.0 * Vec3::Z, Vec3::ZERO, flat_view(8.0));
    let parts = Grid::new([6.0; 2], [2, 2]).mesh(&default()).unwrap().into_parts();
    let positions =
        parts.positions.iter().map(|&[x, ..]| [if x == 0.0 { 2.0 } else { 0.0 }, 0.0, 0.0]).collect();
    let morphing = MeshParts { morph_targets: vec![MorphTarget { positions, ..default() }], ..parts };
    let mesh = studio.add(to_bevy(&meshwright::Mesh::from_parts(morphing).unwrap()));
    let material = studio.add(WireMaterial::from(red()));
    let sheet = studio.spawn((Mesh3d(mesh), ProceduralWireframe::new(material)));
    for weight in [0.3, 1.0] {
        studio.insert(sheet, MeshMorphWeights::Value { weights: vec![weight] });
        let (picture, lens) = (studio.picture("morph"), studio.lens());
        let red_at = |x| picture.red_across(lens(Vec3::new(x, 1.0, 0.0)), Vec2::X, 3);
        assert_near(red_at(2.0 * weight), 2.0, 0.1);
        assert_eq!(red_at(0.0), 0.0);
    }
}

#[test]
fn copies_are_shared_follow_their_sources_and_are_freed() {
    let mut studio = Studio::headless();
    let cube = studio.add(Mesh::from(Cuboid::default()));
    let boxes = [(); 2].map(|()| {
        studio.spawn((Mesh3d(cube.clone()), RenderLayers::layer(3), ProceduralWireframe::default()))
    });
    let shape =
        studio.spawn((ProceduralShape::new(Grid::new([1.0; 2], [2; 2])), ProceduralWireframe::default()));
    studio.frame();
    let layer = |studio: &Studio, entity| studio.get::<Children>(entity)[0];
    let copy = studio.get::<Mesh3d>(layer(&studio, boxes[0])).id();
    assert_eq!(studio.get::<Mesh3d>(layer(&studio, boxes[1])).id(), copy);
    assert_eq!(*studio.get::<RenderLayers>(layer(&studio, boxes[1])), RenderLayers::layer(3));

    studio.edit_asset(&cube, |cube| cube.scale_by(Vec3::splat(2.0)));
    studio.insert(shape, ProceduralShape::new(Grid::new([3.0; 2], [2; 2])));
    studio.frame();
    assert_eq!(studio.mesh(layer(&studio, shape)).area(), 9.0);
    studio.edit::<ProceduralWireframe>(boxes[0]).wireframe.crease_angle = degrees(-5.0);
    studio.frame();
    studio.assert_one_error("`crease_angle`");
    assert_eq!(studio.mesh(layer(&studio, boxes[0])).area(), 24.0);
    assert_eq!(studio.advance(0.0), 0);

    boxes.into_iter().for_each(|entity| _ = studio.world_mut().despawn(entity));
    studio.until(|studio| !studio.world().resource::<Assets<Mesh>>().contains(copy));
}
