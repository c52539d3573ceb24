//! What a scene can hold of a glTF document.

use super::Document;
use super::accessor::Reader;
use super::json::{get_or, index, indices, list, members, name, size};
use super::names::{INSTANCING, INTERPOLATIONS, PROPERTIES, TEXTURE_TRANSFORM, UNLIT, VISIBILITY, WRAPS};
use super::primitives::{Group, is_surface};
use crate::limits::{self, MAX_INSTANCES};
use crate::scene::{AlphaMode, Animation, Channel, Image, Interpolation, Material, Node, Part, Placement};
use crate::scene::{Property, Scene, SceneMesh, Skin, Texture};
use crate::{Error, Result};
use glam::{Mat3, Mat4, Quat, Vec2, Vec3};
use meshwright::mesh::{Influences, MorphTarget};
use meshwright::{Mesh, MeshParts};
use serde_json::Value;
use std::collections::BTreeSet;

impl Document {
    pub fn to_scene(&self) -> Result<Scene> {
        let reader = Reader::new(self);
        let instances = |node: &Value| {
            let columns = members(&node["extensions"][INSTANCING]["attributes"]);
            columns.filter_map(|(_, column)| index(&reader.describe(column)["count"])).max().unwrap_or(0)
                as u64
        };
        let instances = list(&self.json["nodes"]).iter().map(instances).fold(0, u64::saturating_add);
        limits::check("instances", instances, MAX_INSTANCES)?;
        let meshes =
            (0..list(&self.json["meshes"]).len()).map(|mesh| reader.mesh(mesh)).collect::<Result<_>>()?;
        let mut used_images = Vec::new();
        let materials =
            self.read_each("materials", |material| reader.material(material, &mut used_images))?;
        let mut nodes = self.read_each("nodes", |node| reader.node(node))?;
        Ok(Scene {
            roots: self.roots(&mut nodes)?,
            nodes,
            meshes,
            materials,
            images: used_images.into_iter().map(|image| reader.image(image)).collect::<Result<_>>()?,
            skins: self.read_each("skins", |skin| reader.skin(skin))?,
            animations: self.read_each("animations", |animation| reader.animation(animation))?,
        })
    }

    /// What [`to_scene`](Self::to_scene) has no place for.
    pub fn beyond_scene(&self) -> Vec<&'static str> {
        let has_layers =
            |material: &Value| members(&material["extensions"]).any(|(extension, _)| extension != UNLIT);
        let has_strengths = |material: &Value| {
            let strengths = [&material["normalTexture"]["scale"], &material["occlusionTexture"]["strength"]];
            strengths.iter().any(|strength| strength.as_f64().is_some_and(|strength| strength != 1.0))
        };
        let is_unusable = |texture: &Value| self.entry("images", &texture["source"])["bufferView"].is_null();
        let kinds = [
            ("points and lines", !self.primitives().all(is_surface)),
            ("custom attributes", self.attribute_names().iter().any(|name| name.starts_with('_'))),
            ("material extensions", list(&self.json["materials"]).iter().any(has_layers)),
            (
                "textures that are missing, or only in KTX2 or WebP",
                list(&self.json["textures"]).iter().any(is_unusable),
            ),
            (
                "the strengths of normal and occlusion maps",
                list(&self.json["materials"]).iter().any(has_strengths),
            ),
            ("scenes other than the default one", list(&self.json["scenes"]).len() > 1),
        ];
        crate::error::present(kinds)
    }

    /// The name of every vertex attribute that some primitive has, sorted.
    pub fn attribute_names(&self) -> Vec<String> {
        let names = self.primitives().flat_map(|primitive| members(&primitive["attributes"]));
        names.map(|(name, _)| name).collect::<BTreeSet<_>>().into_iter().cloned().collect()
    }

    /// Bits in the widest stored index.
    pub fn index_bits(&self) -> Option<usize> {
        let reader = Reader::new(self);
        let components = self.primitives().filter_map(|primitive| reader.component(&primitive["indices"]));
        components.map(|component| 8 * component.size()).max()
    }

    fn read_each<T>(&self, kind: &str, mut read: impl FnMut(&Value) -> Result<T>) -> Result<Vec<T>> {
        let entries = list(&self.json[kind]).iter().enumerate();
        entries
            .map(|(at, entry)| read(entry).map_err(|error| Error::Invalid(format!("{kind}[{at}]: {error}"))))
            .collect()
    }

    /// The default scene's nodes or, in a file without scenes, every tree.
    ///
    /// Some exporters list nodes that have a parent. If the parent is shown, such a node is shown once, under
    /// it. If not, the node is cut loose, as viewers do.
    fn roots(&self, nodes: &mut [Node]) -> Result<Vec<usize>> {
        let Some(scene) = self.json["scenes"].get(size(&self.json, "scene")?) else {
            return self.parentless_nodes();
        };
        let mut roots = indices(&scene["nodes"]);
        let listed: BTreeSet<_> = roots.iter().copied().collect();
        let mut pending = self.parentless_nodes()?;
        let mut outermost = BTreeSet::new();
        while let Some(node) = pending.pop() {
            if listed.contains(&node) {
                outermost.insert(node);
            } else {
                pending.extend(&nodes[node].children);
                nodes[node].children.retain(|child| !listed.contains(child));
            }
        }
        roots.retain(|node| outermost.remove(node));
        Ok(roots)
    }
}

