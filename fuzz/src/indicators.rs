//! Polygons, booleans, strokes and other flat shapes among walls: drawn, draped and queried.

use crate::checks::{changes, has_unit_directions, times_covered};
use crate::dice::{Dice, LENGTH};
use crate::show;
use meshwright::indicator::{Ground, Heightfield, Look, Space, Target, Wall, Walls};
use meshwright::{Cast, Compound, Indicator, Mesh, MeshParts, Outline, Plane, Polygon, Stroke};

pub fn run(bytes: &[u8]) {
    let (dice, mut cast, mut mesh) = (&mut Dice::new(bytes), Cast::default(), Mesh::new());
    // A second frame reuses the buffers of the first.
    for _ in 0..1 + usize::from(dice.one_in(8)) {
        let shape = match dice.below(6) {
            0 => Polygon { rings: dice.value(), fill_rule: dice.value() }.into(),
            1 => Compound { parts: dice.value(), ..dice.value() }.into(),
            2 => Stroke { points: dice.value(), ..dice.value() }.into(),
            3 => Outline { parts: dice.value(), ..dice.value() }.into(),
            _ => dice.value(),
        };
        let indicator = Indicator { shape, ..dice.value() };
        show(&indicator.shape);
        let walls = Walls::new(&dice.several(5, Dice::value::<Wall>)).unwrap_or_default();
        if cast.update(&indicator, &walls).is_err() {
            continue;
        }
        let (look, ground) = (dice.value::<Look>(), ground(dice));
        let drawn = changes(&mut mesh, |mesh| match &ground {
            Some(ground) => cast.drape_into(ground, &look, mesh),
            None => cast.mesh_into(&look, mesh),
        });
        has_unit_directions(&mesh);
        query(dice, &cast);
        if drawn && dice.tame && ground.is_none() && look.space == Space::World {
            picture_is_hit_test(&indicator, &cast, &mesh);
        }
    }
}

fn ground(dice: &mut Dice<'_>) -> Option<Ground> {
    match dice.below(4) {
        0 | 1 => None,
        2 => {
            let (row_length, rows) = (2 + dice.below(5), 2 + dice.below(5));
            let heights = (0..row_length * rows).map(|_| dice.point::<1>()[0]).collect();
            let spacing = [(); 2].map(|()| dice.number(LENGTH));
            let field =
                Heightfield { heights, row_length, origin: dice.point(), spacing, diagonal: dice.value() };
            show(&field);
            Ground::from_heightfield(field).ok()
        }
        _ => {
            let triangles = dice.several(8, |dice| [(); 3].map(|()| dice.below(6) as u32));
            let parts =
                MeshParts { positions: dice.value::<[_; 6]>().into(), triangles, ..Default::default() };
            show(&parts.triangles);
            Ground::from_mesh(&Mesh::from_parts(parts).ok()?).ok()
        }
    }
}

fn query(dice: &mut Dice<'_>, cast: &Cast) {
    assert!(cast.area().is_finite(), "an area of {}", cast.area());
    assert!(
        cast.bounds().is_none_or(|it| [it.min, it.max].as_flattened().iter().all(|side| side.is_finite()))
    );
    let targets = dice.several(9, |dice| Target { position: dice.point(), radius: dice.number(LENGTH) });
    let mut verdicts = vec![false; targets.len()];
    cast.hits_into(&targets, &mut verdicts).unwrap();
    for (target @ &Target { position, radius }, verdict) in targets.iter().zip(verdicts) {
        show(target);
        assert_eq!(cast.hits(position, radius), verdict, "a batch differs from one test");
        assert!(cast.hits_moving(position, targets[0].position, radius) || !verdict);
        if position.iter().chain([&radius]).all(|part| f64::from(part.abs()) <= LENGTH.max) {
            assert!(!cast.distance(position).is_nan(), "the distance is NaN");
            if dice.one_in(4) {
                let safe = cast.nearest_outside(position, radius);
                assert!(safe.iter().all(|part| part.is_finite()), "the way out is {safe:?}");
                assert!(!dice.tame || !cast.hits(safe, radius), "the way out, {safe:?}, is hit");
            }
        }
    }
    if dice.one_in(4) {
        for sample in cast.samples(dice.byte().into()).take(4) {
            assert!(sample.iter().all(|part| part.is_finite()), "a sample is {sample:?}");
        }
    }
}

/// Away from the edge, what is hit is drawn once, and nothing else is drawn.
fn picture_is_hit_test(indicator: &Indicator, cast: &Cast, mesh: &Mesh) {
    let (Some(bounds), None) = (cast.bounds(), indicator.segments) else { return };
    let axes = if indicator.plane == Plane::Xz { [0, 2] } else { [0, 1] };
    let whole = Cast::new(indicator, &Walls::default()).unwrap().bounds().unwrap();
    let reach = whole.size()[0] + whole.size()[1] + indicator.grow.abs();
    let margin = 0.02 + indicator.tolerance.unwrap_or(2e-3 * reach);
    for step in 1..=12 {
        let mut point = indicator.at;
        for (side, irrational) in [0.754_877_7, 0.569_840_3].into_iter().enumerate() {
            let share = 1.2 * (step as f32 * irrational).fract() - 0.1;
            point[axes[side]] = bounds.min[side] + share * bounds.size()[side];
        }
        let distance = cast.distance(point);
        if distance.abs() > margin {
            let ([strictly, loosely], is_hit) = (times_covered(mesh, axes, point), cast.contains(point));
            assert_eq!(is_hit, distance < 0.0, "{point:?} is {distance} away");
            let expected = usize::from(is_hit);
            assert!(
                strictly <= expected && expected <= loosely,
                "{point:?}, {distance} away, is drawn {strictly} times"
            );
        }
    }
}
