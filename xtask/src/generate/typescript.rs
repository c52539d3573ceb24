//! The npm package's parameter types, and the functions that write them as words.

use super::Files;
use super::types::{self, Value};
use anyhow::Result;
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase};
use meshwright::plain::{Definition, Field, Kind, Type, Variant};

const HEADER: &str = "// Written by `cargo xtask generate`. Do not edit.\n";

pub fn files() -> Result<Files> {
    let all = types::definitions();
    let declarations: String = all.iter().map(declaration).collect();
    let writers: String = all.iter().map(|definition| writer(definition, &all)).collect();
    Ok(vec![
        (
            "hosts/web/src/generated/parameters.ts".into(),
            format!(
                "{HEADER}import type {{ Rgba, Vec2, Vec3, Vec4 }} from \"../vectors.ts\";\n{declarations}"
            ),
        ),
        (
            "hosts/web/src/generated/writers.ts".into(),
            format!(
                "{HEADER}import * as put from \"../request.ts\";\nimport type * as P from \"./parameters.ts\";\n{writers}"
            ),
        ),
    ])
}

fn as_struct(ty: Type) -> Option<Definition> {
    let Type::Named(define) = ty else { return None };
    Some(define()).filter(|definition| matches!(definition.kind, Kind::Struct(_)))
}

/// A number or else an object needs no `type` to tell which it is.
fn is_untagged(variants: &[Variant]) -> bool {
    matches!(variants, [Variant { ty: Type::F32, .. }, Variant { ty: Type::Named(_), .. }])
}

/// The key of a variant's value, where that is no struct and so has no keys of its own.
fn key_of(variant: &Variant) -> &'static str {
    if matches!(variant.ty, Type::List(Type::Array(Type::F32, _))) { "points" } else { "value" }
}

fn quoted(name: &str) -> String {
    format!("{:?}", name.to_kebab_case())
}

/// A doc comment, with the names in backticks spelt as JavaScript has them.
fn comment(doc: &str) -> String {
    let respell = |(index, piece): (usize, &str)| {
        let is_name =
            index % 2 == 1 && piece.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        if is_name { piece.to_lower_camel_case() } else { piece.into() }
    };
    format!("/** {} */", doc.split('`').enumerate().map(respell).collect::<Vec<_>>().join("`").trim())
}

fn type_name(ty: Type) -> String {
    match ty {
        Type::F32 | Type::U32 | Type::Angle => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Array(Type::F32 | Type::Angle | Type::U32, count @ 2..=4) => format!("Vec{count}"),
        Type::Array(item, _) | Type::List(item) => format!("ArrayLike<{}>", type_name(*item)),
        Type::Option(item) => format!("{} | null", type_name(*item)),
        Type::Named(define) => define().name.into(),
    }
}

fn declaration(Definition { name, doc, kind, .. }: &Definition) -> String {
    let alternatives = |lines: Vec<String>| format!("type {name} =\n{};", lines.join("\n"));
    let body = match kind {
        Kind::Struct(fields) if fields.is_empty() => format!("type {name} = Record<never, never>;"),
        Kind::Struct(fields) => {
            format!("interface {name} {{\n{}}}", fields.iter().map(field_declaration).collect::<String>())
        }
        Kind::Choice(names) => alternatives(
            names.iter().map(|(name, doc)| format!("  {}\n  | {}", comment(doc), quoted(name))).collect(),
        ),
        Kind::Union(variants) => alternatives(
            variants
                .iter()
                .map(|variant| format!("  | {}", variant_type(variant, is_untagged(variants))))
                .collect(),
        ),
    };
    format!("\n{}\nexport {body}\n", comment(doc))
}

fn variant_type(variant: &Variant, is_untagged: bool) -> String {
    let (tag, value) = (quoted(variant.name), type_name(variant.ty));
    match as_struct(variant.ty) {
        _ if is_untagged => value,
        Some(_) => format!("({{ type: {tag} }} & {value})"),
        None => format!("{{ type: {tag}; {} {}: {value} }}", comment(&variant.doc), key_of(variant)),
    }
}

