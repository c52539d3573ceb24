//! Where a document holds indices: checking them, and renumbering them when entries are dropped.

use super::Document;
use super::json::{self, index, list, members, remove_all};
use crate::{Error, Result};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Each top-level list, and the paths that index it.
const REFERENCES: &[(&str, &[&str])] = &[
    (
        "accessors",
        &[
            "meshes/*/primitives/*/attributes/*",
            "meshes/*/primitives/*/indices",
            "meshes/*/primitives/*/targets/*/*",
            "skins/*/inverseBindMatrices",
            "animations/*/samplers/*/input",
            "animations/*/samplers/*/output",
            "nodes/*/extensions/EXT_mesh_gpu_instancing/attributes/*",
        ],
    ),
    ("bufferViews", &["accessors/*/bufferView", "accessors/*/sparse/*/bufferView", "images/*/bufferView"]),
    ("cameras", &["nodes/*/camera"]),
    ("images", &["textures/*/source"]),
    (
        "materials",
        &[
            "meshes/*/primitives/*/material",
            "meshes/*/primitives/*/extensions/KHR_materials_variants/mappings/*/material",
        ],
    ),
    ("meshes", &["nodes/*/mesh"]),
    (
        "nodes",
        &[
            "scenes/*/nodes/*",
            "nodes/*/children/*",
            "skins/*/joints/*",
            "animations/*/channels/*/target/node",
        ],
    ),
    ("samplers", &["textures/*/sampler"]),
    ("scenes", &["scene"]),
    ("skins", &["nodes/*/skin"]),
    (
        "textures",
        &[
            "materials/*/pbrMetallicRoughness/baseColorTexture/index",
            "materials/*/pbrMetallicRoughness/metallicRoughnessTexture/index",
            "materials/*/normalTexture/index",
            "materials/*/occlusionTexture/index",
            "materials/*/emissiveTexture/index",
        ],
    ),
];

/// The starts of the names of extensions that hold no index of an accessor or view but those listed above.
const UNDERSTOOD: [&str; 9] = [
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_lights_punctual",
    "KHR_animation_pointer",
    "KHR_node_visibility",
    "KHR_xmp",
    "EXT_mesh_gpu_instancing",
    "FB_ngon_encoding",
];

pub fn is_understood(extension: &str) -> bool {
    UNDERSTOOD.iter().any(|start| extension.starts_with(start))
}

/// Collects the whole numbers under extensions that we do not understand.
fn possible_indices(value: &Value, in_unknown: bool, found: &mut BTreeSet<usize>) {
    found.extend(index(value).filter(|_| in_unknown));
    list(value).iter().for_each(|entry| possible_indices(entry, in_unknown, found));
    for (key, member) in members(value) {
        if key == "extensions" && !in_unknown {
            members(member).for_each(|(name, body)| possible_indices(body, !is_understood(name), found));
        } else if key != "extras" {
            possible_indices(member, in_unknown, found);
        }
    }
}

impl Document {
    fn visit_references(&mut self, target: &str, mut action: impl FnMut(&str, &mut Value)) {
        for path in REFERENCES.iter().filter(|(name, _)| *name == target).flat_map(|(_, paths)| *paths) {
            json::visit(&mut self.json, path, &mut |reference| action(path, reference));
        }
    }

    /// The entries of the list `target` that something refers to.
    pub(super) fn referenced(&mut self, target: &str) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        self.visit_references(target, |_, reference| found.extend(index(reference)));
        found
    }

    /// Checks that every index is in range, and that the nodes form a forest.
    pub(super) fn check_references(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        for (target, _) in REFERENCES {
            let count = list(&self.json[target]).len();
            self.visit_references(target, |path, reference| {
                if outcome.is_ok() && index(reference).is_none_or(|index| index >= count) {
                    outcome = Err(Error::Invalid(format!(
                        "{path} is {reference}, not an index into the {count} {target}"
                    )));
                }
            });
        }
        outcome.and_then(|()| self.parentless_nodes()).map(drop)
    }

    pub(super) fn parentless_nodes(&self) -> Result<Vec<usize>> {
        let children: Vec<_> =
            list(&self.json["nodes"]).iter().map(|node| json::indices(&node["children"])).collect();
        let mut unreached = vec![false; children.len()];
        for &child in children.iter().flatten() {
            if std::mem::replace(&mut unreached[child], true) {
                return Err(Error::Invalid(format!("node {child} has two parents, or is its own ancestor")));
            }
        }
        let roots: Vec<_> = (0..children.len()).filter(|&node| !unreached[node]).collect();
        let mut pending = roots.clone();
        while let Some(node) = pending.pop() {
            unreached[node] = false;
            pending.extend(&children[node]);
        }
        match unreached.iter().position(|&unreached| unreached) {
            Some(node) => Err(Error::Invalid(format!("node {node} hangs from a cycle of nodes"))),
            None => Ok(roots),
        }
    }

    /// Numbers that an unknown extension holds, any of which may be an index.
    fn pinned(&self) -> &BTreeSet<usize> {
        self.pinned.get_or_init(|| {
            let mut pinned = BTreeSet::new();
            possible_indices(&self.json, false, &mut pinned);
            pinned
        })
    }

    /// Those of `candidates`, in the list `target`, that nothing can be referring to.
    pub(super) fn unused(&mut self, target: &str, candidates: &BTreeSet<usize>) -> BTreeSet<usize> {
        &(candidates - &self.referenced(target)) - self.pinned()
    }

    /// Drops those of `candidates`, in `accessors` or `bufferViews`, that nothing refers to any more.
    ///
    /// An entry that an unknown extension might name keeps its data and its index. To that end, dropped
    /// entries before it leave a tiny placeholder.
    pub(super) fn drop_unused(&mut self, target: &str, candidates: &BTreeSet<usize>) {
        if candidates.is_empty() {
            return;
        }
        let count = list(&self.json[target]).len();
        let first_movable = self.pinned().range(..count).next_back().map_or(0, |last| last + 1);
        let dead = self.unused(target, candidates);
        let is_view = target == "bufferViews";
        for &at in dead.range(..first_movable) {
            self.json[target][at] = if is_view {
                self.views[at] = vec![0].into();
                json!({})
            } else {
                json!({ "type": "SCALAR", "componentType": 5126, "count": 1 })
            };
        }
        let removed: Vec<_> = dead.range(first_movable..).copied().collect();
        if removed.is_empty() {
            return;
        }
        remove_all(json::array_at(&mut self.json, target), &removed);
        if is_view {
            remove_all(&mut self.views, &removed);
        }
        self.visit_references(target, |_, reference| {
            *reference = index(reference).map(|old| old - removed.partition_point(|&gone| gone < old)).into();
        });
    }
}
