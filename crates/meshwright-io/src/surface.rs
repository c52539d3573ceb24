//! Materials as artists' files describe them, with a file for each property, turned into the stock material,
//! which packs several properties into one PNG or JPEG image.

mod pixels;

use crate::color::unit;
use crate::input::Input;
use crate::scene::{AlphaMode, Image, Material, Scene, Texture};
use crate::{Error, Result};
use glam::{Affine2, Vec2};
use std::collections::HashMap;
use std::path::PathBuf;

/// Where an image is.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Source<'a> {
    /// The path as the model wrote it.
    pub name: String,
    /// Where that path starts, from the model's folder.
    pub folder: PathBuf,
    /// The file itself, if the model holds it.
    pub embedded: &'a [u8],
}

/// An image for one property.
#[derive(Clone)]
pub struct Map<'a> {
    pub source: Source<'a>,
    /// All but its `image` counts.
    pub layout: Texture,
}

/// A material without textures, and the maps that are to become them.
#[derive(Default)]
pub struct Surface<'a> {
    pub material: Material,
    /// Whether roughness was stated, rather than guessed from shininess.
    pub has_roughness: bool,
    pub color: Option<Map<'a>>,
    pub opacity: Option<Map<'a>>,
    pub emissive: Option<Map<'a>>,
    pub normal: Option<Map<'a>>,
    /// Heights or, as often, normals.
    pub bump: Option<Map<'a>>,
    pub occlusion: Option<Map<'a>>,
    pub roughness: Option<Map<'a>>,
    /// Whether the roughness map is white where the surface is smooth.
    pub is_glossiness: bool,
    pub metallic: Option<Map<'a>>,
    /// Maps that the stock material has no place for.
    pub others: Vec<Source<'a>>,
}

impl<'a> Surface<'a> {
    /// The maps that the stock material has a place for, in the order of their fields.
    pub fn maps(&self) -> [&Option<Map<'a>>; 8] {
        let Self { color, opacity, emissive, normal, bump, occlusion, roughness, metallic, .. } = self;
        [color, opacity, emissive, normal, bump, occlusion, roughness, metallic]
    }
}

/// How an image is made, from those read before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Blend {
    Cutout { color: Option<usize>, opacity: usize },
    MetallicRoughness { metallic: Option<usize>, roughness: Option<usize>, is_glossiness: bool },
}

/// A model's materials and images. Each file is read once, however many materials use it.
#[derive(Default)]
pub struct Palette {
    materials: Vec<Material>,
    images: Vec<Image>,
    read: HashMap<(String, PathBuf), Option<usize>>,
    blended: HashMap<Blend, Option<usize>>,
    alpha_modes: HashMap<usize, AlphaMode>,
}

impl Palette {
    /// Adds a material and returns its index. A map that cannot be used is a warning.
    pub fn add(&mut self, surface: Surface, input: &mut Input) -> usize {
        let [color, opacity, emissive, normal, bump, occlusion, roughness, metallic] =
            surface.maps().map(|map| map.as_ref().and_then(|map| self.texture(map, input)));
        let mut material = surface.material;
        let image = |texture: Option<Texture>| texture.map(|texture| texture.image);

        material.texture = color;
        if let Some(opacity) = opacity {
            if Some(opacity.image) != image(color) {
                let blend = Blend::Cutout { color: image(color), opacity: opacity.image };
                material.texture = self.blend(blend, color.unwrap_or(opacity), input).or(color);
            }
            if let Some(Texture { image, .. }) = material.texture {
                let mode = self.alpha_modes.entry(image);
                material.alpha_mode = *mode.or_insert_with(|| pixels::alpha_mode(&self.images[image]));
            }
        }
        material.metallic_roughness_texture = roughness.or(metallic).and_then(|layout| {
            let (metallic, roughness, is_glossiness) =
                (image(metallic), image(roughness), surface.is_glossiness);
            self.blend(Blend::MetallicRoughness { metallic, roughness, is_glossiness }, layout, input)
        });
        // In these formats a map replaces its number, where glTF multiplies the two.
        if material.metallic_roughness_texture.is_some() {
            material.roughness = roughness.map_or(material.roughness, |_| 1.0);
            material.metallic = metallic.map_or(material.metallic, |_| 1.0);
        }
        if surface.emissive.is_some() {
            let tint = if material.emissive == [0.0; 3] { [1.0; 3] } else { material.emissive };
            material.emissive = emissive.map_or([0.0; 3], |_| tint);
        }
        material.emissive_texture = emissive;
        material.occlusion_texture = occlusion;
        material.normal_texture =
            normal.or(bump.filter(|bump| pixels::holds_normals(&self.images[bump.image])));

        let unused_bump =
            surface.bump.filter(|_| bump.is_some() && image(material.normal_texture) != image(bump));
        for Source { name, .. } in surface.others.into_iter().chain(unused_bump.map(|map| map.source)) {
            input.warn(format!(
                "texture {name:?} is left out, as the stock material has no place for its kind"
            ));
        }
        material.color = material.color.map(unit);
        material.emissive = material.emissive.map(unit);
        [material.metallic, material.roughness] = [material.metallic, material.roughness].map(unit);
        if material.color[3] < 1.0 {
            material.alpha_mode = AlphaMode::Blend;
        }
        self.materials.push(material);
        self.materials.len() - 1
    }

