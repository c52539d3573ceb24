//! Deformers that push each point by a smooth function of where it is.

use super::{Clock, Deform, Driven, Image, at_least, fixed, identity, plus_outer, sin_cos};
use crate::Result;
use crate::math::random::Random;
use crate::math::trig;
use crate::math::vectors::Vectors;
use crate::parameters::{LENGTH, POSITIVE, SIGNED, parameters};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec3};
use std::f32::consts::FRAC_PI_2;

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

/// A sine wave in space.
pub(super) struct Sine {
    /// Quarter turns in each metre.
    rise: Vec3,
    /// Quarter turns at the origin.
    phase: f32,
    /// How far a crest moves a point.
    push: Vec3,
}

pub(super) struct Crests {
    origin: Vec3,
    direction: Vec3,
    along: Option<Vec3>,
    amplitude: f32,
    /// Quarter turns in each metre, and at the origin.
    quarters: [f32; 2],
    /// One over the distance at which they are half as high.
    fading: f32,
}

impl Deform for Ripple {
    type Map = Crests;

    fn map(&self, clock: &mut Clock<'_>) -> Result<Crests> {
        let (amplitude, phase) = (clock.read(self.amplitude) as f32, clock.fraction(self.phase));
        Ok(Crests {
            origin: clock.vector(self.origin).as_vec3(),
            direction: clock.direction("direction", self.direction)?.as_vec3(),
            along: self.along.map(|along| Ok(clock.direction("along", along)?.as_vec3())).transpose()?,
            amplitude,
            quarters: [(4.0 / clock.positive(self.wavelength)) as f32, (-4.0 * phase) as f32],
            fading: self.fade.map_or(0.0, |fade| clock.positive(fade).recip() as f32),
        })
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, crests: &Crests, points: Vectors<S>) -> Image<S> {
        let &Crests { origin, direction, along, amplitude, quarters: [per_metre, phase], fading } = crests;
        let (offset, direction) = (points - Vectors::splat(simd, origin), Vectors::splat(simd, direction));
        let one = f32x8::splat(simd, 1.0);
        let (outward, distance) = if let Some(along) = along {
            (Vectors::splat(simd, along), offset.dot(Vectors::splat(simd, along)))
        } else {
            let flat = offset - direction * offset.dot(direction);
            let distance = flat.length_squared().sqrt();
            (flat * (one / distance), distance)
        };
        let ((sin, cos), faded) = (sin_cos(distance * per_metre + phase), distance * fading);
        let left = one / (faded * faded + 1.0);
        let slope = left * -amplitude * (sin * (FRAC_PI_2 * per_metre) + faded * left * cos * (2.0 * fading));
        (
            points + direction * (left * cos * amplitude),
            plus_outer(identity(simd), direction * slope, outward),
        )
    }
}

impl Deform for Noise {
    type Map = [Sine; 8];

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map> {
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
        let (amplitude, phase) = (clock.read(self.amplitude), clock.fraction(self.phase));
        let (wavelength, mut random) = (clock.positive(self.wavelength), Random::new(self.seed.into()));
        Ok(SINES.map(|(turns, share)| {
            let [heading, push] = [(); 2].map(|()| {
                let (height, (sin, cos)) =
                    (2.0 * random.fraction() - 1.0, trig::sin_cos_turns(random.fraction()));
                let radius = (1.0 - height * height).sqrt();
                DVec3::new(radius * f64::from(cos), radius * f64::from(sin), height)
            });
            Sine {
                rise: (heading * (4.0 * turns / wavelength)).as_vec3(),
                phase: (4.0 * (random.fraction() - phase)) as f32,
                push: (push * (share * amplitude)).as_vec3(),
            }
        }))
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, sines: &Self::Map, points: Vectors<S>) -> Image<S> {
        let (mut shift, mut derivative) = (Vectors::splat(simd, Vec3::ZERO), identity(simd));
        for sine in sines {
            let (rise, push) = (Vectors::splat(simd, sine.rise), Vectors::splat(simd, sine.push));
            let (sin, cos) = sin_cos(points.dot(rise) + sine.phase);
            (shift, derivative) =
                (shift + push * sin, plus_outer(derivative, push * (cos * FRAC_PI_2), rise));
        }
        (points + shift, derivative)
    }
}

impl Deform for Dent {
    /// The point of impact, how far that moves, and one over the square of the radius.
    type Map = (Vec3, Vec3, f32);

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map> {
        let (at, radius) = (clock.vector(self.at), clock.positive(self.radius));
        let depth = clock.read(self.depth);
        let push = clock.direction("direction", self.direction)? * if radius > 1e-12 { depth } else { 0.0 };
        Ok((at.as_vec3(), push.as_vec3(), (radius * radius).recip() as f32))
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, &(at, push, inverse): &Self::Map, points: Vectors<S>) -> Image<S> {
        let (offset, push) = (points - Vectors::splat(simd, at), Vectors::splat(simd, push));
        let left = at_least(offset.dot(offset) * -inverse + 1.0, 0.0);
        let gradient = offset * (left * left * (-6.0 * inverse));
        (points + push * (left * left * left), plus_outer(identity(simd), push, gradient))
    }
}
