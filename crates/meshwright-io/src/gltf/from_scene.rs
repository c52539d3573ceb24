//! A scene as a glTF document.

use super::accessor::{Component, Elements, Usage};
use super::names::{
    INSTANCING, INTERPOLATIONS, LIGHTS, PROPERTIES, TEXTURE_TRANSFORM, UNLIT, VISIBILITY, WRAPS,
};
use super::{Document, faces, json};
use crate::scene::{AlphaMode, Animation, Image, ImageFormat, Material, Node, Part, Placement, Property};
use crate::scene::{Scene, Texture};
use crate::{Error, Result};
use glam::Vec2;
use meshwright::mesh::Attribute;
use meshwright::{Convention, Mesh};
use serde_json::{Map, Value, json};

/// Where a mesh of the scene went. glTF cannot hold one without triangles, so those have none.
#[derive(Clone, Copy)]
struct WrittenMesh {
    index: usize,
    morph_targets: usize,
}

impl Document {
    pub fn from_scene(scene: &Scene) -> Result<Self> {
        let mut document = Self::new(json!({
            "asset": { "version": "2.0", "generator": concat!("Meshwright ", env!("CARGO_PKG_VERSION")) },
            "scene": 0,
            "scenes": [{ "nodes": scene.roots }],
        }));
        for image in &scene.images {
            let entry = document.store_image(image)?;
            document.push("images", entry);
        }
        scene.materials.iter().for_each(|material| document.push_material(material));
        let mut meshes = Vec::new();
        for mesh in &scene.meshes {
            let mut primitives = Vec::new();
            let parts = || mesh.parts.iter().filter(|part| !part.mesh.is_empty());
            for part in parts() {
                check_uv_sets(part, &scene.materials)?;
                document.push_part(part, &mut primitives)?;
            }
            meshes.push(parts().next().map(|part| {
                let names: Vec<_> = part.mesh.morph_targets().iter().map(|target| &target.name).collect();
                let extras =
                    names.iter().any(|name| !name.is_empty()).then(|| json!({ "targetNames": names }));
                let entry = json!({ "name": mesh.name, "primitives": primitives, "extras": extras });
                WrittenMesh { index: document.push("meshes", entry), morph_targets: names.len() }
            }));
        }
        let mesh_of = |node: &Node| node.mesh.and_then(|mesh| *meshes.get(mesh)?);
        scene.nodes.iter().for_each(|node| document.push_node(node, mesh_of(node)));
        for skin in &scene.skins {
            let matrices = skin.inverse_binds.as_flattened().as_flattened();
            let matrices = (!matrices.is_empty()).then(|| document.push_floats(matrices, 16));
            document.push("skins", json!({ "joints": skin.joints, "inverseBindMatrices": matrices }));
        }
        for animation in &scene.animations {
            let morphs =
                |node: usize| scene.nodes.get(node).and_then(mesh_of).is_some_and(|m| m.morph_targets > 0);
            document.push_animation(animation, morphs);
        }
        json::prune(&mut document.json);
        document.check_references()?;
        Ok(document)
    }

    /// Puts an image in a view, and returns its entry for `images`.
    pub(super) fn store_image(&mut self, image: &Image) -> Result<Value> {
        let mime_type = ImageFormat::of(&image.bytes)?.mime_type;
        let view = self.push_view(json!({}), image.bytes.clone());
        Ok(json!({ "name": image.name, "mimeType": mime_type, "bufferView": view }))
    }

