//! Scenes that each host repeats in its own language, to show that its bindings change no bit.
//!
//! They use only calls that every host has, and inputs that are exact in any language. Their pins are in
//! `host-pins.txt`, which the hosts' tests read too. They are no part of `DETERMINISM_HASH`.

use crate::Scene;
use crate::digest::Digest;
use meshwright::indicator::*;
use meshwright::motion::*;
use meshwright::*;

const SCENES: [(&str, Scene); 6] = [
    ("shapes", shapes),
    ("indicators", indicators),
    ("hits", hits),
    ("motion", motion),
    ("cloth", cloth),
    ("wireframes", wireframes),
];

/// Each scene's name and pin. A scene without a line has the pin 0.
pub fn pinned() -> impl Iterator<Item = (&'static str, Scene, u64)> {
    SCENES.into_iter().map(|(name, scene)| {
        let pin = include_str!("../host-pins.txt").lines().find_map(|line| line.strip_prefix(name));
        (name, scene, pin.and_then(|hex| u64::from_str_radix(hex.trim(), 16).ok()).unwrap_or_default())
    })
}

/// From −1 to 1 in steps of 1/128, with no pattern that matters here.
fn scatter(index: u32) -> f32 {
    (index * index * 31 % 257) as f32 / 128.0 - 1.0
}

fn outlines() -> [Shape; 4] {
    let bite = Part::new(Ellipse::new(3.0, 1.7), [2.5, 1.1], degrees(33.0));
    [
        Sector::new(9.1, degrees(101.3)).into(),
        Arc { start_angle: Some(degrees(17.0)), ..Arc::new(8.3, 3.1, degrees(263.0)) }.into(),
        Polygon::new([vec![[-4.0, -3.0], [6.5, -1.0], [1.0, 1.5], [2.0, 7.0]]]).into(),
        Compound { grow: 0.3, ..Compound::new(Disc::new(5.0)).difference(bite) }.into(),
    ]
}

fn shapes(digest: &mut Digest) -> Result<()> {
    let ground = ShapeOptions { plane: Plane::Xz, pivot: Some([0.3, 0.1]), ..Default::default() };
    let solid = ShapeOptions { extrude: 0.7, tangents: true, segments: Some(37), ..Default::default() };
    for shape in outlines() {
        for options in [ShapeOptions::default(), ground, solid] {
            digest.mesh(&shape.mesh(&options)?);
        }
    }
    Ok(())
}

fn casts() -> Result<Vec<Cast>> {
    let walls = Walls::new(&[
        Wall::Polyline(vec![[-3.0, -4.0], [-1.0, -5.0], [0.5, -4.5]]),
        Wall::Polygon(vec![[-5.0, 0.5], [-4.0, 0.5], [-4.0, -1.5]]),
        Wall::Pillar { center: [2.0, -2.5], radius: 0.6 },
    ])?;
    let placed = |shape| Indicator::new(shape).at([0.25, 0.1, -0.5]).facing(degrees(58.3));
    let cast = |shape| Cast::new(&Indicator { above: Some(1.2), ..placed(shape) }, &walls);
    outlines().into_iter().map(cast).collect()
}

fn indicators(digest: &mut Digest) -> Result<()> {
    let hills = Ground::from_heightfield(Heightfield {
        heights: (0..17 * 17).map(scatter).collect(),
        row_length: 17,
        origin: [-12.0, 0.0, -10.0],
        spacing: [1.5, 1.25],
        diagonal: Diagonal::Anti,
    })?;
    let (look, mut mesh) =
        (Look { border: 0.3, progress: Some(Progress::Radial), ..Look::default() }, Mesh::new());
    for mut cast in casts()? {
        cast.mesh_into(&Look::default(), &mut mesh)?;
        digest.mesh(&mesh);
        cast.drape_into(&hills, &look, &mut mesh)?;
        digest.mesh(&mesh);
    }
    Ok(())
}

fn hits(digest: &mut Digest) -> Result<()> {
    let target = |index: u32| Target {
        position: [10.0 * scatter(index), 2.0 * scatter(index + 50), 10.0 * scatter(index + 100)],
        radius: (index % 4) as f32 * 0.25,
    };
    let (targets, mut verdicts) = (Vec::from_iter((0..101).map(target)), [false; 101]);
    for cast in casts()? {
        cast.hits_into(&targets, &mut verdicts)?;
        verdicts.into_iter().for_each(|verdict| digest.number(verdict));
        for pair in targets.windows(2) {
            let Target { position, radius } = pair[0];
            digest.floats(&[cast.distance(position)]);
            digest.floats(&cast.nearest_outside(position, radius));
            digest.number(cast.hits_moving(position, pair[1].position, radius));
        }
    }
    Ok(())
}

fn flag(pins: Pins) -> Flag {
    Flag { width: 1.7, columns: 13, rows: 9, cut: Cut::Swallowtail, pins: Some(pins), ..Flag::default() }
}

fn motion(digest: &mut Digest) -> Result<()> {
    let mut mesh = flag(Pins::Top).mesh()?;
    Sway::default().pose(&flag(Pins::Top), 1.37, &mut mesh)?;
    digest.mesh(&mesh);

    let waving = WavingFlag::new(&flag(Pins::Left), &Wave::default())?;
    let mut mesh = waving.mesh().clone();
    waving.pose(86_400.77, WaveInstance { phase: 0.31, wind: Some(2.3) }, &mut mesh)?;
    digest.mesh(&mesh);

    let tween = Tween { to: 77.0, ease: Ease::InOutBack, looping: Looping::Yoyo, ..Tween::default() };
    digest.floats(&[tween.value(1.37)?]);
    mesh.deform(&[Bend { angle: tween.into(), ..Bend::default() }.into(), Noise::default().into()], 0.37)?;
    digest.mesh(&mesh);
    Ok(())
}

fn cloth(digest: &mut Digest) -> Result<()> {
    let colliders = [Collider::sphere([1.1, 0.4, 0.1], 0.23)];
    let surroundings = Surroundings { wind: Some([7.0, 0.0, 2.0]), colliders: &colliders };
    let template = ClothTemplate::from_flag(&flag(Pins::Left), &Cloth::default())?;
    let (mut instance, mut mesh) = (ClothInstance::new(&template, 3), template.mesh().clone());
    for frame in 1..=60 {
        let moved = frame as f32 / 256.0;
        instance.move_to(&Anchor { position: [moved, 0.0, -moved], rotation: [0.0, moved, 0.0, 1.0] })?;
        instance.advance(1.0 / 64.0, &surroundings)?;
    }
    instance.write(&mut mesh)?;
    digest.mesh(&mesh);
    Ok(())
}

fn wireframes(digest: &mut Digest) -> Result<()> {
    for shape in outlines() {
        let mut mesh = shape.mesh(&ShapeOptions { extrude: 0.7, ..Default::default() })?;
        Wireframe::default().apply(&mut mesh)?.into_iter().for_each(|old| digest.number(old));
        digest.mesh(&mesh);
    }
    Ok(())
}
