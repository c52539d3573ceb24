//! glTF 2.0, kept as JSON values so that an edit changes only what it means to.

mod accessor;
#[cfg(feature = "draco")]
mod draco;
mod edit;
mod faces;
mod from_scene;
mod joined;
mod json;
mod load;
#[cfg(feature = "meshopt")]
mod meshopt;
mod names;
mod operation;
mod place;
mod primitives;
mod references;
mod save;
mod stage;
mod to_scene;
mod wire_channel;
mod wire_lines;
mod wire_material;
mod wire_split;
mod wire_style;
mod wireframe;

pub use wire_style::{WireLook, WireStyle};

use bytes::Bytes;
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::OnceLock;

/// A whole glTF asset. Every index in it is in range, and its nodes form a forest.
///
/// Buffers exist only in files: in memory each buffer view holds its bytes, and every image that could be read
/// is in a view. So data is dropped by dropping its view, and saving lays out what is left.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// Always an object.
    json: Value,
    /// The bytes of each entry of `bufferViews`.
    views: Vec<Bytes>,
    /// The numbers in unknown extensions, once they are needed. No edit adds such an extension.
    pinned: OnceLock<BTreeSet<usize>>,
}

impl Document {
    fn new(json: Value) -> Self {
        Self { json, views: Vec::new(), pinned: OnceLock::new() }
    }

    /// The entry of a top-level list that `reference` names, or null.
    fn entry(&self, list: &str, reference: &Value) -> &Value {
        &self.json[list][json::index(reference).unwrap_or(usize::MAX)]
    }

    /// Appends to a top-level list, and returns the new entry's index.
    fn push(&mut self, list: &str, entry: Value) -> usize {
        let entries = json::array_at(&mut self.json, list);
        entries.push(entry);
        entries.len() - 1
    }

    fn push_view(&mut self, view: Value, bytes: impl Into<Bytes>) -> usize {
        self.views.push(bytes.into());
        self.push("bufferViews", view)
    }

    fn use_extension(&mut self, name: &str) {
        if !json::list(&self.json["extensionsUsed"]).iter().any(|used| used == name) {
            self.push("extensionsUsed", name.into());
        }
    }
}
