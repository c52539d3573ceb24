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
