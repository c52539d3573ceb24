//! What every edit of geometry does: join a mesh's surfaces, and copy their accessors to the new vertices.

use super::Document;
use super::accessor::{Elements, Reader, Usage};
use super::faces;
use super::primitives::Group;
use crate::{Error, Result};
use meshwright::Mesh;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::ops::Range;

/// All the surfaces of one mesh together, so that an edit sees across the seams between its primitives.
pub struct Joined<'a> {
    /// It has a submesh for each primitive.
    pub mesh: Mesh,
    /// Each group that has triangles, and which of the vertices are its own.
    pub groups: Vec<(Group<'a>, Range<usize>)>,
}

impl<'a> Joined<'a> {
    /// `read` makes a mesh of as much of a group as the edit needs.
    pub fn read(
        source: &Reader,
        groups: Vec<Group<'a>>,
        read: impl Fn(&Group) -> Result<Mesh>,
    ) -> Result<Self> {
        let mut joined = Self { mesh: Mesh::new(), groups: Vec::new() };
        for group in groups {
            let surface = read(&group).and_then(|mesh| {
                source.budget.spend(mesh.triangles().len(), size_of::<[[u32; 4]; 3]>()).map(|()| mesh)
            });
            let (surface, start) =
                (surface.map_err(|error| group.locate(error))?, joined.mesh.vertex_count());
            match start {
                _ if surface.is_empty() => continue,
                0 => joined.mesh = surface,
                _ => joined.mesh.merge(&surface)?,
            }
            joined.groups.push((group, start..joined.mesh.vertex_count()));
        }
        Ok(joined)
    }

    /// The index of each primitive in its mesh.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|(group, _)| &group.primitives).map(|&(number, _)| number)
    }

    /// Stores `triangles`, which stand for those in `range` and use `vertex_count` vertices. Returns their accessor
    /// and the record of their faces.
    pub fn store_triangles(
        &self,
        document: &mut Document,
        triangles: &[[u32; 3]],
        range: Range<usize>,
        vertex_count: usize,
    ) -> [Value; 2] {
        let indices = Elements::from_indices(triangles.as_flattened().iter().copied(), vertex_count);
        let faces = faces::record(triangles, self.mesh.authored_edges().get(range).unwrap_or(&[]));
        [document.push_accessor(json!({}), indices, Usage::Indices).into(), faces]
    }
}

/// Copies a group's accessors to its new vertices, in their own component types, once each however often they are
/// named.
pub struct Gather<'a> {
    source: &'a Reader<'a>,
    vertex_count: usize,
    /// For each run of new vertices that gets accessors of its own, their indices in the group.
    runs: Vec<Vec<u32>>,
    /// For each old accessor, the new one of each run.
    stored: HashMap<Value, Vec<usize>>,
}

impl<'a> Gather<'a> {
    /// `runs` gives the old index of each new vertex, in the joined mesh, where the group's are `own`.
    pub fn new(
        source: &'a Reader<'a>,
        own: &Range<usize>,
        runs: impl IntoIterator<Item: Iterator<Item = u32>>,
    ) -> Self {
        let runs = runs.into_iter().map(|run| run.map(|old| old - own.start as u32).collect()).collect();
        Self { source, vertex_count: own.len(), runs, stored: HashMap::new() }
    }

    /// Stores accessors given by name. Returns their names and new indices for each run.
    pub fn push<'v>(
        &mut self,
        document: &mut Document,
        streams: impl Iterator<Item = (String, &'v Value)>,
    ) -> Result<Vec<Map<String, Value>>> {
        let mut by_run = vec![Map::new(); self.runs.len()];
        for (name, reference) in streams {
            if !self.stored.contains_key(reference) {
                let accessors = self.copy(document, reference)?;
                self.stored.insert(reference.clone(), accessors);
            }
            for (streams, &accessor) in by_run.iter_mut().zip(&self.stored[reference]) {
                streams.insert(name.clone(), accessor.into());
            }
        }
        Ok(by_run)
    }

    fn copy(&self, document: &mut Document, reference: &Value) -> Result<Vec<usize>> {
        let elements = self.source.elements(reference)?;
        let (count, expected) = (elements.count(), self.vertex_count);
        if count != expected {
            return Err(Error::Invalid(format!("accessor {reference} has {count} vertices, not {expected}")));
        }
        let like = self.source.describe(reference);
        let store = |run: &Vec<u32>| self.store(document, like.clone(), elements.gather(run));
        self.runs.iter().map(store).collect()
    }

    /// Adds an accessor of vertices, if the model's data can account for it.
    pub fn store(&self, document: &mut Document, like: Value, elements: Elements) -> Result<usize> {
        let (first_view, count) = (document.views.len(), elements.count());
        let accessor = document.push_accessor(like, elements, Usage::Vertices);
        // What is kept counts, and a sparse accessor keeps little; the rest is for the time taken.
        let stored: usize = document.views[first_view..].iter().map(|view| view.len()).sum();
        self.source.budget.spend(stored + count, 1).map(|()| accessor)
    }
}

/// assimp refuses a file that lists an attribute's sets out of order.
pub fn in_set_order(attributes: Map<String, Value>) -> Value {
    let mut attributes: Vec<_> = attributes.into_iter().collect();
    attributes.sort_by_cached_key(|(name, _)| (name.len(), name.clone()));
    attributes.into_iter().collect()
}
