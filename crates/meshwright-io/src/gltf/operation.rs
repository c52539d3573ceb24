//! The operations that finish a mesh, on a document. What they leave alone is copied in its own component type.

use super::Document;
use super::accessor::{Elements, Reader};
use super::edit::Change;
use super::joined::{Gather, Joined, in_set_order};
use super::json::members;
use super::primitives::Group;
use crate::{Result, Warning};
use meshwright::Mesh;
use meshwright::mesh::Operation;
use serde_json::{Map, Value, json};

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
            let mut joined = Joined::read(&source, groups, |group| read(&source, operation, group))?;
            let new_to_old = operation.apply(&mut joined.mesh)?;
            Finished { source: &source, operation, joined, new_to_old }.store(edited)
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

/// The surfaces of a mesh, after an operation.
struct Finished<'a> {
    source: &'a Reader<'a>,
    operation: &'a Operation,
    joined: Joined<'a>,
    new_to_old: Vec<u32>,
}

impl Finished<'_> {
    fn store(&self, edited: &mut Document) -> Result<Vec<(usize, Change)>> {
        let Joined { mesh, groups } = &self.joined;
        // Each group's new vertices, and each new vertex's number among its group's.
        let mut vertices = vec![Vec::new(); groups.len()];
        let number = |(new, &old): (u32, &u32)| {
            let own = &mut vertices[groups.partition_point(|(_, own)| own.end <= old as usize)];
            own.push(new);
            own.len() as u32 - 1
        };
        let numbers: Vec<_> = (0..).zip(&self.new_to_old).map(number).collect();

        let (mut submeshes, mut changes) = (mesh.submeshes(), Vec::new());
        for ((group, old), vertices) in groups.iter().zip(&vertices) {
            let originals = vertices.iter().map(|&new| self.new_to_old[new as usize]);
            let streams =
                self.store_vertices(edited, group, vertices, Gather::new(self.source, old, [originals]));
            let mut members = streams.map_err(|error| group.locate(error))?;
            for (&(number, _), range) in group.primitives.iter().zip(&mut submeshes) {
                let renumbered = |corners: &[u32; 3]| corners.map(|vertex| numbers[vertex as usize]);
                let triangles: Vec<_> = mesh.triangles()[range.clone()].iter().map(renumbered).collect();
                if !triangles.is_empty() {
                    let [indices, faces] =
                        self.joined.store_triangles(edited, &triangles, range, vertices.len());
                    members["indices"] = indices;
                    changes.push((
                        number,
                        Change::Replace { members: members.clone(), faces, shifts_uvs: false },
                    ));
                }
            }
        }
        Ok(changes)
    }

    /// A primitive's `attributes` and `targets`, for the new `vertices` of a group.
    fn store_vertices(
        &self,
        edited: &mut Document,
        group: &Group,
        vertices: &[u32],
        mut gather: Gather,
    ) -> Result<Value> {
        let mut store = |streams: &Value, target: Option<usize>| -> Result<Map<String, Value>> {
            let mut stored = Map::new();
            for (name, elements) in self.rewritten(streams, target) {
                stored.insert(name, gather.store(edited, json!({}), elements.gather(vertices))?.into());
            }
            let kept = members(streams).filter(|(name, _)| !stored.contains_key(*name));
            let kept = gather.push(edited, kept.map(|(name, reference)| (name.clone(), reference)))?;
            stored.extend(kept.into_iter().flatten());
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
        let (normals, tangents) = match target.map(|target| &self.joined.mesh.morph_targets()[target]) {
            Some(morph) => (&morph.normals[..], Elements::from_floats(morph.tangents.as_flattened(), 3)),
            None => (
                self.joined.mesh.normals(),
                Elements::from_floats(self.joined.mesh.tangents().as_flattened(), 4),
            ),
        };
        let normals = ("NORMAL".to_owned(), Elements::from_floats(normals.as_flattened(), 3));
        let tangents = ("TANGENT".to_owned(), tangents);
        let (made, changed) = match self.operation {
            Operation::Normals(_) => (vec![normals], vec![tangents]),
            Operation::Tangents(_) => (vec![tangents], vec![]),
            Operation::Flip(_) => (vec![], vec![normals, tangents]),
            Operation::ProjectUvs(project) => {
                let uvs = Elements::from_floats(
                    self.joined.mesh.uv_sets()[project.uv_set as usize].as_flattened(),
                    2,
                );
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
fn read(source: &Reader, operation: &Operation, group: &Group) -> Result<Mesh> {
    let mut mesh = source.part(group, &Value::Null)?.mesh;
    match operation {
        Operation::Weld(_) => {
            let mut parts = mesh.into_parts();
            parts.colors.push(vec![[-1.0 - group.primitives[0].0 as f32; 4]; parts.positions.len()]);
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
            mesh = Mesh::from_parts(parts)?;
        }
        // Joining would hide the gap in this group's sets, so the operation gets its chance to refuse it now.
        Operation::ProjectUvs(project) if project.uv_set as usize > mesh.uv_sets().len() => {
            project.apply(&mut mesh)?;
        }
        _ => {}
    }
    Ok(mesh)
}
