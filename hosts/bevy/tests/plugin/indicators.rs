use crate::assert_near;
use crate::studio::Studio;
use bevy::prelude::*;
use bevy_meshwright::meshwright::indicator::{Diagonal, Heightfield, Wall};
use bevy_meshwright::meshwright::{Disc, Grid, Indicator, Lane, Plane, Ring, Sector};
use bevy_meshwright::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

fn heights(studio: &Studio, entity: Entity) -> [f32; 2] {
    let bounds = studio.mesh(entity).bounds().unwrap();
    [bounds.min[1], bounds.max[1]]
}

#[track_caller]
fn assert_drawn_is_hit(studio: &Studio, entity: Entity) {
    let (mesh, cast) = (studio.mesh(entity), studio.get::<IndicatorCast>(entity));
    assert!(mesh.positions().iter().all(|&position| cast.distance(position) < 1e-3));
    assert_near(mesh.area() as f32, cast.area() as f32, 0.003 * cast.area() as f32);
}

#[test]
fn it_takes_its_parents_place_and_heading_but_not_its_tilt_or_scale() {
    let mut studio = Studio::headless();
    let rotation = Quat::from_rotation_y(FRAC_PI_2) * Quat::from_rotation_x(0.4) * Quat::from_rotation_z(0.3);
    let hero = studio.spawn((
        Transform { translation: Vec3::new(10.0, 1.0, 5.0), rotation, scale: Vec3::splat(0.01) },
        Visibility::default(),
    ));
    // Two metres ahead of a hero who faces −X, and turned left again to face +Z.
    let local = Indicator::new(Lane::new(6.0, 1.0)).at([0.0, 0.0, -2.0]).facing(degrees(90.0));
    let lane = studio.spawn((SkillIndicator::from(local), ChildOf(hero)));
    studio.frame();
    let bounds = studio.mesh(lane).bounds().unwrap();
    assert!(Vec3::from(bounds.min).abs_diff_eq(Vec3::new(7.5, 1.0, 5.0), 1e-4), "{bounds:?}");
    assert!(Vec3::from(bounds.max).abs_diff_eq(Vec3::new(8.5, 1.0, 11.0), 1e-4), "{bounds:?}");
    assert_drawn_is_hit(&studio, lane);
}

#[test]
fn an_upright_one_turns_about_z_and_meets_only_upright_walls() {
    let mut studio = Studio::headless();
    let upright = Indicator { plane: Plane::Xy, ..Indicator::new(Lane::new(6.0, 1.0)) };
    let lane = studio
        .spawn((SkillIndicator::from(upright), Transform::from_rotation(Quat::from_rotation_z(FRAC_PI_2))));
    let block = IndicatorWalls::block(Vec2::new(2.0, 9.0));
    studio.spawn((block.clone(), Transform::from_xyz(-3.0, 0.0, 0.0)));
    studio.spawn((IndicatorWalls { plane: Plane::Xy, ..block }, Transform::from_xyz(-5.0, 0.0, 50.0)));
    studio.frame();
    assert_near(studio.mesh(lane).bounds().unwrap().min[0], -4.0, 1e-4);
    assert_drawn_is_hit(&studio, lane);
}

#[test]
fn walls_cut_it_as_they_move_and_go() {
    let mut studio = Studio::headless();
    let lane = studio.spawn(SkillIndicator::new(Lane::new(10.0, 2.0)));
    let ghost =
        studio.spawn(SkillIndicator { stops_at_walls: false, ..SkillIndicator::new(Lane::new(10.0, 2.0)) });
    let turned = Transform::from_rotation(Quat::from_rotation_y(FRAC_PI_2)).with_scale(Vec3::splat(2.0));
    let wall = studio.spawn(IndicatorWalls::block(Vec2::new(1.0, 5.0)));
    for distance in [4.0, 7.0] {
        studio.insert(wall, turned.with_translation(Vec3::NEG_Z * distance));
        studio.frame();
        assert_near(studio.mesh(lane).area() as f32, 2.0 * (distance - 1.0), 1e-3);
        assert_drawn_is_hit(&studio, lane);
    }
    assert_near(studio.mesh(ghost).area() as f32, 20.0, 1e-3);

    studio.insert(wall, IndicatorWalls::pillar(f32::NAN));
    studio.frame();
    studio.assert_one_error("`radius`");
    assert_near(studio.mesh(lane).area() as f32, 12.0, 1e-3);
    studio.world_mut().despawn(wall);
    studio.frame();
    assert_near(studio.mesh(lane).area() as f32, 20.0, 1e-3);
}

