#import bevy_pbr::{mesh_functions, mesh_view_bindings::globals, view_transformations::position_world_to_clip}
#import bevy_meshwright::unlit::finish
#import meshwright::mw_indicator

struct Uniforms {
    rows: array<vec4f, 6>,
    brightness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> uniforms: Uniforms;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance_index: u32,
    @location(0) position: vec3f,
#ifdef UV
    @location(1) uv: vec2f,
#endif
#ifdef CHANNELS
    @location(2) channels: vec2f,
#endif
#ifdef PERIMETER
    @location(3) perimeter: vec2f,
#endif
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) world_position: vec4f,
    @location(1) uv: vec2f,
    @location(2) channels: vec2f,
    @location(3) perimeter: vec2f,
    @location(4) @interpolate(flat) progress: f32,
}

@vertex
fn vertex(vertex: Vertex) -> Point {
    var out: Point;
    out.world_position = mesh_functions::get_world_from_local(vertex.instance_index) * vec4f(vertex.position, 1.0);
    out.position = position_world_to_clip(out.world_position.xyz);
    out.progress = bitcast<f32>(mesh_functions::get_tag(vertex.instance_index));
#ifdef UV
    out.uv = vertex.uv;
#endif
#ifdef CHANNELS
    out.channels = vertex.channels;
#else
    out.channels = vec2f(0.0, 0.5);
#endif
#ifdef PERIMETER
    out.perimeter = vertex.perimeter;
#endif
    return out;
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let color = mw_indicator(uniforms.rows, in.channels, in.perimeter, in.progress, globals.time);
    return finish(color * textureSample(picture, picture_sampler, in.uv), uniforms.brightness, in.position, in.world_position);
}
