//! The library's shapes as recipes write them: a name, with the parameters beside it.

use super::form::{Forms, read_variant};
use super::schema::reference;
use super::{Files, Form, Mistake, Parameter, Table, polygon};
use crate::svg::SvgOptions;
use meshwright::limits::MAX_NESTING;
use meshwright::{AnyShape, Compound, Outline, Parameters, Part, Shape};
use schemars::JsonSchema;
use serde_json::json;
use std::sync::LazyLock;

/// The key that names a shape.
pub(super) const KEY: &str = "shape";

/// Each flat shape with its own parameters.
pub(super) static SHAPES: LazyLock<Vec<Form>> = LazyLock::new(forms_of::<Shape>);

/// Each shape, flat or solid, in the order of [`AnyShape::catalogue`].
pub(super) static ANY_SHAPES: LazyLock<Vec<Form>> = LazyLock::new(forms_of::<AnyShape>);

fn forms_of<T: JsonSchema>() -> Vec<Form> {
    Form::each_variant_of::<T>(KEY).into_iter().map(as_written).collect()
}

/// The tables in a compound's `parts`.
pub(super) static PARTS: LazyLock<Forms<()>> = LazyLock::new(|| {
    let placement = Parameter::all_of::<Part>().into_iter().filter(|parameter| parameter.name != KEY);
    let placed = |shape: &Form| Form {
        parameters: shape.parameters.iter().cloned().chain(placement.clone()).collect(),
        ..shape.clone()
    };
    Forms(SHAPES.iter().map(|shape| (placed(shape), ())).collect())
});

/// A polygon can come from a file, and a compound's parts are flat tables like any other shape's.
fn as_written(mut form: Form) -> Form {
    if let Some(parts) = form.parameters.iter_mut().find(|parameter| parameter.name == "parts") {
        let schema =
            json!({ "description": parts.description(), "type": "array", "items": reference("part") });
        *parts = Parameter::required("parts", schema);
    }
    if form.title() == "polygon" { form.and::<polygon::RingsFile>().and::<SvgOptions>() } else { form }
}

/// The shape called `name`, with its parameters from `table`.
pub(super) fn read(name: &str, table: &Table, files: &Files) -> Result<Shape, Mistake> {
    read_nested(name, table, table, files, 0)
}

/// `table` is `mesh`, or one of the parts in it.
fn read_nested(
    name: &str,
    table: &Table,
    mesh: &Table,
    files: &Files,
    depth: usize,
) -> Result<Shape, Mistake> {
    let parts = || read_parts(table, mesh, files, depth);
    match name {
        "polygon" => polygon::read(table, mesh, files).map(Shape::from),
        "compound" => Ok(Compound { parts: parts()?, ..table.read_without("parts")? }.into()),
        "outline" => Ok(Outline { parts: parts()?, ..table.read_without("parts")? }.into()),
        _ => read_variant(&ANY_SHAPES, name, table),
    }
}

/// As [`read`], for a shape that may be solid.
pub(super) fn read_any(name: &str, table: &Table, files: &Files) -> Result<AnyShape, Mistake> {
    if SHAPES.iter().any(|flat| flat.title() == name) {
        return read(name, table, files).map(AnyShape::from);
    }
    read_variant(&ANY_SHAPES, name, table)
}

/// Reads the parts of a compound or an outline, `depth` of which are around it.
fn read_parts(table: &Table, mesh: &Table, files: &Files, depth: usize) -> Result<Vec<Part>, Mistake> {
    if depth >= MAX_NESTING {
        return Err(table.mistake("parts", format!("compounds are nested more than {MAX_NESTING} deep")));
    }
    let part = |node: &super::Node| {
        let table = PARTS.check(node.clone(), &[], "a part")?.table;
        let shape = read_nested(table.text(KEY), &table, mesh, files, depth + 1)?;
        // Parts within it have been checked, each at its line.
        if table.get("parts").is_none() {
            shape.validate().map_err(|error| table.blame(&error, KEY))?;
        }
        Ok(Part { shape, ..table.read_without(KEY)? })
    };
    table.items("parts").iter().map(part).collect()
}
