//! An animation's values between its keys, by the formulas of the glTF 2.0 specification, appendix C.

use crate::scene::{Animation, Channel, Interpolation, Property};
use glam::Vec4;

impl Animation {
    /// The time of the last key, in seconds.
    pub fn duration(&self) -> f32 {
        self.channels.iter().filter_map(|channel| channel.times.last().copied()).fold(0.0, f32::max)
    }
}

impl Channel {
    /// How many numbers make one value.
    pub(in crate::scene) fn components(&self) -> usize {
        self.values.len().checked_div(self.times.len() * self.values_per_key()).unwrap_or(0)
    }

    fn values_per_key(&self) -> usize {
        if self.interpolation == Interpolation::Cubic { 3 } else { 1 }
    }

    /// Overwrites as many components as both have. A rotation may be left unnormalised.
    pub(super) fn sample_into(&self, time: f32, value: &mut [f32]) {
        let components = self.components();
        if components == 0 {
            return;
        }
        let mut mix = |terms: &[(usize, f32)]| {
            for (component, value) in value.iter_mut().enumerate().take(components) {
                *value =
                    terms.iter().map(|&(at, share)| share * self.values[at * components + component]).sum();
            }
        };
        let value_of = |key: usize| key * self.values_per_key() + self.values_per_key() / 2;
        let next = self.times.partition_point(|&key_time| key_time <= time);
        if next == 0 || next == self.times.len() {
            return mix(&[(value_of(next.saturating_sub(1)), 1.0)]);
        }
        let (from, to) = (value_of(next - 1), value_of(next));
        let span = self.times[next] - self.times[next - 1];
        let t = (time - self.times[next - 1]) / span;
        match self.interpolation {
            Interpolation::Step => mix(&[(from, 1.0)]),
            Interpolation::Linear if self.property == Property::Rotation && components == 4 => {
                let [a, b] =
                    [from, to].map(|at| Vec4::from_slice(&self.values[at * 4..]).normalize_or_zero());
                let cosine = a.dot(b);
                let angle = cosine.abs().min(1.0).acos();
                let share = |t: f32| if angle < 1e-3 { t } else { (t * angle).sin() / angle.sin() };
                mix(&[(from, share(1.0 - t)), (to, share(t).copysign(cosine))]);
            }
            Interpolation::Linear => mix(&[(from, 1.0 - t), (to, t)]),
            Interpolation::Cubic => {
                let eased = t * t * (3.0 - 2.0 * t);
                let leaving = (from + 1, span * t * (1.0 - t) * (1.0 - t));
                let arriving = (to - 1, span * t * t * (t - 1.0));
                mix(&[(from, 1.0 - eased), leaving, (to, eased), arriving]);
            }
        }
    }
}
