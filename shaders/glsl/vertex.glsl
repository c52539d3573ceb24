// Generated from shaders/*.wgsl by `cargo xtask generate`. Do not edit.

struct MwVertex {
    vec3 position;
    vec3 normal;
};
struct MwFrames {
    vec2 first;
    vec2 second;
    float blend;
};
const float MW_TAU = 6.2831855;


float mw_turn(vec2 clock, float elapsed, float phase) {
    return fract(((clock.x + fract((clock.y * elapsed))) + fract(phase)));
}

vec2 mw_sin_cos(float turns) {
    float angle = (MW_TAU * (turns - roundEven(turns)));
    return vec2(sin(angle), cos(angle));
}

vec3 mw_product(vec3 first, vec3 second) {
    return vec3((first.x * second.x), ((first.yz * second.x) + (first.x * second.yz)));
}

vec3 mw_sine(vec3 phase_1) {
    vec2 _e2 = mw_sin_cos(phase_1.x);
    return vec3(_e2.x, ((MW_TAU * _e2.y) * phase_1.yz));
}

vec3 mw_closeness(vec4 pin, vec2 at, bool is_used) {
    vec2 away = (at - clamp(at, pin.xy, pin.zw));
    float share = (is_used ? (1.0 / max(dot(away, away), 1e-16)) : 0.0);
    return vec3(share, ((away * share) * share));
}

