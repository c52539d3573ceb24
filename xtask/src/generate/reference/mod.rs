//! The reference page: every shape's picture and parameters.

mod picture;

use super::Files;
use super::types::{self, Value, default_of};
use anyhow::{Context, Result, bail};
use heck::ToKebabCase;
use meshwright::plain::{Definition, Field, Kind, Plain, Type};
use meshwright::{AnyShape, Compound, Disc, Part, Polygon, ShapeOptions, degrees};

const INTRODUCTION: &str = "<!-- Written by `cargo xtask generate` from the library's doc comments. -->
# Reference

Every shape, with its parameters as recipes spell them. A flag is the same name after `--`. [Shapes](shapes.md) and
[solids](solids.md) explain them. Pictures show the defaults at low detail. A dot marks a flat shape's origin.
";
const PICTURES_IN_A_ROW: usize = 6;

pub fn files() -> Result<Files> {
    let Kind::Union(variants) = definition(AnyShape::TYPE)?.kind else { bail!("`AnyShape` is no union") };
    let (mut files, mut cells, mut sections) = (Files::new(), Vec::new(), String::new());
    let options = fields(ShapeOptions::TYPE)?;
    for (variant, shape) in variants.iter().zip(AnyShape::catalogue()) {
        let (name, Definition { name: in_rust, doc, .. }) =
            (variant.name.to_kebab_case(), definition(variant.ty)?);
        let refused = options.iter().filter(|option| !shape.takes(option.name));
        let refused: Vec<String> =
            refused.map(|option| format!("`{}`", option.name.to_kebab_case())).collect();
        let is_flat = shape.takes("extrude");
        let kind = if is_flat {
            "Flat, so also an indicator".into()
        } else {
            format!("Takes no {}", refused.join(" or "))
        };
        let (path, table) = (format!("images/shapes/{name}.svg"), table(&fields(variant.ty)?));
        cells.push(format!("[![]({path})<br>{name}](#{name})"));
        sections += &format!(
            "\n## {name}\n\n![{name}]({path})\n\n{doc} {kind}. In Rust it is `{in_rust}`.\n\n{table}"
        );
        let picture =
            picture::draw(&with_content(shape), is_flat).with_context(|| format!("drawing the {name}"))?;
        files.push((format!("docs/{path}").into(), picture));
    }
    let header = format!("{}|\n{}|\n", "| ".repeat(PICTURES_IN_A_ROW), "|:-:".repeat(PICTURES_IN_A_ROW));
    let rows: String =
        cells.chunks(PICTURES_IN_A_ROW).map(|row| format!("| {} |\n", row.join(" | "))).collect();
    let mut page = format!("{INTRODUCTION}\n{header}{rows}{sections}");
    for (heading, ty) in [("Parts", Part::TYPE), ("Options", ShapeOptions::TYPE)] {
        page += &format!("\n## {heading}\n\n{}\n\n{}", definition(ty)?.doc, table(&fields(ty)?));
    }
    files.push(("docs/reference.md".into(), page));
    Ok(files)
}

/// An example in place of a shape that is empty by default.
fn with_content(shape: AnyShape) -> AnyShape {
    match shape {
        AnyShape::Polygon(_) => {
            let house =
                vec![[-3.0, -3.0], [3.0, -3.0], [3.0, 1.0], [4.0, 1.0], [0.0, 4.0], [-4.0, 1.0], [-3.0, 1.0]];
            Polygon::new([house, vec![[0.5, -1.5], [2.0, -1.5], [2.0, 0.5], [0.5, 0.5]]]).into()
        }
        AnyShape::Compound(_) => Compound::new(Disc::new(1.0))
            .difference(Part::new(Disc::new(0.8), [0.5, 0.2], degrees(0.0)))
            .into(),
        shape => shape,
    }
}

fn definition(ty: Type) -> Result<Definition> {
    let Type::Named(define) = ty else { bail!("{ty:?} has no name") };
    Ok(define())
}

fn fields(ty: Type) -> Result<Vec<Field>> {
    let Kind::Struct(fields) = definition(ty)?.kind else { bail!("{ty:?} is no struct") };
    Ok(fields)
}

fn table(fields: &[Field]) -> String {
    let row = |field: &Field| {
        let (name, default) = (field.name.to_kebab_case(), shown(&default_of(field)));
        let is = [field.doc.clone()].into_iter().chain(choices(field.ty)).collect::<Vec<_>>().join("<br>");
        format!(
            "| `{name}` | {default} | {} | {} |\n",
            types::range_of(field).unwrap_or_default(),
            is.replace('|', "\\|")
        )
    };
    format!(
        "| Parameter | Default | Range | Is |\n|---|---|---|---|\n{}",
        String::from_iter(fields.iter().map(row))
    )
}

fn choices(ty: Type) -> Vec<String> {
    match (ty, definition(ty).map(|definition| definition.kind)) {
        (Type::Option(inner), _) => choices(*inner),
        (_, Ok(Kind::Choice(names))) => {
            names.iter().map(|(name, doc)| format!("`{}`: {doc}", name.to_kebab_case())).collect()
        }
        _ => Vec::new(),
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Float(number) => number.to_string(),
        Value::Count(count) => count.to_string(),
        Value::Bool(is_set) => is_set.to_string(),
        Value::Items(items) => format!("\\[{}\\]", Vec::from_iter(items.iter().map(shown)).join(", ")),
        Value::Option(value) => value.as_deref().map_or_else(String::new, shown),
        // A part is known by its shape, which comes first.
        Value::Struct(fields) => fields.first().map_or_else(String::new, |(_, first)| shown(first)),
        Value::Choice(name) | Value::Union(name, _) => format!("`{}`", name.to_kebab_case()),
    }
}
