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
    frame_seconds: f32,
    short_step: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<uniform> motion: Motion;
@group(#{MATERIAL_BIND_GROUP}) @binding(101) var texels: texture_2d<u32>;

// As `MotionInstance` packs it, above the wind.
fn phase_of(tag: u32) -> f32 {
    return f32(tag >> 16u) / 65536.0;
}

fn moved(rest: MwVertex, texel: vec2f, tag: u32, elapsed: f32) -> MwVertex {
    let phase = phase_of(tag);
#ifdef WAVE
    // A wind below zero stands for the wave's own.
    let wind = (f32(tag & 0xffffu) - 1.0) / 512.0;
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

// Where a tangent has turned to, at any length. A swaying banner's stays as it is.
fn turned(tangent: vec3f, rest: MwVertex, now: MwVertex, texel: vec2f, tag: u32) -> vec3f {
#ifdef WAVE
    // A flag's tangent lies along X, and the formula does not hold left of the flag.
    let beside = moved(MwVertex(rest.position + vec3f(motion.short_step, 0.0, 0.0), rest.normal), texel, tag, 0.0);
    return (beside.position - now.position) * (tangent.x / motion.short_step);
#else ifdef PLAYBACK
    let frames = mw_playback_frames(array(motion.rows[0], motion.rows[1], motion.rows[2]), texel, 0.0, phase_of(tag));
    let first = textureLoad(texels, vec2i(frames.first), 0).w;
    let second = textureLoad(texels, vec2i(frames.second), 0).w;
    return select(mix(unpack4x8snorm(first), unpack4x8snorm(second), frames.blend).xyz, tangent, first == 0u);
#else
    return tangent;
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
    let along = turned(in.tangent.xyz, rest, now, texel, tag);
    let tangent = vec4f(along - now.normal * dot(now.normal, along), in.tangent.w);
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
    let before = moved(rest, texel, tag, -motion.frame_seconds);
    out.previous_world_position =
        mesh_functions::get_previous_world_from_local(in.instance_index) * vec4f(before.position, 1.0);
#endif
#endif
    return out;
}