MwVertex mw_wave(vec4 uniforms[13], vec3 rest, vec3 rest_normal, float elapsed_1, float phase_2, float own_wind) {
    float height = uniforms[0].y;
    bool hangs = (uniforms[0].z == 1.0);
    bool is_taut = (uniforms[0].z == 2.0);
    float pin_count = uniforms[0].w;
    vec4 wave = uniforms[1];
    vec4 ripple = uniforms[2];
    float extent = uniforms[3].x;
    float lifting_wind = uniforms[3].y;
    float gust = uniforms[3].z;
    float steady_wind = ((own_wind < 0.0) ? uniforms[3].w : own_wind);
    float _e33 = mw_turn(uniforms[4].xy, elapsed_1, phase_2);
    float side = ((rest_normal.z < 0.0) ? -1.0 : 1.0);
    vec2 _e40 = mw_sin_cos(_e33);
    float wind = ((steady_wind * (1.0 + (gust * _e40.x))) / lifting_wind);
    float lift = ((wind * wind) / (1.0 + (wind * wind)));
    float stir = (wind / sqrt((0.25 + (wind * wind))));
    float droop = (hangs ? ((0.45 * lift) * lift) : (0.96 - (0.82 * lift)));
    float strength = (stir * (is_taut ? 1.0 : (hangs ? (0.2 + (0.6 * lift)) : (0.35 + (0.65 * lift)))));
    float wave_size = ((strength * wave.w) / ((MW_TAU * wave.x) * extent));
    float ripple_size = ((strength * ripple.w) / ((MW_TAU * ripple.x) * extent));
    vec2 at_1 = (hangs ? vec2((height - rest.y), rest.x) : vec2(rest.x, (height - rest.y)));
    vec3 wave_phase = vec3((dot(wave.xy, at_1) - fract((wave.z * _e33))), wave.xy);
    vec3 _e108 = mw_sine(wave_phase);
    vec3 waves = (wave_size * _e108);
    vec3 _e120 = mw_sine(vec3(((dot(ripple.xy, at_1) - fract((ripple.z * _e33))) - 0.3), ripple.xy));
    vec3 ripples = (ripple_size * _e120);
    if (is_taut) {
        vec3 _e125 = mw_closeness(uniforms[5], rest.xy, true);
        vec3 _e130 = mw_closeness(uniforms[6], rest.xy, (pin_count > 1.0));
        vec3 _e136 = mw_closeness(uniforms[7], rest.xy, (pin_count > 2.0));
        vec3 _e142 = mw_closeness(uniforms[8], rest.xy, (pin_count > 3.0));
        vec3 _e148 = mw_closeness(uniforms[9], rest.xy, (pin_count > 4.0));
        vec3 _e154 = mw_closeness(uniforms[10], rest.xy, (pin_count > 5.0));
        vec3 _e160 = mw_closeness(uniforms[11], rest.xy, (pin_count > 6.0));
        vec3 _e166 = mw_closeness(uniforms[12], rest.xy, (pin_count > 7.0));
        vec3 closeness = (((((((_e125 + _e130) + _e136) + _e142) + _e148) + _e154) + _e160) + _e166);
        vec3 reach = ((vec3(closeness.x, closeness.y, -(closeness.z)) / vec3(closeness.x)) * inversesqrt(closeness.x));
        vec3 _e180 = mw_product(reach, (waves + ripples));
        return MwVertex(vec3(rest.xy, _e180.x), (side * normalize(vec3(-(_e180.y), _e180.z, 1.0))));
    }
    vec3 a = vec3(at_1.x, 1.0, 0.0);
    vec3 b = vec3(at_1.y, 0.0, 1.0);
    vec2 around = vec2(at_1.y, -(at_1.x));
    float squared = max(dot(at_1, at_1), 1e-30);
    float shrunk = inversesqrt((1.0 + ((((droop * 2.0) * at_1.x) * at_1.y) / squared)));
    float growth = ((((-(droop) * shrunk) * shrunk) * ((at_1.y * at_1.y) - (at_1.x * at_1.x))) / squared);
    vec3 scale = (shrunk * vec3(1.0, (growth * (around / vec2(squared)))));
    vec3 _e239 = mw_product(scale, a);
    vec3 outward = (sqrt((1.0 - (droop * droop))) * _e239);
    vec3 _e243 = mw_product(scale, ((droop * a) + b));
    vec3 downward = (_e243 - b);
    float sum = max((at_1.x + (0.5 * at_1.y)), 1e-15);
    float fold_size = min(((0.175 * sqrt(droop)) * (0.55 + (0.45 * droop))), ((0.19 - wave_size) - ripple_size));
    vec3 _e280 = mw_sine(vec3((((2.5 * at_1.x) / sum) - ((0.25 * stir) * _e40.y)), ((1.25 * (around / vec2(sum))) / vec2(sum))));
    vec3 folds = (fold_size * _e280);
    vec3 _e284 = mw_product(ripples, (a / vec3(extent)));
    vec3 swell = (waves + _e284);
    vec3 _e287 = mw_product(a, (swell + folds));
    float gradient = ((strength * wave.w) / extent);
    vec3 _e298 = mw_sine((2.0 * wave_phase));
    vec3 harmonic = ((((0.9424779 * wave.x) * wave_size) * wave_size) * _e298);
    vec3 _e309 = mw_product(a, ((((gradient * gradient) / 11.0) * a) + harmonic));
    vec3 kept = (vec3(1.0, 0.0, 0.0) - _e309);
    float bob = (((0.055 * wave.w) * strength) / max(droop, 0.2));
    vec3 sunk = (vec3((1.0 - bob), 0.0, 0.0) + ((bob / max((wave_size + ripple_size), 1e-9)) * swell));
    vec3 _e329 = mw_product(kept, outward);
    vec3 _e330 = mw_product(sunk, downward);
    vec3 _e331 = mw_product(kept, _e330);
    vec3 v = (b + _e331);
    vec3 normal = (side * normalize(cross(vec3(_e329.y, v.y, _e287.y), vec3(_e329.z, v.z, _e287.z))));
    if (hangs) {
        return MwVertex(vec3(v.x, (height - _e329.x), _e287.x), vec3(normal.y, -(normal.x), normal.z));
    }
    return MwVertex(vec3(_e329.x, (height - v.x), _e287.x), vec3(normal.x, -(normal.y), normal.z));
}

float mw_spring(float t, float overshoot, bool paired) {
    vec2 _e7 = mw_sin_cos((t / (paired ? 0.45 : 0.3)));
    return (exp2((-10.0 * abs(t))) * ((sqrt(((overshoot * overshoot) - 1.0)) * _e7.x) - _e7.y));
}

float mw_bounce(float t_1) {
    float time = (2.75 * t_1);
    vec2 peak = ((time < 2.0) ? ((time < 1.0) ? vec2(0.0, 1.0) : vec2(1.5, 0.25)) : ((time < 2.5) ? vec2(2.25, 0.0625) : vec2(2.625, 0.015625)));
    return (peak.y - ((time - peak.x) * (time - peak.x)));
}