fn field_declaration(field: &Field) -> String {
    let default = literal(field.ty, &types::default_of(field)).map(|default| format!(" @default {default}"));
    let doc = format!("{}{}", types::doc_with_range(field), default.unwrap_or_default());
    let ty = if is_color(field) { "Rgba".into() } else { type_name(field.ty) };
    format!("  {}\n  {}?: {ty} | undefined;\n", comment(&doc), field.name.to_lower_camel_case())
}

fn is_color(field: &Field) -> bool {
    field.name.ends_with("color") && matches!(field.ty, Type::Array(Type::F32, 4))
}

/// `value` as JavaScript, unless it is an absent option.
fn literal(ty: Type, value: &Value) -> Option<String> {
    Some(match (ty, value) {
        (_, Value::Float(number)) => number.to_string(),
        (_, Value::Count(number)) => number.to_string(),
        (_, Value::Bool(yes)) => yes.to_string(),
        (_, Value::Choice(name)) => quoted(name),
        (Type::Option(item), Value::Option(value)) => literal(*item, value.as_deref()?)?,
        (Type::Array(item, _) | Type::List(item), Value::Items(items)) => {
            format!(
                "[{}]",
                items.iter().filter_map(|value| literal(*item, value)).collect::<Vec<_>>().join(", ")
            )
        }
        (Type::Named(define), Value::Union(name, value)) if let Kind::Union(variants) = define().kind => {
            let variant = variants.iter().find(|variant| variant.name == *name)?;
            let tag = [format!("type: {}", quoted(name))];
            match is_untagged(&variants) {
                true => literal(variant.ty, value)?,
                false => format!("{{ {} }}", [&tag[..], &entries(variant.ty, value)].concat().join(", ")),
            }
        }
        _ => format!("{{ {} }}", entries(ty, value).join(", ")),
    })
}

fn entries(ty: Type, value: &Value) -> Vec<String> {
    let (Some(Definition { kind: Kind::Struct(fields), .. }), Value::Struct(values)) = (as_struct(ty), value)
    else {
        panic!("a default holds {value:?}, which has no form in TypeScript")
    };
    let entry = |(field, (_, value)): (&Field, &(_, Value))| {
        Some(format!("{}: {}", field.name.to_lower_camel_case(), literal(field.ty, value)?))
    };
    fields.iter().zip(values).filter_map(entry).collect()
}

/// The expression that writes `value`, which messages call `name`.
fn call(ty: Type, value: &str, name: &str) -> String {
    let each = |item: &Type| match item {
        Type::Array(..) | Type::List(_) | Type::Option(_) => {
            format!("(item, name) => {}", call(*item, "item", "name"))
        }
        _ => function(*item),
    };
    match ty {
        Type::Array(item @ (Type::F32 | Type::Angle | Type::U32), count @ 2..=4) => {
            format!("put.vector({value}, {name}, {count}, {})", each(item))
        }
        Type::Array(item, count) => format!("put.array({value}, {name}, {count}, {})", each(item)),
        Type::List(item) => format!("put.list({value}, {name}, {})", each(item)),
        Type::Option(item) => {
            let padding = types::words(*item).unwrap_or_default();
            format!("put.present({value}, {padding}) && {}", call(*item, value, name))
        }
        _ => format!("{}({value}, {name})", function(ty)),
    }
}

fn function(ty: Type) -> String {
    match ty {
        Type::U32 => "put.count".into(),
        Type::Bool => "put.bool".into(),
        Type::Named(define) => format!("write{}", define().name),
        _ => "put.float".into(),
    }
}

