use crate::assert_near;
use crate::picture::Picture;
use crate::studio::{Studio, flat_view};
use bevy::prelude::*;
use bevy_meshwright::meshwright::indicator::Progress;
use bevy_meshwright::meshwright::shading::WidthUnit;
use bevy_meshwright::meshwright::{Disc, Lane, Shape};
use bevy_meshwright::prelude::*;
use std::f32::consts::TAU;

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
/// In the view from above.
const PIXELS_A_METRE: f32 = 32.0;

fn blank() -> IndicatorShading {
    IndicatorShading {
        color: [0.0; 4],
        fill_color: [0.0; 4],
        border_color: RED,
        border_width: 0.0,
        ..default()
    }
}

fn from_above() -> Studio {
    Studio::looking(10.0 * Vec3::Y, Vec3::ZERO, flat_view(16.0))
}

fn place(
    studio: &mut Studio,
    shape: impl Into<Shape>,
    [x, z]: [f32; 2],
    shading: IndicatorShading,
) -> Entity {
    let material = MeshMaterial3d(studio.add(IndicatorMaterial::from(shading)));
    studio.spawn((SkillIndicator::new(shape), material, Transform::from_xyz(x, 0.0, z)))
}

/// The red around a circle, counter-clockwise from forward.
fn around(picture: &Picture, middle: Vec2, metres: f32) -> Vec<f32> {
    let way = |step: i32| Vec2::from_angle(-TAU * (step as f32 + 0.5) / 720.0).rotate(Vec2::NEG_Y);
    (0..720).map(|step| picture.at(middle + way(step) * metres * PIXELS_A_METRE).x).collect()
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

#[test]
fn each_fill_stops_at_its_own_progress() {
    let mut studio = from_above();
    let material =
        MeshMaterial3d(studio.add(IndicatorMaterial::from(IndicatorShading { fill_color: RED, ..blank() })));
    let mut cast =
        |skill: SkillIndicator, x, z| studio.spawn((skill, material.clone(), Transform::from_xyz(x, 0.0, z)));
    let radial = cast(SkillIndicator::new(Disc::new(3.0)), -4.0, -4.0);
    let angular = cast(SkillIndicator::new(Disc::new(3.0)).filling(Progress::Angular), 4.0, -4.0);
    let lengthwise = cast(SkillIndicator::new(Lane::new(6.0, 2.0)).filling(Progress::Lengthwise), 0.0, 7.0);
    for shares in [[0.3, 0.625, 0.8], [0.85, 0.25, 0.0], [0.0, 1.0, 0.41]] {
        for (entity, share) in [radial, angular, lengthwise].into_iter().zip(shares) {
            studio.insert(entity, CastProgress(share));
        }
        let (picture, lens) = (studio.picture("fills"), studio.lens());
        let diameter = picture.red_across(lens(Vec3::new(-4.0, 0.0, -4.0)), Vec2::X, 110);
        assert_near(diameter, 6.0 * shares[0] * PIXELS_A_METRE, 0.5);
        let ring = around(&picture, lens(Vec3::new(4.0, 0.0, -4.0)), 2.5);
        let (filled, rest) = ring.split_at((720.0 * shares[1]) as usize);
        assert!(mean(filled) > 0.98 && rest.iter().sum::<f32>() < 4.0);
        // The first pixel inside the edge is half covered.
        let length = picture.red_across(lens(Vec3::new(0.0, 0.0, 4.0)), Vec2::Y, 110);
        assert_near(length, (6.0 * shares[2] * PIXELS_A_METRE - 0.5).max(0.0), 0.25);
    }
}

#[test]
fn a_border_of_two_pixels_is_two_pixels_wide_near_and_far() {
    let mut studio = Studio::looking(Vec3::new(0.0, 3.0, 2.0), Vec3::new(0.0, 0.0, -8.0), default());
    place(&mut studio, Lane::new(40.0, 3.0), [1.5, -3.0], IndicatorShading { border_width: 2.0, ..blank() });
    let (picture, lens) = (studio.picture("border"), studio.lens());
    for z in [-4.0, -10.0, -35.0] {
        assert_near(picture.red_across(lens(Vec3::new(0.0, 0.0, z)), Vec2::X, 5), 2.0, 0.1);
    }
    assert_near(picture.red_across(lens(Vec3::new(1.0, 0.0, -3.0)), Vec2::Y, 5), 2.0, 0.1);
}

#[test]
fn dashes_soft_edges_pulses_and_textures_are_as_set() {
    let mut studio = from_above();
    let in_metres = IndicatorShading { border_width: 0.25, border_unit: WidthUnit::Metres, ..blank() };
    let dashed = IndicatorShading {
        dash_spacing: 3.0 * TAU / 12.0,
        dash_share: 0.5,
        dash_speed: 3.0 * TAU / 48.0,
        ..in_metres
    };
    place(&mut studio, Disc::new(3.0), [-4.0, -4.0], dashed);
    place(
        &mut studio,
        Disc::new(3.0),
        [4.0, -4.0],
        IndicatorShading { color: RED, soft_edge: 2.0, ..blank() },
    );
    place(
        &mut studio,
        Disc::new(3.0),
        [-4.0, 4.0],
        IndicatorShading { pulse: 0.8, pulse_period: 2.0, ..in_metres },
    );
    let textured = place(&mut studio, Disc::new(3.0), [4.0, 4.0], blank());
    let texture = Some(studio.add(Image { data: Some(vec![0, 255, 0, 255]), ..default() }));
    let material = studio.add(IndicatorMaterial {
        shading: IndicatorShading { color: [1.0; 4], ..blank() },
        texture,
        glow: 0.0,
    });
    studio.insert(textured, MeshMaterial3d(material));

    let (first, lens) = (studio.picture("looks"), studio.lens());
    studio.advance(1.0);
    let later = studio.picture("looks-later");
    let at = |x, z| lens(Vec3::new(x, 0.0, z));
    let [dashes, mut moved] = [&first, &later].map(|picture| around(picture, at(-4.0, -4.0), 2.87));
    assert_near(mean(&dashes), 0.5, 0.02);
    let is_on: Vec<_> = dashes.iter().chain(&dashes[..1]).map(|&red| red > 0.5).collect();
    assert_eq!(is_on.windows(2).filter(|pair| pair == &[false, true]).count(), 12);
    moved.rotate_left(720 / 48);
    assert!(mean(&dashes.iter().zip(moved).map(|(a, b)| (a - b).abs()).collect::<Vec<_>>()) < 0.06);

    assert_near(mean(&around(&first, at(4.0, -4.0), 2.0)), 0.5, 0.02);
    assert_near(mean(&around(&first, at(4.0, -4.0), 0.9)), 1.0, 0.01);
    assert_near(first.red_across(at(-7.0, 4.0), Vec2::X, 16), 0.25 * PIXELS_A_METRE, 0.15);
    assert_near(later.at(at(-6.87, 4.0)).x, 0.2, 0.01);
    assert_eq!(first.at(at(4.0, 4.0)), Vec3::Y);
}

#[test]
fn glow_adds_to_the_colours_of_indicators_and_wires() {
    let mut studio = from_above();
    let dim = [0.2, 0.0, 0.0, 1.0];
    let shading = IndicatorShading { color: dim, ..blank() };
    let paint = MeshMaterial3d(studio.add(IndicatorMaterial { shading, glow: 1.5, texture: None }));
    studio.spawn((SkillIndicator::new(Disc::new(3.0)), paint, Transform::from_xyz(-4.0, 0.0, 0.0)));
    let wires = studio
        .add(WireMaterial { shading: WireShading { color: dim, fill_color: dim, ..default() }, glow: 3.0 });
    let disc = ProceduralShape::lying(Disc::new(3.0));
    studio.spawn((disc, ProceduralWireframe::new(wires.clone()), Transform::from_xyz(4.0, 0.0, 0.0)));
    let lens = studio.settle().lens();
    let red_at = |picture: &Picture, x| picture.at(lens(Vec3::new(x, 0.0, 1.0))).x;
    let picture = studio.picture("glow");
    assert_near(red_at(&picture, -4.0), 0.5, 0.01);
    assert_near(red_at(&picture, 4.0), 0.8, 0.01);

    studio.edit_asset(&wires, |wires| wires.glow = f32::NAN);
    (0..3).for_each(|_| studio.frame());
    studio.assert_one_error("WireMaterial: `glow` must be from 0 to 10000, not NaN");
    assert_near(red_at(&studio.picture("glow-refused"), 4.0), 0.2, 0.01);
}

#[test]
fn a_bad_look_logs_once() {
    let mut studio = Studio::headless();
    place(&mut studio, Disc::new(1.0), [0.0; 2], IndicatorShading { pulse: 2.0, ..default() });
    (0..4).for_each(|_| studio.frame());
    studio.assert_one_error("IndicatorMaterial: `pulse` must be at most 1, not 2");
}