/// `PREFIX_0`, `PREFIX_1` and so on, for as long as they exist.
fn sets<'a>(attributes: &'a Value, prefix: &'a str) -> impl Iterator<Item = &'a Value> {
    (0..).map_while(move |set| attributes.get(format!("{prefix}_{set}")))
}

impl Reader<'_> {
    fn mesh(&self, number: usize) -> Result<SceneMesh> {
        let (entry, groups) = (&self.document.json["meshes"][number], self.document.groups(number));
        if groups.iter().any(|group| group.targets().len() != groups[0].targets().len()) {
            return Err(Error::Invalid(format!(
                "the primitives of mesh {number} differ in their number of morph targets"
            )));
        }
        let part =
            |group| self.part(group, &entry["extras"]["targetNames"]).map_err(|error| group.locate(error));
        Ok(SceneMesh { name: name(entry), parts: groups.iter().map(part).collect::<Result<_>>()? })
    }

    pub(super) fn part(&self, group: &Group, target_names: &Value) -> Result<Part> {
        let attributes = group.attributes();
        let influences = |(joints, weights)| {
            let pairs = self.vectors::<4>(joints)?.into_iter().zip(self.vectors(weights)?);
            Ok(pairs
                .map(|(joints, weights)| Influences { joints: joints.map(|joint| joint as u16), weights })
                .collect())
        };
        let target = |(number, target): (usize, &Value)| {
            Ok(MorphTarget {
                name: target_names[number].as_str().unwrap_or_default().to_owned(),
                positions: self.vectors(&target["POSITION"])?,
                normals: self.vectors(&target["NORMAL"])?,
                tangents: self.vectors(&target["TANGENT"])?,
            })
        };
        let surface = self.surface(group)?;
        let mesh = Mesh::from_parts(MeshParts {
            normals: self.vectors(&attributes["NORMAL"])?,
            tangents: self.vectors(&attributes["TANGENT"])?,
            uvs: sets(attributes, "TEXCOORD").map(|set| self.vectors(set)).collect::<Result<_>>()?,
            colors: sets(attributes, "COLOR").map(|set| self.colors(set)).collect::<Result<_>>()?,
            skin: sets(attributes, "JOINTS")
                .zip(sets(attributes, "WEIGHTS"))
                .map(influences)
                .collect::<Result<_>>()?,
            morph_targets: group.targets().iter().enumerate().map(target).collect::<Result<_>>()?,
            ..surface
        })?;
        let materials = group.primitives.iter().map(|(_, primitive)| index(&primitive["material"])).collect();
        Ok(Part { mesh, materials })
    }

    /// RGBA, from an accessor of RGB or RGBA.
    pub(super) fn colors(&self, reference: &Value) -> Result<Vec<[f32; 4]>> {
        if self.describe(reference)["type"] == "VEC3" {
            return Ok(self.vectors(reference)?.into_iter().map(|[r, g, b]| [r, g, b, 1.0]).collect());
        }
        self.vectors(reference)
    }

    /// `used_images` lists the document's images that the scene takes, in the scene's order.
    fn material(&self, material: &Value, used_images: &mut Vec<usize>) -> Result<Material> {
        let surface = &material["pbrMetallicRoughness"];
        Ok(Material {
            name: name(material),
            color: get_or(surface, "baseColorFactor", [1.0; 4])?,
            texture: self.texture(&surface["baseColorTexture"], used_images)?,
            emissive: get_or(material, "emissiveFactor", [0.0; 3])?,
            emissive_texture: self.texture(&material["emissiveTexture"], used_images)?,
            normal_texture: self.texture(&material["normalTexture"], used_images)?,
            occlusion_texture: self.texture(&material["occlusionTexture"], used_images)?,
            metallic_roughness_texture: self.texture(&surface["metallicRoughnessTexture"], used_images)?,
            metallic: get_or(surface, "metallicFactor", 1.0)?,
            roughness: get_or(surface, "roughnessFactor", 1.0)?,
            alpha_mode: match material["alphaMode"].as_str() {
                Some("MASK") => AlphaMode::Mask(get_or(material, "alphaCutoff", 0.5)?),
                Some("BLEND") => AlphaMode::Blend,
                _ => AlphaMode::Opaque,
            },
            two_sided: get_or(material, "doubleSided", false)?,
            unlit: !material["extensions"][UNLIT].is_null(),
        })
    }

    fn texture(&self, info: &Value, used_images: &mut Vec<usize>) -> Result<Option<Texture>> {
        let texture = self.document.entry("textures", &info["index"]);
        let is_loaded = !self.document.entry("images", &texture["source"])["bufferView"].is_null();
        let Some(source) = index(&texture["source"]).filter(|_| is_loaded) else { return Ok(None) };
        let image = used_images.iter().position(|&used| used == source).unwrap_or_else(|| {
            used_images.push(source);
            used_images.len() - 1
        });
        let sampler = self.document.entry("samplers", &texture["sampler"]);
        let transform = &info["extensions"][TEXTURE_TRANSFORM];
        let along = Vec2::from_angle(0.0 - get_or(transform, "rotation", 0.0)?);
        let [scale_u, scale_v] = get_or(transform, "scale", [1.0_f32; 2])?;
        Ok(Some(Texture {
            image,
            uv_set: index(&transform["texCoord"]).map_or_else(|| size(info, "texCoord"), Ok)?,
            wrap: ["wrapS", "wrapT"].map(|axis| WRAPS.find_or_default(&sampler[axis])),
            uv_transform: [
                (along * scale_u).into(),
                (along.perp() * scale_v).into(),
                get_or(transform, "offset", [0.0; 2])?,
            ],
        }))
    }

    fn image(&self, number: usize) -> Result<Image> {
        let image = &self.document.json["images"][number];
        let bytes = &self.document.views[size(image, "bufferView")?];
        self.budget.spend(bytes.len(), 1)?;
        Ok(Image { name: name(image), bytes: bytes.clone() })
    }

    fn node(&self, node: &Value) -> Result<Node> {
        let weighted =
            if node["weights"].is_null() { self.document.entry("meshes", &node["mesh"]) } else { node };
        self.budget.spend(list(&weighted["weights"]).len(), size_of::<f32>())?;
        Ok(Node {
            name: name(node),
            placement: placement(node)?,
            children: indices(&node["children"]),
            mesh: index(&node["mesh"]),
            skin: index(&node["skin"]),
            morph_weights: get_or(weighted, "weights", Vec::new())?,
            instances: self.instances(&node["extensions"][INSTANCING]["attributes"])?,
            camera: self.document.camera_of(node),
            light: self.document.light_of(node),
            is_hidden: node["extensions"][VISIBILITY]["visible"] == false,
        })
    }

    fn instances(&self, attributes: &Value) -> Result<Vec<Placement>> {
        let translations = self.vectors(&attributes["TRANSLATION"])?;
        let rotations = self.vectors(&attributes["ROTATION"])?;
        let scales = self.vectors(&attributes["SCALE"])?;
        let rest = Placement::default();
        let instance = |at: usize| Placement {
            translation: *translations.get(at).unwrap_or(&rest.translation),
            rotation: *rotations.get(at).unwrap_or(&rest.rotation),
            scale: *scales.get(at).unwrap_or(&rest.scale),
        };
        Ok((0..translations.len().max(rotations.len()).max(scales.len())).map(instance).collect())
    }

    fn skin(&self, skin: &Value) -> Result<Skin> {
        let joints = indices(&skin["joints"]);
        let matrices = self.vectors(&skin["inverseBindMatrices"])?;
        let matrix = |joint: usize| {
            matrices.get(joint).map_or(Mat4::IDENTITY, Mat4::from_cols_array).to_cols_array_2d()
        };
        Ok(Skin { inverse_binds: (0..joints.len()).map(matrix).collect(), joints })
    }

    fn animation(&self, animation: &Value) -> Result<Animation> {
        let mut channels = Vec::new();
        for channel in list(&animation["channels"]) {
            let target = &channel["target"];
            // Extensions animate other things, such as materials.
            let Some((node, property)) = index(&target["node"]).zip(PROPERTIES.find(&target["path"])) else {
                continue;
            };
            let sampler = animation["samplers"].get(size(channel, "sampler")?);
            let sampler = sampler
                .ok_or_else(|| Error::Invalid(format!("there is no sampler {}", channel["sampler"])))?;
            let interpolation = INTERPOLATIONS.find_or_default(&sampler["interpolation"]);
            let times = self.vectors::<1>(&sampler["input"])?.into_flattened();
            let values = self.floats(&sampler["output"])?.0;
            let entries = times.len() * if interpolation == Interpolation::Cubic { 3 } else { 1 };
            let width = match property {
                Property::Translation | Property::Scale => 3,
                Property::Rotation => 4,
                Property::MorphWeights => values.len() / entries.max(1),
            };
            if values.is_empty() || values.len() != entries * width || !times.is_sorted() {
                return Err(Error::Invalid(format!(
                    "the keys for node {node} do not rise, or do not match their values"
                )));
            }
            channels.push(Channel { node, property, interpolation, times, values });
        }
        Ok(Animation { name: name(animation), channels })
    }
}

