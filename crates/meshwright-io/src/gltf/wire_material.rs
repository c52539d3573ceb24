//! Stock materials that draw wires from the labels in UV set 0.

use super::Document;
use super::json::{self, at, index, list, members};
use super::names::{TEXTURE_TRANSFORM, UNLIT};
use super::primitives::is_surface;
use super::wire_style::Paint;
use crate::scene::{Image, Wrap};
use crate::{Result, Warning};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// The name of the image of lines, by which a second edit knows a material as ours.
const WIRES: &str = "Meshwright wires";

/// Moves every texture reference under `value` up by one UV set.
pub(super) fn shift_uv_sets(value: &mut Value) {
    let next = |set: &Value| json!(index(set).unwrap_or(0).saturating_add(1));
    value.as_array_mut().into_iter().flatten().for_each(shift_uv_sets);
    for (key, member) in value.as_object_mut().into_iter().flatten().filter(|(key, _)| *key != "extras") {
        if key.to_ascii_lowercase().contains("texture") && member["index"].is_number() {
            member["texCoord"] = next(&member["texCoord"]);
            json::visit(member, &format!("extensions/{TEXTURE_TRANSFORM}/texCoord"), &mut |set| {
                *set = next(set)
            });
        } else {
            shift_uv_sets(member);
        }
    }
}

impl Document {
    /// Gives every labelled primitive a wire material, in the slot of its own. Points and lines have no labels,
    /// so they move to a copy of a material that they shared with a surface.
    pub(super) fn use_wire_materials(&mut self, paint: &Paint, warnings: &mut Vec<Warning>) -> Result<()> {
        let labelled: Vec<_> = self
            .primitives()
            .map(|primitive| is_surface(primitive) && self.holds_labels(primitive, 0))
            .collect();
        if !labelled.contains(&true) {
            return Ok(());
        }
        let mut materials = std::mem::take(json::array_at(&mut self.json, "materials"));
        let (mut wired, mut in_place_of_default) = (BTreeSet::new(), None);
        self.visit_primitives(&labelled, true, |primitive| {
            if primitive["material"].is_null() {
                primitive["material"] = json!(*in_place_of_default.get_or_insert_with(|| {
                    materials.push(json!({ "name": "wire" }));
                    materials.len() - 1
                }));
            }
            visit_materials(primitive, |material| wired.extend(index(material)));
        });
        let mut copies = BTreeMap::new();
        self.visit_primitives(&labelled, false, |primitive| {
            visit_materials(primitive, |material| {
                if let Some(shared) = index(material).filter(|shared| wired.contains(shared)) {
                    *material = json!(*copies.entry(shared).or_insert_with(|| {
                        materials.push(materials[shared].clone());
                        materials.len() - 1
                    }));
                }
            });
        });
        let texture = self.store_wire_texture(&paint.image)?;
        if self.drop_base_texture_animations(&wired) {
            warnings.push(Warning(
                "animations of the base colour textures that wires replace are left out".into(),
            ));
        }
        for slot in wired {
            if !self.is_wire_material(&materials[slot]) {
                shift_uv_sets(&mut materials[slot]);
            }
            make_wire(&mut materials[slot], texture, paint);
            if !materials[slot]["extensions"][UNLIT].is_null() {
                self.use_extension(UNLIT);
            }
        }
        self.json["materials"] = materials.into();
        Ok(())
    }

    /// Removes the channels that point into the base colour texture of one of `materials`, and says if any did.
    fn drop_base_texture_animations(&mut self, materials: &BTreeSet<usize>) -> bool {
        let animated_material = |channel: &Value| {
            let pointer = channel["target"]["extensions"]["KHR_animation_pointer"]["pointer"].as_str()?;
            let (material, _) = pointer.split_once("/pbrMetallicRoughness/baseColorTexture/")?;
            material.strip_prefix("/materials/")?.parse().ok()
        };
        let mut any = false;
        json::array_at(&mut self.json, "animations").retain_mut(|animation| {
            let channels = json::array_at(animation, "channels");
            let before = channels.len();
            channels
                .retain(|channel| animated_material(channel).is_none_or(|slot| !materials.contains(&slot)));
            any |= channels.len() < before;
            !channels.is_empty()
        });
        any
    }

    /// Visits the primitives whose entry in `flags` is `wanted`.
    fn visit_primitives(&mut self, flags: &[bool], wanted: bool, mut action: impl FnMut(&mut Value)) {
        let meshes = json::array_at(&mut self.json, "meshes").iter_mut();
        let primitives = meshes.filter_map(|mesh| mesh.get_mut("primitives")?.as_array_mut()).flatten();
        primitives
            .zip(flags)
            .filter(|(_, flag)| **flag == wanted)
            .for_each(|(primitive, _)| action(primitive));
    }

    /// Whether an earlier edit gave a material the lines as its base colour.
    pub(super) fn is_wire_material(&self, material: &Value) -> bool {
        self.is_wire_texture(
            self.entry("textures", &material["pbrMetallicRoughness"]["baseColorTexture"]["index"]),
        )
    }

    fn is_wire_texture(&self, texture: &Value) -> bool {
        self.entry("images", &texture["source"])["name"] == WIRES
    }

    /// Adds the texture, or replaces the image of the one that an earlier edit added.
    fn store_wire_texture(&mut self, image: &Image) -> Result<usize> {
        let mut entry = self.store_image(image)?;
        entry["name"] = WIRES.into();
        let textures = list(&self.json["textures"]);
        let earlier = textures.iter().position(|texture| self.is_wire_texture(texture));
        if let Some((texture, source)) = earlier.and_then(|at| Some((at, index(&textures[at]["source"])?))) {
            let replaced = std::mem::replace(&mut self.json["images"][source], entry);
            self.drop_unused("bufferViews", &index(&replaced["bufferView"]).into_iter().collect());
            return Ok(texture);
        }
        let (source, sampler) = (self.push("images", entry), self.push_sampler([Wrap::Clamp; 2]));
        Ok(self.push("textures", json!({ "source": source, "sampler": sampler })))
    }
}

fn visit_materials(primitive: &mut Value, mut action: impl FnMut(&mut Value)) {
    json::visit(primitive, "material", &mut action);
    json::visit(primitive, "extensions/KHR_materials_variants/mappings/*/material", &mut action);
}

fn make_wire(material: &mut Value, texture: usize, paint: &Paint) {
    let surface = at(material, "pbrMetallicRoughness");
    *at(surface, "baseColorTexture") = json!({ "index": texture });
    surface["baseColorFactor"] = json!(paint.color);
    surface["metallicFactor"] = json!(0);
    // Blending, unlike a cutoff, keeps thin lines in small mipmaps.
    json::object(material).shift_remove("alphaCutoff");
    material["alphaMode"] = json!(if paint.is_see_through { "BLEND" } else { "OPAQUE" });
    material["doubleSided"] = json!(true);

    // These two would be drawn instead of the base colour.
    let extensions = at(material, "extensions");
    json::visit(extensions, "KHR_materials_pbrSpecularGlossiness", &mut |glossy| {
        *at(glossy, "diffuseTexture") = json!({ "index": texture });
        glossy["diffuseFactor"] = json!(paint.color);
        glossy["specularFactor"] = json!([0, 0, 0]);
    });
    json::visit(extensions, "KHR_materials_transmission/transmissionFactor", &mut |factor| {
        *factor = json!(0)
    });
    // glTF forbids mixing the unlit model with the extensions of the lit one.
    if !members(extensions).any(|(name, _)| name.starts_with("KHR_materials_")) {
        *at(extensions, UNLIT) = json!({});
    }
}
