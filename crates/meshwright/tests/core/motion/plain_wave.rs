//! The wave as a shader would have it: one vertex at a time, in `f32`, from the constants alone.
//! The benchmark times it too.
#![allow(clippy::disallowed_methods, reason = "a shader has the platform's sine")]

use meshwright::motion::WaveConstants;
use std::f32::consts::TAU;

/// Where each point at rest is at one moment.
pub fn plain_wave(
    it: &WaveConstants,
    wrapped_time: f32,
    phase: f32,
    wind: f32,
) -> impl Fn([f32; 3]) -> [f32; 3] {
    let turn = (wrapped_time + phase.rem_euclid(1.0)).fract();
    let wind = wind * (1.0 + it.gust * (TAU * turn).sin()) / it.lifting_wind;
    let (lift, stir) = (wind * wind / (1.0 + wind * wind), wind / (0.25 + wind * wind).sqrt());
    let (droop, strength) = match it.hold {
        WaveConstants::FLIES => (0.96 - 0.82 * lift, stir * (0.35 + 0.65 * lift)),
        WaveConstants::HANGS => (0.45 * lift * lift, stir * (0.2 + 0.6 * lift)),
        _ => (0.0, stir),
    };
    let [wave_size, ripple_size] = [it.wave, it.ripple].map(|w| strength * w[3] / (TAU * w[0] * it.length));
    let fold_size = (0.175 * droop.sqrt() * (0.55 + 0.45 * droop)).min(0.19 - wave_size - ripple_size);
    let shifts =
        [(it.wave[2] * turn).fract(), (it.ripple[2] * turn).fract() + 0.3, 0.25 * stir * (TAU * turn).cos()];
    let bob = 0.055 * it.wave[3] * strength / droop.max(0.2);
    let (bob_rate, level) = (bob / (wave_size + ripple_size).max(1e-9), (1.0 - droop * droop).sqrt());
    let steady = (strength * it.wave[3] / it.length).powi(2) / 11.0;
    let (harmonic, per_length) = (0.3 * TAU * it.wave[0] * wave_size * wave_size, 1.0 / it.length);

    move |[x, y, _]| {
        let hangs = it.hold == WaveConstants::HANGS;
        let (a, b) = if hangs { (it.size[1] - y, x) } else { (x, it.size[1] - y) };
        let (sin, cos) = (TAU * (it.wave[0] * a + it.wave[1] * b - shifts[0])).sin_cos();
        let ripple = ripple_size * (TAU * (it.ripple[0] * a + it.ripple[1] * b - shifts[1])).sin();
        if it.hold == WaveConstants::TAUT {
            let closeness = |pin: &[f32; 4]| {
                1.0 / ((x - x.clamp(pin[0], pin[2])).powi(2) + (y - y.clamp(pin[1], pin[3])).powi(2))
            };
            let total: f32 = it.pins[..it.pin_count as usize].iter().map(closeness).sum();
            return [x, y, (wave_size * sin + ripple) / total.sqrt()];
        }
        let swell = wave_size * sin + ripple * a * per_length;
        let fold = fold_size * (TAU * (2.5 * a / (a + 0.5 * b + 1e-18) - shifts[2])).sin();
        let scale = 1.0 / (1.0 + droop * 2.0 * a * b / (a * a + b * b + 1e-36)).sqrt();
        let kept = 1.0 - a * (a * steady + harmonic * sin * cos);
        let out = kept * scale * level * a;
        let down = kept * (1.0 - bob + bob_rate * swell) * (scale * (a * droop + b) - b);
        let z = a * (swell + fold);
        if hangs { [x + down, it.size[1] - out, z] } else { [out, y - down, z] }
    }
}
