//! The one operation that gives data up, on purpose.

use super::{Asset, Context, KEY, Mistake, Operation, Table};
use crate::Scene;
use crate::recipe::asset::Assembly;
use crate::scene::PosedVertices;
use meshwright::{Mesh, MeshParts, Transform};
use schemars::JsonSchema;
use serde::Deserialize;

/// Makes one still mesh of a model as it stands at rest, to change or merge it. Nodes, skins, morph targets,
/// animations, tangents and all textures but the base colour are given up.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Flatten {}

impl Operation for Flatten {
    fn apply(&self, asset: Asset, table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
        let model = asset.into_model();
        let scene = model.scene().map_err(|error| table.mistake(KEY, error))?;
        let still = flatten(&scene).map_err(|error| table.blame(&error, KEY))?;
        Ok(Asset::Generated(still.finish(context.name)))
    }
}

fn flatten(scene: &Scene) -> meshwright::Result<Assembly> {
    let pose = scene.rest_pose();
    let mut posed = PosedVertices::default();
    let mut assembly = Assembly::default();
    for copy in pose.copies() {
        for part in &scene.meshes[copy.mesh].parts {
            pose.deform_into(&copy, &part.mesh, &mut posed);
            let mut mesh = part.mesh.clone();
            if copy.is_mirrored() {
                // For its winding alone: the vertices are replaced below.
                mesh.transform(&Transform { scale: [-1.0, 1.0, 1.0], ..Transform::default() })?;
            }
            let mut mesh = Mesh::from_parts(MeshParts {
                positions: posed.positions.iter().map(|position| position.map(|axis| axis as f32)).collect(),
                normals: posed.normals.clone(),
                tangents: Vec::new(),
                skin: Vec::new(),
                morph_targets: Vec::new(),
                ..mesh.into_parts()
            })?;
            if mesh.normals().is_empty() {
                // Viewers shade such a mesh flat, and a merge would make it smooth.
                mesh.unweld()?;
            }
            if mesh.normals().is_empty() || mesh.normals().contains(&[0.0; 3]) {
                mesh.recompute_normals();
            }
            assembly.add_still(&mesh, &part.materials, scene)?;
        }
    }
    Ok(assembly)
}
