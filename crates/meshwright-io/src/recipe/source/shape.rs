//! `shape = "disc"`: any shape of the catalogue.

use super::collider::Collider;
use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::catalogue::{self, ANY_SHAPES, KEY};
use crate::recipe::{Form, Parameter};
use meshwright::{AnyShape, ShapeOptions};

pub(super) fn forms() -> Vec<(Form, Run)> {
    let (options, collider) = (Parameter::all_of::<ShapeOptions>(), Parameter::all_of::<Collider>());
    let form = |(mut form, shape): (Form, AnyShape)| {
        form.parameters.extend(options.iter().filter(|option| shape.takes(&option.name)).cloned());
        form.parameters.extend(collider.iter().filter(|_| shape.takes("extrude")).cloned());
        (form, build as Run)
    };
    ANY_SHAPES.iter().cloned().zip(AnyShape::catalogue()).map(form).collect()
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let (shape, options) =
        (catalogue::read_any(table.text(KEY), table, context.files)?, table.read::<ShapeOptions>()?);
    let mesh = |options: ShapeOptions| shape.mesh(&options).map_err(|error| table.blame(&error, KEY));
    if !table.read::<Collider>()?.convex {
        return context.dress(mesh(options)?, false);
    }
    let sheet = mesh(ShapeOptions { extrude: 0.0, two_sided: false, ..options })?;
    super::collider::cut(context.dress(sheet, false)?, options.plane, options.extrude, table)
}
