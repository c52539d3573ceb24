//! A document to the bytes of its files.

use super::Document;
use super::json::{self, index, list, members};
use crate::limits::{self, MAX_FILE_BYTES};
use crate::scene::ImageFormat;
use crate::{Outputs, Result};
use bytes::Bytes;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

pub const GLB_MAGIC: &[u8; 4] = b"glTF";
pub const JSON_CHUNK: &[u8; 4] = b"JSON";
pub const BINARY_CHUNK: &[u8; 4] = b"BIN\0";

const ALWAYS_JSON: &str = "JSON values are always written to memory";

/// A document's JSON with the members of `layout` in place of its own. A copy could take hundreds of megabytes.
struct Text<'a> {
    json: &'a Value,
    layout: Value,
}

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own = members(self.json).map(|(key, member)| (key, self.layout.get(key).unwrap_or(member)));
        let added = members(&self.layout).filter(|(key, _)| self.json.get(key).is_none());
        serializer
            .collect_map(own.chain(added).filter(|(key, member)| *key == "extras" || **member != json!([])))
    }
}

impl Document {
    /// One file that holds everything.
    pub fn save_glb(&self, path: &Path, outputs: &mut Outputs) -> Result<()> {
        let (layout, binary_length) = self.lay_out_buffer();
        let mut text = serde_json::to_vec(&Text { json: &self.json, layout }).expect(ALWAYS_JSON);
        text.resize(text.len().next_multiple_of(4), b' ');
        let total = 20 + text.len() + if binary_length > 0 { 8 + binary_length } else { 0 };
        limits::check("bytes", total as u64, MAX_FILE_BYTES)?;
        let word = |number: usize| (number as u32).to_le_bytes();
        let mut head = [*GLB_MAGIC, word(2), word(total), word(text.len()), *JSON_CHUNK].concat();
        head.extend(text);
        if binary_length > 0 {
            head.extend([word(binary_length), *BINARY_CHUNK].as_flattened());
        }
        outputs.add_pieces(path, [head.into()].into_iter().chain(self.buffer()).collect());
        Ok(())
    }

    /// JSON text, with the buffer and the images beside it.
    pub fn save_gltf(mut self, path: &Path, outputs: &mut Outputs) -> Result<()> {
        let mut moved = BTreeSet::new();
        for number in 0..list(&self.json["images"]).len() {
            let image = &mut self.json["images"][number];
            let Some(view) = index(&image["bufferView"]) else { continue };
            // An image of unknown format, or one that repeats another, stays in the buffer.
            if let Ok(format) = ImageFormat::of(&self.views[view])
                && moved.insert(view)
            {
                let suffix = format!(".gltf.{number}.{}", format.extension);
                json::object(image).shift_remove("bufferView");
                image["uri"] = uri(&outputs.add_beside(path, &suffix, vec![self.views[view].clone()]));
            }
        }
        self.drop_unused("bufferViews", &moved);
        let (mut layout, length) = self.lay_out_buffer();
        if length > 0 {
            layout["buffers"][0]["uri"] = uri(&outputs.add_beside(path, ".bin", self.buffer().collect()));
        }
        let mut text = serde_json::to_vec_pretty(&Text { json: &self.json, layout }).expect(ALWAYS_JSON);
        text.push(b'\n');
        outputs.add(path, text);
        Ok(())
    }

    /// The `bufferViews` and `buffers` that place the views one after another in a single buffer, and its length.
    fn lay_out_buffer(&self) -> (Value, usize) {
        let (mut views, mut length) = (list(&self.json["bufferViews"]).to_vec(), 0);
        for (view, bytes) in views.iter_mut().zip(&self.views) {
            let placed = [("buffer", 0), ("byteOffset", length), ("byteLength", bytes.len())];
            json::object(view).extend(placed.map(|(key, number)| (key.to_owned(), number.into())));
            length += bytes.len().next_multiple_of(4);
        }
        let mut buffer = self.json["buffers"][0].clone();
        json::object(&mut buffer).shift_remove("uri");
        buffer["byteLength"] = length.into();
        let buffers = Vec::from_iter((length > 0).then_some(buffer));
        (Value::from_iter([("bufferViews", views), ("buffers", buffers)]), length)
    }

    /// The buffer's bytes: each view, and its padding.
    fn buffer(&self) -> impl Iterator<Item = Bytes> {
        let padding = |view: &[u8]| Some(view.len().wrapping_neg() % 4).filter(|&length| length > 0);
        self.views.iter().flat_map(move |view| {
            [view.clone()].into_iter().chain(padding(view).map(|length| vec![0; length].into()))
        })
    }
}

fn uri(file_name: &str) -> Value {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(file_name, ESCAPED).to_string().into()
}