fn writer(definition: &Definition, all: &[Definition]) -> String {
    let name = definition.name;
    let list = name.to_shouty_snake_case();
    let (names, body) = match &definition.kind {
        Kind::Choice(names) => (
            names.iter().map(|(name, _)| quoted(name)).collect(),
            format!("  put.choice(value, name, {list});\n"),
        ),
        Kind::Struct(fields) => {
            let keys = fields.iter().map(|field| format!("{:?}", field.name.to_lower_camel_case()));
            let tag = is_tagged_variant(name, all).then(|| quoted("type"));
            let check = format!("  put.checkKeys(value, name, {name:?}, {list});\n");
            let writes = match definition.words {
                Some(words) if words > 0 => fixed_struct_writer(fields, words),
                _ => fields.iter().map(field_writer).collect(),
            };
            (keys.chain(tag).collect(), check + &writes)
        }
        Kind::Union(variants) if is_untagged(variants) => {
            let [number, other] =
                [0, 1].map(|tag| variant_writer(definition, tag, &variants[tag], "value", "name"));
            (Vec::new(), format!("  if (typeof value === \"object\") {{ {other} }} else {{ {number} }}\n"))
        }
        Kind::Union(variants) => {
            let cases: String =
                variants.iter().enumerate().map(|(tag, it)| case(definition, tag, it)).collect();
            let refusal = format!("    default: put.refuseType(value, name, {list});\n");
            (
                variants.iter().map(|it| quoted(it.name)).collect(),
                format!("  switch (value?.type) {{\n{cases}{refusal}  }}\n"),
            )
        }
    };
    let names = match body.contains(&list) {
        true => format!("\nconst {list}: readonly string[] = [{}];", names.join(", ")),
        false => String::new(),
    };
    format!("{names}\nexport function write{name}(value: P.{name}, name: string): void {{\n{body}}}\n")
}

fn is_tagged_variant(name: &str, all: &[Definition]) -> bool {
    let holds = |variant: &Variant| as_struct(variant.ty).is_some_and(|held| held.name == name);
    all.iter().any(|it| matches!(&it.kind, Kind::Union(variants) if !is_untagged(variants) && variants.iter().any(holds)))
}

/// Most keys are left out, and storing their defaults as constants takes a third of the time of writing each in turn.
fn fixed_struct_writer(fields: &[Field], words: usize) -> String {
    let (mut lines, mut offset) = (format!("  const at = put.room({words});\n"), 0);
    for field in fields {
        let value = format!("value.{}", field.name.to_lower_camel_case());
        let is_absent = matches!(types::default_of(field), Value::Option(None));
        let default = &field.default[..if is_absent { 1 } else { field.default.len() }];
        let store = |(index, word): (usize, &u32)| format!("put.u32[at + {index}] = {word:#x}; ");
        let (stores, write) =
            ((offset..).zip(default).map(store).collect::<String>(), field_call(field, &value));
        lines += &format!(
            "  if ({value} === undefined) {{ {stores}}} else {{ put.seek(at + {offset}); {write}; }}\n"
        );
        offset += field.default.len();
    }
    lines + &format!("  put.seek(at + {words});\n")
}

fn field_writer(field: &Field) -> String {
    let key = field.name.to_lower_camel_case();
    let value = match literal(field.ty, &types::default_of(field)) {
        Some(default) => format!("value.{key} === undefined ? {default} : value.{key}"),
        None => format!("value.{key}"),
    };
    match field.ty {
        // An option is read twice.
        Type::Option(_) if value.contains('?') => {
            format!("  const {key}Value = {value};\n  {};\n", field_call(field, &format!("{key}Value")))
        }
        _ => format!("  {};\n", field_call(field, &value)),
    }
}

fn field_call(field: &Field, value: &str) -> String {
    let name = format!("{:?}", field.name.to_lower_camel_case());
    if is_color(field) { format!("put.color({value}, {name})") } else { call(field.ty, value, &name) }
}

fn case(union: &Definition, tag: usize, variant: &Variant) -> String {
    let body = match as_struct(variant.ty) {
        Some(_) => variant_writer(union, tag, variant, "value", "name"),
        None => {
            let key = key_of(variant);
            let write = variant_writer(union, tag, variant, &format!("value.{key}"), &format!("{key:?}"));
            format!("put.checkKeys(value, name, {:?}, [{key:?}, \"type\"]); {write}", variant.name)
        }
    };
    format!("    case {}: {body} break;\n", quoted(variant.name))
}

fn variant_writer(union: &Definition, tag: usize, variant: &Variant, value: &str, name: &str) -> String {
    let spare = union.words.zip(types::words(variant.ty)).map_or(0, |(all, own)| all - 1 - own);
    let padding = if spare > 0 { format!(" put.zeros({spare});") } else { String::new() };
    format!("put.word({tag}); {};{padding}", call(variant.ty, value, name))
}
