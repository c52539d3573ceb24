//! `shape = "disc"`: any shape of the catalogue.

use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::parameter::schema_of;
use crate::recipe::{Form, Parameter};
use meshwright::{FlatShape, Shape, ShapeOptions};
use serde_json::Value as Json;
use std::sync::LazyLock;

const KEY: &str = "shape";

/// Each shape with its own parameters. Serde writes a shape as `{ name: parameters }`.
static CATALOGUE: LazyLock<Vec<Form>> = LazyLock::new(|| {
    let schema = schema_of::<Shape>();
    let shapes = schema["oneOf"].as_array().into_iter().flatten().flat_map(Parameter::all_in);
    shapes.map(|shape| Form::from_schema(KEY, Some(&shape.name), &shape.schema)).collect()
});

pub(super) fn forms() -> Vec<(Form, Run)> {
    CATALOGUE.iter().map(|shape| (shape.clone().and::<ShapeOptions>(), build as Run)).collect()
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let name = table.text(KEY);
    let chosen = CATALOGUE.iter().filter(|shape| shape.name.as_deref() == Some(name));
    let tagged: Json = chosen.map(|shape| (name, table.values_of(&shape.parameters))).collect();
    let shape: Shape = table.deserialize(tagged)?;
    let mesh = shape.mesh(&table.read()?).map_err(|error| table.blame(&error, KEY))?;
    context.dress(mesh, false)
}
