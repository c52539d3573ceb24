//! The wave: [`WaveConstants`] once, a [`Moment`] for each instance, and for each vertex its [`Points`] entry and
//! then [`Moment::surface`]. `shaders/wave.wgsl` is the same formula, and changes with it.
//!
//! A flag held along one edge has coordinates `a`, away from that edge, and `b`, along it from the top left
//! corner. Three things happen to it, none of which takes a vertex away from a pin:
//!
//! 1. **Droop.** Rays from the top left corner keep their length and close toward the held edge, like a fan.
//! 2. **Folds and waves.** It leaves its plane by `a × slope`, where `slope` is a sum of three sines: a wave
//!    and a ripple that travel downwind, and folds along the rays that take up the cloth that the fan frees.
//! 3. **Shortening.** A thread that goes up and down covers less ground, so each point is drawn back toward
//!    the held edge by the integral of half the wave's squared gradient. Its second harmonic makes points
//!    trace figures of eight, as on real cloth, and keeps the texture from stretching on the wave's flanks.
//!    The waves also take back some of the droop as they pass, so the edges ripple.
//!
//! A sheet held in any other way is taut. It only leaves its plane, by a share of its distance from the pins.

use super::{Flag, Wave};
use crate::math::simd::LANES;
use crate::math::{max, min, trig};
use crate::motion::Pins;
use crate::{Bounds, Error, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec2, Vec2};
use std::f32::consts::TAU;

/// The largest `slope`. √(1 + 0.19²) is 1.018, which keeps every vertex within 2% of its distance from a pin.
const STEEPEST: f32 = 0.19;
/// The largest sine of the angle by which the far end swings toward the held edge.
const DEEPEST_DROOP: f32 = 0.96;
/// Folds in the quarter turn about the corner.
const FOLDS: f32 = 2.5;

/// A wave and its flag as plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaveConstants {
    /// The flag's width and height, in metres.
    pub size: [f32; 2],
    /// [`FLIES`](Self::FLIES), [`HANGS`](Self::HANGS) or [`TAUT`](Self::TAUT).
    pub hold: u32,
    /// How many of `pins` are in use.
    pub pin_count: u32,
    /// The main wave's turns per metre of `a` and of `b`, its whole turns per period, and its steepest gradient.
    pub wave: [f32; 4],
    /// The same for the ripple.
    pub ripple: [f32; 4],
    /// The flag's extent along `a`, in metres.
    pub length: f32,
    /// The wind that lifts the flag halfway, in metres a second.
    pub lifting_wind: f32,
    /// The share by which the wind rises and falls in a period.
    pub gust: f32,
    /// The wind for an instance that has none of its own.
    pub wind: f32,
    /// What holds a taut sheet: the x and y of both ends of each pinned edge or point.
    pub pins: [[f32; 4]; 8],
}

impl WaveConstants {
    /// Held along the left edge: `a` is x, and `b` is the depth below the top.
    pub const FLIES: u32 = 0;
    /// Held along the top edge: `a` is the depth below the top, and `b` is x.
    pub const HANGS: u32 = 1;
    /// Held in any other way, with `a` and `b` as for [`FLIES`](Self::FLIES).
    pub const TAUT: u32 = 2;

    pub(super) fn new(flag: &Flag, wave: &Wave, pinned: &[[f32; 3]]) -> Result<Self> {
        let all = |axis: usize, value: f32| pinned.iter().all(|pin| pin[axis] == value);
        let (hold, length, breadth, cells) = match () {
            () if all(0, 0.0) && !flag.hangs() => (Self::FLIES, flag.width, flag.height, flag.columns),
            () if all(1, flag.height) => (Self::HANGS, flag.height, flag.width, flag.rows),
            () => (Self::TAUT, flag.width, flag.height, flag.columns),
        };
        let segments = if hold == Self::TAUT { pin_segments(flag, pinned) } else { Vec::new() };
        let mut pins = [[0.0; 4]; 8];
        let too_many =
            || Error::parameter("pin_points", "can hold a wave in 8 places, or more along one edge");
        pins.get_mut(..segments.len()).ok_or_else(too_many)?.copy_from_slice(&segments);

        // An empty flag has no vertices, but its constants should still be finite.
        let length = max(length, 1e-30);
        let suited = min(1.2 * (length / max(breadth, 1e-30)).sqrt(), min(cells as f32 / 7.0, 16.0));
        let waves = max(wave.waves.unwrap_or(suited), 1.0);
        let per_metre = waves / length;
        // Waves travel at about a third of the wind's speed, but past a few a second they would only flicker.
        let rate = 0.4 * wave.wind * per_metre;
        let turns = |rate: f32| libm::roundf(min(rate * wave.period, 256.0));
        let turns = max(turns(4.5 * rate / (rate + 4.5)), 1.0);
        Ok(Self {
            size: [flag.width, flag.height],
            hold,
            pin_count: segments.len() as u32,
            wave: [per_metre, 0.3 * per_metre, turns, min(1.1, 0.9 * waves) * wave.flutter],
            ripple: [1.7 * per_metre, -0.9 * per_metre, libm::floorf(1.5 * turns) + 1.0, 0.3 * wave.flutter],
            length,
            lifting_wind: 2.6 * length.sqrt().sqrt(),
            gust: 0.6 * wave.gusts,
            wind: wave.wind,
            pins,
        })
    }

