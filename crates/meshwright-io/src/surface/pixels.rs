//! Converting and combining the images of a material.

use crate::scene::image::{self as files, undecodable};
use crate::scene::{AlphaMode, Image};
use crate::{Error, Result};
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use std::io::Cursor;
use std::path::Path;

/// A PNG or JPEG file as it is, and any other that can be decoded as a PNG.
pub fn portable(file_name: &str, bytes: bytes::Bytes) -> Result<Image> {
    let name = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    // TGA has no signature, and its header can look like an icon's.
    let by_name = ImageFormat::from_path(file_name).ok().filter(|&format| format == ImageFormat::Tga);
    match image::guess_format(&bytes).ok().filter(|&format| format != ImageFormat::Ico).or(by_name) {
        Some(ImageFormat::Png | ImageFormat::Jpeg) => Ok(Image { name, bytes }),
        Some(format @ (ImageFormat::Tga | ImageFormat::Bmp | ImageFormat::Tiff)) => {
            let decoded = files::decode(&bytes, format)?;
            encode(
                name,
                if decoded.has_alpha() { decoded.into_rgba8().into() } else { decoded.into_rgb8().into() },
            )
        }
        _ => Err(Error::Unsupported("not a PNG, JPEG, TGA, BMP or TIFF image".into())),
    }
}

/// `color`, or white, with the alpha of `opacity` or, if that has none to speak of, its brightness.
pub fn cutout(color: Option<&Image>, opacity: &Image) -> Result<Image> {
    let [colors, mask] = at_one_size([color, Some(opacity)])?;
    let channel = if mask.pixels().any(|pixel| pixel[3] < u8::MAX) { 3 } else { 1 };
    let mut merged = colors;
    merged.pixels_mut().zip(mask.pixels()).for_each(|(pixel, mask)| pixel[3] = mask[channel]);
    encode(color.unwrap_or(opacity).name.clone(), merged.into())
}

/// Roughness in green and metalness in blue. Each comes from that channel of its map, which suits both grey maps
/// and ones that are packed already.
pub fn metallic_roughness(
    metallic: Option<&Image>,
    roughness: Option<&Image>,
    is_glossiness: bool,
) -> Result<Image> {
    let [metal, rough] = at_one_size([metallic, roughness])?;
    let inverse = if is_glossiness && roughness.is_some() { u8::MAX } else { 0 };
    let pixel = |x, y| Rgb([u8::MAX, rough[(x, y)][1] ^ inverse, metal[(x, y)][2]]);
    let name = roughness.or(metallic).map(|image| image.name.clone()).unwrap_or_default();
    encode(name, RgbImage::from_fn(metal.width(), metal.height(), pixel).into())
}

/// A mask where alpha is all or nothing but for soft edges, as for leaves, which then need no sorting.
pub fn alpha_mode(image: &Image) -> AlphaMode {
    let Ok(decoded) = decode(image) else { return AlphaMode::Opaque };
    let count =
        |range: std::ops::Range<u8>| decoded.pixels().filter(|pixel| range.contains(&pixel[3])).count();
    match (count(0..16), count(16..240)) {
        (0, 0) => AlphaMode::Opaque,
        (clear, partial) if partial * 8 <= clear => AlphaMode::Mask(0.5),
        _ => AlphaMode::Blend,
    }
}

/// Whether a bump map is the blue of tangent-space normals, and not the grey of heights.
pub fn holds_normals(image: &Image) -> bool {
    let blueness =
        |pixel: &image::Rgba<u8>| 2 * i64::from(pixel[2]) - i64::from(pixel[0]) - i64::from(pixel[1]);
    decode(image).is_ok_and(|decoded| decoded.pixels().map(|pixel| blueness(pixel) - 64).sum::<i64>() > 0)
}

/// Both images at the size of the larger. A missing one is white.
fn at_one_size(images: [Option<&Image>; 2]) -> Result<[RgbaImage; 2]> {
    let [first, second] = images.map(|image| image.map(decode).transpose());
    let decoded = [first?, second?];
    let sizes = decoded.iter().flatten().map(RgbaImage::dimensions);
    let (width, height) =
        sizes.max_by_key(|&(width, height)| u64::from(width) * u64::from(height)).unwrap_or((1, 1));
    Ok(decoded.map(|image| match image {
        Some(image) if image.dimensions() == (width, height) => image,
        Some(image) => image::imageops::resize(&image, width, height, FilterType::Triangle),
        None => RgbaImage::from_pixel(width, height, [u8::MAX; 4].into()),
    }))
}

fn decode(image: &Image) -> Result<RgbaImage> {
    image.decode().map(DynamicImage::into_rgba8).map_err(|error| error.in_file(&image.name))
}

fn encode(name: String, pixels: DynamicImage) -> Result<Image> {
    let mut bytes = Vec::new();
    pixels.write_to(Cursor::new(&mut bytes), ImageFormat::Png).map_err(undecodable)?;
    Ok(Image { name, bytes: bytes.into() })
}
