// Generated from shaders/*.wgsl by `cargo xtask generate`. Do not edit.
#ifndef MESHWRIGHT_HLSL
#define MESHWRIGHT_HLSL

struct MwVertex {
    float3 position;
    int _pad1_0;
    float3 normal;
    int _end_pad_0;
};

struct MwFrames {
    float2 first;
    float2 second;
    float blend;
    int _end_pad_0;
};

static const float MW_TAU = 6.2831855;

float mw_turn(float2 clock, float elapsed, float phase)
{
    return frac(((clock.x + frac((clock.y * elapsed))) + frac(phase)));
}

float2 mw_sin_cos(float turns)
{
    float angle = (MW_TAU * (turns - round(turns)));
    return float2(sin(angle), cos(angle));
}

float3 mw_product(float3 first, float3 second)
{
    return float3((first.x * second.x), ((first.yz * second.x) + (first.x * second.yz)));
}

float3 mw_sine(float3 phase_1)
{
    const float2 _e2 = mw_sin_cos(phase_1.x);
    return float3(_e2.x, ((MW_TAU * _e2.y) * phase_1.yz));
}

float3 mw_closeness(float4 pin, float2 at, bool is_used)
{
    float2 away = (at - clamp(at, pin.xy, pin.zw));
    float share_1 = (is_used ? (1.0 / max(dot(away, away), 1e-16)) : 0.0);
    return float3(share_1, ((away * share_1) * share_1));
}

MwVertex ConstructMwVertex(float3 arg0, float3 arg1) {
    MwVertex ret = (MwVertex)0;
    ret.position = arg0;
    ret.normal = arg1;
    return ret;
}

