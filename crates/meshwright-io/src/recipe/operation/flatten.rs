//! The one operation that gives data up, on purpose.

use super::{Asset, Context, KEY, Mistake, Operation, Table};
use crate::Scene;
use crate::recipe::asset::Assembly;
use crate::scene::shade_flat;
use schemars::JsonSchema;
use serde::Deserialize;

/// Makes one still mesh of a model as it stands at rest, to change or merge it. Nodes, skins, morph targets,
/// animations, cameras, lights and material extensions are given up.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Flatten {}

impl Operation for Flatten {
    fn apply(&self, asset: Asset, table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
        let model = asset.into_model();
        let scene = model.scene().map_err(|error| table.mistake(KEY, error))?;
        let still = flatten(&scene).map_err(|error| table.mistake(KEY, error))?;
        Ok(Asset::Generated(still.finish(context.name)))
    }
}

fn flatten(scene: &Scene) -> crate::Result<Assembly> {
    let pose = scene.rest_pose().visible();
    let mut assembly = Assembly::default();
    for (copy, part) in scene.shown_parts(&pose)? {
        let mut mesh = pose.bake(&copy, &part.mesh)?;
        shade_flat(&mut mesh)?;
        assembly.add_still(&mesh, &part.materials, scene)?;
    }
    Ok(assembly)
}
