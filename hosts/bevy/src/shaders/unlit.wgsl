#define_import_path bevy_meshwright::unlit

#import bevy_pbr::{pbr_functions::main_pass_post_lighting_processing, pbr_types}

// Brightens, fogs and tone-maps a colour as Bevy's unlit materials do, and premultiplies its alpha.
fn finish(color: vec4f, brightness: f32, frag_coord: vec4f, world_position: vec4f) -> vec4f {
    var input = pbr_types::pbr_input_new();
    input.frag_coord = frag_coord;
    input.world_position = world_position;
    input.material.flags |= pbr_types::STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT;
    let lit = vec4f(color.rgb * brightness, color.a);
    return vec4f(main_pass_post_lighting_processing(input, lit).rgb * color.a, color.a);
}
