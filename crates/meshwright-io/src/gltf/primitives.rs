//! The triangles of a mesh's primitives, however they are stored.

use super::accessor::Reader;
use super::json::{index, list};
use super::{Document, faces};
use crate::{Error, Result};
use meshwright::MeshParts;
use meshwright::mesh::AuthoredEdges;
use serde_json::Value;

const TRIANGLES: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;

fn mode(primitive: &Value) -> usize {
    index(&primitive["mode"]).unwrap_or(TRIANGLES)
}

/// False for points and lines, and for a primitive without positions, which viewers skip.
pub fn is_surface(primitive: &Value) -> bool {
    (TRIANGLES..=FAN).contains(&mode(primitive)) && !primitive["attributes"]["POSITION"].is_null()
}

/// Neighbouring surfaces of a mesh that share their vertices, as the submeshes of one mesh do.
pub struct Group<'a> {
    pub mesh: usize,
    /// Each primitive and its index in the mesh. There is at least one.
    pub primitives: Vec<(usize, &'a Value)>,
}

impl Group<'_> {
    pub fn attributes(&self) -> &Value {
        &self.primitives[0].1["attributes"]
    }

    pub fn targets(&self) -> &[Value] {
        list(&self.primitives[0].1["targets"])
    }

    pub fn locate(&self, error: Error) -> Error {
        Error::Invalid(format!("mesh {}, primitive {}: {error}", self.mesh, self.primitives[0].0))
    }
}

impl Document {
    pub(super) fn primitives(&self) -> impl Iterator<Item = &Value> {
        list(&self.json["meshes"]).iter().flat_map(|mesh| list(&mesh["primitives"]))
    }

    pub(super) fn groups(&self, mesh: usize) -> Vec<Group<'_>> {
        let primitives = list(&self.json["meshes"][mesh]["primitives"]).iter().enumerate();
        let surfaces: Vec<_> = primitives.filter(|(_, primitive)| is_surface(primitive)).collect();
        let runs = surfaces
            .chunk_by(|(_, a), (_, b)| a["attributes"] == b["attributes"] && a["targets"] == b["targets"]);
        runs.map(|run| Group { mesh, primitives: run.to_vec() }).collect()
    }
}

impl Reader<'_> {
    /// A group's positions, triangles and authored edges, with a submesh for each primitive.
    pub fn surface(&self, group: &Group) -> Result<MeshParts> {
        let mut parts =
            MeshParts { positions: self.vectors(&group.attributes()["POSITION"])?, ..Default::default() };
        for &(_, primitive) in &group.primitives {
            let first = parts.triangles.len();
            let indices = match primitive.get("indices") {
                Some(indices) => self.elements(indices)?.unsigned()?,
                None => {
                    self.budget.spend(parts.positions.len(), size_of::<u32>())?;
                    (0..parts.positions.len() as u32).collect()
                }
            };
            let runs = indices.array_windows::<3>();
            match mode(primitive) {
                STRIP => parts.triangles.extend(
                    runs.zip(0_u32..).map(|(&[a, b, c], i)| if i % 2 == 0 { [a, b, c] } else { [a, c, b] }),
                ),
                FAN => parts.triangles.extend(runs.map(|&[_, b, c]| [b, c, indices[0]])),
                _ => parts.triangles.extend_from_slice(indices.as_chunks().0),
            }
            if let Some(edges) = faces::read(primitive, &parts.triangles[first..]) {
                parts.authored_edges.resize(first, AuthoredEdges::UNKNOWN);
                parts.authored_edges.extend(edges);
            }
            parts.submesh_breaks.push(parts.triangles.len() as u32);
        }
        parts.submesh_breaks.pop();
        if !parts.authored_edges.is_empty() {
            parts.authored_edges.resize(parts.triangles.len(), AuthoredEdges::UNKNOWN);
        }
        Ok(parts)
    }
}
