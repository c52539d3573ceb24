//! `model = "fox.glb"`: a model file.

use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::Form;
use schemars::JsonSchema;
use serde::Deserialize;

pub(in crate::recipe) const KEY: &str = "model";

/// A model file, with its own nodes, materials and animations.
#[derive(Deserialize, JsonSchema)]
struct ModelFile {
    /// The file, relative to the recipe.
    model: String,
}

pub(super) fn forms() -> Vec<(Form, Run)> {
    vec![(Form::of::<ModelFile>(KEY, None), build)]
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    context.refuse_material(table, "a model file keeps its own")?;
    let model = context.files.model(&table.read::<ModelFile>()?.model);
    let model = model.map_err(|error| table.mistake(KEY, error))?;
    context.warn(model.warnings());
    Ok(Asset::File(Box::new(model)))
}