fn placement(node: &Value) -> Result<Placement> {
    let rest = Placement::default();
    let placement = match get_or(node, "matrix", None)? {
        Some(columns) => decompose(Mat4::from_cols_array(&columns)),
        None => Placement {
            translation: get_or(node, "translation", rest.translation)?,
            rotation: get_or(node, "rotation", rest.rotation)?,
            scale: get_or(node, "scale", rest.scale)?,
        },
    };
    let mut numbers = placement.translation.iter().chain(&placement.rotation).chain(&placement.scale);
    if !numbers.all(|number| number.is_finite()) {
        return Err(Error::Invalid("its transform is not finite".into()));
    }
    Ok(placement)
}

/// glTF forbids shear, but allows an axis to be scaled to nothing, where glam's decomposition gives NaN.
fn decompose(matrix: Mat4) -> Placement {
    let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|axis| axis.truncate());
    let x = axes[0].try_normalize().or(axes[1].cross(axes[2]).try_normalize());
    let x = x.unwrap_or_else(|| (axes[1] + axes[2]).normalize_or(Vec3::Z).any_orthonormal_vector());
    let y = axes[1].reject_from_normalized(x).try_normalize().or(axes[2].cross(x).try_normalize());
    let y = y.unwrap_or_else(|| x.any_orthonormal_vector());
    let turn = Mat3::from_cols(x, y, x.cross(y));
    Placement {
        translation: matrix.w_axis.truncate().into(),
        rotation: Quat::from_mat3(&turn).into(),
        scale: [0, 1, 2].map(|axis| axes[axis].dot(turn.col(axis))),
    }
}
