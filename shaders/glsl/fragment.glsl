// Generated from shaders/*.wgsl by `cargo xtask generate`. Do not edit.

vec3 mw_per_pixel(vec3 values) {
    vec3 across = dFdx(values);
    vec3 down = dFdy(values);
    return max(sqrt(((across * across) + (down * down))), vec3(1e-12));
}

vec3 mw_covered(vec3 start, vec3 end) {
    return clamp((min(end, vec3(0.5)) - max(start, vec3(-0.5))), vec3(0.0), vec3(1.0));
}

vec4 mw_over(vec4 top, float share, vec4 bottom) {
    float top_alpha = (top.w * share);
    float alpha = (top_alpha + (bottom.w * (1.0 - top_alpha)));
    return vec4(mix(bottom.xyz, top.xyz, (top_alpha / max(alpha, 1e-9))), alpha);
}

vec4 mw_indicator(vec4 uniforms[6], vec2 channels, vec2 perimeter, float progress, float elapsed) {
    vec4 area = vec4(0.0);
    bool local = false;
    float border = 0.0;
    float border_width = uniforms[3].x;
    bool in_metres_1 = (uniforms[3].y > 0.5);
    float soft_edge = uniforms[3].z;
    float dash_spacing = uniforms[3].w;
    float dash_share = uniforms[4].x;
    float dash_travel = (uniforms[4].y + (uniforms[4].z * elapsed));
    float pulse = uniforms[5].x;
    float pulse_turn = (uniforms[5].y + (uniforms[5].z * elapsed));
    float dashes = max(floor(((abs((perimeter.y - 0.5)) / max(dash_spacing, 1e-9)) + 0.487)), 1.0);
    vec3 _e45 = mw_per_pixel(vec3(channels, perimeter.x));
    float metres = abs((channels.y - 0.5));
    bool has_edge = (max(_e45.y, metres) > 3e-7);
    float pixels = (has_edge ? (metres / _e45.y) : 1000000000.0);
    float reached = clamp((((progress - channels.x) / _e45.x) + 0.5), 0.0, 1.0);
    float filled = ((progress <= 0.0) ? 0.0 : ((progress >= 1.0) ? 1.0 : reached));
    vec4 _e75 = mw_over(uniforms[1], filled, uniforms[0]);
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
    float inside = clamp(pixels, 0.0, 1.0);
    float width_1 = (in_metres_1 ? (border_width / _e45.y) : border_width);
    border = (clamp(min(((width_1 + 1.0) - pixels), min(pixels, width_1)), 0.0, 1.0) / max(inside, 1e-9));
    if ((dash_spacing > 0.0)) {
        float spacing = (1.0 / (dashes * _e45.z));
        vec3 middles = ((vec3(-0.5, 0.5, 1.5) - vec3(fract(((perimeter.x * dashes) - dash_travel)))) * spacing);
        vec3 reach = vec3(((0.5 * dash_share) * spacing));
        float _e123 = border;
        vec3 _e126 = mw_covered((middles - reach), (middles + reach));
        border = (_e123 * ((spacing > 1.0) ? dot(_e126, vec3(1.0)) : dash_share));
    }
    float _e135 = border;
    vec4 _e136 = area;
    vec4 _e137 = mw_over(uniforms[2], _e135, _e136);
    float dimmed = (pulse * (0.5 - (0.5 * cos((6.2831855 * fract(pulse_turn))))));
    return vec4(_e137.xyz, ((_e137.w * inside) * (1.0 - dimmed)));
}

vec3 mw_wire_lines(vec3 lines, float width, bool in_metres, vec3 position) {
    vec3 across_1 = dFdx(lines);
    vec3 down_1 = dFdy(lines);
    vec3 _e6 = mw_per_pixel(lines);
    vec3 step_across = dFdx(position);
    vec3 step_down = dFdy(position);
    vec3 squared = ((((across_1 * across_1) * dot(step_down, step_down)) + ((down_1 * down_1) * dot(step_across, step_across))) - (((2.0 * across_1) * down_1) * dot(step_across, step_down)));
    vec3 per_metre = (sqrt(max(squared, vec3(0.0))) / vec3(max(length(cross(step_across, step_down)), 1e-18)));
    vec3 reach_1 = ((0.5 * width) * (in_metres ? (per_metre / _e6) : vec3(1.0)));
    vec3 pixels_1 = (abs(lines) / _e6);
    vec3 _e43 = mw_covered((pixels_1 - reach_1), (pixels_1 + reach_1));
    return _e43;
}

vec4 mw_wire(vec4 uniforms_1[4], vec2 label, vec3 from_camera, bool is_front) {
    float width_2 = uniforms_1[2].x;
    bool in_metres_2 = (uniforms_1[2].y > 0.5);
    float back_opacity = uniforms_1[2].z;
    float fade_start = uniforms_1[3].x;
    float fade_per_metre = uniforms_1[3].y;
    float u = label.x;
    float v = label.y;
    vec3 _e24 = mw_wire_lines(vec3(u, (v - 0.25), (v - (0.5 * u))), width_2, in_metres_2, from_camera);
    vec3 _e35 = mw_wire_lines(vec3((u - 0.5), (v - 0.75), ((v + (0.5 * u)) - 1.0)), width_2, in_metres_2, from_camera);
    vec3 covered = max(_e24, _e35);
    float slanted = ((abs((v - 0.5)) >= 0.25) ? 0.0 : covered.z);
    float fade = (1.0 - smoothstep(0.0, 1.0, ((length(from_camera) - fade_start) * fade_per_metre)));
    vec4 _e60 = mw_over(uniforms_1[0], (max(max(covered.x, covered.y), slanted) * fade), uniforms_1[1]);
    return vec4(_e60.xyz, (_e60.w * (is_front ? 1.0 : back_opacity)));
}
