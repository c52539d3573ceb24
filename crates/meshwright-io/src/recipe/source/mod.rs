//! Where a mesh comes from. To add a source, write its file and add it to the list.

mod collider;
mod flag;
pub(super) mod indicator;
mod merge;
pub(super) mod model;
mod shape;
mod vertices;

use super::asset::Asset;
use super::form::Forms;
use super::memo::Memo;
use super::{Files, Mistake, Progress, Span, Table, Value, material};
use crate::scene::{Image, Material};
use crate::{Scene, VertexTextures, Warning};
use meshwright::Mesh;
use meshwright::indicator::Ground;
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

pub(super) static SOURCES: LazyLock<Forms<Run>> = LazyLock::new(|| {
    Forms(
        [
            shape::forms(),
            indicator::forms(),
            flag::forms(),
            vertices::forms(),
            model::forms(),
            merge::forms(),
        ]
        .concat(),
    )
});

/// The other meshes that a source's table names, and where.
pub(super) fn members(table: &Table) -> impl Iterator<Item = (String, Span)> {
    merge::names(table).chain(indicator::terrain_mesh(table)).filter_map(|node| match &node.value {
        Value::Text(name) => Some((name.clone(), node.span.clone())),
        _ => None,
    })
}

/// Makes the mesh that a table describes.
pub(super) type Run = fn(&Table, &Context<'_>) -> Result<Asset, Mistake>;

/// What is slow to make from an input that many meshes of one build may name.
#[derive(Default)]
pub(super) struct Shared {
    /// Each with whether it has transparency.
    pub textures: Memo<PathBuf, (Image, bool)>,
    grounds: Memo<indicator::Terrain, Arc<Ground>>,
}

/// What sources and operations may need besides their own tables.
pub(super) struct Context<'a> {
    pub name: &'a str,
    pub material: Option<&'a Table>,
    pub engine: Option<crate::Engine>,
    /// The meshes that the source named, already built.
    pub members: Vec<&'a Asset>,
    pub files: &'a Files,
    pub shared: &'a Shared,
    pub progress: Progress<'a>,
    /// Set by a motion that asks for them. They are made last, so that they follow every operation.
    pub vertex_textures: Cell<Option<VertexTextures>>,
    pub warnings: RefCell<Vec<Warning>>,
}

impl Context<'_> {
    pub(super) fn warn(&self, warnings: &[Warning]) {
        self.warnings.borrow_mut().extend_from_slice(warnings);
    }

    /// The material for `mesh`, which is `double_sided` unless the recipe says otherwise.
    fn material_for(&self, mesh: &Mesh, double_sided: bool) -> Result<(Material, Option<Image>), Mistake> {
        let (material, image) = material::read(self, double_sided)?;
        match self.material {
            Some(table) if image.is_some() && mesh.uvs().is_empty() && !mesh.is_empty() => {
                Err(table.mistake("texture", "`texture` needs UVs, and the mesh has none"))
            }
            _ => Ok((material, image)),
        }
    }

    /// A still mesh with the recipe's material.
    fn dress(&self, mesh: Mesh, double_sided: bool) -> Result<Asset, Mistake> {
        let (material, image) = self.material_for(&mesh, double_sided)?;
        Ok(Asset::Generated(Scene::from_mesh(self.name, mesh, material, image)))
    }

    /// For sources that bring materials of their own, which a new one would wipe out.
    fn refuse_material(&self, table: &Table, reason: &str) -> Result<(), Mistake> {
        match self.material {
            Some(_) => Err(table.mistake("material", format!("`material` cannot be given here: {reason}"))),
            None => Ok(()),
        }
    }
}
