//! `merge = ["a", "b"]`: other meshes of the recipe, joined.

use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::asset::{Assembly, change_meshes};
use crate::recipe::parameter::table_schema;
use crate::recipe::{Form, Node, Parameter};
use meshwright::Transform;
use serde_json::json;
use std::borrow::Cow;

const KEY: &str = "merge";
const NAME_KEY: &str = "mesh";

pub(super) fn forms() -> Vec<(Form, Run)> {
    let members = json!({
        "description": "The meshes to join: each a name, or a table that also places it.",
        "type": "array",
        "items": { "anyOf": [{ "type": "string" }, table_schema(&member_parameters())] },
    });
    let about = "Other meshes of the recipe as one, each a submesh that keeps its material.".into();
    vec![(Form { key: KEY, name: None, about, parameters: vec![Parameter::required(KEY, members)] }, build)]
}

fn member_parameters() -> Vec<Parameter> {
    let name = json!({ "description": "The name of another mesh.", "type": "string" });
    [vec![Parameter::required(NAME_KEY, name)], Parameter::all_of::<Transform>()].concat()
}

/// The names of the meshes that `table` merges. Any other source has none.
pub(super) fn names(table: &Table) -> impl Iterator<Item = &Node> {
    table.items(KEY).iter().map(|member| member.get(NAME_KEY).unwrap_or(member))
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    context.refuse_material(table, "each merged mesh keeps its own")?;
    let parameters = member_parameters();
    let mut assembly = Assembly::default();
    for (node, asset) in table.items(KEY).iter().zip(&context.members) {
        let member = Table::check(node.expanded(NAME_KEY), &parameters, "a merged mesh")?;
        let blame = |error| member.blame(&error, NAME_KEY);
        let mut scene = Cow::Borrowed(asset.generated(&member, NAME_KEY, "a merge")?);
        let transform: Transform = member.read()?;
        if transform != Transform::default() {
            change_meshes(scene.to_mut(), |mesh| mesh.transform(&transform)).map_err(blame)?;
        }
        assembly.add_scene(&scene).map_err(blame)?;
    }
    Ok(Asset::Generated(assembly.finish(context.name)))
}