float mw_ease_in(float curve, float t_2, float overshoot_1, bool paired_1) {
    float eased = 0.0;
    float _e6 = mw_bounce((1.0 - t_2));
    eased = _e6;
    float _e8 = eased;
    eased = ((curve < 8.5) ? ((t_2 * t_2) * (t_2 + ((overshoot_1 * (paired_1 ? 1.525 : 1.0)) * (t_2 - 1.0)))) : _e8);
    float _e22 = eased;
    float _e25 = mw_spring((t_2 - 1.0), overshoot_1, paired_1);
    eased = ((curve < 7.5) ? -(_e25) : _e22);
    float _e30 = eased;
    eased = ((curve < 6.5) ? (1.0 - sqrt(clamp(((1.0 - t_2) * (1.0 + t_2)), 0.0, 1.0))) : _e30);
    float _e43 = eased;
    eased = ((curve < 5.5) ? exp2((10.0 * (t_2 - 1.0))) : _e43);
    float _e52 = eased;
    eased = ((curve < 4.5) ? pow(max(t_2, 1e-7), (curve + 1.0)) : _e52);
    float _e61 = eased;
    vec2 _e64 = mw_sin_cos((0.25 * t_2));
    return ((curve < 0.5) ? (1.0 - _e64.y) : _e61);
}

float mw_ease(float ease, float t_3, float overshoot_2) {
    float curve_1 = floor(((ease - 0.5) / 3.0));
    float ends = ((ease - 1.0) - (3.0 * curve_1));
    bool paired_2 = (ends > 1.5);
    bool is_out = (paired_2 ? (t_3 >= 0.5) : (ends > 0.5));
    float part = (paired_2 ? fract((2.0 * t_3)) : t_3);
    float _e27 = mw_ease_in(curve_1, (is_out ? (1.0 - part) : part), overshoot_2, paired_2);
    float _e30 = mw_spring(part, overshoot_2, paired_2);
    float outward_1 = ((curve_1 == 7.0) ? (1.0 + _e30) : (1.0 - _e27));
    float eased_1 = (is_out ? outward_1 : _e27);
    float whole = (paired_2 ? ((0.5 * eased_1) + (is_out ? 0.5 : 0.0)) : eased_1);
    return ((min(ease, min(t_3, (1.0 - t_3))) <= 0.0) ? t_3 : whole);
}

MwVertex mw_sway(vec4 uniforms_1[2], vec3 rest_1, vec3 rest_normal_1, float elapsed_2, float phase_3) {
    float amplitude = uniforms_1[0].x;
    float height_1 = uniforms_1[0].w;
    float _e11 = mw_turn(uniforms_1[1].xy, elapsed_2, phase_3);
    float leg = (1.0 - abs(((2.0 * _e11) - 1.0)));
    float _e27 = mw_ease(uniforms_1[1].z, leg, uniforms_1[1].w);
    float degrees_per_metre = mix(uniforms_1[0].y, uniforms_1[0].z, _e27);
    vec2 _e34 = mw_sin_cos(((degrees_per_metre * (height_1 - rest_1.y)) / 360.0));
    float shift = (amplitude * _e34.x);
    return MwVertex(vec3((rest_1.x + shift), rest_1.yz), rest_normal_1);
}

MwFrames mw_playback_frames(vec4 uniforms_2[3], vec2 uv, float elapsed_3, float phase_4) {
    float count = uniforms_2[1].w;
    float _e8 = mw_turn(uniforms_2[0].zw, elapsed_3, phase_4);
    float at_2 = (_e8 * count);
    float frame = min(floor(at_2), (count - 1.0));
    float next = (((frame + 1.0) >= count) ? 0.0 : (frame + 1.0));
    vec2 texel = floor((uv * uniforms_2[0].xy));
    return MwFrames((texel + vec2(0.0, frame)), (texel + vec2(0.0, next)), (at_2 - frame));
}

MwVertex mw_playback(vec4 uniforms_3[3], vec3 rest_2, float blend, vec3 first_offset, vec3 second_offset, vec3 first_normal, vec3 second_normal) {
    vec3 offset = mix(uniforms_3[1].xyz, uniforms_3[2].xyz, mix(first_offset, second_offset, blend));
    vec3 normal_1 = ((2.0 * mix(first_normal, second_normal, blend)) - vec3(1.0));
    return MwVertex((rest_2 + offset), (normal_1 * inversesqrt(max(dot(normal_1, normal_1), 1e-12))));
}
