use super::ease::OVERSHOOT;
use super::{Ease, TIME};
use crate::math::{max, min};
use crate::parameters::{POSITIVE, Range, SIGNED, choice, parameters};
use crate::{Parameters, Result};

parameters! {
    /// A number that moves from one value to another over time, with DOTween's timing.
    #[derive(Copy)]
    pub struct Tween {
        /// The value at time 0, and before.
        from: f32 = 0.0, in SIGNED;
        /// The value at the end of the first leg.
        to: f32 = 1.0, in SIGNED;
        /// Seconds that one leg takes.
        duration: f32 = 1.0, in POSITIVE;
        /// How each leg speeds up and slows down.
        ease: Ease = Ease::OutQuad;
        /// The strength of the back eases, and the amplitude of the elastic ones.
        overshoot: f32 = OVERSHOOT, in Range::between(0.0, 100.0);
        /// How one leg follows another.
        looping: Looping = Looping::Restart;
        /// How many legs to play before holding still. By default it never stops.
        legs: Option<u32> = None, in Range::between(1.0, u32::MAX as f64);
    }
}

choice! {
    /// How one leg of a tween follows another.
    pub enum Looping {
        /// Jumps back to the start.
        Restart,
        /// Plays every second leg backward in time.
        Yoyo,
        /// Carries on from where the last leg ended.
        Incremental,
    }
}

impl Tween {
    /// The value at `time`. Exactly between two legs, it is the finished leg's end.
    ///
    /// ```
    /// use meshwright::motion::{Ease, Looping, Tween};
    ///
    /// let pulse = Tween { to: 2.0, ease: Ease::InQuad, looping: Looping::Yoyo, ..Default::default() };
    /// assert_eq!(pulse.value(1.5)?, 0.5);
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn value(&self, time: f64) -> Result<f32> {
        self.validate()?;
        TIME.check("time", &time)?;
        Ok(self.precise_value(time) as f32)
    }

    /// For a valid tween and time.
    pub(super) fn precise_value(&self, time: f64) -> f64 {
        // Past 2⁵³ legs, `f64` cannot tell one from the next.
        let legs = self.legs.map_or((1u64 << 53) as f64, f64::from);
        let elapsed = min(max(time / f64::from(self.duration), 0.0), legs);
        let leg = max(libm::ceil(elapsed) - 1.0, 0.0);
        let backward = self.looping == Looping::Yoyo && leg as u64 % 2 == 1;
        let progress = if backward { 1.0 - (elapsed - leg) } else { elapsed - leg };
        let carried = if self.looping == Looping::Incremental { leg } else { 0.0 };
        let eased = carried + self.ease.with_overshoot(progress, self.overshoot);
        f64::from(self.from) * (1.0 - eased) + f64::from(self.to) * eased
    }

    /// Seconds until it repeats its movement or, with a number of legs, ends.
    pub fn period(&self) -> f32 {
        self.duration * self.legs.unwrap_or(if self.looping == Looping::Yoyo { 2 } else { 1 }) as f32
    }
}
