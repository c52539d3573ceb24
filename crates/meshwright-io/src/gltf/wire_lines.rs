//! The chosen edges as glTF lines, over the vertices that the triangles had.

use super::Document;
use super::accessor::{Elements, Usage};
use super::edit::Change;
use super::joined::Joined;
use super::json::{self, array_at};
use super::names::UNLIT;
use crate::Result;
use meshwright::Wireframe;
use serde_json::{Value, json};

const LINES: u32 = 1;

impl Document {
    /// Stores the lines of each primitive of `joined`. Returns their changes, and whether there is any line.
    pub(super) fn trace(&mut self, joined: &Joined, wireframe: &Wireframe) -> Result<(Vec<Change>, bool)> {
        let mut lines = wireframe.lines(&joined.mesh)?;
        let has_lines = lines.iter().any(|lines| !lines.is_empty());
        if !has_lines {
            // A mesh may not be empty, and nodes and animations rely on it. A line of no length draws nothing.
            lines[0].push([0, 0]);
        }
        let (mut lines, mut changes) = (lines.into_iter(), Vec::new());
        for (group, vertices) in &joined.groups {
            for lines in lines.by_ref().take(group.primitives.len()) {
                if lines.is_empty() {
                    changes.push(Change::Remove);
                    continue;
                }
                let indices = lines.as_flattened().iter().map(|index| index - vertices.start as u32);
                let indices = self.push_accessor(
                    json!({}),
                    Elements::from_indices(indices, vertices.len()),
                    Usage::Indices,
                );
                let members = json!({ "indices": indices, "mode": LINES });
                changes.push(Change::Replace { members, faces: Value::Null, shifts_uvs: false });
            }
        }
        Ok((changes, has_lines))
    }

    /// Gives the primitives at `places`, each a mesh's index and its own, one unlit material.
    pub(super) fn use_line_material(&mut self, places: &[[usize; 2]], color: [f32; 4]) {
        if places.is_empty() {
            return;
        }
        let material = json!({
            "name": "lines",
            "pbrMetallicRoughness": { "baseColorFactor": color, "metallicFactor": 0 },
            "alphaMode": if color[3] < 1.0 { "BLEND" } else { "OPAQUE" },
            "extensions": { UNLIT: {} },
        });
        let material = self.push("materials", material);
        self.use_extension(UNLIT);
        for &[mesh, number] in places {
            let primitive = &mut array_at(&mut self.json["meshes"][mesh], "primitives")[number];
            primitive["material"] = material.into();
            json::remove_nested(primitive, "extensions", "KHR_materials_variants");
        }
    }
}
