//! A seamless loop from a simulation, which never repeats by itself.
//!
//! The cloth settles and is then recorded for longer than the loop. The stretch whose end is most like its start
//! is kept, and what follows its end is faded into its start. Tethers bound convex sets, so blends obey them too.

use super::lanes::Field;
use super::{ClothInstance, ClothTemplate, Surroundings};
use crate::math::simd::vectorized;
use crate::math::{max, min};
use crate::motion::{Ease, MorphLoop};
use crate::{Mesh, Result};

/// Seconds of recording in which to look for the best start.
const SEARCH: f64 = 8.0;
/// The longest fade, in seconds. Blending unlike poses flattens cloth, so it is brief.
const FADE: f64 = 0.5;

impl ClothTemplate {
    /// One `period` of settled motion as morph targets, at `frames` evenly spaced times. `progress` is told the
    /// share that is done.
    pub fn bake(
        &self,
        frames: u32,
        surroundings: &Surroundings<'_>,
        mut progress: impl FnMut(f32),
    ) -> Result<MorphLoop> {
        let shared = &self.0;
        MorphLoop::check(&shared.mesh, shared.cloth.period, frames)?;
        surroundings.validate()?;
        let (count, interval) = (frames as usize, f64::from(shared.cloth.period) / f64::from(frames));
        let fade = (libm::ceil(FADE / interval) as usize).clamp(1, count / 2);
        let starts = ((SEARCH / interval) as usize).clamp(1, 3 * count);
        let recorded = starts + count + fade;
        // A pendulum's period grows with the root of its length.
        let settling = min(max(5.0 * f64::from(shared.size * shared.unit).sqrt(), 4.0), 60.0);
        let total = settling + recorded as f64 * interval;
        self.check_work("period", total)?;

        let mut instance = ClothInstance::new(self, 0);
        let (mut earlier, mut steps) = (shared.rest.clone(), 0.0);
        let mut poses = Vec::with_capacity(recorded);
        for frame in 0..recorded {
            let due = (settling + frame as f64 * interval) / shared.step();
            while steps < due {
                earlier.values_mut().copy_from_slice(instance.state.positions.values());
                instance.step(instance.state.frame, surroundings);
                steps += 1.0;
                progress(min(steps * shared.step() / total, 1.0) as f32);
            }
            poses.push(blend(&instance.state.positions, &earlier, (steps - due) as f32));
        }

        let gaps: Vec<f64> =
            poses.iter().zip(&poses[count..]).map(|(first, later)| gap(first, later)).collect();
        let costs = gaps.windows(fade + 1).map(|window| window.iter().sum::<f64>()).zip(0..);
        let start = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, start)| start);
        let (poses, mut normals, mut frame) = (&poses[start..], earlier, 0);
        MorphLoop::bake(shared.mesh.clone(), shared.cloth.period, frames, |_, mesh: &mut Mesh| {
            let faded = Ease::InOutSine.apply((frame + 1) as f32 / (fade + 1) as f32);
            let positions =
                blend(&poses[frame], &poses[if frame < fade { frame + count } else { frame }], 1.0 - faded);
            vectorized!(simd => shared.surface.normals(simd, &positions, &mut normals));
            shared.surface.write(&positions, &normals, shared.unit, mesh);
            frame += 1;
            Ok(())
        })
    }
}

/// Exactly `from` wherever the two agree, as at pins.
fn blend(from: &Field, to: &Field, share: f32) -> Field {
    let mut blended = from.clone();
    blended.values_mut().iter_mut().zip(to.values()).for_each(|(from, to)| *from += (to - *from) * share);
    blended
}

fn gap(first: &Field, second: &Field) -> f64 {
    first.values().iter().zip(second.values()).map(|(a, b)| f64::from((a - b) * (a - b))).sum()
}
