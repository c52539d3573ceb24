//! Telling image files apart, and checking those that users hand us.

use super::Image;
use crate::limits::{self, MAX_IMAGE_TEXELS};
use crate::storage::Storage;
use crate::{Error, Result};
use image::{DynamicImage, ImageFormat as Encoding, ImageReader};
use std::io::Cursor;
use std::path::Path;

/// A kind of image file that models carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ImageFormat {
    pub extension: &'static str,
    pub mime_type: &'static str,
}

impl ImageFormat {
    /// By content, since names lie.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"\xABKTX 20\xBB") {
            return Ok(Self { extension: "ktx2", mime_type: "image/ktx2" });
        }
        use Encoding::{Avif, Dds, Jpeg, Png, WebP};
        match image::guess_format(bytes) {
            Ok(format @ (Png | Jpeg | WebP | Avif | Dds)) => {
                Ok(Self { extension: format.extensions_str()[0], mime_type: format.to_mime_type() })
            }
            _ => Err(Error::Invalid("not an image in a known format".into())),
        }
    }
}

impl Image {
    /// Reads a PNG or JPEG file, and checks that it decodes.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_in(&Storage::default(), path.as_ref()).map(|(image, _)| image)
    }

    /// With whether it [has transparency](Self::has_transparency).
    pub(crate) fn open_in(storage: &Storage, path: &Path) -> Result<(Self, bool)> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let image = storage.read(path).map(|bytes| Self { name, bytes });
        image
            .and_then(|image| image.has_transparency().map(|it| (image, it)))
            .map_err(|error| error.in_file(path))
    }

    /// Whether any pixel of a PNG or JPEG is less than opaque. Decodes the image.
    pub(crate) fn has_transparency(&self) -> Result<bool> {
        let decoded = self.decode()?;
        Ok(decoded.color().has_alpha() && decoded.into_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX))
    }

    /// The pixels of a PNG or JPEG.
    pub(crate) fn decode(&self) -> Result<DynamicImage> {
        match image::guess_format(&self.bytes) {
            Ok(format @ (Encoding::Png | Encoding::Jpeg)) => decode(&self.bytes, format),
            _ => Err(Error::Unsupported("a texture must be a PNG or JPEG image".into())),
        }
    }
}

/// A few bytes can claim any size, so the header is checked first.
pub(crate) fn decode(bytes: &[u8], format: Encoding) -> Result<DynamicImage> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(undecodable)?;
    limits::check("texels", u64::from(width) * u64::from(height), MAX_IMAGE_TEXELS)?;
    let (mut reader, mut room) = (reader(), image::Limits::default());
    room.max_alloc = Some(MAX_IMAGE_TEXELS * size_of::<[u16; 4]>() as u64);
    reader.limits(room);
    reader.decode().map_err(undecodable)
}

pub(crate) fn undecodable(error: image::ImageError) -> Error {
    Error::Invalid(format!("the image does not decode: {error}"))
}
