//! Storing labelled vertices: every attribute and morph target follows, in its own component type.

use super::accessor::{Component, Elements, Reader, Usage};
use super::edit::Change;
use super::json::members;
use super::primitives::Group;
use super::wire_channel::{Channel, LABELS};
use super::wireframe::Joined;
use super::{Document, faces};
use crate::{Error, Result};
use meshwright::wireframe::Labelling;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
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
            let mut streams =
                Streams { source, labelling, vertices, channel, runs: &runs, stored: HashMap::new() };
            let mut by_run = self.push_group(group, &mut streams).map_err(|error| group.locate(error))?;
            for range in ranges {
                let triangles = &labelling.triangles[range.clone()];
                let Some(&[first, ..]) = triangles.first() else {
                    changes.push(Change::Leave);
                    continue;
                };
                let at = runs.partition_point(|run| run.end <= first as usize);
                let start = runs[at].start as u32;
                let triangles: Vec<_> = triangles.iter().map(|corners| corners.map(|i| i - start)).collect();
                let indices =
                    Elements::from_indices(triangles.as_flattened().iter().copied(), runs[at].len());
                by_run[at]["indices"] = self.push_accessor(json!({}), indices, Usage::Indices).into();
                changes.push(Change::Replace {
                    members: by_run[at].clone(),
                    faces: faces::record(&triangles, joined.mesh.authored_edges().get(range).unwrap_or(&[])),
                    shifts_uvs: channel.shifts_uvs,
                });
            }
        }
        Ok(changes)
    }

    /// The `attributes` and `targets` of each run of a group's vertices.
    fn push_group(&mut self, group: &Group, streams: &mut Streams) -> Result<Vec<Value>> {
        let attributes = streams.push(self, group.attributes())?;
        let targets = group.targets().iter().map(|target| streams.push(self, target));
        let targets = targets.collect::<Result<Vec<_>>>()?;
        let each_run = streams.runs.iter().zip(attributes).enumerate().map(|(at, (run, mut attributes))| {
            let labels = Elements::from_floats(streams.labelling.labels[run.clone()].as_flattened(), 2);
            let labels = self.push_accessor(json!({ "name": LABELS }), labels, Usage::Vertices);
            attributes.extend(streams.channel.label_names().map(|name| (name, labels.into())));
            if streams.channel.shifts_colors {
                attributes.insert("COLOR_0".into(), self.push_white(run.len()).into());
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

/// Copies a group's accessors to its new vertices, once each however often they are named.
struct Streams<'a> {
    source: &'a Reader<'a>,
    labelling: &'a Labelling,
    /// The group's old vertices, among those that were labelled.
    vertices: &'a Range<usize>,
    channel: &'a Channel,
    runs: &'a [Range<usize>],
    /// For each old accessor, the new one of each run.
    stored: HashMap<Value, Vec<usize>>,
}

impl Streams<'_> {
    /// Stores accessors given by name. Returns their new names and indices for each run.
    fn push(&mut self, document: &mut Document, streams: &Value) -> Result<Vec<Map<String, Value>>> {
        let mut by_run = vec![Map::new(); self.runs.len()];
        for (name, reference) in members(streams) {
            let Some(name) = self.channel.rename(name) else { continue };
            if !self.stored.contains_key(reference) {
                let accessors = self.gather(document, reference)?;
                self.stored.insert(reference.clone(), accessors);
            }
            for (streams, &accessor) in by_run.iter_mut().zip(&self.stored[reference]) {
                streams.insert(name.clone(), accessor.into());
            }
        }
        Ok(by_run)
    }

    fn gather(&self, document: &mut Document, reference: &Value) -> Result<Vec<usize>> {
        let elements = self.source.elements(reference)?;
        let (count, expected) = (elements.count(), self.vertices.len());
        if count != expected {
            return Err(Error::Invalid(format!("accessor {reference} has {count} vertices, not {expected}")));
        }
        let push_run = |run: &Range<usize>| {
            let first_view = document.views.len();
            let new_to_old = self.labelling.new_to_old[run.clone()].iter();
            let new_to_old: Vec<_> = new_to_old.map(|old| old - self.vertices.start as u32).collect();
            let like = self.source.describe(reference).clone();
            let accessor = document.push_accessor(like, elements.gather(&new_to_old), Usage::Vertices);
            // What is kept counts, and a sparse accessor keeps little; the rest is for the time taken.
            let stored: usize = document.views[first_view..].iter().map(|view| view.len()).sum();
            self.source.budget.spend(stored + run.len(), 1).map(|()| accessor)
        };
        self.runs.iter().map(push_run).collect()
    }
}

/// assimp refuses a file that lists an attribute's sets out of order.
pub(super) fn in_set_order(attributes: Map<String, Value>) -> Value {
    let mut attributes: Vec<_> = attributes.into_iter().collect();
    attributes.sort_by_cached_key(|(name, _)| (name.len(), name.clone()));
    attributes.into_iter().collect()
}
