// Generated from shaders/*.wgsl by `cargo xtask generate`. Do not edit.
#define_import_path meshwright

// What the vertex functions share. Space is Meshwright's, and the mesh's own: transform the result as usual.

const MW_TAU: f32 = 6.2831853;

struct MwVertex {
    position: vec3f,
    normal: vec3f,
}

// The share of its period that a motion has come, from its share at some time and its periods a second.
fn mw_turn(clock: vec2f, elapsed: f32, phase: f32) -> f32 {
    return fract(clock.x + fract(clock.y * elapsed) + fract(phase));
}

// The sine and cosine. GPUs promise their precision only within half a turn of zero.
fn mw_sin_cos(turns: f32) -> vec2f {
    let angle = MW_TAU * (turns - round(turns));
    return vec2f(sin(angle), cos(angle));
}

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

// A swaying banner. Each instance has its own time, so the eases of `motion/ease.rs` are worked out here.
// They take no branch: Mesa's software driver crashes on the branching form.

fn mw_spring(t: f32, overshoot: f32, paired: bool) -> f32 {
    // A sine that lags by `asin(1 / overshoot)`, written without that, which GPUs work out only roughly.
    let sin_cos = mw_sin_cos(t / select(0.3, 0.45, paired));
    return exp2(-10.0 * abs(t)) * (sqrt(overshoot * overshoot - 1.0) * sin_cos.x - sin_cos.y);
}

fn mw_bounce(t: f32) -> f32 {
    let time = 2.75 * t;
    let peak = select(
        select(vec2f(2.625, 0.015625), vec2f(2.25, 0.0625), time < 2.5),
        select(vec2f(1.5, 0.25), vec2f(0.0, 1.0), time < 1.0),
        time < 2.0,
    );
    return peak.y - (time - peak.x) * (time - peak.x);
}

// `curve` counts Sine, Quad, Cubic, Quart, Quint, Expo, Circ, Elastic, Back and Bounce from 0.
fn mw_ease_in(curve: f32, t: f32, overshoot: f32, paired: bool) -> f32 {
    var eased = mw_bounce(1.0 - t);
    eased = select(eased, t * t * (t + overshoot * select(1.0, 1.525, paired) * (t - 1.0)), curve < 8.5);
    eased = select(eased, -mw_spring(t - 1.0, overshoot, paired), curve < 7.5);
    eased = select(eased, 1.0 - sqrt(saturate((1.0 - t) * (1.0 + t))), curve < 6.5);
    eased = select(eased, exp2(10.0 * (t - 1.0)), curve < 5.5);
    eased = select(eased, pow(max(t, 1e-7), curve + 1.0), curve < 4.5);
    return select(eased, 1.0 - mw_sin_cos(0.25 * t).y, curve < 0.5);
}

// `ease` is an `Ease`'s position: Linear, then In, Out and InOut of each curve.
fn mw_ease(ease: f32, t: f32, overshoot: f32) -> f32 {
    let curve = floor((ease - 0.5) / 3.0);
    let ends = ease - 1.0 - 3.0 * curve;
    let paired = ends > 1.5;
    let is_out = select(ends > 0.5, t >= 0.5, paired);
    let part = select(t, fract(2.0 * t), paired);
    let inward = mw_ease_in(curve, select(part, 1.0 - part, is_out), overshoot, paired);
    let outward = select(1.0 - inward, 1.0 + mw_spring(part, overshoot, paired), curve == 7.0);
    let eased = select(inward, outward, is_out);
    let whole = select(eased, 0.5 * eased + select(0.0, 0.5, is_out), paired);
    return select(whole, t, min(ease, min(t, 1.0 - t)) <= 0.0);
}

// A vertex of a banner, as `Sway::pose` puts it. It stays in its plane, so the normal stays too.
//
// uniforms  from `Sway::uniforms`
// rest      the vertex in the flag's mesh, and `rest_normal` its normal
// elapsed   seconds since the time that the uniforms were made for
// phase     how far ahead this instance is, in periods
fn mw_sway(uniforms: array<vec4f, 2>, rest: vec3f, rest_normal: vec3f, elapsed: f32, phase: f32) -> MwVertex {
    let amplitude = uniforms[0].x;
    let height = uniforms[0].w;
    let leg = 1.0 - abs(2.0 * mw_turn(uniforms[1].xy, elapsed, phase) - 1.0);
    let degrees_per_metre = mix(uniforms[0].y, uniforms[0].z, mw_ease(uniforms[1].z, leg, uniforms[1].w));
    let shift = amplitude * mw_sin_cos(degrees_per_metre * (height - rest.y) / 360.0).x;
    return MwVertex(vec3f(rest.x + shift, rest.yz), rest_normal);
}

