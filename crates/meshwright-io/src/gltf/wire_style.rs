//! How wires look, and the image that draws them.

use crate::color::to_srgb;
use crate::scene::Image;
use crate::{Engine, Error, Result};
use glam::{Vec4, Vec4Swizzles};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use meshwright::Wireframe;
use meshwright::shading::WireShading;

const TEXTURE_SIZE: u16 = 512;

/// What a wireframe does to a model's materials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "recipe", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "recipe", serde(rename_all = "kebab-case"), schemars(inline))]
pub enum WireLook {
    /// Any glTF viewer shows wires: the labels become UV set 0, and a stock material draws them.
    #[default]
    Wire,
    /// Materials and UV sets stay as they are, and the labels take a free set, for a shader to draw.
    Keep,
    /// The triangles are replaced by glTF lines, which keep their skin and morphs.
    Lines,
}

/// How wires look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WireStyle {
    /// How they are drawn. It decides which other fields may be set.
    pub look: WireLook,
    /// Linear RGBA, which multiplies a `texture`. Without it, generated lines have the shader's default
    /// colour, and your own texture keeps its colours.
    pub color: Option<[f32; 4]>,
    /// Linear RGBA between the generated lines. Without it, faces are clear.
    pub fill: Option<[f32; 4]>,
    /// A PNG or JPEG to use instead of the generated lines, laid out as they are.
    pub texture: Option<Image>,
    /// The UV set for the labels of [`WireLook::Keep`]. Without it, each surface's first free set.
    pub uv_set: Option<u8>,
    /// The engine to warn about, if it loses that set. Without it, every engine.
    pub engine: Option<Engine>,
}

/// A base colour and texture that draw wires.
pub(super) struct Paint {
    pub color: [f32; 4],
    pub image: Image,
    pub is_see_through: bool,
}

impl WireStyle {
    /// Refuses colours out of range, and fields that would have no effect.
    pub(crate) fn validate(&self) -> Result<()> {
        for (name, color) in [("color", self.color), ("fill", self.fill)] {
            if let Some(color) = color.filter(|color| !color.iter().all(|part| (0.0..=1.0).contains(part))) {
                return Err(Error::Invalid(format!("`{name}` {color:?} is not within 0 to 1")));
            }
        }
        let (is_wire, is_keep) = (self.look == WireLook::Wire, self.look == WireLook::Keep);
        let clashes = [
            (self.color.is_some() && is_keep, "`color` has no effect when `look` is keep"),
            (self.fill.is_some() && !is_wire, "`fill` needs `look` to be wire"),
            (self.texture.is_some() && !is_wire, "`texture` needs `look` to be wire"),
            (self.fill.is_some() && self.texture.is_some(), "`fill` has no effect on your own `texture`"),
            (self.uv_set.is_some() && !is_keep, "`uv_set` needs `look` to be keep"),
        ];
        let clash = clashes.into_iter().find(|(clashes, _)| *clashes);
        clash.map_or(Ok(()), |(_, problem)| Err(Error::Invalid(problem.into())))
    }

    pub(super) fn line_color(&self) -> [f32; 4] {
        self.color.unwrap_or(WireShading::default().color)
    }

    pub(super) fn paint(&self, wireframe: &Wireframe) -> Result<Paint> {
        if let Some(image) = &self.texture {
            let color = self.color.unwrap_or([1.0; 4]);
            let is_see_through = image.has_transparency()? || color[3] < 1.0;
            return Ok(Paint { color, image: image.clone(), is_see_through });
        }
        let line = self.line_color();
        Ok(match self.fill.filter(|fill| fill[3] > 0.0) {
            // White throughout, with the lines in alpha, so that smaller mipmaps fade without darkening.
            None => {
                let image = line_image(wireframe, |coverage| [255, 255, 255, coverage])?;
                Paint { color: line, image, is_see_through: true }
            }
            Some(fill) => {
                let image = line_image(wireframe, |coverage| over(line, coverage, fill))?;
                Paint { color: [1.0; 4], image, is_see_through: fill[3] < 1.0 }
            }
        })
    }
}

/// The sRGB texel of a line that partly covers a fill, which is not wholly clear.
fn over(line: [f32; 4], coverage: u8, fill: [f32; 4]) -> [u8; 4] {
    let [line, fill] = [line, fill].map(Vec4::from);
    let share = line.w * f32::from(coverage) / 255.0;
    let alpha = share + fill.w * (1.0 - share);
    let color = fill.xyz().lerp(line.xyz(), share / alpha);
    to_srgb(color.extend(alpha).into()).map(|part| (255.0 * part).round() as u8)
}

fn line_image(wireframe: &Wireframe, texel: impl Fn(u8) -> [u8; 4]) -> Result<Image> {
    let palette: Vec<_> = (0..=u8::MAX).map(texel).collect();
    let coverage = wireframe.line_coverage(TEXTURE_SIZE)?;
    let texels: Vec<_> = coverage.into_iter().map(|coverage| palette[usize::from(coverage)]).collect();
    let (mut bytes, side) = (Vec::new(), TEXTURE_SIZE.into());
    PngEncoder::new(&mut bytes)
        .write_image(texels.as_flattened(), side, side, ExtendedColorType::Rgba8)
        .expect("the size matches the texels, and memory takes any write");
    Ok(Image { name: String::new(), bytes: bytes.into() })
}
