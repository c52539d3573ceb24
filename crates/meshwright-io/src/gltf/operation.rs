//! The operations that finish a mesh, on a document. What they leave alone is copied in its own component type.

use super::accessor::{Elements, Reader, Usage};
use super::edit::Change;
use super::json::members;
use super::primitives::Group;
use super::wire_split::in_set_order;
use super::{Document, faces};
use crate::{Error, Result, Warning};
use meshwright::Mesh;
use meshwright::mesh::Operation;
use serde_json::{Map, Value, json};
use std::ops::Range;

impl Document {
    /// A copy with `operation` carried out on each mesh.
    pub fn apply(&self, operation: &Operation, warnings: &mut Vec<Warning>) -> Result<Self> {
        let (source, mut edited) = (Reader::new(self), self.clone());
        let used_before = edited.referenced("accessors");
        self.change_meshes(&mut edited, |edited, groups| {
            let (groups, left): (Vec<_>, _) = groups.into_iter().partition(|group| applies(operation, group));
            if let Some(Group { mesh, .. }) = left.first() {
                warnings.push(Warning(format!("mesh {mesh} gets no tangents where it lacks normals or UVs")));
            }
            Finished::new(&source, operation, &groups)?.store(edited, &groups)
        })?;
        edited.drop_accessors(&source, &used_before)?;
        Ok(edited)
    }
}

fn applies(operation: &Operation, group: &Group) -> bool {
    let has = |name: &str| !group.attributes()[name].is_null();
    match operation {
        Operation::Tangents(tangents) => has("NORMAL") && has(&format!("TEXCOORD_{}", tangents.uv_set)),
        _ => true,
    }
}

/// The surfaces of a mesh as one, so that an operation sees across its materials.
struct Finished<'a> {
    source: &'a Reader<'a>,
    operation: &'a Operation,
    mesh: Mesh,
    new_to_old: Vec<u32>,
    /// Each group's old vertices, and its submeshes.
    places: Vec<[Range<usize>; 2]>,
}

impl<'a> Finished<'a> {
    fn new(source: &'a Reader, operation: &'a Operation, groups: &[Group]) -> Result<Self> {
        let (mut mesh, mut places) = (Mesh::new(), Vec::new());
        for (number, group) in groups.iter().enumerate() {
            let part = read(source, operation, number, group).map_err(|error| group.locate(error))?;
            if part.is_empty() {
                places.push([0..0, 0..0]);
                continue;
            }
            let first = mesh.vertex_count();
            match first {
                0 => mesh = part,
                _ => mesh.merge(&part)?,
            }
            let end = mesh.submeshes().len();
            places.push([first..mesh.vertex_count(), end - group.primitives.len()..end]);
        }
        let new_to_old = operation.apply(&mut mesh)?;
        Ok(Self { source, operation, mesh, new_to_old, places })
    }

    fn store(&self, edited: &mut Document, groups: &[Group]) -> Result<Vec<(usize, Change)>> {
        let (submeshes, mut changes): (Vec<_>, _) = (self.mesh.submeshes().collect(), Vec::new());
        // Each group's new vertices, and each new vertex's number among its group's.
        let mut vertices = vec![Vec::new(); groups.len()];
        let filled: Vec<_> = (0..groups.len()).filter(|&group| !self.places[group][0].is_empty()).collect();
        let number = |(new, &old): (u32, &u32)| {
            let own =
                &mut vertices[filled[filled.partition_point(|&it| self.places[it][0].end <= old as usize)]];
            own.push(new);
            own.len() as u32 - 1
        };
        let numbers: Vec<_> = (0..).zip(&self.new_to_old).map(number).collect();

        for &at in &filled {
            let (group, [old, own_submeshes]) = (&groups[at], &self.places[at]);
            let streams = self.store_vertices(edited, group, &vertices[at], old);
            let mut members = streams.map_err(|error| group.locate(error))?;
            for (&(number, _), range) in group.primitives.iter().zip(&submeshes[own_submeshes.clone()]) {
                let renumbered = |corners: &[u32; 3]| corners.map(|vertex| numbers[vertex as usize]);
                let triangles: Vec<_> = self.mesh.triangles()[range.clone()].iter().map(renumbered).collect();
                if triangles.is_empty() {
                    continue;
                }
                let indices =
                    Elements::from_indices(triangles.as_flattened().iter().copied(), vertices[at].len());
                members["indices"] = edited.push_accessor(json!({}), indices, Usage::Indices).into();
                let faces =
                    faces::record(&triangles, self.mesh.authored_edges().get(range.clone()).unwrap_or(&[]));
                changes
                    .push((number, Change::Replace { members: members.clone(), faces, shifts_uvs: false }));
            }
        }
        Ok(changes)
    }

