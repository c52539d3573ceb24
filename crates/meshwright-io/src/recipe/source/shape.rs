//! `shape = "disc"`: any shape of the catalogue.

use super::collider::Collider;
use super::{Asset, Context, Mistake, Run, Table};
use crate::recipe::Form;
use crate::recipe::catalogue::{self, KEY, SHAPES};
use meshwright::{FlatShape, ShapeOptions};

pub(super) fn forms() -> Vec<(Form, Run)> {
    SHAPES.iter().map(|shape| (shape.clone().and::<ShapeOptions>().and::<Collider>(), build as Run)).collect()
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let (shape, options) =
        (catalogue::read(table.text(KEY), table, context.files)?, table.read::<ShapeOptions>()?);
    let mesh = |options: ShapeOptions| shape.mesh(&options).map_err(|error| table.blame(&error, KEY));
    if !table.read::<Collider>()?.convex {
        return context.dress(mesh(options)?, false);
    }
    let sheet = mesh(ShapeOptions { extrude: 0.0, two_sided: false, ..options })?;
    super::collider::cut(context.dress(sheet, false)?, options.plane, options.extrude, table)
}
