// A waving flag. `motion/wave/formula.rs` explains the formula. A `vec3f` here that is no position or normal
// holds a value, then its derivatives by `a`, away from the held edge, and by `b`, along it.

fn mw_product(first: vec3f, second: vec3f) -> vec3f {
    return vec3f(first.x * second.x, first.yz * second.x + first.x * second.yz);
}

// The sine of a phase in turns.
fn mw_sine(phase: vec3f) -> vec3f {
    let sin_cos = mw_sin_cos(phase.x);
    return vec3f(sin_cos.x, MW_TAU * sin_cos.y * phase.yz);
}

// One pin's share of the sum of inverse squared distances, and of minus half its gradient in x and y.
fn mw_closeness(pin: vec4f, at: vec2f, is_used: bool) -> vec3f {
    let away = at - clamp(at, pin.xy, pin.zw);
    let share = select(0.0, 1.0 / max(dot(away, away), 1e-16), is_used);
    return vec3f(share, away * share * share);
}

// A vertex of a flag, as `WavingFlag::pose` puts it.
//
// uniforms     from `WavingFlag::uniforms`
// rest         the vertex in the flag's mesh, and `rest_normal` its normal
// elapsed      seconds since the time that the uniforms were made for
// phase        how far ahead this instance is, in periods
// own_wind     this instance's wind in metres a second, or a negative number for the wave's
fn mw_wave(uniforms: array<vec4f, 13>, rest: vec3f, rest_normal: vec3f, elapsed: f32, phase: f32, own_wind: f32) -> MwVertex {
    let height = uniforms[0].y;
    let hangs = uniforms[0].z == 1.0;
    let is_taut = uniforms[0].z == 2.0;
    let pin_count = uniforms[0].w;
    let wave = uniforms[1];
    let ripple = uniforms[2];
    let extent = uniforms[3].x;
    let lifting_wind = uniforms[3].y;
    let gust = uniforms[3].z;
    let steady_wind = select(own_wind, uniforms[3].w, own_wind < 0.0);
    let turn = mw_turn(uniforms[4].xy, elapsed, phase);
    let side = select(1.0, -1.0, rest_normal.z < 0.0);

    let cycle = mw_sin_cos(turn);
    let wind = steady_wind * (1.0 + gust * cycle.x) / lifting_wind;
    let lift = wind * wind / (1.0 + wind * wind);
    let stir = wind / sqrt(0.25 + wind * wind);
    let droop = select(0.96 - 0.82 * lift, 0.45 * lift * lift, hangs);
    let strength = stir * select(select(0.35 + 0.65 * lift, 0.2 + 0.6 * lift, hangs), 1.0, is_taut);
    let wave_size = strength * wave.w / (MW_TAU * wave.x * extent);
    let ripple_size = strength * ripple.w / (MW_TAU * ripple.x * extent);

    let at = select(vec2f(rest.x, height - rest.y), vec2f(height - rest.y, rest.x), hangs);
    let wave_phase = vec3f(dot(wave.xy, at) - fract(wave.z * turn), wave.xy);
    let waves = wave_size * mw_sine(wave_phase);
    let ripples = ripple_size * mw_sine(vec3f(dot(ripple.xy, at) - fract(ripple.z * turn) - 0.3, ripple.xy));

    if is_taut {
        let closeness = mw_closeness(uniforms[5], rest.xy, true)
            + mw_closeness(uniforms[6], rest.xy, pin_count > 1.0)
            + mw_closeness(uniforms[7], rest.xy, pin_count > 2.0)
            + mw_closeness(uniforms[8], rest.xy, pin_count > 3.0)
            + mw_closeness(uniforms[9], rest.xy, pin_count > 4.0)
            + mw_closeness(uniforms[10], rest.xy, pin_count > 5.0)
            + mw_closeness(uniforms[11], rest.xy, pin_count > 6.0)
            + mw_closeness(uniforms[12], rest.xy, pin_count > 7.0);
        let reach = vec3f(closeness.x, closeness.y, -closeness.z) / closeness.x * inverseSqrt(closeness.x);
        let swing = mw_product(reach, waves + ripples);
        return MwVertex(vec3f(rest.xy, swing.x), side * normalize(vec3f(-swing.y, swing.z, 1.0)));
    }

    let a = vec3f(at.x, 1.0, 0.0);
    let b = vec3f(at.y, 0.0, 1.0);
    let around = vec2f(at.y, -at.x);

    // Droop: shear, and scale each ray from the corner back to its length.
    let squared = max(dot(at, at), 1e-30);
    let shrunk = inverseSqrt(1.0 + droop * 2.0 * at.x * at.y / squared);
    let growth = -droop * shrunk * shrunk * (at.y * at.y - at.x * at.x) / squared;
    let scale = shrunk * vec3f(1.0, growth * (around / squared));
    let outward = sqrt(1.0 - droop * droop) * mw_product(scale, a);
    let downward = mw_product(scale, droop * a + b) - b;

    // Folds and waves.
    let sum = max(at.x + 0.5 * at.y, 1e-15);
    let fold_size = min(0.175 * sqrt(droop) * (0.55 + 0.45 * droop), 0.19 - wave_size - ripple_size);
    let folds = fold_size * mw_sine(vec3f(2.5 * at.x / sum - 0.25 * stir * cycle.y, 1.25 * (around / sum) / sum));
    let swell = waves + mw_product(ripples, a / extent);
    let z = mw_product(a, swell + folds);

    // Shortening.
    let gradient = strength * wave.w / extent;
    let harmonic = 0.15 * MW_TAU * wave.x * wave_size * wave_size * mw_sine(2.0 * wave_phase);
    let kept = vec3f(1.0, 0.0, 0.0) - mw_product(a, gradient * gradient / 11.0 * a + harmonic);
    let bob = 0.055 * wave.w * strength / max(droop, 0.2);
    let sunk = vec3f(1.0 - bob, 0.0, 0.0) + bob / max(wave_size + ripple_size, 1e-9) * swell;

    let u = mw_product(kept, outward);
    let v = b + mw_product(kept, mw_product(sunk, downward));
    let normal = side * normalize(cross(vec3f(u.y, v.y, z.y), vec3f(u.z, v.z, z.z)));
    if hangs {
        return MwVertex(vec3f(v.x, height - u.x, z.x), vec3f(normal.y, -normal.x, normal.z));
    }
    return MwVertex(vec3f(u.x, height - v.x, z.x), vec3f(normal.x, -normal.y, normal.z));
}
