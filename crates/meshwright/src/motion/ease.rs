//! Robert Penner's easing equations, with the constants that DOTween gives them. The easing crates call the
//! platform's `sin` and `powf`, whose bits vary.

use crate::math::trig;
use crate::parameters::choice;

/// How far the Back and Elastic eases overshoot unless told otherwise. For Back it comes to 10%.
pub(super) const OVERSHOOT: f32 = 1.70158;

macro_rules! eases {
    ($($curve:ident: $in:ident $out:ident $in_out:ident, $along:literal;)*) => {
        choice! {
            /// How progress speeds up and slows down.
            pub enum Ease {
                /// Constant speed.
                Linear,
                $(
                    #[doc = concat!("Starts slowly, ", $along, ".")]
                    $in,
                    #[doc = concat!("Ends slowly, ", $along, ".")]
                    $out,
                    #[doc = concat!("Starts and ends slowly, ", $along, ".")]
                    $in_out,
                )*
            }
        }

        #[derive(Clone, Copy)]
        enum Curve { $($curve,)* }

        impl Ease {
            /// Every ease, in DOTween's order.
            pub const ALL: [Self; 31] = [Self::Linear, $(Self::$in, Self::$out, Self::$in_out,)*];

            fn between_ends(self, t: f64, overshoot: f64) -> f64 {
                match self {
                    Self::Linear => t,
                    $(
                        Self::$in => Curve::$curve.ease_in(t, overshoot, false),
                        Self::$out => Curve::$curve.ease_out(t, overshoot, false),
                        Self::$in_out => Curve::$curve.ease_in_out(t, overshoot),
                    )*
                }
            }
        }
    };
}

eases! {
    Sine: InSine OutSine InOutSine, "along a sine wave";
    Quad: InQuad OutQuad InOutQuad, "along a square";
    Cubic: InCubic OutCubic InOutCubic, "along a cube";
    Quart: InQuart OutQuart InOutQuart, "along a fourth power";
    Quint: InQuint OutQuint InOutQuint, "along a fifth power";
    Expo: InExpo OutExpo InOutExpo, "along an exponential";
    Circ: InCirc OutCirc InOutCirc, "along a circle";
    Elastic: InElastic OutElastic InOutElastic, "wobbling like a spring";
    Back: InBack OutBack InOutBack, "going a little too far";
    Bounce: InBounce OutBounce InOutBounce, "bouncing like a ball";
}

impl Ease {
    /// The eased progress: exactly 0 for a `progress` up to 0, and exactly 1 from 1 on.
    pub fn apply(self, progress: f32) -> f32 {
        self.with_overshoot(progress.into(), OVERSHOOT) as f32
    }

    pub(super) fn with_overshoot(self, progress: f64, overshoot: f32) -> f64 {
        match progress {
            1.0.. => 1.0,
            _ if progress > 0.0 => self.between_ends(progress, overshoot.into()),
            _ => 0.0,
        }
    }
}

impl Curve {
    /// `paired` is for the halves of an in-out ease, in which Back and Elastic have other constants.
    fn ease_in(self, t: f64, overshoot: f64, paired: bool) -> f64 {
        match self {
            Self::Sine => 1.0 - f64::from(trig::sin_cos_quarters(t).1),
            Self::Quad => t * t,
            Self::Cubic => t * t * t,
            Self::Quart => t * t * t * t,
            Self::Quint => t * t * t * t * t,
            Self::Expo => libm::exp2(10.0 * (t - 1.0)),
            Self::Circ => 1.0 - (1.0 - t * t).sqrt(),
            Self::Elastic => -spring(t - 1.0, overshoot, paired),
            Self::Back => t * t * (t + overshoot * if paired { 1.525 } else { 1.0 } * (t - 1.0)),
            Self::Bounce => bounce(1.0 - t),
        }
    }

    fn ease_out(self, t: f64, overshoot: f64, paired: bool) -> f64 {
        match self {
            Self::Elastic => 1.0 + spring(t, overshoot, paired),
            _ => 1.0 - self.ease_in(1.0 - t, overshoot, paired),
        }
    }

    fn ease_in_out(self, t: f64, overshoot: f64) -> f64 {
        if t < 0.5 {
            0.5 * self.ease_in(2.0 * t, overshoot, true)
        } else {
            0.5 + 0.5 * self.ease_out(2.0 * t - 1.0, overshoot, true)
        }
    }
}

/// A wobble that is −1 at 0, and dies away to either side.
fn spring(t: f64, amplitude: f64, paired: bool) -> f64 {
    let (amplitude, period) = (crate::math::max(amplitude, 1.0), if paired { 0.45 } else { 0.3 });
    let quarters = 4.0 * t / period - libm::asin(1.0 / amplitude) / std::f64::consts::FRAC_PI_2;
    amplitude * libm::exp2(-10.0 * t.abs()) * f64::from(trig::sin_cos_quarters(quarters).0)
}

/// The height of a ball dropped from 1, each of whose bounces is a quarter as high as the last.
fn bounce(t: f64) -> f64 {
    let time = 2.75 * t;
    let (peak_time, peak) = match time {
        ..1.0 => (0.0, 1.0),
        ..2.0 => (1.5, 0.25),
        ..2.5 => (2.25, 0.0625),
        _ => (2.625, 0.015625),
    };
    peak - (time - peak_time) * (time - peak_time)
}
