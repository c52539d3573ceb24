//! Flags, tweens and deformers.

use crate::digest::Digest;
use meshwright::motion::*;
use meshwright::{Mesh, Result};

fn flags() -> impl Iterator<Item = Flag> {
    let forms = [(Cut::Rectangle, Pins::Left), (Cut::Swallowtail, Pins::Top), (Cut::Pennant, Pins::Corners)];
    let sized = Flag { width: 1.7, height: 1.1, columns: 13, rows: 9, ..Flag::default() };
    forms.into_iter().map(move |(cut, pins)| Flag { cut, pins: Some(pins), ..sized.clone() })
}

pub fn formulas(digest: &mut Digest) -> Result<()> {
    for ease in Ease::ALL {
        let tween = Tween { from: -1.3, to: 7.1, ease, looping: Looping::Yoyo, ..Tween::default() };
        digest.floats(&[tween.value(0.137)?, tween.value(0.81)?, tween.value(86_401.43)?]);
    }
    for flag in flags() {
        let (waving, mut mesh) = (WavingFlag::new(&flag, &Wave::default())?, flag.mesh()?);
        if flag.pins == Some(Pins::Top) {
            Sway::default().pose(&flag, 1.37, &mut mesh)?;
            digest.mesh(&mesh);
        }
        for wind in [0.0, 2.3, 27.1] {
            waving.pose(86_400.77, WaveInstance { phase: 0.31, wind: Some(wind) }, &mut mesh)?;
            digest.mesh(&mesh);
        }
        let angle = Tween { to: 77.0, ..Tween::default() }.into();
        let bend = Bend { angle, ..Bend::default() };
        mesh.deform(&[bend.into(), Twist::default().into(), Taper::default().into()], 0.37)?;
        mesh.deform(&[Ripple::default().into(), Noise::default().into(), Dent::default().into()], 0.0)?;
        digest.mesh(&mesh);
        digest.mesh(&Pole::default().mesh(&flag)?);
    }
    Ok(())
}

pub fn cloth(digest: &mut Digest) -> Result<()> {
    let colliders = [
        Collider::sphere([1.1, 0.4, 0.1], 0.23),
        Collider::capsule([0.3, -1.0, 0.2], [0.5, 2.0, 0.3], 0.11),
        Collider::plane([0.0, -0.2, 0.0], [0.1, 1.0, 0.0]),
    ];
    let surroundings = Surroundings { wind: None, colliders: &colliders };
    for flag in flags() {
        let template = ClothTemplate::from_flag(&flag, &Cloth { wind: 11.3, ..Cloth::default() })?;
        let (mut instance, mut mesh): (_, Mesh) = (ClothInstance::new(&template, 3), flag.mesh()?);
        for frame in 0..100 {
            let moved = frame as f32 * 0.003;
            instance.move_to(&Anchor { position: [moved, 0.0, -moved], rotation: [0.0, moved, 0.0, 1.0] })?;
            instance.advance(0.021, &surroundings)?;
        }
        instance.write(&mut mesh)?;
        digest.mesh(&mesh);
        let texture = template.bake(8, &surroundings, |_| ())?.to_vertex_texture(None)?;
        texture.offsets.as_flattened().iter().for_each(|&code| digest.number(code));
    }
    Ok(())
}
