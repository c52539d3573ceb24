//! An FBX take as linear keys. Its layers, Euler curves and pivots have no like in glTF, so ufbx samples them.

use super::geometry::{channels, weight};
use super::read::{allocator, describe, place, quaternion, vector};
use crate::Result;
use crate::input::Input;
use crate::scene::{Animation, Channel, Interpolation, Property};
use std::collections::HashMap;

/// The take's animation, if it has any. It starts at time 0.
pub fn read(file: &ufbx::Scene, stack: &ufbx::AnimStack, input: &Input) -> Result<Option<Animation>> {
    let options = ufbx::BakeOpts {
        temp_allocator: allocator(input),
        result_allocator: allocator(input),
        // Engines play between the frames too.
        resample_rate: (2.0 * file.settings.frames_per_second).clamp(60.0, 120.0),
        // By default a curve gets 32 samples between two keys, however far apart they are.
        max_keyframe_segments: 1 << 14,
        key_reduction_enabled: true,
        key_reduction_rotation: true,
        ..Default::default()
    };
    let baked = ufbx::bake_anim(file, &stack.anim, options).map_err(|error| describe(&error))?;
    let start = baked.key_time_min.min(baked.playback_time_begin);
    let mut animation = Animation { name: stack.element.name.to_string(), channels: Vec::new() };
    let mut add = |node: u32, property, times: Vec<f64>, values: Vec<f32>| {
        input.budget.spend(times.len() + values.len(), size_of::<f32>())?;
        let (node, times) = (place(file, node), rising(&times, start));
        animation.channels.push(Channel {
            node,
            property,
            interpolation: Interpolation::Linear,
            times,
            values,
        });
        Ok::<_, crate::Error>(())
    };
    for node in &baked.nodes {
        for (property, keys) in
            [(Property::Translation, &node.translation_keys), (Property::Scale, &node.scale_keys)]
        {
            let values = keys.iter().flat_map(|key| vector(key.value)).collect();
            add(node.typed_id, property, keys.iter().map(|key| key.time).collect(), values)?;
        }
        let keys = &node.rotation_keys;
        let values = keys.iter().flat_map(|key| quaternion(key.value)).collect();
        add(node.typed_id, Property::Rotation, keys.iter().map(|key| key.time).collect(), values)?;
    }

    let mut percentages = HashMap::new();
    for element in &baked.elements {
        let found = element.props.iter().find(|property| property.name == "DeformPercent");
        percentages.extend(found.map(|property| (element.element_id, &*property.keys)));
    }
    for mesh in file.meshes.iter().filter(|mesh| mesh.num_triangles > 0) {
        // glTF keys all the targets of a mesh together.
        let keys_of = |channel: &ufbx::BlendChannel| percentages.get(&channel.element.element_id).copied();
        let mut times: Vec<_> = channels(mesh).filter_map(keys_of).flatten().map(|key| key.time).collect();
        times.sort_by(f64::total_cmp);
        times.dedup();
        input.budget.spend(times.len(), channels(mesh).count() * size_of::<f32>())?;
        let weights = |&time: &f64| {
            channels(mesh).map(move |channel| {
                let keyed = keys_of(channel).filter(|keys| !keys.is_empty());
                weight(
                    channel,
                    keyed.map_or(channel.weight, |keys| ufbx::evaluate_baked_vec3(keys, time).x / 100.0),
                )
            })
        };
        let values: Vec<_> = times.iter().flat_map(weights).collect();
        for node in &mesh.element.instances {
            add(node.element.typed_id, Property::MorphWeights, times.clone(), values.clone())?;
        }
    }
    animation.channels.retain(|channel| !channel.times.is_empty());
    Ok(Some(animation).filter(|animation| !animation.channels.is_empty()))
}

/// Times from `start`, kept apart where rounding would merge the two keys of a step.
fn rising(times: &[f64], start: f64) -> Vec<f32> {
    let mut earliest = 0.0_f32;
    let next = |&time: &f64| {
        let time = ((time - start) as f32).max(earliest);
        earliest = time.next_up();
        time
    };
    times.iter().map(next).collect()
}