MwVertex mw_wave(float4 uniforms[13], float3 rest, float3 rest_normal, float elapsed_1, float phase_2, float own_wind)
{
    float height = uniforms[0].y;
    bool hangs = (uniforms[0].z == 1.0);
    bool is_taut = (uniforms[0].z == 2.0);
    float pin_count = uniforms[0].w;
    float4 wave = uniforms[1];
    float4 ripple = uniforms[2];
    float extent = uniforms[3].x;
    float lifting_wind = uniforms[3].y;
    float gust = uniforms[3].z;
    float steady_wind = ((own_wind < 0.0) ? uniforms[3].w : own_wind);
    const float _e33 = mw_turn(uniforms[4].xy, elapsed_1, phase_2);
    float side = ((rest_normal.z < 0.0) ? -1.0 : 1.0);
    const float2 _e40 = mw_sin_cos(_e33);
    float wind = ((steady_wind * (1.0 + (gust * _e40.x))) / lifting_wind);
    float lift = ((wind * wind) / (1.0 + (wind * wind)));
    float stir = (wind / sqrt((0.25 + (wind * wind))));
    float droop = (hangs ? ((0.45 * lift) * lift) : (0.96 - (0.82 * lift)));
    float strength = (stir * (is_taut ? 1.0 : (hangs ? (0.2 + (0.6 * lift)) : (0.35 + (0.65 * lift)))));
    float wave_size = ((strength * wave.w) / ((MW_TAU * wave.x) * extent));
    float ripple_size = ((strength * ripple.w) / ((MW_TAU * ripple.x) * extent));
    float2 at_1 = (hangs ? float2((height - rest.y), rest.x) : float2(rest.x, (height - rest.y)));
    float3 wave_phase = float3((dot(wave.xy, at_1) - frac((wave.z * _e33))), wave.xy);
    const float3 _e108 = mw_sine(wave_phase);
    float3 waves = (wave_size * _e108);
    const float3 _e120 = mw_sine(float3(((dot(ripple.xy, at_1) - frac((ripple.z * _e33))) - 0.3), ripple.xy));
    float3 ripples = (ripple_size * _e120);
    if (is_taut) {
        const float3 _e125 = mw_closeness(uniforms[5], rest.xy, true);
        const float3 _e130 = mw_closeness(uniforms[6], rest.xy, (pin_count > 1.0));
        const float3 _e136 = mw_closeness(uniforms[7], rest.xy, (pin_count > 2.0));
        const float3 _e142 = mw_closeness(uniforms[8], rest.xy, (pin_count > 3.0));
        const float3 _e148 = mw_closeness(uniforms[9], rest.xy, (pin_count > 4.0));
        const float3 _e154 = mw_closeness(uniforms[10], rest.xy, (pin_count > 5.0));
        const float3 _e160 = mw_closeness(uniforms[11], rest.xy, (pin_count > 6.0));
        const float3 _e166 = mw_closeness(uniforms[12], rest.xy, (pin_count > 7.0));
        float3 closeness = (((((((_e125 + _e130) + _e136) + _e142) + _e148) + _e154) + _e160) + _e166);
        float3 reach = ((float3(closeness.x, closeness.y, -(closeness.z)) / (closeness.x).xxx) * rsqrt(closeness.x));
        const float3 _e180 = mw_product(reach, (waves + ripples));
        const MwVertex mwvertex = ConstructMwVertex(float3(rest.xy, _e180.x), (side * normalize(float3(-(_e180.y), _e180.z, 1.0))));
        return mwvertex;
    }
    float3 a = float3(at_1.x, 1.0, 0.0);
    float3 b = float3(at_1.y, 0.0, 1.0);
    float2 around = float2(at_1.y, -(at_1.x));
    float squared = max(dot(at_1, at_1), 1e-30);
    float shrunk = rsqrt((1.0 + ((((droop * 2.0) * at_1.x) * at_1.y) / squared)));
    float growth = ((((-(droop) * shrunk) * shrunk) * ((at_1.y * at_1.y) - (at_1.x * at_1.x))) / squared);
    float3 scale = (shrunk * float3(1.0, (growth * (around / (squared).xx))));
    const float3 _e239 = mw_product(scale, a);
    float3 outward = (sqrt((1.0 - (droop * droop))) * _e239);
    const float3 _e243 = mw_product(scale, ((droop * a) + b));
    float3 downward = (_e243 - b);
    float sum = max((at_1.x + (0.5 * at_1.y)), 1e-15);
    float fold_size = min(((0.175 * sqrt(droop)) * (0.55 + (0.45 * droop))), ((0.19 - wave_size) - ripple_size));
    const float3 _e280 = mw_sine(float3((((2.5 * at_1.x) / sum) - ((0.25 * stir) * _e40.y)), ((1.25 * (around / (sum).xx)) / (sum).xx)));
    float3 folds = (fold_size * _e280);
    const float3 _e284 = mw_product(ripples, (a / (extent).xxx));
    float3 swell = (waves + _e284);
    const float3 _e287 = mw_product(a, (swell + folds));
    float gradient = ((strength * wave.w) / extent);
    const float3 _e298 = mw_sine((2.0 * wave_phase));
    float3 harmonic = ((((0.9424779 * wave.x) * wave_size) * wave_size) * _e298);
    const float3 _e309 = mw_product(a, ((((gradient * gradient) / 11.0) * a) + harmonic));
    float3 kept = (float3(1.0, 0.0, 0.0) - _e309);
    float bob = (((0.055 * wave.w) * strength) / max(droop, 0.2));
    float3 sunk = (float3((1.0 - bob), 0.0, 0.0) + ((bob / max((wave_size + ripple_size), 1e-9)) * swell));
    const float3 _e329 = mw_product(kept, outward);
    const float3 _e330 = mw_product(sunk, downward);
    const float3 _e331 = mw_product(kept, _e330);
    float3 v = (b + _e331);
    float3 normal = (side * normalize(cross(float3(_e329.y, v.y, _e287.y), float3(_e329.z, v.z, _e287.z))));
    if (hangs) {
        const MwVertex mwvertex_1 = ConstructMwVertex(float3(v.x, (height - _e329.x), _e287.x), float3(normal.y, -(normal.x), normal.z));
        return mwvertex_1;
    }
    const MwVertex mwvertex_2 = ConstructMwVertex(float3(_e329.x, (height - v.x), _e287.x), float3(normal.x, -(normal.y), normal.z));
    return mwvertex_2;
}