// Playing a vertex animation texture. The engine fetches the texels, since each binds textures in its own way.

// Two texels, as whole columns and rows from the top left, and how far to blend from the first to the second.
struct MwFrames {
    first: vec2f,
    second: vec2f,
    blend: f32,
}

// Which texels a vertex needs.
//
// uniforms  from `VertexTexture::uniforms`
// uv        the mesh's last UV set, with V down
// elapsed   seconds since the time that the uniforms were made for
// phase     how far ahead this instance is, in periods
fn mw_playback_frames(uniforms: array<vec4f, 3>, uv: vec2f, elapsed: f32, phase: f32) -> MwFrames {
    let count = uniforms[1].w;
    let at = mw_turn(uniforms[0].zw, elapsed, phase) * count;
    let frame = min(floor(at), count - 1.0);
    let next = select(frame + 1.0, 0.0, frame + 1.0 >= count);
    let texel = floor(uv * uniforms[0].xy);
    return MwFrames(texel + vec2f(0.0, frame), texel + vec2f(0.0, next), at - frame);
}

// The vertex, from those two texels of the offsets and of the normals, each from 0 to 1.
fn mw_playback(
    uniforms: array<vec4f, 3>,
    rest: vec3f,
    blend: f32,
    first_offset: vec3f,
    second_offset: vec3f,
    first_normal: vec3f,
    second_normal: vec3f,
) -> MwVertex {
    let offset = mix(uniforms[1].xyz, uniforms[2].xyz, mix(first_offset, second_offset, blend));
    let normal = 2.0 * mix(first_normal, second_normal, blend) - 1.0;
    return MwVertex(rest + offset, normal * inverseSqrt(max(dot(normal, normal), 1e-12)));
}

// What the fragment functions share. Colours are linear, with straight alpha.

// How much each value changes from one pixel to the next, where it changes fastest.
fn mw_per_pixel(values: vec3f) -> vec3f {
    let across = dpdx(values);
    let down = dpdy(values);
    return max(sqrt(across * across + down * down), vec3f(1e-12));
}

// How much of a pixel lies between `start` and `end`, which are in pixels from its centre.
fn mw_covered(start: vec3f, end: vec3f) -> vec3f {
    return saturate(min(end, vec3f(0.5)) - max(start, vec3f(-0.5)));
}

// `top` over `bottom`, where `top` covers only a `share` of the pixel.
fn mw_over(top: vec4f, share: f32, bottom: vec4f) -> vec4f {
    let top_alpha = top.a * share;
    let alpha = top_alpha + bottom.a * (1.0 - top_alpha);
    return vec4f(mix(bottom.rgb, top.rgb, top_alpha / max(alpha, 1e-9)), alpha);
}

