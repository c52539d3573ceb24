use crate::math::trig;
use crate::parameters::choice;

choice! {
    /// How progress speeds up and slows down.
    pub enum Ease {
        /// Constant speed.
        Linear,
        /// Starts slowly, along a quarter of a sine wave.
        InSine,
        /// Ends slowly, along a quarter of a sine wave.
        OutSine,
        /// Starts and ends slowly, along half a sine wave.
        InOutSine,
    }
}

impl Ease {
    /// The eased progress, for `progress` from 0 to 1.
    pub fn apply(self, progress: f32) -> f32 {
        let sin_cos = |quarters: f32| trig::sin_cos_degrees(90.0 * f64::from(quarters));
        match self {
            Self::Linear => progress,
            Self::InSine => 1.0 - sin_cos(progress).1,
            Self::OutSine => sin_cos(progress).0,
            Self::InOutSine => 0.5 - 0.5 * sin_cos(2.0 * progress).1,
        }
    }
}