float mw_spring(float t, float overshoot, bool paired)
{
    const float2 _e7 = mw_sin_cos((t / (paired ? 0.45 : 0.3)));
    return (exp2((-10.0 * abs(t))) * ((sqrt(((overshoot * overshoot) - 1.0)) * _e7.x) - _e7.y));
}

float mw_bounce(float t_1)
{
    float time = (2.75 * t_1);
    float2 peak = ((time < 2.0) ? ((time < 1.0) ? float2(0.0, 1.0) : float2(1.5, 0.25)) : ((time < 2.5) ? float2(2.25, 0.0625) : float2(2.625, 0.015625)));
    return (peak.y - ((time - peak.x) * (time - peak.x)));
}

float mw_ease_in(float curve, float t_2, float overshoot_1, bool paired_1)
{
    float eased = (float)0;

    const float _e6 = mw_bounce((1.0 - t_2));
    eased = _e6;
    float _e8 = eased;
    eased = ((curve < 8.5) ? ((t_2 * t_2) * (t_2 + ((overshoot_1 * (paired_1 ? 1.525 : 1.0)) * (t_2 - 1.0)))) : _e8);
    float _e22 = eased;
    const float _e25 = mw_spring((t_2 - 1.0), overshoot_1, paired_1);
    eased = ((curve < 7.5) ? -(_e25) : _e22);
    float _e30 = eased;
    eased = ((curve < 6.5) ? (1.0 - sqrt(saturate(((1.0 - t_2) * (1.0 + t_2))))) : _e30);
    float _e43 = eased;
    eased = ((curve < 5.5) ? exp2((10.0 * (t_2 - 1.0))) : _e43);
    float _e52 = eased;
    eased = ((curve < 4.5) ? pow(max(t_2, 1e-7), (curve + 1.0)) : _e52);
    float _e61 = eased;
    const float2 _e64 = mw_sin_cos((0.25 * t_2));
    return ((curve < 0.5) ? (1.0 - _e64.y) : _e61);
}

float mw_ease(float ease, float t_3, float overshoot_2)
{
    float curve_1 = floor(((ease - 0.5) / 3.0));
    float ends = ((ease - 1.0) - (3.0 * curve_1));
    bool paired_2 = (ends > 1.5);
    bool is_out = (paired_2 ? (t_3 >= 0.5) : (ends > 0.5));
    float part = (paired_2 ? frac((2.0 * t_3)) : t_3);
    const float _e27 = mw_ease_in(curve_1, (is_out ? (1.0 - part) : part), overshoot_2, paired_2);
    const float _e30 = mw_spring(part, overshoot_2, paired_2);
    float outward_1 = ((curve_1 == 7.0) ? (1.0 + _e30) : (1.0 - _e27));
    float eased_1 = (is_out ? outward_1 : _e27);
    float whole = (paired_2 ? ((0.5 * eased_1) + (is_out ? 0.5 : 0.0)) : eased_1);
    return ((min(ease, min(t_3, (1.0 - t_3))) <= 0.0) ? t_3 : whole);
}

MwVertex mw_sway(float4 uniforms_1[2], float3 rest_1, float3 rest_normal_1, float elapsed_2, float phase_3)
{
    float amplitude = uniforms_1[0].x;
    float height_1 = uniforms_1[0].w;
    const float _e11 = mw_turn(uniforms_1[1].xy, elapsed_2, phase_3);
    float leg = (1.0 - abs(((2.0 * _e11) - 1.0)));
    const float _e27 = mw_ease(uniforms_1[1].z, leg, uniforms_1[1].w);
    float degrees_per_metre = lerp(uniforms_1[0].y, uniforms_1[0].z, _e27);
    const float2 _e34 = mw_sin_cos(((degrees_per_metre * (height_1 - rest_1.y)) / 360.0));
    float shift = (amplitude * _e34.x);
    const MwVertex mwvertex_3 = ConstructMwVertex(float3((rest_1.x + shift), rest_1.yz), rest_normal_1);
    return mwvertex_3;
}

