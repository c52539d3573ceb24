//! Storing labelled vertices: every attribute and morph target follows, in its own component type.

use super::Document;
use super::accessor::{Component, Elements, Reader, Usage};
use super::edit::Change;
use super::joined::{Gather, Joined, in_set_order};
use super::json::members;
use super::primitives::Group;
use super::wire_channel::{Channel, LABELS};
use crate::Result;
use meshwright::wireframe::Labelling;
use serde_json::{Value, json};
use std::ops::Range;

impl Document {
    /// Stores the new vertices of `joined`, whose groups have `channels`. Returns each primitive's change.
    pub(super) fn split(
        &mut self,
        source: &Reader,
        joined: &Joined,
        labelling: &Labelling,
        channels: &[Channel],
    ) -> Result<Vec<Change>> {
        let (mut submeshes, mut changes) = (joined.mesh.submeshes(), Vec::new());
        for ((group, vertices), channel) in joined.groups.iter().zip(channels) {
            let ranges: Vec<_> = submeshes.by_ref().take(group.primitives.len()).collect();
            let runs = runs(ranges.iter().map(|range| labelling.triangles[range.clone()].as_flattened()));
            let originals = runs.iter().map(|run| labelling.new_to_old[run.clone()].iter().copied());
            let labels = runs.iter().map(|run| &labelling.labels[run.clone()]);
            let by_run = self.push_group(group, channel, Gather::new(source, vertices, originals), labels);
            let mut by_run = by_run.map_err(|error| group.locate(error))?;
            for range in ranges {
                let triangles = &labelling.triangles[range.clone()];
                let Some(&[first, ..]) = triangles.first() else {
                    changes.push(Change::Leave);
                    continue;
                };
                let at = runs.partition_point(|run| run.end <= first as usize);
                let start = runs[at].start as u32;
                let triangles: Vec<_> = triangles.iter().map(|corners| corners.map(|i| i - start)).collect();
                let [indices, faces] = joined.store_triangles(self, &triangles, range, runs[at].len());
                by_run[at]["indices"] = indices;
                changes.push(Change::Replace {
                    members: by_run[at].clone(),
                    faces,
                    shifts_uvs: channel.shifts_uvs,
                });
            }
        }
        Ok(changes)
    }

    /// The `attributes` and `targets` of each run of a group's vertices, which have `labels`.
    fn push_group<'a>(
        &mut self,
        group: &Group,
        channel: &Channel,
        mut gather: Gather,
        labels: impl Iterator<Item = &'a [[f32; 2]]>,
    ) -> Result<Vec<Value>> {
        let mut push = |streams: &Value| {
            gather.push(self, members(streams).filter_map(|(name, it)| Some((channel.rename(name)?, it))))
        };
        let attributes = push(group.attributes())?;
        let targets = group.targets().iter().map(push).collect::<Result<Vec<_>>>()?;
        let each_run = labels.zip(attributes).enumerate().map(|(at, (labels, mut attributes))| {
            let elements = Elements::from_floats(labels.as_flattened(), 2);
            let accessor = self.push_accessor(json!({ "name": LABELS }), elements, Usage::Vertices);
            attributes.extend(channel.label_names().map(|name| (name, accessor.into())));
            if channel.shifts_colors {
                attributes.insert("COLOR_0".into(), self.push_white(labels.len()).into());
            }
            let mut members = json!({ "attributes": in_set_order(attributes) });
            if !targets.is_empty() {
                members["targets"] = targets.iter().map(|by_run| json!(by_run[at])).collect();
            }
            members
        });
        Ok(each_run.collect())
    }

    fn push_white(&mut self, count: usize) -> usize {
        let white = Elements { component: Component::U8, width: 4, bytes: vec![u8::MAX; 4 * count].into() };
        self.push_accessor(json!({ "normalized": true }), white, Usage::Vertices)
    }
}

/// The runs of vertices that lists of indices span, in order. Lists whose spans overlap share a run.
fn runs<'a>(lists: impl Iterator<Item = &'a [u32]>) -> Vec<Range<usize>> {
    let span = |indices: &[u32]| Some(*indices.iter().min()? as usize..*indices.iter().max()? as usize + 1);
    let mut runs: Vec<_> = lists.filter_map(span).collect();
    runs.sort_by_key(|run| run.start);
    runs.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    runs
}
