use super::Ease;
use crate::math::{max, min};
use crate::parameters::{POSITIVE, Range, SIGNED, choice, parameters};
use crate::{Parameters, Result};

/// Seconds, either side of zero: over 30,000 years.
pub(super) const TIME: Range = Range::between(-1e12, 1e12);

parameters! {
    /// A number that moves from one value to another over time.
    #[derive(Copy)]
    pub struct Tween {
        /// The value at time 0, and before.
        from: f32 = 0.0, in SIGNED;
        /// The value at the end of the first leg.
        to: f32 = 1.0, in SIGNED;
        /// Seconds that one leg takes.
        duration: f32 = 1.0, in POSITIVE;
        /// How each leg speeds up and slows down.
        ease: Ease = Ease::Linear;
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
    }
}

impl Tween {
    /// The value at `time`. Exactly between two legs, it is the finished leg's end.
    pub fn value(&self, time: f64) -> Result<f32> {
        self.validate()?;
        TIME.check("time", &time)?;
        let elapsed =
            min(max(time / f64::from(self.duration), 0.0), self.legs.map_or(f64::INFINITY, f64::from));
        let leg = max(libm::ceil(elapsed) - 1.0, 0.0);
        let progress = elapsed - leg;
        let backward = self.looping == Looping::Yoyo && leg as u64 % 2 == 1;
        let eased = self.ease.apply(if backward { 1.0 - progress } else { progress } as f32);
        Ok(self.from * (1.0 - eased) + self.to * eased)
    }
}
