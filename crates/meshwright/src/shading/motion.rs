use super::{Uniforms, clock};
use crate::motion::{Flag, Sway, VertexTexture, WaveConstants, WavingFlag};
use crate::{Bounds, Result};

impl WavingFlag {
    /// What `mw_wave` takes, at `time`.
    pub fn uniforms(&self, time: f64) -> Result<Uniforms<13>> {
        let WaveConstants { size, hold, pin_count, wave, ripple, length, lifting_wind, gust, wind, pins } =
            *self.constants();
        let [turn, turn_rate] = clock(time, self.period())?;
        let mut uniforms = [[0.0; 4]; 13];
        uniforms[..5].copy_from_slice(&[
            [size[0], size[1], hold as f32, pin_count as f32],
            wave,
            ripple,
            [length, lifting_wind, gust, wind],
            [turn, turn_rate, 0.0, 0.0],
        ]);
        uniforms[5..].copy_from_slice(&pins);
        Ok(uniforms)
    }
}

impl Sway {
    /// What `mw_sway` takes, at `time`.
    pub fn uniforms(&self, flag: &Flag, time: f64) -> Result<Uniforms<2>> {
        self.check(flag)?;
        let [turn, turn_rate] = clock(time, self.period)?;
        Ok([
            [self.amplitude, self.rate_from, self.rate_to, flag.height],
            [turn, turn_rate, self.ease as u32 as f32, self.rate().overshoot],
        ])
    }
}

impl VertexTexture {
    /// What `mw_playback_frames` and `mw_playback` take, at `time`.
    pub fn uniforms(&self, time: f64) -> Result<Uniforms<3>> {
        let (Bounds { min, max }, [turn, turn_rate]) = (self.range, clock(time, self.period)?);
        Ok([
            [self.width as f32, self.height as f32, turn, turn_rate],
            [min[0], min[1], min[2], self.frames as f32],
            [max[0], max[1], max[2], 0.0],
        ])
    }
}
