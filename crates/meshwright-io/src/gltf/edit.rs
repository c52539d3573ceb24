//! Replacing the geometry of a document's surfaces, and nothing else.

use super::accessor::{Reader, Usage};
use super::json::{self, index, list, members};
use super::primitives::Group;
use super::wire_material::shift_uv_sets;
use super::{Document, faces};
use crate::Result;
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};

/// What becomes of a primitive.
pub enum Change {
    Leave,
    Remove,
    Replace { members: Value, faces: Value, shifts_uvs: bool },
}

impl Document {
    /// Has `store` put each mesh's new data in `edited`, a copy of this document, and say what becomes of each of
    /// its primitives. Returns the mesh and new index of each that was replaced.
    pub(super) fn change_meshes(
        &self,
        edited: &mut Self,
        mut store: impl FnMut(&mut Self, Vec<Group>) -> Result<Vec<(usize, Change)>>,
    ) -> Result<Vec<[usize; 2]>> {
        // Meshes that shared their data before, say to differ in material, share it afterwards.
        let (mut done, mut replaced) = (HashMap::new(), Vec::new());
        for mesh in 0..list(&self.json["meshes"]).len() {
            let key = self.geometry_key(mesh);
            if !done.contains_key(&key) {
                done.insert(key.clone(), store(edited, self.groups(mesh))?);
            }
            replaced
                .extend(edited.change_primitives(mesh, &done[&key]).into_iter().map(|number| [mesh, number]));
        }
        Ok(replaced)
    }

    /// Equal for meshes that get the same changes.
    fn geometry_key(&self, mesh: usize) -> String {
        let geometry = |primitive: &Value| {
            let members = ["attributes", "targets", "indices", "mode"].map(|key| &primitive[key]);
            json!([members, faces::sources(primitive), self.holds_labels(primitive, 0)])
        };
        Value::from_iter(list(&self.json["meshes"][mesh]["primitives"]).iter().map(geometry)).to_string()
    }

    /// Carries out `changes`, which are in order. Returns the new indices of the primitives that were replaced.
    fn change_primitives(&mut self, mesh: usize, changes: &[(usize, Change)]) -> Vec<usize> {
        let (mut replaced, mut removed) = (Vec::new(), Vec::new());
        for (number, change) in changes {
            match change {
                Change::Leave => {}
                Change::Remove => removed.push(*number),
                Change::Replace { members: new, faces, shifts_uvs } => {
                    let primitive = &mut self.json["meshes"][mesh]["primitives"][number];
                    json::object(primitive).shift_remove("mode");
                    json::object(primitive)
                        .extend(members(new).map(|(key, value)| (key.clone(), value.clone())));
                    faces::write(primitive, faces);
                    primitive
                        .get_mut("extensions")
                        .into_iter()
                        .filter(|_| *shifts_uvs)
                        .for_each(shift_uv_sets);
                    replaced.push(number - removed.len());
                }
            }
        }
        if !removed.is_empty() {
            json::remove_all(json::array_at(&mut self.json["meshes"][mesh], "primitives"), &removed);
        }
        replaced
    }

    /// Drops those of `candidates` that nothing uses now, and their bytes. Accessors that shared a view with
    /// them move to views of their own.
    pub(super) fn drop_accessors(&mut self, source: &Reader, candidates: &BTreeSet<usize>) -> Result<()> {
        let views_of = |accessor: &Value| {
            [accessor, &accessor["sparse"]["indices"], &accessor["sparse"]["values"]]
                .map(|place| index(&place["bufferView"]))
        };
        let accessors = list(&source.document.json["accessors"]);
        let dead = self.unused("accessors", candidates);
        let views: BTreeSet<_> = dead.iter().flat_map(|&dead| views_of(&accessors[dead])).flatten().collect();
        let mut usages = HashMap::new();
        for primitive in source.document.primitives() {
            let streams =
                list(&primitive["targets"]).iter().chain([&primitive["attributes"]]).flat_map(members);
            usages.extend(streams.map(|(_, reference)| (index(reference), Usage::Vertices)));
            usages.insert(index(&primitive["indices"]), Usage::Indices);
        }
        for (number, accessor) in accessors.iter().enumerate().filter(|(number, _)| !dead.contains(number)) {
            // Small matrices may have padded columns, which unpacking does not know.
            let is_movable = accessor["type"] != "MAT2" && accessor["type"] != "MAT3";
            if is_movable && views_of(accessor).iter().flatten().any(|view| views.contains(view)) {
                let usage = *usages.get(&Some(number)).unwrap_or(&Usage::Other);
                self.json["accessors"][number] =
                    self.store(accessor.clone(), source.elements(&number.into())?, usage);
            }
        }
        self.drop_unused("accessors", &dead);
        self.drop_unused("bufferViews", &views);
        Ok(())
    }
}