MwFrames ConstructMwFrames(float2 arg0, float2 arg1, float arg2) {
    MwFrames ret = (MwFrames)0;
    ret.first = arg0;
    ret.second = arg1;
    ret.blend = arg2;
    return ret;
}

MwFrames mw_playback_frames(float4 uniforms_2[3], float2 uv, float elapsed_3, float phase_4)
{
    float count = uniforms_2[1].w;
    const float _e8 = mw_turn(uniforms_2[0].zw, elapsed_3, phase_4);
    float at_2 = (_e8 * count);
    float frame = min(floor(at_2), (count - 1.0));
    float next = (((frame + 1.0) >= count) ? 0.0 : (frame + 1.0));
    float2 texel = floor((uv * uniforms_2[0].xy));
    const MwFrames mwframes = ConstructMwFrames((texel + float2(0.0, frame)), (texel + float2(0.0, next)), (at_2 - frame));
    return mwframes;
}

MwVertex mw_playback(float4 uniforms_3[3], float3 rest_2, float blend, float3 first_offset, float3 second_offset, float3 first_normal, float3 second_normal)
{
    float3 offset = lerp(uniforms_3[1].xyz, uniforms_3[2].xyz, lerp(first_offset, second_offset, blend));
    float3 normal_1 = ((2.0 * lerp(first_normal, second_normal, blend)) - (1.0).xxx);
    const MwVertex mwvertex_4 = ConstructMwVertex((rest_2 + offset), (normal_1 * rsqrt(max(dot(normal_1, normal_1), 1e-12))));
    return mwvertex_4;
}

float3 mw_per_pixel(float3 values)
{
    float3 across = ddx(values);
    float3 down = ddy(values);
    return max(sqrt(((across * across) + (down * down))), (1e-12).xxx);
}

float3 mw_covered(float3 start, float3 end)
{
    return saturate((min(end, (0.5).xxx) - max(start, (-0.5).xxx)));
}

float4 mw_over(float4 top, float share, float4 bottom)
{
    float top_alpha = (top.w * share);
    float alpha = (top_alpha + (bottom.w * (1.0 - top_alpha)));
    return float4(lerp(bottom.xyz, top.xyz, (top_alpha / max(alpha, 1e-9))), alpha);
}

