//! Materials, made ready to draw, and the lights that show them.

use super::report::check_limit;
use super::texture::{Mipmaps, checker};
use super::world::World;
use super::{PreviewOptions, Result, Warning};
use crate::limits::MAX_TEXELS;
use glam::{Vec3, Vec4};
use image::{ImageReader, ImageResult};
use meshwright_io::limits::MAX_IMAGE_TEXELS;
use meshwright_io::scene::{AlphaMode, Material, Scene, Texture};
use std::collections::btree_map::{BTreeMap, Entry};
use std::io::Cursor;
use std::sync::Arc;

/// Unit directions in view space. The key light rakes from the upper right, so that slopes and folds read.
const KEY: Vec3 = Vec3::new(0.62, 0.48, 0.621);
const FILL: Vec3 = Vec3::new(-0.55, 0.15, 0.822);

pub struct Surface {
    pub material: Material,
    pub texture: Option<(Texture, Arc<Mipmaps>)>,
    pub emissive_texture: Option<(Texture, Arc<Mipmaps>)>,
    pub uses_vertex_colors: bool,
}

/// The surface of each material in use.
pub struct Surfaces {
    fronts: BTreeMap<Option<usize>, Surface>,
    /// What replaces every back face, if anything does.
    backs: Option<Surface>,
    pub show_edges: bool,
}

impl Surfaces {
    pub fn new(
        scene: &Scene,
        world: &World,
        options: &PreviewOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let checker = options.show_uvs.then(|| Arc::new(Mipmaps::new(checker(), AlphaMode::Opaque)));
        let mut images = Images { scene, decoded: Vec::new(), texels: 0 };
        let mut fronts = BTreeMap::new();
        let mut warn = |warning| warnings.extend((!warnings.contains(&warning)).then_some(warning));
        for draw in &world.draws {
            if let Entry::Vacant(entry) = fronts.entry(draw.material) {
                let material = draw.material.map(|index| scene.materials[index].clone()).unwrap_or_default();
                let surface = match &checker {
                    Some(checker) => Surface {
                        texture: Some((Texture::new(0), Arc::clone(checker))),
                        ..Surface::plain(Material { two_sided: material.two_sided, ..Default::default() })
                    },
                    None => {
                        let alpha_mode = match material.alpha_mode {
                            AlphaMode::Mask(cutoff) => {
                                AlphaMode::Mask(cutoff / material.color[3].max(f32::MIN_POSITIVE))
                            }
                            other => other,
                        };
                        let texture = images.decode(material.texture, alpha_mode, &mut warn)?;
                        let emissive_texture =
                            images.decode(material.emissive_texture, AlphaMode::Opaque, &mut warn)?;
                        Surface { material, texture, emissive_texture, uses_vertex_colors: true }
                    }
                };
                entry.insert(surface);
            }
            if let Some((texture, _)) = &fronts[&draw.material].texture
                && texture.uv_set >= draw.mesh.uv_sets().len()
            {
                warn(Warning::MissingUvs(texture.uv_set));
            }
        }
        let magenta =
            Material { color: [0.7, 0.0, 0.4, 1.0], emissive: [0.3, 0.0, 0.15], ..Default::default() };
        let backs = options.show_back_faces.then(|| Surface::plain(magenta));
        Ok(Self { fronts, backs, show_edges: options.show_edges })
    }

    /// What a material's triangles look like from the front and from behind. `None` is culled.
    pub fn sides(&self, material: Option<usize>) -> (&Surface, Option<&Surface>) {
        let front = &self.fronts[&material];
        (front, self.backs.as_ref().or(front.material.two_sided.then_some(front)))
    }
}

impl Surface {
    fn plain(material: Material) -> Self {
        Self { material, texture: None, emissive_texture: None, uses_vertex_colors: false }
    }

