//! All of the library's trigonometry: one sine polynomial that vectorises, and `libm` for the inverses.

pub(crate) use libm::{acos, atan2};

/// Adding this rounds to a whole number, which then sits in the low bits of the mantissa.
const ROUND_F32: f32 = (3u32 << 22) as f32;
const ROUND_F64: f64 = (3u64 << 51) as f64;

/// Sine and cosine of an angle in quarter turns, within about one `f32` step, and exact at whole numbers.
/// The angle must be below 2²² in size.
#[inline(always)]
pub(crate) fn sin_cos_quarters(quarters: f64) -> (f32, f32) {
    // Dropping the last bits makes `n * (4 / n)` a whole turn, whatever `n` is.
    const SNAP: f64 = 1024.0;
    let whole = (quarters + ROUND_F64) - ROUND_F64;
    let rest = (quarters - whole + SNAP) - SNAP;
    sin_cos_in_quadrant((whole as f32 + ROUND_F32).to_bits(), rest as f32)
}

/// Sine and cosine of any finite angle in degrees.
#[inline]
pub(crate) fn sin_cos_degrees(degrees: f64) -> (f32, f32) {
    sin_cos_quarters(wrap_degrees(degrees) / 90.0)
}

/// The same direction, as less than a turn either way.
#[inline]
pub(crate) fn wrap_degrees(degrees: f64) -> f64 {
    if degrees.abs() < 360.0 { degrees } else { libm::fmod(degrees, 360.0) }
}

/// `rest` is in quarter turns, within ±0.5. The coefficients are Taylor's for sin(πx/2) and cos(πx/2), with
/// the last of each lowered to make up for the terms left out.
#[inline(always)]
fn sin_cos_in_quadrant(quadrant: u32, rest: f32) -> (f32, f32) {
    use std::f32::consts::FRAC_PI_2;
    let square = rest * rest;
    let sin = rest
        * (FRAC_PI_2
            + square
                * (-0.645_964_1 + square * (0.079_692_62 + square * (-0.004_681_754 + square * 1.596e-4))));
    let cos =
        1.0 + square * (-1.233_700_5 + square * (0.253_669_5 + square * (-0.020_863_48 + square * 9.131e-4)));
    let (sin, cos) = if quadrant & 1 == 0 { (sin, cos) } else { (cos, sin) };
    let negate = |value: f32, quadrant: u32| f32::from_bits(value.to_bits() ^ ((quadrant & 2) << 30));
    (negate(sin, quadrant), negate(cos, quadrant.wrapping_add(1)))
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