float4 mw_indicator(float4 uniforms_4[6], float2 channels, float2 perimeter, float progress, float elapsed_4)
{
    float4 area = (float4)0;
    bool local = (bool)0;
    float border = (float)0;

    float border_width = uniforms_4[3].x;
    bool in_metres_1 = (uniforms_4[3].y > 0.5);
    float soft_edge = uniforms_4[3].z;
    float dash_spacing = uniforms_4[3].w;
    float dash_share = uniforms_4[4].x;
    float dash_travel = (uniforms_4[4].y + (uniforms_4[4].z * elapsed_4));
    float pulse = uniforms_4[5].x;
    float pulse_turn = (uniforms_4[5].y + (uniforms_4[5].z * elapsed_4));
    float dashes = max(floor(((abs((perimeter.y - 0.5)) / max(dash_spacing, 1e-9)) + 0.487)), 1.0);
    const float3 _e45 = mw_per_pixel(float3(channels, perimeter.x));
    float metres = abs((channels.y - 0.5));
    bool has_edge = (max(_e45.y, metres) > 3e-7);
    float pixels = (has_edge ? (metres / _e45.y) : 1000000000.0);
    float reached = saturate((((progress - channels.x) / _e45.x) + 0.5));
    float filled = ((progress <= 0.0) ? 0.0 : ((progress >= 1.0) ? 1.0 : reached));
    const float4 _e75 = mw_over(uniforms_4[1], filled, uniforms_4[0]);
    area = _e75;
    if ((soft_edge > 0.0)) {
        local = has_edge;
    } else {
        local = false;
    }
    bool _e82 = local;
    if (_e82) {
        float _e84 = area.w;
        area.w = (_e84 * smoothstep(0.0, soft_edge, metres));
    }
    float inside = saturate(pixels);
    float width_1 = (in_metres_1 ? (border_width / _e45.y) : border_width);
    border = (saturate(min(((width_1 + 1.0) - pixels), min(pixels, width_1))) / max(inside, 1e-9));
    if ((dash_spacing > 0.0)) {
        float spacing = (1.0 / (dashes * _e45.z));
        float3 middles = ((float3(-0.5, 0.5, 1.5) - (frac(((perimeter.x * dashes) - dash_travel))).xxx) * spacing);
        float3 reach_1 = (((0.5 * dash_share) * spacing)).xxx;
        float _e123 = border;
        const float3 _e126 = mw_covered((middles - reach_1), (middles + reach_1));
        border = (_e123 * ((spacing > 1.0) ? dot(_e126, (1.0).xxx) : dash_share));
    }
    float _e135 = border;
    float4 _e136 = area;
    const float4 _e137 = mw_over(uniforms_4[2], _e135, _e136);
    float dimmed = (pulse * (0.5 - (0.5 * cos((6.2831855 * frac(pulse_turn))))));
    return float4(_e137.xyz, ((_e137.w * inside) * (1.0 - dimmed)));
}

float3 mw_wire_lines(float3 lines, float width, bool in_metres, float3 position)
{
    float3 across_1 = ddx(lines);
    float3 down_1 = ddy(lines);
    const float3 _e6 = mw_per_pixel(lines);
    float3 step_across = ddx(position);
    float3 step_down = ddy(position);
    float3 squared_1 = ((((across_1 * across_1) * dot(step_down, step_down)) + ((down_1 * down_1) * dot(step_across, step_across))) - (((2.0 * across_1) * down_1) * dot(step_across, step_down)));
    float3 per_metre = (sqrt(max(squared_1, (0.0).xxx)) / (max(length(cross(step_across, step_down)), 1e-18)).xxx);
    float3 reach_2 = ((0.5 * width) * (in_metres ? (per_metre / _e6) : (1.0).xxx));
    float3 pixels_1 = (abs(lines) / _e6);
    const float3 _e43 = mw_covered((pixels_1 - reach_2), (pixels_1 + reach_2));
    return _e43;
}

float4 mw_wire(float4 uniforms_5[4], float2 label, float3 from_camera, bool is_front)
{
    float width_2 = uniforms_5[2].x;
    bool in_metres_2 = (uniforms_5[2].y > 0.5);
    float back_opacity = uniforms_5[2].z;
    float fade_start = uniforms_5[3].x;
    float fade_per_metre = uniforms_5[3].y;
    float u = label.x;
    float v_1 = label.y;
    const float3 _e24 = mw_wire_lines(float3(u, (v_1 - 0.25), (v_1 - (0.5 * u))), width_2, in_metres_2, from_camera);
    const float3 _e35 = mw_wire_lines(float3((u - 0.5), (v_1 - 0.75), ((v_1 + (0.5 * u)) - 1.0)), width_2, in_metres_2, from_camera);
    float3 covered = max(_e24, _e35);
    float slanted = ((abs((v_1 - 0.5)) >= 0.25) ? 0.0 : covered.z);
    float fade = (1.0 - smoothstep(0.0, 1.0, ((length(from_camera) - fade_start) * fade_per_metre)));
    const float4 _e60 = mw_over(uniforms_5[0], (max(max(covered.x, covered.y), slanted) * fade), uniforms_5[1]);
    return float4(_e60.xyz, (_e60.w * (is_front ? 1.0 : back_opacity)));
}

#endif
