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
