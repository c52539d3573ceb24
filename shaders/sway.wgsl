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
