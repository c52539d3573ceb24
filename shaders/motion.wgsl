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
