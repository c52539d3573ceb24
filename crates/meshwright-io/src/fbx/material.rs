//! An FBX material, of whichever shader, as far as the stock material can follow it.

use crate::scene::{Material, Texture, Wrap};
use crate::surface::{Map, Source, Surface};
use ufbx::{MaterialMap, ShaderType};

/// `uv_sets` names the UV sets of the mesh that uses it.
pub fn read<'a>(material: &'a ufbx::Material, uv_sets: &[&str]) -> Surface<'a> {
    let (pbr, features, plain) = (&material.pbr, &material.features, Material::default());
    let map = |slots: &[&'a MaterialMap]| {
        let mut textures =
            slots.iter().filter(|slot| slot.texture_enabled).filter_map(|slot| slot.texture.as_deref());
        textures.find_map(|texture| map(texture, uv_sets))
    };
    let mut surface = Surface {
        color: map(&[&pbr.base_color]),
        opacity: map(&[&pbr.opacity, &material.fbx.transparency_color, &material.fbx.transparency_factor]),
        emissive: map(&[&pbr.emission_color, &pbr.emission_factor]),
        normal: map(&[&pbr.normal_map]),
        bump: map(&[&material.fbx.bump]),
        occlusion: map(&[&pbr.ambient_occlusion]),
        roughness: map(&[&pbr.roughness, &pbr.glossiness]),
        metallic: map(&[&pbr.metalness]),
        ..Default::default()
    };
    // Shininess is high where roughness is low. Blender alone puts its roughness map in that slot unchanged.
    let is_classic =
        matches!(material.shader_type, ShaderType::Unknown | ShaderType::FbxLambert | ShaderType::FbxPhong);
    surface.is_glossiness = is_classic || pbr.roughness.texture.is_none();
    let used = surface.maps();
    let is_used = |source: &Source| used.iter().copied().flatten().any(|map| map.source.name == source.name);
    let all = material.textures.iter().flat_map(|slot| &slot.texture.file_textures).map(source);
    surface.others = all.filter(|source| !is_used(source)).collect();

    // A texture stands in for its colour, which tools leave at whatever it was.
    let tinted = |color: &MaterialMap, factor: f32, map: &Option<Map>, default: f32| {
        let ufbx::Vec4 { x, y, z, .. } = color.value_vec4;
        let color = if color.has_value { [x, y, z].map(|value| value as f32) } else { [default; 3] };
        (if map.is_some() { [1.0; 3] } else { color }).map(|value| value * factor)
    };
    // The classic diffuse factor is 0.8 in every new Maya material, and engines ignore it.
    let weight = if is_classic { 1.0 } else { number(&pbr.base_factor, 1.0) };
    let [red, green, blue] = tinted(&pbr.base_color, weight, &surface.color, 1.0);
    surface.material = Material {
        name: material.element.name.to_string(),
        color: [
            red,
            green,
            blue,
            if surface.opacity.is_some() { 1.0 } else { opacity(material, is_classic) },
        ],
        emissive: tinted(&pbr.emission_color, number(&pbr.emission_factor, 1.0), &surface.emissive, 0.0),
        metallic: number(&pbr.metalness, plain.metallic),
        roughness: number(&pbr.roughness, plain.roughness),
        two_sided: features.double_sided.enabled,
        unlit: features.unlit.enabled,
        ..plain
    };
    surface
}

fn number(slot: &MaterialMap, default: f32) -> f32 {
    if slot.has_value { slot.value_vec4.x as f32 } else { default }
}

fn opacity(material: &ufbx::Material, is_classic: bool) -> f32 {
    if !is_classic {
        return number(&material.pbr.opacity, 1.0);
    }
    // Maya varies the colour and 3ds Max the factor. Both also write the result, as `Opacity`.
    let stated =
        ufbx::find_prop(&material.element.props, "Opacity").map(|property| property.value_vec4.x as f32);
    let fbx = &material.fbx;
    let derived = 1.0 - number(&fbx.transparency_factor, 0.0) * number(&fbx.transparency_color, 0.0);
    stated.unwrap_or(if derived > 0.0 { derived } else { 1.0 })
}

/// The file behind a texture, which may be a layered or procedural one.
fn map<'a>(texture: &'a ufbx::Texture, uv_sets: &[&str]) -> Option<Map<'a>> {
    let file = texture.file_textures.first()?;
    let wrap = |mode| if mode == ufbx::WrapMode::Clamp { Wrap::Clamp } else { Wrap::Repeat };
    let m = &file.texture_to_uv;
    let layout = Texture {
        uv_set: uv_sets.iter().position(|&name| file.uv_set == name).unwrap_or(0),
        wrap: [file.wrap_u, file.wrap_v].map(wrap),
        ..Texture::new(0)
    };
    let columns =
        [[m.m00, m.m10], [m.m01, m.m11], [m.m03, m.m13]].map(|column| column.map(|value| value as f32));
    let source = source(file);
    (!source.name.is_empty()).then(|| Map { source, layout: layout.with_upward_transform(columns) })
}

fn source(file: &ufbx::Texture) -> Source<'_> {
    let name =
        if file.relative_filename.is_empty() { &file.absolute_filename } else { &file.relative_filename };
    Source { name: name.to_string(), embedded: &file.content, ..Default::default() }
}