    pub(super) fn bounds(&self) -> Bounds {
        let [width, height] = self.size;
        let diagonal = Vec2::from(self.size).as_dvec2().length() as f32;
        let swung = |breadth: f32| 1.01 * min(diagonal, breadth + DEEPEST_DROOP * self.length);
        let (right, depth, out) = match self.hold {
            Self::FLIES => (1.01 * width, swung(height), width),
            Self::HANGS => (swung(width), 1.01 * height, height),
            _ => (width, height, diagonal),
        };
        Bounds { min: [0.0, height - depth, -STEEPEST * out], max: [right, height, STEEPEST * out] }
    }

    /// `a` and `b` of a point at rest.
    #[inline(always)]
    fn orient<T>(&self, x: T, depth: T) -> (T, T) {
        if self.hold == Self::HANGS { (depth, x) } else { (x, depth) }
    }

    /// A smooth stand-in for the distance to the nearest pin, never more than it, and its gradient in x and y.
    fn reach(&self, point: DVec2) -> (f64, DVec2) {
        let (mut closeness, mut gradient) = (0.0, DVec2::ZERO);
        for &[x0, y0, x1, y1] in &self.pins[..self.pin_count as usize] {
            // An edge runs along an axis, so its nearest point is a clamp.
            let away = point - point.clamp(Vec2::new(x0, y0).into(), Vec2::new(x1, y1).into());
            if away == DVec2::ZERO {
                return (0.0, DVec2::ZERO);
            }
            let inverse = 1.0 / away.length_squared();
            closeness += inverse;
            gradient += away * (inverse * inverse);
        }
        let reach = 1.0 / closeness.sqrt();
        (reach, gradient * (reach / closeness))
    }
}

fn pin_segments(flag: &Flag, pinned: &[[f32; 3]]) -> Vec<[f32; 4]> {
    let edge = match flag.pins {
        Some(Pins::Left) => Some([0.0, 0.0, 0.0, flag.height]),
        Some(Pins::Top) => Some([0.0, flag.height, flag.width, flag.height]),
        _ => None,
    };
    let on_edge = |x, y| edge.is_some_and(|[x0, y0, x1, y1]| x0 <= x && x <= x1 && y0 <= y && y <= y1);
    let points = pinned.iter().filter(|&&[x, y, _]| !on_edge(x, y)).map(|&[x, y, _]| [x, y, x, y]);
    edge.into_iter().chain(points).collect()
}

fn sin_cos_turns(turns: f64) -> [f32; 2] {
    trig::sin_cos_turns(turns).into()
}

/// What depends on the rest position alone, for a block of vertices.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Points {
    x: [f32; LANES],
    y: [f32; LANES],
    /// The sine and cosine of the wave's, the ripple's and the folds' phases at time 0.
    phases: [[[f32; LANES]; 2]; 3],
    /// The sine of twice the ray's angle, then the factors that give its gradient and that of the folds'
    /// phase when they multiply (b, −a). On a taut sheet, the reach and its gradient.
    shape: [[f32; LANES]; 3],
}

