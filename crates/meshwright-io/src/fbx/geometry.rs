//! An FBX mesh with its layers, skin weights and blend shapes.

use super::read::vector;
use crate::color::from_srgb;
use crate::input::Input;
use crate::polygons::{Indexer, Layer, Polygons, Run};
use crate::scene::Part;
use crate::{Result, limits};
use glam::Vec3;
use meshwright::mesh::{Influences, MorphTarget};
use meshwright::{Convention, Mesh};
use std::collections::HashMap;

pub struct Geometry {
    /// Its materials are slots, which each instance fills.
    pub part: Part,
    /// The cluster of each joint. One past the last stands for the mesh's own node, which moves the vertices
    /// that no bone does.
    pub joints: Vec<usize>,
}

pub fn read(mesh: &ufbx::Mesh, input: &mut Input) -> Result<Geometry> {
    let finite = |value: f64| if (value as f32).is_finite() { value as f32 } else { 0.0 };
    let positions: Vec<_> = mesh.vertices.iter().copied().map(vector).collect();
    let normals: Vec<_> = mesh.vertex_normal.values.iter().copied().map(vector).collect();
    let uv = |uv: &ufbx::Vec2| Convention::THREE.uv([uv.x, uv.y].map(finite));
    let uvs = mesh.uv_sets.iter().map(|set| &set.vertex_uv).filter(|set| set.exists);
    let uvs: Vec<(Vec<_>, _)> = uvs.map(|set| (set.values.iter().map(uv).collect(), &*set.indices)).collect();
    let color = |color: &ufbx::Vec4| from_srgb([color.x, color.y, color.z, color.w].map(finite));
    let colors = mesh.color_sets.iter().map(|set| &set.vertex_color).filter(|set| set.exists);
    let colors: Vec<(Vec<_>, _)> =
        colors.map(|set| (set.values.iter().map(color).collect(), &*set.indices)).collect();
    input.budget.spend(mesh.num_indices, size_of::<[f32; 4]>() * (uvs.len() + colors.len()))?;
    let tangents = tangents(mesh).map(|values| ((0..values.len() as u32).collect::<Vec<_>>(), values));

    let end = mesh.faces.last().map_or(0, |face| face.index_begin + face.num_indices);
    let starts: Vec<_> = mesh.faces.iter().map(|face| face.index_begin).chain([end]).collect();
    let polygons = Polygons {
        positions: Layer { values: &positions, indices: &mesh.vertex_indices },
        starts: &starts,
        normals: mesh
            .vertex_normal
            .exists
            .then(|| Layer { values: &normals, indices: &mesh.vertex_normal.indices }),
        tangents: tangents.as_ref().map(|(indices, values)| Layer { values, indices }),
        uvs: uvs.iter().map(|(values, indices)| Layer { values, indices }).collect(),
        colors: colors.iter().map(|(values, indices)| Layer { values, indices }).collect(),
    };
    let (mut part, sources) = Indexer::default().part(&polygons, &runs(mesh))?;

    let mut joints = Vec::new();
    if skin(mesh).is_some() || channels(mesh).next().is_some() {
        let mut parts = part.mesh.into_parts();
        if let Some(skin) = skin(mesh) {
            input.budget.spend(sources.len(), skin.max_weights_per_vertex * size_of::<Influences>() / 4)?;
            (parts.skin, joints) = influences(skin, &sources)?;
        }
        for channel in channels(mesh) {
            input.budget.spend(sources.len(), size_of::<[f32; 3]>())?;
            parts.morph_targets.push(morph_target(channel, positions.len(), &sources));
        }
        part.mesh = Mesh::from_parts(parts)?;
    }
    Ok(Geometry { part, joints })
}

pub fn skin(mesh: &ufbx::Mesh) -> Option<&ufbx::SkinDeformer> {
    mesh.skin_deformers.into_iter().find(|skin| !skin.weights.is_empty())
}

/// The channels that become morph targets, in order.
pub fn channels(mesh: &ufbx::Mesh) -> impl Iterator<Item = &ufbx::BlendChannel> {
    let all = mesh.blend_deformers.into_iter().flat_map(|deformer| &deformer.channels);
    all.filter(|channel| !channel.keyframes.is_empty())
}

/// The weight of a channel's morph target, which is its last shape, when the channel stands at `amount`.
pub fn weight(channel: &ufbx::BlendChannel, amount: f64) -> f32 {
    let full = channel.keyframes.last().map_or(1.0, |key| key.target_weight);
    (if full > 0.0 { amount / full } else { amount }) as f32
}

