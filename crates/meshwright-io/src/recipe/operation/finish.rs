//! The library's operations that finish a mesh. They keep all of a model file.

use super::{Asset, Context, Form, KEY, Mistake, Run, Table};
use crate::recipe::form::read_variant;
use meshwright::Parameters;
use meshwright::mesh::Operation;
use std::sync::LazyLock;

static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| Form::each_variant_of::<Operation>(KEY));

pub(super) fn forms() -> Vec<(Form, Run)> {
    FORMS.iter().map(|form| (form.clone(), run as Run)).collect()
}

fn run(table: &Table, asset: Asset, _: &Context<'_>) -> Result<Asset, Mistake> {
    let operation: Operation = read_variant(&FORMS, table.text(KEY), table)?;
    operation.validate().map_err(|error| table.blame(&error, KEY))?;
    match asset {
        Asset::File(mut model) => {
            model.apply(&operation).map_err(|error| table.mistake(KEY, error))?;
            Ok(Asset::File(model))
        }
        generated => generated.change_meshes(table, |mesh| operation.apply(mesh).map(drop)),
    }
}
