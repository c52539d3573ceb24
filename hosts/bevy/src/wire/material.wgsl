#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}
#import bevy_meshwright::unlit::finish
#import meshwright::mw_wire

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> uniforms: array<vec4f, 4>;

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let color = mw_wire(uniforms, in.uv, in.world_position.xyz - view.world_position, is_front);
    return finish(color, in.position, in.world_position);
}