    /// For a unit normal in view space: what multiplies the base colour, and what is added to it. `glow` is
    /// the emissive texture's colour there.
    pub fn light(&self, normal: Vec3, glow: Vec3) -> (Vec4, Vec4) {
        let Material { unlit, metallic, roughness, emissive, .. } = self.material;
        if unlit {
            return (Vec4::ONE, Vec4::ZERO);
        }
        // It wraps a little past the horizon, as a large lamp does, so that no fold has a hard rim.
        let key = ((normal.dot(KEY) + 0.5) / 1.5).max(0.0).powi(2);
        let sky = Vec3::new(0.075, 0.07, 0.07).lerp(Vec3::new(0.17, 0.19, 0.23), 0.5 + 0.5 * normal.y);
        let diffuse =
            sky + Vec3::new(0.84, 0.81, 0.76) * key + Vec3::new(0.16, 0.17, 0.19) * normal.dot(FILL).max(0.0);
        // The GGX lobe, kept broad. Metals keep most of their diffuse light, having no surroundings to mirror.
        let width = roughness.clamp(0.3, 1.0).powi(4);
        let cosine = normal.dot((KEY + Vec3::Z).normalize()).max(0.0);
        let highlight = 0.25 * key * width / (cosine * cosine * (width - 1.0) + 1.0).powi(2);
        let tinted = diffuse * (1.0 - 0.2 * metallic) + highlight * metallic;
        (tinted.extend(1.0), (Vec3::from(emissive) * glow + 0.04 * highlight * (1.0 - metallic)).extend(0.0))
    }

    /// Dark on a bright solid, and pale on anything else.
    pub fn edge_color(&self) -> Vec4 {
        let Material { color, alpha_mode, .. } = self.material;
        let is_bright = Vec4::from(color).dot(Vec4::new(0.21, 0.72, 0.07, 0.0)) > 0.1;
        if is_bright && alpha_mode == AlphaMode::Opaque {
            Vec4::new(0.004, 0.008, 0.02, 1.0)
        } else {
            Vec4::new(0.8, 0.85, 0.9, 1.0)
        }
    }
}

/// Decodes each image once for each way that its alpha is used.
struct Images<'a> {
    scene: &'a Scene,
    decoded: Vec<((usize, AlphaMode), Arc<Mipmaps>)>,
    texels: u64,
}

impl Images<'_> {
    fn decode(
        &mut self,
        texture: Option<Texture>,
        alpha_mode: AlphaMode,
        warn: &mut impl FnMut(Warning),
    ) -> Result<Option<(Texture, Arc<Mipmaps>)>> {
        let Some(texture) = texture else { return Ok(None) };
        let key = (texture.image, alpha_mode);
        if let Some((_, mipmaps)) = self.decoded.iter().find(|(other, _)| *other == key) {
            return Ok(Some((texture, Arc::clone(mipmaps))));
        }
        let bytes = &self.scene.images[texture.image].bytes;
        if let Ok((width, height)) = reader(bytes).and_then(ImageReader::into_dimensions) {
            let texels = u64::from(width) * u64::from(height);
            self.texels += texels;
            check_limit("texels in one texture", texels, MAX_IMAGE_TEXELS)?;
            check_limit("texels over all textures", self.texels, MAX_TEXELS)?;
        }
        match reader(bytes).and_then(ImageReader::decode) {
            Ok(image) => {
                let mipmaps = Arc::new(Mipmaps::new(image.into_rgba8(), alpha_mode));
                self.decoded.push((key, Arc::clone(&mipmaps)));
                Ok(Some((texture, mipmaps)))
            }
            Err(error) => {
                warn(Warning::UnreadableImage { image: texture.image, cause: error.to_string() });
                Ok(None)
            }
        }
    }
}

fn reader(bytes: &[u8]) -> ImageResult<ImageReader<Cursor<&[u8]>>> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut room = image::Limits::default();
    room.max_alloc = Some(MAX_IMAGE_TEXELS * size_of::<[u16; 4]>() as u64);
    reader.limits(room);
    Ok(reader)
}