    /// Gives `scene` the materials, the images that they use, and zeros for UV sets that they need and it lacks.
    pub fn finish(mut self, scene: &mut Scene) {
        let mut kept = HashMap::new();
        for texture in self.materials.iter_mut().flat_map(Material::textures_mut) {
            texture.image = *kept.entry(texture.image).or_insert_with(|| {
                scene.images.push(std::mem::take(&mut self.images[texture.image]));
                scene.images.len() - 1
            });
        }
        for part in scene.meshes.iter_mut().flat_map(|mesh| &mut mesh.parts) {
            let textures = part.materials.iter().flatten().flat_map(|&slot| self.materials[slot].textures());
            let needed = textures.map(|texture| texture.uv_set + 1).max().unwrap_or(0);
            if needed > part.mesh.uv_sets().len() {
                let mut parts = std::mem::take(&mut part.mesh).into_parts();
                let stand_in =
                    parts.uvs.first().cloned().unwrap_or_else(|| vec![[0.0; 2]; parts.positions.len()]);
                parts.uvs.resize(needed, stand_in);
                part.mesh = meshwright::Mesh::from_parts(parts).expect("the new sets fit the mesh");
            }
        }
        scene.materials = self.materials;
    }

    fn texture(&mut self, Map { source, layout }: &Map, input: &mut Input) -> Option<Texture> {
        let key = (source.name.clone(), source.folder.clone());
        if !self.read.contains_key(&key) {
            let image = self.keep(read(source, input), input);
            self.read.insert(key.clone(), image);
        }
        self.read[&key].map(|image| Texture { image, ..*layout })
    }

    fn blend(&mut self, blend: Blend, layout: Texture, input: &mut Input) -> Option<Texture> {
        if !self.blended.contains_key(&blend) {
            let at = |index: Option<usize>| index.map(|index| &self.images[index]);
            let made = match blend {
                Blend::Cutout { color, opacity } => pixels::cutout(at(color), &self.images[opacity]),
                Blend::MetallicRoughness { metallic, roughness, is_glossiness } => {
                    pixels::metallic_roughness(at(metallic), at(roughness), is_glossiness)
                }
            };
            let image = self.keep(made, input);
            self.blended.insert(blend, image);
        }
        self.blended[&blend].map(|image| Texture { image, ..layout })
    }

    fn keep(&mut self, image: Result<Image>, input: &mut Input) -> Option<usize> {
        let image = image.and_then(|image| input.budget.spend(image.bytes.len(), 1).map(|()| image));
        self.images.push(image.map_err(|error| input.warn(format!("a texture is not read: {error}"))).ok()?);
        Some(self.images.len() - 1)
    }
}

fn read(Source { name, folder, embedded }: &Source, input: &mut Input) -> Result<Image> {
    let bytes = if embedded.is_empty() { input.find(name, folder)?.1 } else { embedded.to_vec().into() };
    let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    pixels::portable(file_name, bytes).map_err(|error: Error| error.in_file(name))
}

impl Texture {
    /// With a UV transform that was written for V running up.
    pub(crate) fn with_upward_transform(self, columns: [[f32; 2]; 3]) -> Self {
        let flip = Affine2::from_cols(Vec2::X, Vec2::NEG_Y, Vec2::Y);
        let transform = flip * Affine2::from_cols_array_2d(&columns) * flip;
        if transform.is_finite() { Self { uv_transform: transform.to_cols_array_2d(), ..self } } else { self }
    }
}
