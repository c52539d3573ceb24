//! Deformers that push each point by a smooth function of where it is.

use super::{Clock, Deform, Driven, Image, fixed, outer};
use crate::Result;
use crate::math::random::Random;
use crate::math::{max, trig};
use crate::parameters::{LENGTH, POSITIVE, SIGNED, parameters};
use glam::{DMat3, DVec3};
use std::f64::consts::TAU;

parameters! {
    /// Sine waves: rings that spread from a point, or straight crests.
    #[derive(Copy)]
    pub struct Ripple {
        /// The height of a crest, in metres.
        amplitude: Driven = Driven::Fixed(0.05), in SIGNED;
        /// Metres from crest to crest.
        wavelength: Driven = Driven::Fixed(0.5), in POSITIVE;
        /// Wavelengths that it has travelled. A linear tween from 0 to 1 loops without a jump.
        phase: Driven = Driven::Fixed(0.0), in SIGNED;
        /// The middle of the rings, and where a crest is at phase 0.
        origin: [Driven; 3] = fixed([0.0; 3]), in SIGNED;
        /// The direction in which crests rise.
        direction: [Driven; 3] = fixed([0.0, 0.0, 1.0]), in SIGNED;
        /// Makes the crests straight, and travel this way.
        along: Option<[Driven; 3]> = None, in SIGNED;
        /// Metres from the origin at which crests are half as high. By default they do not fade.
        fade: Option<Driven> = None, in POSITIVE;
    }
}

parameters! {
    /// Smooth, random lumps.
    #[derive(Copy)]
    pub struct Noise {
        /// The farthest that a vertex can move, in metres.
        amplitude: Driven = Driven::Fixed(0.1), in SIGNED;
        /// Metres from one large lump to the next. There are finer ones too.
        wavelength: Driven = Driven::Fixed(1.0), in POSITIVE;
        /// Stirs the lumps. A linear tween from 0 to 1 loops without a jump.
        phase: Driven = Driven::Fixed(0.0), in SIGNED;
        /// Chooses the lumps.
        seed: u32 = 0;
    }
}

parameters! {
    /// A smooth hollow around a point of impact.
    #[derive(Copy)]
    pub struct Dent {
        /// The point of impact.
        at: [Driven; 3] = fixed([0.0; 3]), in SIGNED;
        /// The direction of the blow.
        direction: [Driven; 3] = fixed([0.0, 0.0, -1.0]), in SIGNED;
        /// How far the point of impact moves, in metres. Past 0.58 of the radius, a solid folds over itself.
        depth: Driven = Driven::Fixed(0.1), in SIGNED;
        /// Metres from the point beyond which nothing moves.
        radius: Driven = Driven::Fixed(0.3), in LENGTH;
    }
}

#[inline(always)]
fn sin_cos_turns(turns: f64) -> (f64, f64) {
    let (sin, cos) = trig::sin_cos_turns(turns);
    (sin.into(), cos.into())
}

impl Deform for Ripple {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        let (amplitude, phase) = (clock.read(self.amplitude), clock.read(self.phase));
        let (origin, direction) = (clock.vector(self.origin), clock.direction("direction", self.direction)?);
        let along = self.along.map(|along| clock.direction("along", along)).transpose()?;
        let per_metre = 1.0 / clock.positive(self.wavelength);
        let fading = self.fade.map_or(0.0, |fade| 1.0 / clock.positive(fade));
        Ok(move |point: DVec3| {
            let offset = point - origin;
            let outward =
                along.unwrap_or_else(|| offset.reject_from_normalized(direction).normalize_or_zero());
            let distance = offset.dot(outward);
            let (sin, cos) = sin_cos_turns(distance * per_metre - phase);
            let left = 1.0 / (1.0 + distance * fading * distance * fading);
            let slope =
                -amplitude * left * (TAU * per_metre * sin + 2.0 * distance * fading * fading * left * cos);
            (
                point + direction * (amplitude * left * cos),
                DMat3::IDENTITY + outer(direction, outward * slope),
            )
        })
    }
}

impl Deform for Noise {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        /// Sines in random directions: each one's turns per wavelength, and its share of the amplitude.
        const SINES: [(f64, f64); 8] = [
            (0.7, 0.19),
            (0.85, 0.18),
            (1.0, 0.16),
            (1.2, 0.14),
            (1.5, 0.11),
            (1.9, 0.09),
            (2.4, 0.07),
            (3.1, 0.06),
        ];
        let (amplitude, phase) = (clock.read(self.amplitude), clock.read(self.phase));
        let (wavelength, mut random) = (clock.positive(self.wavelength), Random::new(self.seed.into()));
        let sines = SINES.map(|(turns, share)| {
            let [heading, push] = [(); 2].map(|()| {
                let (height, (sin, cos)) = (2.0 * random.fraction() - 1.0, sin_cos_turns(random.fraction()));
                let radius = (1.0 - height * height).sqrt();
                DVec3::new(radius * cos, radius * sin, height)
            });
            (heading * (turns / wavelength), random.fraction() - phase, push * (share * amplitude))
        });
        Ok(move |point: DVec3| {
            sines.iter().fold((point, DMat3::IDENTITY), |(image, derivative), &(per_metre, phase, push)| {
                let (sin, cos) = sin_cos_turns(point.dot(per_metre) + phase);
                (image + push * sin, derivative + outer(push * (TAU * cos), per_metre))
            })
        })
    }
}

impl Deform for Dent {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        let (at, radius) = (clock.vector(self.at), clock.positive(self.radius));
        let depth = clock.read(self.depth);
        let push = clock.direction("direction", self.direction)? * if radius > 1e-12 { depth } else { 0.0 };
        let inverse = 1.0 / (radius * radius);
        Ok(move |point: DVec3| {
            let left = max(1.0 - point.distance_squared(at) * inverse, 0.0);
            let gradient = (point - at) * (-6.0 * left * left * inverse);
            (point + push * (left * left * left), DMat3::IDENTITY + outer(push, gradient))
        })
    }
}
