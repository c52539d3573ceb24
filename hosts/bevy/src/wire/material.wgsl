#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}
#import bevy_meshwright::unlit::finish
#import meshwright::mw_wire

struct Uniforms {
    rows: array<vec4f, 4>,
    brightness: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> uniforms: Uniforms;

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let color = mw_wire(uniforms.rows, in.uv, in.world_position.xyz - view.world_position, is_front);
    return finish(color, uniforms.brightness, in.position, in.world_position);
}