    /// Adds a sampler that filters between mipmaps.
    pub(super) fn push_sampler(&mut self, wrap: [crate::scene::Wrap; 2]) -> usize {
        const LINEAR: u32 = 9729;
        const LINEAR_MIPMAP_LINEAR: u32 = 9987;
        let [s, t] = wrap.map(|wrap| WRAPS.name(wrap));
        self.push(
            "samplers",
            json!({ "magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR, "wrapS": s, "wrapT": t }),
        )
    }

    fn push_floats(&mut self, values: &[f32], width: usize) -> usize {
        self.push_accessor(json!({}), Elements::from_floats(values, width), Usage::Other)
    }

    fn push_texture(&mut self, texture: &Texture) -> Value {
        let sampler = self.push_sampler(texture.wrap);
        let index = self.push("textures", json!({ "source": texture.image, "sampler": sampler }));
        let mut info = json!({ "index": index, "texCoord": texture.uv_set });
        if texture.uv_transform != Texture::new(0).uv_transform {
            let [u, v, offset] = texture.uv_transform.map(Vec2::from);
            let along = u.normalize_or(Vec2::X);
            self.use_extension(TEXTURE_TRANSFORM);
            info["extensions"][TEXTURE_TRANSFORM] = json!({
                "offset": offset.to_array(),
                "rotation": -along.to_angle(),
                "scale": [u.length(), along.perp_dot(v)],
            });
        }
        info
    }

    fn push_material(&mut self, material: &Material) {
        let Material {
            name,
            color,
            texture,
            emissive,
            emissive_texture,
            normal_texture,
            occlusion_texture,
            metallic_roughness_texture,
            metallic,
            roughness,
            alpha_mode,
            two_sided,
            unlit,
        } = material;
        let mut info = |texture: &Option<Texture>| texture.map(|texture| self.push_texture(&texture));
        let (alpha_mode, cutoff) = match alpha_mode {
            AlphaMode::Opaque => ("OPAQUE", None),
            AlphaMode::Mask(cutoff) => ("MASK", Some(cutoff)),
            AlphaMode::Blend => ("BLEND", None),
        };
        let mut entry = json!({
            "name": name,
            "pbrMetallicRoughness": {
                "baseColorFactor": color,
                "baseColorTexture": info(texture),
                "metallicFactor": metallic,
                "roughnessFactor": roughness,
                "metallicRoughnessTexture": info(metallic_roughness_texture),
            },
            "normalTexture": info(normal_texture),
            "occlusionTexture": info(occlusion_texture),
            "emissiveTexture": info(emissive_texture),
            "emissiveFactor": emissive,
            "alphaMode": alpha_mode,
            "alphaCutoff": cutoff,
            "doubleSided": two_sided,
        });
        if *unlit {
            self.use_extension(UNLIT);
            entry["extensions"][UNLIT] = json!({});
        }
        self.push("materials", entry);
    }

    /// Adds the streams that the mesh has, and returns their accessors by name.
    fn push_streams(
        &mut self,
        mesh: &Mesh,
        streams: impl IntoIterator<Item = (impl Into<String>, Attribute)>,
    ) -> Result<Map<String, Value>> {
        let mut accessors = Map::new();
        for (name, attribute) in streams.into_iter().filter(|(_, attribute)| mesh.has(*attribute)) {
            let mut bytes = vec![0; mesh.vertex_count() * attribute.size()];
            mesh.pack_vertices(&[attribute], Convention::NATIVE, &mut bytes)?;
            let (component, width) = match attribute {
                Attribute::Joints(_) => (Component::U16, 4),
                _ => (Component::F32, attribute.size() / size_of::<f32>()),
            };
            let name = name.into();
            let like = if name == "POSITION" { json!({ "min": [] }) } else { json!({}) };
            let elements = Elements { component, width, bytes: bytes.into() };
            accessors.insert(name, self.push_accessor(like, elements, Usage::Vertices).into());
        }
        Ok(accessors)
    }

    /// Adds a primitive for each submesh that has triangles. They share their vertices.
    fn push_part(&mut self, Part { mesh, materials }: &Part, primitives: &mut Vec<Value>) -> Result<()> {
        use Attribute::*;
        let sets = |name: &'static str, count: usize, attribute: fn(usize) -> Attribute| {
            (0..count).map(move |set| (format!("{name}_{set}"), attribute(set)))
        };
        let sets = sets("TEXCOORD", mesh.uv_sets().len(), Uv)
            .chain(sets("COLOR", mesh.color_sets().len(), Color))
            .chain(sets("JOINTS", mesh.skin_sets().len(), Joints))
            .chain(sets("WEIGHTS", mesh.skin_sets().len(), Weights));
        let mut attributes =
            self.push_streams(mesh, [("POSITION", Position), ("NORMAL", Normal), ("TANGENT", Tangent)])?;
        attributes.extend(self.push_streams(mesh, sets)?);
        let mut targets = Vec::new();
        for at in 0..mesh.morph_targets().len() {
            let streams =
                [("POSITION", MorphPosition(at)), ("NORMAL", MorphNormal(at)), ("TANGENT", MorphTangent(at))];
            let mut target = self
                .push_streams(mesh, streams.into_iter().filter(|(name, _)| attributes.contains_key(*name)))?;
            if target.is_empty() {
                // A target may not be empty; an accessor without a view is all zeros.
                let (float, count, zero) = (Component::F32 as u32, mesh.vertex_count(), [0; 3]);
                let zeros = json!({
                    "type": "VEC3", "componentType": float, "count": count, "min": zero, "max": zero,
                });
                target.insert("POSITION".into(), self.push("accessors", zeros).into());
            }
            targets.push(target);
        }

        for (slot, range) in mesh.submeshes().enumerate().filter(|(_, range)| !range.is_empty()) {
            let indices = mesh.triangles()[range.clone()].as_flattened().iter().copied();
            let indices = Elements::from_indices(indices, mesh.vertex_count());
            let indices = self.push_accessor(json!({}), indices, Usage::Indices);
            let material = materials.get(slot);
            let mut primitive = json!({
                "attributes": attributes, "indices": indices, "material": material, "targets": targets,
            });
            let edges = mesh.authored_edges().get(range.clone()).unwrap_or(&[]);
            faces::write(&mut primitive, &faces::record(&mesh.triangles()[range], edges));
            primitives.push(primitive);
        }
        Ok(())
    }

    fn push_node(&mut self, node: &Node, mesh: Option<WrittenMesh>) {
        let Node {
            name,
            placement,
            children,
            mesh: _,
            skin,
            morph_weights,
            instances,
            camera,
            light,
            is_hidden,
        } = node;
        let rest = Placement::default();
        let mut entry = node_entry(name, placement, children);
        entry["camera"] = camera.map(|camera| self.push_camera(camera)).into();
        if let Some(light) = *light {
            entry["extensions"][LIGHTS]["light"] = self.push_light(light).into();
        }
        if *is_hidden {
            self.use_extension(VISIBILITY);
            entry["extensions"][VISIBILITY]["visible"] = false.into();
        }
        if let Some(mesh) = mesh {
            entry["mesh"] = mesh.index.into();
            entry["skin"] = json!(skin);
            if !morph_weights.is_empty() {
                entry["weights"] = morph_weights
                    .iter()
                    .copied()
                    .chain(std::iter::repeat(0.0))
                    .take(mesh.morph_targets)
                    .collect();
            }
            if !instances.is_empty() {
                let mut column = |field: fn(&Placement) -> &[f32]| {
                    self.push_floats(
                        &instances.iter().flat_map(field).copied().collect::<Vec<_>>(),
                        field(&rest).len(),
                    )
                };
                entry["extensions"][INSTANCING]["attributes"] = json!({
                    "TRANSLATION": column(|instance| &instance.translation),
                    "ROTATION": column(|instance| &instance.rotation),
                    "SCALE": column(|instance| &instance.scale),
                });
                self.use_extension(INSTANCING);
            }
        }
        self.push("nodes", entry);
    }

    fn push_animation(&mut self, animation: &Animation, morphs: impl Fn(usize) -> bool) {
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        for channel in animation.channels.iter().filter(|channel| !channel.times.is_empty()) {
            let width = match channel.property {
                Property::MorphWeights if !morphs(channel.node) => continue,
                Property::MorphWeights => 1,
                Property::Translation | Property::Scale => 3,
                Property::Rotation => 4,
            };
            let target = json!({ "node": channel.node, "path": PROPERTIES.name(channel.property) });
            channels.push(json!({ "sampler": samplers.len(), "target": target }));
            let times = Elements::from_floats(&channel.times, 1);
            samplers.push(json!({
                "input": self.push_accessor(json!({ "min": [] }), times, Usage::Other),
                "output": self.push_floats(&channel.values, width),
                "interpolation": INTERPOLATIONS.name(channel.interpolation),
            }));
        }
        if !channels.is_empty() {
            self.push(
                "animations",
                json!({ "name": animation.name, "channels": channels, "samplers": samplers }),
            );
        }
    }
}

/// It has nulls for what is at its default.
pub(super) fn node_entry(name: &str, placement: &Placement, children: &[usize]) -> Value {
    let rest = Placement::default();
    json!({
        "name": name,
        "children": children,
        "translation": (placement.translation != rest.translation).then_some(placement.translation),
        "rotation": (placement.rotation != rest.rotation).then_some(placement.rotation),
        "scale": (placement.scale != rest.scale).then_some(placement.scale),
    })
}

fn check_uv_sets(part: &Part, materials: &[Material]) -> Result<()> {
    let mut textures =
        part.materials.iter().filter_map(|&slot| materials.get(slot?)).flat_map(Material::textures);
    match textures.find(|texture| !part.mesh.has(Attribute::Uv(texture.uv_set))) {
        Some(texture) => {
            Err(Error::Invalid(format!("a texture needs UV set {}, which its mesh lacks", texture.uv_set)))
        }
        None => Ok(()),
    }
}
