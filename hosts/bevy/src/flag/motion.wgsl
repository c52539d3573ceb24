// The vertex stage of every pass. It fills in what Bevy's own does, for a vertex that has been moved.

#import bevy_pbr::{mesh_functions, view_transformations::position_world_to_clip}
#import meshwright::{MwVertex, mw_playback, mw_playback_frames, mw_sway, mw_wave}

#ifdef PREPASS_PIPELINE
#import bevy_pbr::prepass_io::{Vertex, VertexOutput}
#else
#import bevy_pbr::forward_io::{Vertex, VertexOutput}
#endif

struct Motion {
    rows: array<vec4f, 13>,
    frame_seconds: vec4f,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<uniform> motion: Motion;
@group(#{MATERIAL_BIND_GROUP}) @binding(101) var texels: texture_2d<u32>;

fn moved(rest: MwVertex, texel: vec2f, tag: u32, elapsed: f32) -> MwVertex {
    // As `MotionInstance` packs them. A wind below zero stands for the wave's own.
    let phase = f32(tag >> 16u) / 65536.0;
    let wind = (f32(tag & 0xffffu) - 1.0) / 512.0;
#ifdef WAVE
    return mw_wave(motion.rows, rest.position, rest.normal, elapsed, phase, wind);
#else ifdef SWAY
    return mw_sway(array(motion.rows[0], motion.rows[1]), rest.position, rest.normal, elapsed, phase);
#else ifdef PLAYBACK
    let uniforms = array(motion.rows[0], motion.rows[1], motion.rows[2]);
    let frames = mw_playback_frames(uniforms, texel, elapsed, phase);
    let first = textureLoad(texels, vec2i(frames.first), 0).xyz;
    let second = textureLoad(texels, vec2i(frames.second), 0).xyz;
    return mw_playback(uniforms, rest.position, frames.blend, low(first), low(second), high(first), high(second));
#else
    return rest;
#endif
}

fn low(texel: vec3u) -> vec3f {
    return vec3f(texel & vec3u(0xffffu)) / 65535.0;
}

fn high(texel: vec3u) -> vec3f {
    return low(texel >> vec3u(16u));
}

@vertex
fn vertex(
    in: Vertex,
#ifdef PLAYBACK
    @location(10) texel: vec2f,
#endif
) -> VertexOutput {
#ifndef PLAYBACK
    let texel = vec2f();
#endif
#ifdef VERTEX_NORMALS
    let rest = MwVertex(in.position, in.normal);
#else
    let rest = MwVertex(in.position, vec3f(0.0, 0.0, 1.0));
#endif
    let tag = mesh_functions::get_tag(in.instance_index);
    let now = moved(rest, texel, tag, 0.0);
    let world_from_local = mesh_functions::get_world_from_local(in.instance_index);

    var out: VertexOutput;
    out.world_position = world_from_local * vec4f(now.position, 1.0);
    out.position = position_world_to_clip(out.world_position.xyz);
#ifdef VERTEX_NORMALS
    out.world_normal = mesh_functions::mesh_normal_local_to_world(now.normal, in.instance_index);
#ifdef VERTEX_TANGENTS
    let tangent = vec4f(in.tangent.xyz - now.normal * dot(now.normal, in.tangent.xyz), in.tangent.w);
    out.world_tangent = mesh_functions::mesh_tangent_local_to_world(world_from_local, tangent, in.instance_index);
#endif
#endif
#ifdef VERTEX_UVS_A
    out.uv = in.uv;
#endif
#ifdef VERTEX_UVS_B
    out.uv_b = in.uv_b;
#endif
#ifdef VERTEX_COLORS
    out.color = in.color;
#endif
#ifdef VERTEX_OUTPUT_INSTANCE_INDEX
    out.instance_index = in.instance_index;
#endif
#ifdef VISIBILITY_RANGE_DITHER
    out.visibility_range_dither =
        mesh_functions::get_visibility_range_dither_level(in.instance_index, world_from_local[3]);
#endif

#ifdef PREPASS_PIPELINE
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    out.unclipped_depth = out.position.z;
    out.position.z = min(out.position.z, 1.0);
#endif
#ifdef MOTION_VECTOR_PREPASS
    let before = moved(rest, texel, tag, -motion.frame_seconds.x);
    out.previous_world_position =
        mesh_functions::get_previous_world_from_local(in.instance_index) * vec4f(before.position, 1.0);
#endif
#endif
    return out;
}
