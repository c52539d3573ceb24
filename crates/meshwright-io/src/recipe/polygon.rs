//! A polygon's rings: written in a recipe, in a JSON file, or drawn in an SVG.

use super::{Files, Mistake, Parameter, Table, data};
use crate::svg::SvgOptions;
use crate::{Error, Result};
use meshwright::region::Detail;
use meshwright::{Parameters, Polygon, ShapeOptions};
use schemars::JsonSchema;
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize, JsonSchema)]
pub(super) struct RingsFile {
    /// An SVG file, or a JSON file of rings, [[[x, y], ...], ...], in place of `rings`.
    file: Option<String>,
}

/// The polygon in `table`, which is `mesh` or one of its parts.
pub(super) fn read(table: &Table, mesh: &Table, files: &Files) -> Result<Polygon, Mistake> {
    let path = match (table.read::<RingsFile>()?.file, table.get("rings")) {
        (None, Some(_)) => None,
        (Some(file), None) => Some(files.input(&file)),
        _ => return Err(table.mistake("file", "a polygon needs either `file` or `rings`")),
    };
    let is = |path: &Path, kind: &str| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind))
    };
    if let Some(path) = path.as_deref().filter(|path| is(path, "svg")) {
        if table.get("fill-rule").is_some() {
            return Err(table.mistake("fill-rule", "`fill-rule` is for rings: an SVG has its own"));
        }
        let detail =
            mesh.read::<ShapeOptions>()?.detail().map_err(|error| mesh.blame(&error, "tolerance"))?;
        let polygon = read_svg(path, &table.read()?, detail, files);
        return polygon.map_err(|error| table.mistake("file", error.in_file(path)));
    }
    if let Some(Parameter { name, .. }) =
        Parameter::all_of::<SvgOptions>().iter().find(|each| table.get(&each.name).is_some())
    {
        return Err(table.mistake(name, format!("`{name}` is for a polygon from an .svg file")));
    }
    let polygon = table.read::<Polygon>()?;
    let Some(path) = path else { return Ok(polygon) };
    if is(&path, "svgz") {
        return Err(table.mistake("file", "`file` is compressed: save it as plain SVG"));
    }
    let polygon = data::read(&files.storage, &path).map(|rings| Polygon { rings, ..polygon });
    let checked = |polygon: Polygon| {
        polygon.validate().map(|()| polygon).map_err(|error| Error::from(error).in_file(&path))
    };
    polygon.and_then(checked).map_err(|error| table.mistake("file", error))
}

#[cfg(feature = "svg")]
fn read_svg(path: &Path, options: &SvgOptions, detail: Detail, files: &Files) -> Result<Polygon> {
    let (polygon, warnings) = crate::svg::read(&files.storage.read_text(path)?, options, detail)?;
    files.warn(path, &warnings);
    Ok(polygon)
}

#[cfg(not(feature = "svg"))]
fn read_svg(_: &Path, _: &SvgOptions, _: Detail, _: &Files) -> Result<Polygon> {
    Err(crate::error::not_built("svg"))
}
