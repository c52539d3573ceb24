//! Operations that are one call on each mesh.

use super::{Asset, Context, Mistake, Operation, Table};
use meshwright::{Mesh, Transform};
use schemars::JsonSchema;
use serde::Deserialize;

impl Operation for Transform {
    fn apply(&self, asset: Asset, table: &Table, _: &Context<'_>) -> Result<Asset, Mistake> {
        match asset {
            Asset::File(mut model) => {
                model.transform(self).map_err(|error| table.blame(&error, super::KEY))?;
                Ok(Asset::File(model))
            }
            generated => generated.change_meshes(table, |mesh| mesh.transform(self)),
        }
    }
}

/// Gives every triangle three vertices of its own.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Unweld {}

impl Operation for Unweld {
    fn apply(&self, asset: Asset, table: &Table, _: &Context<'_>) -> Result<Asset, Mistake> {
        asset.change_meshes(table, |mesh| mesh.unweld().map(drop))
    }
}

/// Adds a back to every triangle, with vertices and normals of its own.
#[derive(Deserialize, JsonSchema)]
pub(super) struct BackFaces {}

impl Operation for BackFaces {
    fn apply(&self, asset: Asset, table: &Table, _: &Context<'_>) -> Result<Asset, Mistake> {
        asset.change_meshes(table, Mesh::add_back_faces)
    }
}
