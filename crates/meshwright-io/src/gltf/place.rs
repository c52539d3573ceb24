//! Moving a whole document.

use super::accessor::{Elements, Reader, Usage};
use super::json::{self, index, indices, list, members};
use super::{Document, from_scene};
use crate::Result;
use crate::scene::Placement;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

impl Document {
    /// Hangs every tree of nodes under a new node at `placement`, which disturbs no vertex, skin or animation.
    pub fn place(&mut self, placement: &Placement) -> Result<()> {
        let scenes: Vec<_> =
            list(&self.json["scenes"]).iter().map(|scene| indices(&scene["nodes"])).collect();
        let mut listed_by = vec![Vec::new(); list(&self.json["nodes"]).len()];
        for (scene, nodes) in scenes.iter().enumerate() {
            nodes.iter().for_each(|&node| listed_by[node].push(scene));
        }
        // A scene may list a node whose parent it does not show. That one starts a tree of its own.
        let mut pending = self.parentless_nodes()?;
        while let Some(node) = pending.pop() {
            let mut children = indices(&self.json["nodes"][node]["children"]);
            if listed_by[node].is_empty() && !children.is_empty() {
                children.retain(|&child| listed_by[child].is_empty());
                let members = json::object(&mut self.json["nodes"][node]);
                members.insert("children".into(), children.clone().into());
                members.retain(|key, _| key != "children" || !children.is_empty());
                pending.extend(children);
            }
        }
        // A node has one parent, so trees share the new one only if the same scenes show them.
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for top in self.parentless_nodes()? {
            groups.entry(&listed_by[top]).or_default().push(top);
        }
        json::visit(&mut self.json, "scenes/*/nodes", &mut |nodes| *nodes = Value::Array(Vec::new()));
        for (scenes, tops) in groups {
            let mut entry = from_scene::node_entry(crate::scene::PLACED_ROOT, placement, &tops);
            json::prune(&mut entry);
            let parent = self.push("nodes", entry);
            for &scene in BTreeSet::from_iter(scenes) {
                json::array_at(&mut self.json["scenes"][scene], "nodes").push(parent.into());
            }
        }
        Ok(())
    }

    /// Half a turn about Y, in the vertices. For a document of our own making, which has no skins or moving nodes.
    pub fn turn_around(&mut self) -> Result<()> {
        let streams = self.primitives().flat_map(|it| list(&it["targets"]).iter().chain([&it["attributes"]]));
        let is_vector = |(name, _): &(&String, _)| ["POSITION", "NORMAL", "TANGENT"].contains(&name.as_str());
        let accessors: BTreeSet<_> =
            streams.flat_map(members).filter(is_vector).filter_map(|(_, it)| index(it)).collect();
        let mut old_views = BTreeSet::new();
        for accessor in accessors {
            let (mut numbers, width) = Reader::new(self).floats(&accessor.into())?;
            for vector in numbers.chunks_mut(width) {
                (vector[0], vector[2]) = (0.0 - vector[0], 0.0 - vector[2]);
            }
            let old = self.json["accessors"][accessor].take();
            old_views.extend(index(&old["bufferView"]));
            self.json["accessors"][accessor] =
                self.store(old, Elements::from_floats(&numbers, width), Usage::Vertices);
        }
        self.drop_unused("bufferViews", &old_views);
        for path in ["nodes/*/translation", "nodes/*/rotation"] {
            json::visit(&mut self.json, path, &mut |vector| {
                [0, 2]
                    .into_iter()
                    .for_each(|axis| vector[axis] = vector[axis].as_f64().map(|it| 0.0 - it).into());
            });
        }
        Ok(())
    }
}
