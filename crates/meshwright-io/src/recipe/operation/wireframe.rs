//! The wireframe, which works on generated meshes and on model files alike.

use super::{Asset, Context, Form, KEY, Mistake, Run, Table};
use crate::recipe::material::{linear_color, open_texture};
use crate::{Error, WireStyle};
use meshwright::Wireframe;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
struct Style {
    /// The CSS colour of the lines, such as tomato or #ff6347. By default they are blue.
    color: Option<String>,
    /// A PNG or JPEG image in place of the generated lines. A triangle's corners lie at its top left, its
    /// bottom left and the middle of its right side.
    texture: Option<String>,
}

pub(super) fn form() -> (Form, Run) {
    (Form::of::<Wireframe>(KEY, Some("wireframe")).and::<Style>(), apply)
}

fn apply(table: &Table, asset: Asset, context: &Context<'_>) -> Result<Asset, Mistake> {
    let Style { color, texture } = table.read()?;
    // The lines replace the material, but a colour that the recipe gave it still counts.
    let colored = if color.is_some() { Some(table) } else { context.material };
    let colored = colored.filter(|table| table.get("color").is_some());
    let style = WireStyle {
        color: colored.map(|table| linear_color(table, table.text("color"))).transpose()?,
        texture: open_texture(table, texture.as_deref(), context.files)?,
    };
    let at_operation = |error: Error| table.mistake(KEY, error);
    let is_generated = matches!(asset, Asset::Generated(_));
    let mut model = asset.into_model();
    let earlier_warnings = model.warnings().len();
    model.wireframe(&table.read()?, &style).map_err(at_operation)?;
    context.warn(&model.warnings()[earlier_warnings..]);
    Ok(match is_generated {
        true => Asset::Generated(model.scene().map_err(at_operation)?.into_owned()),
        false => Asset::File(Box::new(model)),
    })
}
