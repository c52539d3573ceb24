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
