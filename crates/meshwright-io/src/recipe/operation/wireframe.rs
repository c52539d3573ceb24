//! The wireframe, which works on generated meshes and on model files alike.

use super::{Asset, Context, Form, KEY, Mistake, Run, Table};
use crate::recipe::material::{linear_color, open_texture};
use crate::{Error, WireLook, WireStyle};
use meshwright::Wireframe;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
struct Style {
    /// What is done to the materials.
    look: WireLook,
    /// The CSS colour of the lines, such as tomato or #ff6347. By default they are blue.
    color: Option<String>,
    /// The CSS colour between the lines. By default faces are clear.
    fill: Option<String>,
    /// A PNG or JPEG image in place of the generated lines. Paint it over theirs, which a .gltf output has
    /// beside it.
    texture: Option<String>,
    /// The UV set that the look `keep` puts the labels in. By default, the first free one.
    uv_set: Option<u8>,
}

pub(super) fn form() -> (Form, Run) {
    (Form::of::<Wireframe>(KEY, Some("wireframe")).and::<Style>(), apply)
}

fn apply(table: &Table, asset: Asset, context: &Context<'_>) -> Result<Asset, Mistake> {
    let Style { look, color, fill, texture, uv_set } = table.read()?;
    // The lines replace the material, but a colour that the recipe gave it still counts.
    let colored = if color.is_some() || look == WireLook::Keep { Some(table) } else { context.material };
    let colored = colored.filter(|table| table.get("color").is_some());
    let style = WireStyle {
        look,
        color: colored.map(|table| linear_color(table, "color", table.text("color"))).transpose()?,
        fill: fill.map(|fill| linear_color(table, "fill", &fill)).transpose()?,
        texture: open_texture(table, texture.as_deref(), context)?.map(|(image, _)| image),
        uv_set,
        engine: context.engine,
    };
    let at_operation = |error: Error| table.blame(&error, KEY);
    // A scene cannot hold lines, nor say which UV set has labels unless a wire material reads it.
    let stays_generated = matches!(asset, Asset::Generated(_)) && look == WireLook::Wire;
    let mut model = asset.into_model();
    let earlier_warnings = model.warnings().len();
    model.wireframe(&table.read()?, &style).map_err(at_operation)?;
    context.warn(&model.warnings()[earlier_warnings..]);
    Ok(match stays_generated {
        true => Asset::Generated(model.scene().map_err(at_operation)?.into_owned()),
        false => Asset::File(Box::new(model)),
    })
}
