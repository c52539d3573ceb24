//! Wind that rises, falls and veers, and carries eddies past the cloth. It is a sum of seeded sines.

use super::anchor::Frame;
use super::lanes::Field;
use super::template::Shared;
use crate::math::random::Random;
use crate::math::trig;
use crate::math::vectors::Vectors;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec3};

/// A sine's rate, and its phase in turns, which is kept below 1 so that it never loses precision.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sine {
    rate: f64,
    phase: f64,
}

impl Sine {
    fn advance(&mut self, turns: f64) -> f64 {
        self.phase = libm::fmod(self.phase + turns, 1.0);
        trig::sin_cos_turns(self.phase).0.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Air {
    /// Two for the speed and two for the heading, in turns a second.
    gusts: [Sine; 4],
    /// In turns over the cloth's size.
    eddies: [Sine; 3],
}

/// For each eddy: how steeply its crests lean, and its sideways and upward speeds as shares of the wind's.
const EDDIES: [[f32; 3]; 3] = [[0.3, 0.5, 0.15], [-0.5, 0.45, -0.1], [0.8, 0.3, 0.1]];

impl Air {
    pub(super) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut sine =
            |rate: f64| Sine { rate: rate * (0.85 + 0.3 * random.fraction()), phase: random.fraction() };
        Self { gusts: [0.13, 0.37, 0.17, 0.43].map(&mut sine), eddies: [0.8, 1.4, 2.3].map(&mut sine) }
    }

    /// A seeded corrugation, from −1 to 1, at a point in units of the cloth's size.
    pub(super) fn corrugation(&self, point: Vec3) -> f32 {
        let Sine { rate, phase } = self.eddies[2];
        let turns = rate * f64::from(point.dot(Vec3::new(0.9, 0.7, 0.8))) + phase;
        trig::sin_cos_turns(turns).0
    }

    /// Moves on by a step, and sets `flow` to how far the air at each particle travels in a substep.
    /// `wind` and `travel`, the anchor's velocity, are the world's.
    #[inline(always)]
    pub(super) fn blow<S: Simd>(
        &mut self,
        simd: S,
        (shared, frame): (&Shared, &Frame),
        (wind, travel): (DVec3, DVec3),
        positions: &Field,
        flow: &mut Field,
    ) {
        let (step, gusts) = (shared.step(), f64::from(shared.cloth.gusts));
        let [rise, flurry, veer, swerve] =
            self.gusts.each_mut().map(|sine| gusts * sine.advance(sine.rate * step));
        let wind =
            wind * (1.0 + 0.55 * rise + 0.35 * flurry) + wind.cross(DVec3::Y) * (0.3 * veer + 0.2 * swerve);
        let (downwind, speed) = (wind - travel).normalize_and_length();
        let sideways = downwind.cross(DVec3::Y).normalize_or(DVec3::Z);
        let upward = sideways.cross(downwind);
        // Even steady wind has the eddies that the pole sheds.
        let swirl = speed * shared.substep() * (0.25 + 0.75 * gusts);

        let mut waves = [(Vec3::ZERO, 0.0, Vec3::ZERO); 3];
        for ((wave, eddy), shape) in waves.iter_mut().zip(&mut self.eddies).zip(EDDIES) {
            let [lean, side, up] = shape.map(f64::from);
            let per_unit = eddy.rate / f64::from(shared.size);
            // As with the wave, more than a few flaps a second would only flicker.
            let rate = 0.6 * speed * per_unit / f64::from(shared.unit);
            eddy.advance(step * 7.0 * rate / (rate + 7.0));
            let quarters = frame.direction((downwind - upward * lean) * (4.0 * per_unit));
            *wave =
                (quarters, (4.0 * eddy.phase) as f32, frame.vector((sideways * side + upward * up) * swirl));
        }
        let steady = Vectors::splat(simd, frame.vector(wind * shared.substep()));
        for at in shared.layout.starts() {
            let (position, mut sum) = (positions.load(simd, at), steady);
            for &(per_unit, phase, swirl) in &waves {
                let quarters: f32x8<S> = position.dot(Vectors::splat(simd, per_unit)) - phase;
                let whole = quarters.round_ties_even();
                sum = sum + Vectors::splat(simd, swirl) * trig::sin_cos_split((whole, quarters - whole)).0;
            }
            flow.store(at, sum);
        }
    }
}
