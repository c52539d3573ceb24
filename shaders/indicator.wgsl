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
