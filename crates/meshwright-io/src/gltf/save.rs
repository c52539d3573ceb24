//! A document to the bytes of its files.

use super::Document;
use super::json::{self, index, list};
use crate::limits::{self, MAX_FILE_BYTES};
use crate::scene::ImageFormat;
use crate::{Outputs, Result};
use bytes::Bytes;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

pub const GLB_MAGIC: &[u8; 4] = b"glTF";
pub const JSON_CHUNK: &[u8; 4] = b"JSON";
pub const BINARY_CHUNK: &[u8; 4] = b"BIN\0";

impl Document {
    /// One file that holds everything.
    pub fn save_glb(mut self, path: &Path, outputs: &mut Outputs) -> Result<()> {
        let binary_length = self.lay_out_buffer();
        let mut text = self.json.to_string().into_bytes();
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
        let length = self.lay_out_buffer();
        if length > 0 {
            self.json["buffers"][0]["uri"] = uri(&outputs.add_beside(path, ".bin", self.buffer().collect()));
        }
        outputs.add(path, format!("{:#}\n", self.json).into_bytes());
        Ok(())
    }

    /// Places the views one after another in a single buffer, and returns its length.
    fn lay_out_buffer(&mut self) -> usize {
        let mut length = 0;
        for (view, bytes) in json::array_at(&mut self.json, "bufferViews").iter_mut().zip(&self.views) {
            let placed = [("buffer", 0), ("byteOffset", length), ("byteLength", bytes.len())];
            json::object(view).extend(placed.map(|(key, number)| (key.to_owned(), number.into())));
            length += bytes.len().next_multiple_of(4);
        }
        let buffers = json::array_at(&mut self.json, "buffers");
        buffers.resize(usize::from(length > 0), json!({}));
        for buffer in buffers {
            json::object(buffer).shift_remove("uri");
            buffer["byteLength"] = length.into();
        }
        json::object(&mut self.json).retain(|key, member| key == "extras" || *member != json!([]));
        length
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
