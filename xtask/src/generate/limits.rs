//! `docs/limits.md`, from the constants and doc comments in each crate's `limits.rs`.

use super::Files;
use crate::tools;
use anyhow::{Context, Result};
use syn::{BinOp, Expr, ExprLit, Item, ItemConst, Lit};

const INTRODUCTION: &str = "<!-- Generated from crates/*/src/limits.rs by `cargo xtask generate`. Do not edit. -->
# Limits

Input past a limit is refused with an error that gives the count and the limit. Sizes that a parameter or a file's
header states are checked before the memory is taken. A chain of steps, such as a shape that is extruded and then
given back faces, is checked at each step. The total of a recipe, and the work in an SVG or a picture, are counted as
they grow. A job within the limits may still need more memory than the machine has. It then dies, and
[earlier outputs stay whole](formats.md#writing).

The range of each parameter is in the [reference](reference.md) and in `--help`.
";

/// Each crate, and the heading of its table.
const CRATES: [(&str, &str); 3] = [
    ("meshwright", "Geometry\n\nThese hold in every host. In Rust they are in `meshwright::limits`."),
    ("meshwright-io", "Files and recipes\n\nIn Rust these are in `meshwright_io::limits`."),
    ("meshwright-cli", "Pictures\n\nThese hold for `preview`, and for every `.png` or `.gif` output."),
];

pub fn files() -> Result<Files> {
    let mut page = String::from(INTRODUCTION);
    for (name, heading) in CRATES {
        let source =
            std::fs::read_to_string(tools::repository().join(format!("crates/{name}/src/limits.rs")))?;
        page += &format!("\n## {heading}\n\n| What | At most | Name |\n|---|--:|---|\n");
        for item in syn::parse_file(&source)?.items {
            if let Item::Const(limit @ ItemConst { vis: syn::Visibility::Public(_), .. }) = item {
                let value =
                    value(&limit.expr).with_context(|| format!("{} is not a plain number", limit.ident))?;
                page += &format!("| {} | {} | `{}` |\n", about(&limit), grouped(value), limit.ident);
            }
        }
    }
    Ok(vec![("docs/limits.md".into(), page)])
}

fn about(limit: &ItemConst) -> String {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
        _ => None,
    };
    limit.attrs.iter().filter_map(line).collect::<String>().trim().trim_end_matches('.').into()
}

fn value(expression: &Expr) -> Option<u64> {
    match expression {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        Expr::Lit(ExprLit { lit: Lit::Float(number), .. }) => {
            number.base10_parse().ok().map(|it: f64| it as u64)
        }
        Expr::Paren(inner) => value(&inner.expr),
        Expr::Binary(both) => match both.op {
            BinOp::Shl(_) => Some(value(&both.left)? << value(&both.right)?),
            BinOp::Sub(_) => Some(value(&both.left)? - value(&both.right)?),
            _ => None,
        },
        _ => None,
    }
}

/// With commas between thousands.
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
