//! Telling image files apart, and checking those that users hand us.

use super::Image;
use crate::storage::Storage;
use crate::{Error, Result};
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
        use image::ImageFormat::{Avif, Dds, Jpeg, Png, WebP};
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
        Self::open_in(&Storage::Disk, path.as_ref())
    }

    pub(crate) fn open_in(storage: &Storage, path: &Path) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let image = storage.read(path).map(|bytes| Self { name, bytes });
        image.and_then(|image| image.has_transparency().map(|_| image)).map_err(|error| error.in_file(path))
    }

    /// Whether any pixel of a PNG or JPEG is less than opaque. Decodes the image.
    pub fn has_transparency(&self) -> Result<bool> {
        if !matches!(ImageFormat::of(&self.bytes), Ok(ImageFormat { extension: "png" | "jpg", .. })) {
            return Err(Error::Unsupported("a texture must be a PNG or JPEG image".into()));
        }
        let decoded = image::load_from_memory(&self.bytes)
            .map_err(|error| Error::Invalid(format!("the image does not decode: {error}")))?;
        Ok(decoded.color().has_alpha() && decoded.into_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX))
    }
}
