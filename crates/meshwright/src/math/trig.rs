//! All of the library's trigonometry: one sine polynomial that vectorises, and `libm` for the inverses.

use super::Angle;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8};
use glam::DVec2;
use std::ops::{Add, Mul, Sub};

pub(crate) use libm::{acos, atan2};

/// Adding this rounds to a whole number, which then sits in the low bits of the mantissa.
pub(crate) const ROUND_F32: f32 = (3u32 << 22) as f32;
const ROUND_F64: f64 = (3u64 << 51) as f64;

/// Sine and cosine of an angle in quarter turns, within about one `f32` step, and exact at whole numbers.
/// The angle must be below 2²² in size.
#[inline(always)]
pub(crate) fn sin_cos_quarters(quarters: f64) -> (f32, f32) {
    let (whole, rest) = whole_and_rest(quarters);
    let quadrant = (whole as f32 + ROUND_F32).to_bits();
    let (sin, cos) = polynomials(rest as f32);
    let (sin, cos) = if quadrant & 1 == 0 { (sin, cos) } else { (cos, sin) };
    let negate = |value: f32, quadrant: u32| f32::from_bits(value.to_bits() ^ ((quadrant & 2) << 30));
    (negate(sin, quadrant), negate(cos, quadrant + 1))
}

/// Angles in quarter turns, as whole numbers and what is left.
#[inline(always)]
pub(crate) fn split_quarters<S: Simd>(quarters: f64x8<S>) -> (f32x8<S>, f32x8<S>) {
    let (whole, rest) = whole_and_rest(quarters);
    let (whole, rest) = (whole.split(), rest.split());
    (whole.0.narrow(whole.1), rest.0.narrow(rest.1))
}

/// [`sin_cos_quarters`] in each lane of split angles, with the same bits.
#[inline(always)]
pub(crate) fn sin_cos_split<S: Simd>((whole, rest): (f32x8<S>, f32x8<S>)) -> (f32x8<S>, f32x8<S>) {
    let quadrant = (whole + ROUND_F32).to_bits();
    let (sin, cos) = polynomials(rest);
    let even = (quadrant & 1).simd_eq(0);
    let (sin, cos) = (even.select(sin, cos).to_bits(), even.select(cos, sin).to_bits());
    (f32x8::from_bits(sin ^ ((quadrant & 2) << 30)), f32x8::from_bits(cos ^ (((quadrant + 1) & 2) << 30)))
}

#[inline(always)]
fn whole_and_rest<T>(quarters: T) -> (T, T)
where
    T: Copy + Add<f64, Output = T> + Sub<f64, Output = T> + Sub<Output = T>,
{
    // Dropping the last bits makes `n * (4 / n)` a whole turn, whatever `n` is.
    const SNAP: f64 = 1024.0;
    let whole = (quarters + ROUND_F64) - ROUND_F64;
    (whole, (quarters - whole + SNAP) - SNAP)
}

/// Sine and cosine of any finite angle in degrees.
#[inline]
pub(crate) fn sin_cos_degrees(degrees: f64) -> (f32, f32) {
    sin_cos_quarters(wrap_degrees(degrees) / 90.0)
}

/// The unit vector at an angle in quarter turns from +x. Rotating by it scales nothing, even in `f64`.
pub(crate) fn direction(quarters: f64) -> DVec2 {
    let (sin, cos) = sin_cos_quarters(quarters);
    DVec2::new(cos.into(), sin.into()).normalize()
}

/// [`direction`] for any finite angle.
pub(crate) fn direction_of(angle: Angle) -> DVec2 {
    direction(wrap_degrees(angle.degrees().into()) / 90.0)
}

/// Quarter turns counter-clockwise from one vector to another, within half a turn either way.
pub(crate) fn quarters_between(from: DVec2, to: DVec2) -> f64 {
    atan2(from.perp_dot(to), from.dot(to)) / std::f64::consts::FRAC_PI_2
}

/// Sine and cosine of any finite angle in turns.
#[inline]
pub(crate) fn sin_cos_turns(turns: f64) -> (f32, f32) {
    sin_cos_quarters(4.0 * if turns.abs() < 1e5 { turns } else { libm::fmod(turns, 1.0) })
}

/// The same direction, as less than a turn either way.
#[inline]
pub(crate) fn wrap_degrees(degrees: f64) -> f64 {
    if degrees.abs() < 360.0 { degrees } else { libm::fmod(degrees, 360.0) }
}

/// `atan2(y, x)` for a positive `y`, within 2e-6 radians.
#[inline(always)]
pub(crate) fn angle_above_x<S: Simd>(y: f32x8<S>, x: f32x8<S>) -> f32x8<S> {
    use std::f32::consts::{FRAC_PI_2, PI};
    let is_steep = y.simd_gt(x.abs());
    let ratio = is_steep.select(x.abs(), y) / is_steep.select(y, x.abs());
    let t2 = ratio * ratio;
    let t4 = t2 * t2;
    let high = (t2 * -1.172_12e-2 + 5.265_332e-2) * t4 + (t2 * -1.164_328_7e-1 + 1.935_434_6e-1);
    let angle = (high * t4 + (t2 * -3.326_234_7e-1 + 9.999_772_6e-1)) * ratio;
    let angle = is_steep.select(-angle + FRAC_PI_2, angle);
    x.simd_lt(0.0).select(-angle + PI, angle)
}

/// Minimax fits to sin(πx/2) and cos(πx/2), for `x` within ±0.5.
#[inline(always)]
fn polynomials<T>(x: T) -> (T, T)
where
    T: Copy + Add<f32, Output = T> + Mul<f32, Output = T> + Mul<Output = T>,
{
    use std::f32::consts::FRAC_PI_2;
    let x2 = x * x;
    let sin = (((x2 * -4.6229483e-3 + 7.968988e-2) * x2 + -6.459648e-1) * x2 + FRAC_PI_2) * x;
    let cos = ((x2 * -2.0426227e-2 + 2.5360636e-1) * x2 + -1.233698) * x2 + 1.0;
    (sin, cos)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polynomial_matches_libm() {
        for step in -100_000..100_000 {
            let degrees = f64::from(step) * 0.00731;
            let (sin, cos) = sin_cos_degrees(degrees);
            let (true_sin, true_cos) = libm::sincos(degrees.to_radians());
            assert!((f64::from(sin) - true_sin).abs() < 1.3e-7, "sin {degrees}");
            assert!((f64::from(cos) - true_cos).abs() < 1.3e-7, "cos {degrees}");
        }
    }

    #[test]
    fn lanes_match_single_values() {
        for block in -1000..1000 {
            let quarters = std::array::from_fn(|lane| f64::from(block * 8 + lane as i32) / 700.0);
            let (sin, cos) = crate::math::simd::vectorized!(simd => {
                let (sin, cos) = sin_cos_split(split_quarters(f64x8::load_array(simd, quarters)));
                (sin.to_array(), cos.to_array())
            });
            assert_eq!(std::array::from_fn(|lane| (sin[lane], cos[lane])), quarters.map(sin_cos_quarters));
        }
    }

    #[test]
    fn quarter_turns_are_exact() {
        for (degrees, expected) in
            [(0.0, (0.0, 1.0)), (90.0, (1.0, 0.0)), (-180.0, (0.0, -1.0)), (3.6e8 + 270.0, (-1.0, 0.0))]
        {
            assert_eq!(sin_cos_degrees(degrees), expected);
        }
        for steps in 1..2000 {
            assert_eq!(sin_cos_quarters(1.0 + f64::from(steps) * (4.0 / f64::from(steps))), (1.0, 0.0));
        }
    }
}