// The colour of a point of a skill indicator.
//
// uniforms   from `IndicatorShading::uniforms`
// channels   the mesh's UV set 1
// perimeter  its UV set 2, which only dashes need
// progress   how far the cast has come, from 0 to 1
// elapsed    seconds since the time that the uniforms were made for
fn mw_indicator(uniforms: array<vec4f, 6>, channels: vec2f, perimeter: vec2f, progress: f32, elapsed: f32) -> vec4f {
    let border_width = uniforms[3].x;
    let in_metres = uniforms[3].y > 0.5;
    let soft_edge = uniforms[3].z;
    let dash_spacing = uniforms[3].w;
    let dash_share = uniforms[4].x;
    let dash_travel = uniforms[4].y + uniforms[4].z * elapsed;
    let pulse = uniforms[5].x;
    let pulse_turn = uniforms[5].y + uniforms[5].z * elapsed;

    // Each loop of the outline has a whole number of dashes, so that it has no seam. Round lengths would
    // flicker between two counts if this rounded at exactly a half.
    let dashes = max(floor(abs(perimeter.y - 0.5) / max(dash_spacing, 1e-9) + 0.487), 1.0);
    let per_pixel = mw_per_pixel(vec3f(channels, perimeter.x));
    let metres = abs(channels.y - 0.5);
    // A mesh without the channel has no edge to draw.
    let has_edge = max(per_pixel.y, metres) > 3e-7;
    let pixels = select(1e9, metres / per_pixel.y, has_edge);

    let reached = saturate((progress - channels.x) / per_pixel.x + 0.5);
    let filled = select(select(reached, 1.0, progress >= 1.0), 0.0, progress <= 0.0);
    var area = mw_over(uniforms[1], filled, uniforms[0]);
    if soft_edge > 0.0 && has_edge {
        area.a *= smoothstep(0.0, soft_edge, metres);
    }

    // Nothing can be drawn outside the mesh, so its edge is smoothed over the first pixel inside.
    let inside = saturate(pixels);
    let width = select(border_width, border_width / per_pixel.y, in_metres);
    var border = saturate(min(width + 1.0 - pixels, min(pixels, width))) / max(inside, 1e-9);
    if dash_spacing > 0.0 {
        let spacing = 1.0 / (dashes * per_pixel.z);
        let middles = (vec3f(-1.0, 0.0, 1.0) + 0.5 - fract(perimeter.x * dashes - dash_travel)) * spacing;
        let reach = vec3f(0.5 * dash_share * spacing);
        border *= select(dash_share, dot(mw_covered(middles - reach, middles + reach), vec3f(1.0)), spacing > 1.0);
    }

    let color = mw_over(uniforms[2], border, area);
    let dimmed = pulse * (0.5 - 0.5 * cos(6.2831853 * fract(pulse_turn)));
    return vec4f(color.rgb, color.a * inside * (1.0 - dimmed));
}

// How much of the pixel is covered by each of three lines, which are where `lines` are zero.
fn mw_wire_lines(lines: vec3f, width: f32, in_metres: bool, position: vec3f) -> vec3f {
    let across = dpdx(lines);
    let down = dpdy(lines);
    let per_pixel = mw_per_pixel(lines);
    // The same gradient along the surface, from the two steps that a pixel takes on it.
    let step_across = dpdx(position);
    let step_down = dpdy(position);
    let squared = across * across * dot(step_down, step_down) + down * down * dot(step_across, step_across)
        - 2.0 * across * down * dot(step_across, step_down);
    let per_metre = sqrt(max(squared, vec3f(0.0))) / max(length(cross(step_across, step_down)), 1e-18);

    let reach = 0.5 * width * select(vec3f(1.0), per_metre / per_pixel, in_metres);
    let pixels = abs(lines) / per_pixel;
    return mw_covered(pixels - reach, pixels + reach);
}

// The colour of a point of a wireframe.
//
// uniforms     from `WireShading::uniforms`
// label        the UV set that holds the mesh's wire labels
// from_camera  the point less the camera's position, in metres
// is_front     whether the triangle faces the camera
fn mw_wire(uniforms: array<vec4f, 4>, label: vec2f, from_camera: vec3f, is_front: bool) -> vec4f {
    let width = uniforms[2].x;
    let in_metres = uniforms[2].y > 0.5;
    let back_opacity = uniforms[2].z;
    let fade_start = uniforms[3].x;
    let fade_per_metre = uniforms[3].y;

    let u = label.x;
    let v = label.y;
    let covered = max(
        mw_wire_lines(vec3f(u, v - 0.25, v - 0.5 * u), width, in_metres, from_camera),
        mw_wire_lines(vec3f(u - 0.5, v - 0.75, v + 0.5 * u - 1.0), width, in_metres, from_camera),
    );
    // The slanted lines end at the triangle's corners.
    let slanted = select(covered.z, 0.0, abs(v - 0.5) >= 0.25);
    let fade = 1.0 - smoothstep(0.0, 1.0, (length(from_camera) - fade_start) * fade_per_metre);
    let color = mw_over(uniforms[0], max(max(covered.x, covered.y), slanted) * fade, uniforms[1]);
    return vec4f(color.rgb, color.a * select(back_opacity, 1.0, is_front));
}
