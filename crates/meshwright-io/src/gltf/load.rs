//! The bytes of a .glb or .gltf file, and of the files that it names, to a document.

use super::Document;
use super::json::{self, index, list, size};
use super::names::{DRACO, MESHOPT};
use super::save::{BINARY_CHUNK, GLB_MAGIC, JSON_CHUNK};
use crate::error::not_built;
use crate::input::{Input, decode};
use crate::scene::ImageFormat;
use crate::{Error, Result};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use bytes::Bytes;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

impl Document {
    pub fn load(bytes: &Bytes, input: &mut Input) -> Result<Self> {
        let (text, binary) =
            if bytes.starts_with(GLB_MAGIC) { split_glb(bytes)? } else { (&bytes[..], None) };
        let json: Value = serde_json::from_slice(&decode(text))
            .map_err(|error| Error::Invalid(format!("the JSON is broken or truncated: {error}")))?;
        match json["asset"]["version"].as_str() {
            Some(version) if version.starts_with('2') => {}
            Some(version) => return Err(Error::Unsupported(format!("glTF {version} is not read, only 2.0"))),
            None => return Err(Error::Invalid("not a glTF file: it has no `asset.version`".into())),
        }
        let mut document = Self::new(json);
        document.check_references()?;
        document.load_views(binary.map(|binary| bytes.slice_ref(binary)), input)?;
        #[cfg(feature = "draco")]
        document.decode_draco(&input.budget)?;
        if document.primitives().any(|primitive| !primitive["extensions"][DRACO].is_null()) {
            return Err(not_built("draco"));
        }
        for key in ["extensionsUsed", "extensionsRequired"] {
            if let Some(Value::Array(names)) = document.json.get_mut(key) {
                names.retain(|name| name != DRACO && !MESHOPT.iter().any(|meshopt| name == meshopt));
            }
        }
        document.load_images(input);
        Ok(document)
    }

    fn load_views(&mut self, mut binary: Option<Bytes>, input: &mut Input) -> Result<()> {
        let mut buffers = Vec::new();
        let is_compressed = list(&self.json["bufferViews"]).iter().any(|view| meshopt(view).is_some());
        for (number, buffer) in list(&self.json["buffers"]).iter().enumerate() {
            let is_absent = buffer["uri"].is_null() && binary.is_none();
            // Such a buffer stands for what meshopt data decodes to.
            if is_compressed && (is_absent || meshopt(buffer).is_some_and(|it| it["fallback"] == true)) {
                buffers.push(Bytes::new());
                continue;
            }
            let bytes = match buffer["uri"].as_str() {
                Some(uri) => fetch(uri, |name| input.data(name))?,
                None => binary.take().unwrap_or_default(),
            };
            let (held, promised) = (bytes.len(), size(buffer, "byteLength")?);
            if held < promised {
                let name = buffer["uri"].as_str().filter(|uri| !is_data(uri));
                let error = Error::Invalid(format!(
                    "buffer {number} is truncated: it has {held} of {promised} bytes"
                ));
                return Err(name.into_iter().fold(error, Error::in_file));
            }
            buffers.push(bytes);
        }
        for (number, view) in list(&self.json["bufferViews"]).iter().enumerate() {
            let stored = meshopt(view).unwrap_or(view);
            let (offset, length) = (size(stored, "byteOffset")?, size(stored, "byteLength")?);
            let bytes = index(&stored["buffer"])
                .and_then(|buffer| buffers.get(buffer))
                .and_then(|buffer| Some(buffer.slice_ref(buffer.get(offset..)?.get(..length)?)));
            let bytes = bytes
                .ok_or_else(|| Error::Invalid(format!("buffer view {number} does not fit in its buffer")))?;
            input.budget.spend(length, 1)?;
            let bytes = match meshopt(view) {
                None => bytes,
                #[cfg(feature = "meshopt")]
                Some(extension) => super::meshopt::decode(extension, &bytes, &input.budget)
                    .map(Bytes::from)
                    .map_err(|error| Error::Invalid(format!("buffer view {number}: {error}")))?,
                #[cfg(not(feature = "meshopt"))]
                Some(_) => return Err(not_built("meshopt")),
            };
            self.views.push(bytes);
        }
        for (path, name) in
            ["buffers/*", "bufferViews/*"].into_iter().flat_map(|path| MESHOPT.map(|name| (path, name)))
        {
            json::visit(&mut self.json, path, &mut |entry| json::remove_nested(entry, "extensions", name));
        }
        Ok(())
    }

    /// Moves each image into a view. One that cannot be read keeps its URI, as the geometry is still of use.
    fn load_images(&mut self, input: &mut Input) {
        for number in 0..list(&self.json["images"]).len() {
            let Some(uri) = self.json["images"][number]["uri"].as_str() else { continue };
            match fetch(uri, |name| input.image(name)).and_then(|bytes| Ok((ImageFormat::of(&bytes)?, bytes)))
            {
                Ok((format, bytes)) => {
                    let view = self.push_view(json!({}), bytes);
                    let image = &mut self.json["images"][number];
                    json::object(image).shift_remove("uri");
                    image["bufferView"] = view.into();
                    image["mimeType"] = format.mime_type.into();
                }
                Err(error) => input.warn(format!("image {number} is not read: {error}")),
            }
        }
    }
}

/// What the meshopt extension says about a buffer or a view.
fn meshopt(entry: &Value) -> Option<&Value> {
    MESHOPT.iter().find_map(|name| entry["extensions"].get(name))
}

/// The JSON chunk, and the binary one if there is one.
fn split_glb(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    let truncated = || Error::Invalid(format!("the GLB file is truncated after {} bytes", bytes.len()));
    let word = |bytes: &[u8], at: usize| {
        let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or_else(truncated)?;
        Ok::<_, Error>(u32::from_le_bytes(*word) as usize)
    };
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(Error::Unsupported(format!("GLB version {version} is not read, only 2")));
    }
    let mut rest = bytes.get(12..word(bytes, 8)?).ok_or_else(truncated)?;
    let (mut text, mut binary) = (None, None);
    while rest.len() >= 8 {
        let (data, after) = rest[8..].split_at_checked(word(rest, 0)?).ok_or_else(truncated)?;
        text = text.or((&rest[4..8] == JSON_CHUNK).then_some(data));
        binary = binary.or((&rest[4..8] == BINARY_CHUNK).then_some(data));
        rest = after;
    }
    Ok((text.ok_or_else(|| Error::Invalid("the GLB file has no JSON chunk".into()))?, binary))
}

fn is_data(uri: &str) -> bool {
    uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}

/// What a URI holds, or what `read` finds in the file that it names.
fn fetch(uri: &str, mut read: impl FnMut(&str) -> Result<Bytes>) -> Result<Bytes> {
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    if is_data(uri) {
        let data = uri.split_once(";base64,").and_then(|(_, data)| BASE64.decode(data).ok());
        return data.map(Bytes::from).ok_or_else(|| Error::Invalid("a data URI is not valid base64".into()));
    }
    // Many exporters write a name's own `%` as it is.
    let name = percent_decode_str(uri).decode_utf8_lossy();
    read(&name).or_else(|error| if name == uri { Err(error) } else { read(uri).map_err(|_| error) })
}