impl Points {
    pub(super) fn new(constants: &WaveConstants, rest: &[[f32; 3]]) -> Self {
        let mut points = Self::default();
        for (lane, &[x, y, _]) in rest.iter().enumerate() {
            let (a, b) = constants.orient(f64::from(x), f64::from(constants.size[1] - y));
            let (sum, squared) = (max(a + 0.5 * b, 1e-18), max(a * a + b * b, 1e-36));
            let travelling = |[per_a, per_b, ..]: [f32; 4]| f64::from(per_a) * a + f64::from(per_b) * b;
            let phases =
                [travelling(constants.wave), travelling(constants.ripple), f64::from(FOLDS) * a / sum];
            let shape = if constants.hold == WaveConstants::TAUT {
                let (reach, gradient) = constants.reach(Vec2::new(x, y).into());
                [reach, gradient.x, gradient.y]
            } else {
                [2.0 * a * b / squared, 2.0 * (b * b - a * a) / (squared * squared), 0.5 / (sum * sum)]
            };
            (points.x[lane], points.y[lane]) = (x, y);
            for index in 0..3 {
                let [sin, cos] = &mut points.phases[index];
                [sin[lane], cos[lane]] = sin_cos_turns(phases[index]);
                points.shape[index][lane] = shape[index] as f32;
            }
        }
        points
    }
}

/// What depends on the time and the wind alone.
pub(super) struct Moment {
    /// The sine and cosine of the droop.
    droop: [f32; 2],
    /// For the wave, the ripple and the folds: the sine and cosine of how far the phase has moved, times the
    /// most that it adds to `slope`.
    shifts: [[f32; 2]; 3],
    /// The shortening's steady part per `a²`, and its second harmonic's size per `a` and the wave's `slope²`.
    shortening: [f32; 2],
    /// The share of the droop that is left where there is no wave, and how much more per unit of `slope`.
    bob: [f32; 2],
}

type Vector<S> = [f32x8<S>; 3];

impl Moment {
    pub(super) fn new(constants: &WaveConstants, wrapped_time: f32, phase: f32, wind: f32) -> Self {
        let WaveConstants { wave, ripple, length, .. } = *constants;
        let turn = f64::from(wrapped_time) + f64::from(phase - libm::floorf(phase));
        let [gust, swing] = sin_cos_turns(turn);
        let wind = wind * (1.0 + constants.gust * gust) / constants.lifting_wind;
        let lift = wind * wind / (1.0 + wind * wind);
        let stir = wind / (0.25 + wind * wind).sqrt();
        let (droop, strength) = match constants.hold {
            WaveConstants::FLIES => (DEEPEST_DROOP - 0.82 * lift, stir * (0.35 + 0.65 * lift)),
            WaveConstants::HANGS => (0.45 * lift * lift, stir * (0.2 + 0.6 * lift)),
            _ => (0.0, stir),
        };
        let size = |[per_a, _, _, gradient]: [f32; 4]| strength * gradient / (TAU * per_a * length);
        let folds = min(0.175 * droop.sqrt() * (0.55 + 0.45 * droop), STEEPEST - size(wave) - size(ripple));
        let shift = |size: f32, turns: f64| sin_cos_turns(turns).map(|part| size * part);
        let gradient = strength * wave[3] / length;
        let bob = 0.055 * wave[3] * strength / max(droop, 0.2);
        Self {
            bob: [1.0 - bob, bob / max(size(wave) + size(ripple), 1e-9)],
            droop: [droop, (1.0 - droop * droop).sqrt()],
            shifts: [
                shift(size(wave), f64::from(wave[2]) * turn),
                shift(size(ripple), f64::from(ripple[2]) * turn + 0.3),
                shift(folds, f64::from(0.25 * stir * swing)),
            ],
            shortening: [gradient * gradient / 11.0, 0.3 * TAU * wave[0]],
        }
    }