fn runs(mesh: &ufbx::Mesh) -> Vec<Run> {
    if mesh.face_material.len() != mesh.faces.len() {
        return vec![Run { faces: 0..mesh.faces.len(), material: Some(0) }];
    }
    let mut end = 0;
    let run = |slots: &[u32]| {
        end += slots.len();
        Run { faces: end - slots.len()..end, material: Some(slots[0] as usize) }
    };
    mesh.face_material.chunk_by(u32::eq).map(run).collect()
}

/// One for each corner, if the file has a usable one for all of them.
fn tangents(mesh: &ufbx::Mesh) -> Option<Vec<[f32; 4]>> {
    let layers = [&mesh.vertex_normal, &mesh.vertex_tangent, &mesh.vertex_bitangent];
    let tangent = |corner: usize| {
        let at = |layer: &ufbx::VertexVec3| layer.values.get(*layer.indices.get(corner)? as usize).copied();
        let [normal, tangent, bitangent] = layers.map(|layer| at(layer).map(vector).map(Vec3::from));
        let tangent = tangent?.try_normalize()?;
        Some(tangent.extend(if normal?.cross(tangent).dot(bitangent?) < 0.0 { -1.0 } else { 1.0 }).to_array())
    };
    (0..mesh.num_indices).map(tangent).collect()
}

/// Sets of four weights, strongest first and summing to 1, and the cluster of each joint.
fn influences(skin: &ufbx::SkinDeformer, sources: &[u32]) -> Result<(Vec<Vec<Influences>>, Vec<usize>)> {
    // Two clusters may name one bone, and glTF lists a joint once.
    let (mut joints, mut by_bone) = (Vec::new(), HashMap::new());
    let mut joint_of = |cluster: usize, bone: Option<u32>| {
        *by_bone.entry(bone).or_insert_with(|| {
            joints.push(cluster);
            joints.len() - 1
        })
    };
    let bone = |cluster: &ufbx::SkinCluster| cluster.bone_node.as_ref().map(|node| node.element.typed_id);
    let of_cluster: Vec<_> =
        skin.clusters.iter().enumerate().map(|(at, cluster)| joint_of(at, bone(cluster))).collect();

    let (mut sets, mut shares) = (Vec::new(), Vec::<(usize, f64)>::new());
    for (vertex, &source) in sources.iter().enumerate() {
        let range =
            skin.vertices.get(source as usize).map(|it| (it.weight_begin as usize, it.num_weights as usize));
        let weights = range.map_or(&[][..], |(start, count)| &skin.weights.as_ref()[start..][..count]);
        shares.clear();
        for weight in weights.iter().filter(|weight| weight.weight > 1e-7 && weight.weight.is_finite()) {
            let joint = of_cluster[weight.cluster_index as usize];
            match shares.iter_mut().find(|share| share.0 == joint) {
                Some(share) => share.1 += weight.weight,
                None => shares.push((joint, weight.weight)),
            }
        }
        if shares.is_empty() {
            shares.push((joint_of(skin.clusters.len(), None), 1.0));
        }
        let total: f64 = shares.iter().map(|share| share.1).sum();
        if sets.len() * 4 < shares.len() {
            sets.resize(shares.len().div_ceil(4), vec![Influences::default(); sources.len()]);
        }
        for (at, &(joint, share)) in shares.iter().enumerate() {
            let entry = &mut sets[at / 4][vertex];
            (entry.joints[at % 4], entry.weights[at % 4]) = (joint as u16, (share / total) as f32);
        }
    }
    limits::check("joints", joints.len() as u64, limits::MAX_JOINTS)?;
    Ok((sets, joints))
}

fn morph_target(channel: &ufbx::BlendChannel, position_count: usize, sources: &[u32]) -> MorphTarget {
    let shape = &channel.keyframes[channel.keyframes.len() - 1].shape;
    let spread = |offsets: &[ufbx::Vec3]| {
        let mut by_position = vec![Vec3::ZERO; position_count];
        for (at, (&position, &offset)) in shape.offset_vertices.iter().zip(offsets).enumerate() {
            if let Some(sum) = by_position.get_mut(position as usize) {
                *sum += Vec3::from(vector(offset))
                    * shape.offset_weights.get(at).map_or(1.0, |&share| share as f32);
            }
        }
        sources.iter().map(|&source| by_position[source as usize].to_array()).collect()
    };
    let has_normals = shape.normal_offsets.iter().any(|&offset| vector(offset) != [0.0; 3]);
    // Maya puts the deformer's name and a dot first.
    let name = &*channel.element.name;
    let short = name
        .strip_suffix(&*shape.element.name)
        .filter(|start| start.ends_with('.') && !shape.element.name.is_empty());
    MorphTarget {
        name: if short.is_some() { shape.element.name.to_string() } else { name.into() },
        positions: spread(&shape.position_offsets),
        normals: if has_normals { spread(&shape.normal_offsets) } else { Vec::new() },
        tangents: Vec::new(),
    }
}
