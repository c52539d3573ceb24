//! A material as people write it.

use super::source::Context;
use super::{Mistake, Table};
use crate::scene::{AlphaMode, Image, Material};
use schemars::JsonSchema;
use serde::Deserialize;
use std::path::PathBuf;

/// The surface of a generated mesh.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct MaterialOptions {
    /// A CSS colour, such as tomato, #ff6347 or rgb(255 99 71). It tints the texture.
    color: String,
    /// Opacity: 0 is clear and 1 is solid.
    #[schemars(range(min = 0, max = 1))]
    alpha: f32,
    /// A PNG or JPEG image to lay on the surface.
    texture: Option<String>,
    /// How like a metal it is.
    #[schemars(range(min = 0, max = 1))]
    metallic: f32,
    /// How dull it is: 0 is a mirror.
    #[schemars(range(min = 0, max = 1))]
    roughness: f32,
    /// Has the material draw back faces, with no extra vertices. By default only a flag's does.
    double_sided: Option<bool>,
    /// Shows the colour as it is, whatever the lights.
    unlit: bool,
}

impl Default for MaterialOptions {
    fn default() -> Self {
        let Material { metallic, roughness, unlit, .. } = Material::default();
        Self {
            color: "white".into(),
            alpha: 1.0,
            texture: None,
            metallic,
            roughness,
            double_sided: None,
            unlit,
        }
    }
}

/// The material of the mesh that is being built, and its texture. `double_sided` is the source's default.
pub(super) fn read(context: &Context<'_>, double_sided: bool) -> Result<(Material, Option<Image>), Mistake> {
    let plain = Material { name: context.name.into(), two_sided: double_sided, ..Material::default() };
    let Some(table) = context.material else { return Ok((plain, None)) };
    let options: MaterialOptions = table.read()?;
    let mut color = linear_color(table, "color", &options.color)?;
    color[3] *= options.alpha;
    let (image, has_transparency) = open_texture(table, options.texture.as_deref(), context)?.unzip();
    // A logo on a clear ground would otherwise show whatever colour its hidden texels hold.
    let see_through = color[3] < 1.0 || has_transparency == Some(true);
    let material = Material {
        color,
        metallic: options.metallic,
        roughness: options.roughness,
        alpha_mode: if see_through { AlphaMode::Blend } else { AlphaMode::Opaque },
        two_sided: options.double_sided.unwrap_or(double_sided),
        unlit: options.unlit,
        ..plain
    };
    Ok((material, image))
}

/// The CSS colour `text`, given as `key`, as linear RGBA.
pub(super) fn linear_color(table: &Table, key: &str, text: &str) -> Result<[f32; 4], Mistake> {
    match parse_color(text) {
        Some(color) => Ok(crate::color::from_srgb(color)),
        _ => Err(table
            .mistake(key, format!("`{key}` must be a colour such as tomato or #ff6347, not {text:?}"))
            .suggest(text, csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str()))),
    }
}

/// A CSS colour as sRGB and alpha, each from 0 to 1.
pub fn parse_color(text: &str) -> Option<[f32; 4]> {
    let color = csscolorparser::parse(text).ok()?.clamp().to_array();
    color.iter().all(|channel| channel.is_finite()).then_some(color)
}

/// The image at `path`, given as `texture`, and whether it has transparency.
pub(super) fn open_texture(
    table: &Table,
    path: Option<&str>,
    Context { files, shared, .. }: &Context<'_>,
) -> Result<Option<(Image, bool)>, Mistake> {
    let open = |path: PathBuf| shared.textures.get(path.clone(), || Image::open_in(&files.storage, &path));
    let image = path.map(|path| open(files.input(path)));
    image.transpose().map_err(|error| table.mistake("texture", error))
}