    /// A primitive's `attributes` and `targets`, for the new `vertices` of a group whose old ones were `old`.
    fn store_vertices(
        &self,
        edited: &mut Document,
        group: &Group,
        vertices: &[u32],
        old: &Range<usize>,
    ) -> Result<Value> {
        let originals: Vec<_> =
            vertices.iter().map(|&new| self.new_to_old[new as usize] - old.start as u32).collect();
        let mut store = |streams: &Value, target: Option<usize>| -> Result<Map<String, Value>> {
            let mut stored = Map::new();
            for (name, elements) in self.rewritten(streams, target) {
                stored.insert(
                    name,
                    edited.push_accessor(json!({}), elements.gather(vertices), Usage::Vertices).into(),
                );
            }
            for (name, reference) in members(streams) {
                if !stored.contains_key(name) {
                    let elements = self.source.elements(reference)?;
                    if elements.count() != old.len() {
                        return Err(Error::Invalid(format!(
                            "{name} has {} vertices, not {}",
                            elements.count(),
                            old.len()
                        )));
                    }
                    let like = self.source.describe(reference).clone();
                    let accessor = edited.push_accessor(like, elements.gather(&originals), Usage::Vertices);
                    stored.insert(name.clone(), accessor.into());
                }
            }
            Ok(stored)
        };
        let mut members = json!({ "attributes": in_set_order(store(group.attributes(), None)?) });
        if !group.targets().is_empty() {
            let targets = group.targets().iter().enumerate().map(|(at, target)| store(target, Some(at)));
            members["targets"] = targets.collect::<Result<Vec<_>>>()?.into();
        }
        Ok(members)
    }

    /// What the operation adds to a primitive's attributes or one of its targets, or changes among them.
    fn rewritten(&self, streams: &Value, target: Option<usize>) -> Vec<(String, Elements<'_>)> {
        let (normals, tangents) = match target.map(|target| &self.mesh.morph_targets()[target]) {
            Some(morph) => (&morph.normals[..], Elements::from_floats(morph.tangents.as_flattened(), 3)),
            None => (self.mesh.normals(), Elements::from_floats(self.mesh.tangents().as_flattened(), 4)),
        };
        let normals = ("NORMAL".to_owned(), Elements::from_floats(normals.as_flattened(), 3));
        let tangents = ("TANGENT".to_owned(), tangents);
        let (made, changed) = match self.operation {
            Operation::Normals(_) => (vec![normals], vec![tangents]),
            Operation::Tangents(_) => (vec![tangents], vec![]),
            Operation::Flip(_) => (vec![], vec![normals, tangents]),
            Operation::ProjectUvs(project) => {
                let uvs =
                    Elements::from_floats(self.mesh.uv_sets()[project.uv_set as usize].as_flattened(), 2);
                let made = target.is_none().then(|| (format!("TEXCOORD_{}", project.uv_set), uvs));
                (Vec::from_iter(made), vec![tangents])
            }
            _ => Default::default(),
        };
        let had = |(name, _): &(String, Elements)| !streams[name].is_null();
        made.into_iter()
            .filter(|stream| target.is_none() || had(stream))
            .chain(changed.into_iter().filter(had))
            .collect()
    }
}

/// A group as a mesh. A weld must keep apart what a mesh has no place for, so that rides along as colours.
fn read(source: &Reader, operation: &Operation, number: usize, group: &Group) -> Result<Mesh> {
    let mut parts = source.part(group, &Value::Null)?.mesh.into_parts();
    match operation {
        Operation::Weld(_) => {
            parts.colors.push(vec![[-1.0 - number as f32; 4]; parts.positions.len()]);
            let custom = members(group.attributes()).filter(|(name, _)| name.starts_with('_'));
            let morphed = group.targets().iter().flat_map(members);
            let morphed =
                morphed.filter(|(name, _)| !["POSITION", "NORMAL", "TANGENT"].contains(&name.as_str()));
            for (_, reference) in custom.chain(morphed) {
                let (numbers, width) = source.floats(reference)?;
                for first in (0..width).step_by(4) {
                    let four =
                        |entry: &[f32]| std::array::from_fn(|at| *entry.get(first + at).unwrap_or(&0.0));
                    parts.colors.push(numbers.chunks(width).map(four).collect());
                }
            }
        }
        Operation::ProjectUvs(project) if project.uv_set as usize > parts.uvs.len() => {
            let free = parts.uvs.len();
            return Err(Error::Invalid(format!("`uv_set` must be at most {free}, the first free set")));
        }
        _ => {}
    }
    Ok(Mesh::from_parts(parts)?)
}
