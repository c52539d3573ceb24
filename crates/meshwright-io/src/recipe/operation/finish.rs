//! The library's operations that finish a mesh. They keep all of a model file.

use super::{Asset, Context, Form, KEY, Mistake, Run, Table};
use crate::recipe::Parameter;
use crate::recipe::parameter::schema_of;
use meshwright::Mesh;
use meshwright::mesh::Operation;
use serde_json::json;
use std::sync::LazyLock;

/// Serde writes an operation as `{ name: parameters }`.
static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
    let schema = schema_of::<Operation>();
    let variants = schema["oneOf"].as_array().into_iter().flatten().flat_map(Parameter::all_in);
    variants.map(|variant| Form::from_schema(KEY, Some(&variant.name), &variant.schema)).collect()
});

pub(super) fn forms() -> Vec<(Form, Run)> {
    FORMS.iter().map(|form| (form.clone(), run as Run)).collect()
}

fn run(table: &Table, asset: Asset, _: &Context<'_>) -> Result<Asset, Mistake> {
    let name = table.text(KEY);
    let form = FORMS.iter().find(|form| form.title() == name).expect("the table has one of these forms");
    let operation: Operation = table.deserialize(json!({ name: table.values_of(&form.parameters) }))?;
    // On no mesh at all, only a parameter can be at fault.
    operation.apply(&mut Mesh::new()).map_err(|error| table.blame(&error, KEY))?;
    match asset {
        Asset::File(mut model) => {
            model.apply(&operation).map_err(|error| table.mistake(KEY, error))?;
            Ok(Asset::File(model))
        }
        generated => generated.change_meshes(table, |mesh| operation.apply(mesh).map(drop)),
    }
}
