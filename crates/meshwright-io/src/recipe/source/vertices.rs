//! `vertices = [...]`: the user's own geometry.

use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::Form;
use meshwright::{Error, Mesh, MeshParts};
use schemars::JsonSchema;
use serde::Deserialize;

const KEY: &str = "vertices";

/// A mesh from your own vertices and triangles.
#[derive(Deserialize, JsonSchema)]
struct Vertices {
    /// The x, y, z of each vertex, in metres.
    vertices: Vec<[f32; 3]>,
    /// Three vertices for each triangle, counted from 0, counter-clockwise from the front.
    triangles: Vec<[u32; 3]>,
    /// The u, v of each vertex; 0, 0 is the texture's top left.
    uvs: Option<Vec<[f32; 2]>>,
    /// The direction that each vertex faces. By default they are computed, smooth across shared vertices.
    normals: Option<Vec<[f32; 3]>>,
}

pub(super) fn forms() -> Vec<(Form, Run)> {
    vec![(Form::of::<Vertices>(KEY, None), build)]
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let Vertices { vertices, triangles, uvs, normals } = table.read()?;
    let at_entry =
        |key: &str, index: usize, message: String| Mistake::new(&table.items(key)[index].span, message);
    let unit = |(index, normal): (usize, [f32; 3])| {
        let unit = glam::Vec3::from(normal).as_dvec3().try_normalize().map(|unit| unit.as_vec3().into());
        unit.ok_or_else(|| at_entry("normals", index, "an entry of `normals` must have a direction".into()))
    };
    let parts = MeshParts {
        positions: vertices,
        normals: normals.into_iter().flatten().enumerate().map(unit).collect::<Result<_, _>>()?,
        uvs: uvs.into_iter().collect(),
        triangles,
        ..MeshParts::default()
    };
    let mut mesh = Mesh::from_parts(parts).map_err(|error| match error {
        Error::IndexOutOfRange { triangle, .. } => at_entry("triangles", triangle, error.to_string()),
        Error::NotFinite { stream, index } => {
            let key = if stream == "positions" { KEY } else { stream };
            at_entry(key, index, format!("an entry of `{key}` is too large for a 32-bit float"))
        }
        _ => table.blame(&error, KEY),
    })?;
    if mesh.normals().is_empty() {
        mesh.recompute_normals();
    }
    context.dress(mesh, false)
}