    /// The positions and unit normals of a block. A name that ends in `_a` or `_b` is a derivative.
    #[inline(always)]
    pub(super) fn surface<S: Simd>(
        &self,
        simd: S,
        constants: &WaveConstants,
        points: &Points,
    ) -> (Vector<S>, Vector<S>) {
        let load = |lanes: &[f32; LANES]| f32x8::load_array_ref(simd, lanes);
        let (x, y, one) = (load(&points.x), load(&points.y), f32x8::splat(simd, 1.0));
        let height = f32x8::splat(simd, constants.size[1]);
        let (a, b) = constants.orient(x, height - y);
        let shape = [load(&points.shape[0]), load(&points.shape[1]), load(&points.shape[2])];
        let (wave, wave_cos) = self.sine(simd, points, 0);
        let (ripple, ripple_cos) = self.sine(simd, points, 1);
        let per_length = 1.0 / constants.length;
        let radians = |[per_a, per_b, ..]: [f32; 4]| [TAU * per_a, TAU * per_b];
        let (wave_per, ripple_per) = (radians(constants.wave), radians(constants.ripple));

        if constants.hold == WaveConstants::TAUT {
            let ([reach, reach_x, reach_y], slope) = (shape, wave + ripple);
            let z_x = reach_x * slope + reach * (wave_cos * wave_per[0] + ripple_cos * ripple_per[0]);
            let z_y = reach_y * slope - reach * (wave_cos * wave_per[1] + ripple_cos * ripple_per[1]);
            return ([x, y, reach * slope], unit([-z_x, -z_y, one]));
        }

        // 1. Shear by the droop, and scale each ray back to its length. `out` and `down` are from (0, b).
        let ([double_sine, double_sine_rate, fold_rate], [sin, cos]) = (shape, self.droop);
        let scale = one / (double_sine * sin + 1.0).sqrt();
        let growth = scale * scale * (double_sine_rate * (-0.5 * sin));
        let (growth_a, growth_b) = (growth * b, -(growth * a));
        let (out, along_edge) = (scale * cos * a, scale * (a * sin + b));
        let (out_a, out_b) = (scale * cos + out * growth_a, out * growth_b);
        let down = along_edge - b;
        let (down_a, down_b) = (scale * sin + along_edge * growth_a, scale - 1.0 + along_edge * growth_b);

        // 2. The ripple grows with `a` once more than the rest, so it shows only toward the free end.
        let (fold, fold_cos) = self.sine(simd, points, 2);
        let (ripple_rate, share) = (ripple * per_length, a * per_length);
        let (ripple, ripple_cos) = (ripple * share, ripple_cos * share);
        let fold_cos = fold_cos * (fold_rate * (TAU * FOLDS));
        let swell = wave + ripple;
        let swell_a = wave_cos * wave_per[0] + ripple_cos * ripple_per[0] + ripple_rate;
        let swell_b = wave_cos * wave_per[1] + ripple_cos * ripple_per[1];
        let slope = swell + fold;
        let (z_a, z_b) = (slope + a * (swell_a + fold_cos * b), a * (swell_b - fold_cos * a));

        // 3. The share of the way from the held edge that is left.
        let (steady, harmonic) = (a * self.shortening[0], wave * wave_cos * self.shortening[1]);
        let harmonic_rate = (wave * wave - wave_cos * wave_cos) * (a * self.shortening[1]);
        let lost = steady + harmonic;
        let (kept, kept_a) = (one - a * lost, harmonic_rate * wave_per[0] - lost - steady);
        let kept_b = harmonic_rate * wave_per[1];

        let (sunk, sunk_rate) = (swell * self.bob[1] + self.bob[0], down * self.bob[1]);
        let (down_a, down_b) = (sunk * down_a + sunk_rate * swell_a, sunk * down_b + sunk_rate * swell_b);
        let down = sunk * down;

        let (u_a, u_b) = (kept * out_a + kept_a * out, kept * out_b + kept_b * out);
        let (v_a, v_b) = (kept * down_a + kept_a * down, kept * down_b + kept_b * down + 1.0);
        let [normal_u, normal_v, normal_z] =
            unit([v_a * z_b - z_a * v_b, z_a * u_b - u_a * z_b, u_a * v_b - v_a * u_b]);
        if constants.hold == WaveConstants::HANGS {
            ([x + kept * down, height - kept * out, a * slope], [normal_v, -normal_u, normal_z])
        } else {
            ([kept * out, y - kept * down, a * slope], [normal_u, -normal_v, normal_z])
        }
    }

    /// The sine and cosine of a phase less its shift, at their size in `slope`.
    #[inline(always)]
    fn sine<S: Simd>(&self, simd: S, points: &Points, index: usize) -> (f32x8<S>, f32x8<S>) {
        let ([sin, cos], [shift_sin, shift_cos]) = (&points.phases[index], self.shifts[index]);
        let (sin, cos) = (f32x8::load_array_ref(simd, sin), f32x8::load_array_ref(simd, cos));
        (sin * shift_cos - cos * shift_sin, cos * shift_cos + sin * shift_sin)
    }
}

#[inline(always)]
fn unit<S: Simd>([x, y, z]: Vector<S>) -> Vector<S> {
    let scale = f32x8::splat(x.simd, 1.0) / (x * x + y * y + z * z + 1e-30).sqrt();
    [x * scale, y * scale, z * scale]
}
