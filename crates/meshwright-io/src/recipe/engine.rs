//! `for = "unity"`: which way generated meshes face, once an engine has imported their files.

use super::asset::{Asset, change_meshes};
use super::{Mistake, NamedMesh, Recipe, Table};
use crate::{Engine, Model, Warning};
use meshwright::Affine;
use schemars::JsonSchema;
use serde::Deserialize;

const KEY: &str = "for";

/// Which engine will import the files.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub struct EngineOptions {
    /// The engine that will import the file. There, a shape on the ground points forward and an upright one faces
    /// the default camera. What comes from a model file, or lies on one, is never turned. A wireframe warns if
    /// the engine loses its labels.
    #[serde(rename = "for")]
    engine: Option<Engine>,
}

/// The engine for the mesh of `table`, by its own word or else by the recipe's.
pub(super) fn engine_of(table: &Table, recipe: &Table) -> Result<Option<Engine>, Mistake> {
    let [own, shared] = [table, recipe].map(Table::read::<EngineOptions>);
    Ok(own?.engine.or(shared?.engine))
}

impl Recipe {
    /// The recipe as if it had no `for`, for a host that takes the meshes in memory and not through an importer.
    pub fn without_engine(mut self) -> Self {
        self.meshes.iter_mut().for_each(|mesh| mesh.engine = None);
        self
    }
}

impl NamedMesh {
    /// Whether its source reads a model file: as the mesh itself, or as the terrain under it.
    pub(super) fn reads_model(&self) -> bool {
        self.source.key == super::source::model::KEY || !self.source.table.text("terrain").is_empty()
    }

    /// The finished model. It is turned last of all, so that merges and transforms work in one space whatever
    /// the engine. One that `follows_model` stays as it is, in line with that model's own file.
    pub(super) fn finish(
        &self,
        mut asset: Asset,
        follows_model: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Model, Mistake> {
        let turns_around = self.engine == Some(Engine::Unity);
        if turns_around && follows_model && self.source.key != super::source::model::KEY {
            let name = &self.name;
            warnings.push(Warning(format!(
                "{name:?} is not turned for Unity, so that it stays in line with its model file"
            )));
        }
        if turns_around && !follows_model {
            let half_turn =
                Affine { axes: [[-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]], translation: [0.0; 3] };
            let turned = match &mut asset {
                Asset::Generated(scene) => {
                    change_meshes(scene, |mesh| mesh.apply_affine(half_turn)).map_err(Into::into)
                }
                Asset::File(model) => model.turn_around(),
            };
            turned.map_err(|error| self.source.table.mistake(KEY, error))?;
        }
        Ok(asset.into_model())
    }
}