#[test]
fn a_moving_wall_reaches_the_indicators_that_it_shades_and_no_others() {
    let mut studio = Studio::headless();
    // Its area starts well beyond the wall.
    let ring = studio.spawn(SkillIndicator::new(Ring::new(10.0, 9.0)));
    let far = studio.spawn((SkillIndicator::new(Disc::new(2.0)), Transform::from_xyz(50.0, 0.0, 0.0)));
    let wall = studio.spawn(IndicatorWalls::new([Wall::Polyline(vec![[-1.0, -1.0], [1.0, -1.0]])]));
    studio.frame();
    let worked_out =
        |studio: &Studio| studio.world().entity(far).get_ref::<IndicatorCast>().unwrap().last_changed();
    let assert_shows = |studio: &Studio, share: f32| {
        assert_near(studio.get::<IndicatorCast>(ring).area() as f32, share * 19.0 * PI, 1.2);
        // A mesh may fall a centimetre short along each of the ring's 119 m of edge.
        assert_near(studio.mesh(ring).area() as f32, share * 19.0 * PI, 1.2);
    };
    let first = worked_out(&studio);
    assert_shows(&studio, 0.75);
    for (x, share) in [(-30.0, 1.0), (0.0, 0.75)] {
        studio.insert(wall, Transform::from_xyz(x, 0.0, 0.0));
        studio.frame();
        assert_shows(&studio, share);
    }
    assert_eq!(worked_out(&studio), first);

    for (x, share) in [(-30.0, 1.0), (-31.0, 1.0), (0.0, 0.75)] {
        studio.insert(ring, Transform::from_xyz(x, 0.0, 0.0));
        studio.frame();
        assert_shows(&studio, share);
    }
}

#[test]
fn it_lies_on_every_ground_in_reach_as_they_load_move_and_go() {
    let mut studio = Studio::headless();
    let disc = studio.spawn(SkillIndicator::new(Disc::new(2.0)));
    let late = studio.world().resource::<Assets<Mesh>>().reserve_handle();
    let left =
        studio.spawn((IndicatorGround::Meshes, Transform::from_xyz(-5.0, 1.0, 0.0), Visibility::default()));
    studio.spawn((Mesh3d(late.clone()), ChildOf(left)));
    let field = Heightfield {
        heights: vec![2.0; 4],
        row_length: 2,
        origin: [0.0, 0.0, -5.0],
        spacing: [10.0; 2],
        diagonal: Diagonal::Main,
    };
    let right = studio.spawn((IndicatorGround::Heightfield(field), Transform::from_xyz(0.0, 1.0, 0.0)));
    studio.frame();
    assert_eq!(heights(&studio, disc), [3.02; 2]);
    assert_near(studio.mesh(disc).area() as f32, 2.0 * PI, 0.02);

    let floor = Plane3d::default().mesh().size(10.0, 10.0).build();
    studio.world_mut().resource_mut::<Assets<Mesh>>().insert(&late, floor).unwrap();
    studio.frame();
    assert_eq!(heights(&studio, disc), [1.02, 3.02]);
    assert_drawn_is_hit(&studio, disc);

    studio.edit::<Transform>(left).translation.y = 4.0;
    studio.world_mut().despawn(right);
    studio.frame();
    assert_eq!(heights(&studio, disc), [4.02; 2]);
    for (x, area) in [(-50.0, 0.0), (-5.0, 2.0 * PI)] {
        studio.edit::<Transform>(left).translation.x = x;
        studio.frame();
        assert_near(studio.mesh(disc).area() as f32, area, 0.02);
    }
    studio.world_mut().entity_mut(left).remove::<IndicatorGround>();
    studio.frame();
    assert_eq!(heights(&studio, disc), [0.0; 2]);
}

#[test]
fn nothing_is_uploaded_that_has_not_changed() {
    let mut studio = Studio::headless();
    let ground =
        studio.spawn((IndicatorGround::Meshes, ProceduralShape::lying(Grid::new([20.0; 2], [8; 2]))));
    let cone = SkillIndicator::new(Sector::new(5.0, degrees(60.0)));
    let draped = studio.spawn((cone.clone(), ChildOf(ground)));
    let flat = studio.spawn(SkillIndicator { drapes: false, ..cone });
    (0..4).for_each(|_| studio.frame());
    assert_eq!(heights(&studio, draped), [0.02; 2]);

    studio.insert(
        flat,
        (Transform::from_xyz(3.3, 0.0, 1.7).with_rotation(Quat::from_rotation_y(0.7)), CastProgress(0.5)),
    );
    assert_eq!(studio.advance(0.1), 0);
    assert_drawn_is_hit(&studio, flat);

    studio.insert(draped, (Transform::from_xyz(2.0, 0.0, 0.3), Visibility::Hidden));
    assert_eq!(studio.advance(0.1), 0);
    assert!(studio.get::<IndicatorCast>(draped).contains([4.0, 0.0, -3.5]));
    studio.insert(draped, Visibility::Inherited);
    assert_eq!(studio.advance(0.1), 1);
    assert_drawn_is_hit(&studio, draped);
}

#[test]
fn with_a_bad_parameter_the_last_good_area_still_follows_its_entity() {
    let mut studio = Studio::headless();
    let disc = studio.spawn(SkillIndicator::new(Disc::new(2.0)));
    studio.frame();
    for x in [10.0, 20.0] {
        studio.insert(disc, (SkillIndicator::new(Disc::new(-x)), Transform::from_xyz(x, 0.0, 0.0)));
        studio.frame();
        assert_near(studio.get::<IndicatorCast>(disc).distance([x, 0.0, 0.0]), -2.0, 1e-5);
        assert_drawn_is_hit(&studio, disc);
    }
    studio.assert_one_error("`radius` must be at least 0");

    studio.insert(disc, (SkillIndicator::new(Disc::new(1.0)), Transform::from_scale(Vec3::ZERO)));
    studio.frame();
    assert_near(studio.get::<IndicatorCast>(disc).distance([0.0; 3]), -1.0, 1e-5);
}
