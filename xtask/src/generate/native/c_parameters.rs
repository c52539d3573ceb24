//! Parameter types in C: a struct for each, its default and, where it holds a list, a function that writes its words.

use super::code::{Code, join};
use crate::generate::types::{self, Value, words};
use heck::{ToShoutySnakeCase, ToSnakeCase};
use meshwright::plain::{Definition, Kind, Type};

/// A type's name in C. Arrays, lists and options get one from what they hold.
pub fn name(ty: Type) -> String {
    match ty {
        Type::F32 | Type::Angle => "float".into(),
        Type::U32 => "uint32_t".into(),
        _ => format!("Mw{}", stem(ty)),
    }
}

fn stem(ty: Type) -> String {
    match ty {
        Type::F32 | Type::Angle => "Float".into(),
        Type::U32 => "Count".into(),
        Type::Bool => "Bool".into(),
        Type::Array(Type::F32 | Type::Angle, count) => format!("Float{count}"),
        Type::Array(item, count) => format!("{}By{count}", stem(*item)),
        Type::List(item) => format!("{}List", stem(*item)),
        Type::Option(item) => format!("Optional{}", stem(*item)),
        Type::Named(define) => define().name.into(),
    }
}

pub fn is_choice(ty: Type) -> bool {
    matches!(ty, Type::Named(define) if matches!(define().kind, Kind::Choice(_)))
}

/// The header's preamble has these.
fn is_built_in(ty: Type) -> bool {
    matches!(
        ty,
        Type::F32 | Type::Angle | Type::U32 | Type::Bool | Type::Array(Type::F32 | Type::Angle, 2..=4)
    )
}

pub fn constant(owner: &str, variant: &str) -> String {
    format!("MW_{}_{}", owner.to_shouty_snake_case(), variant.to_shouty_snake_case())
}

/// A number with named values: the size of a C `enum` is the compiler's choice.
pub fn enumeration<'a>(code: &mut Code, name: &str, variants: impl Iterator<Item = (&'a str, &'a str)>) {
    code.add("enum {");
    for (value, (variant, doc)) in variants.enumerate() {
        code.comment(doc);
        code.add(format!("{} = {value},", constant(name, variant)));
    }
    code.add("};\n");
}

/// The statement that appends the words of `value`.
pub fn write(ty: Type, writer: &str, value: &str) -> String {
    match words(ty) {
        Some(count) => format!("mw_put({writer}, {value}, {count});"),
        None => format!("mw_write_{}({writer}, {value});", stem(ty).to_snake_case()),
    }
}

pub fn add_all(code: &mut Code) {
    let (mut ordered, mut waiting) =
        (Vec::new(), Vec::from_iter(types::named().into_iter().map(|(_, ty)| ty).rev()));
    while let Some(ty) = waiting.pop() {
        order(ty, &mut ordered, &mut waiting);
    }
    let structs = ordered.iter().filter(|&&ty| !is_choice(ty));
    ordered.iter().filter(|&&ty| is_choice(ty)).for_each(|&ty| define(code, ty));
    structs.clone().for_each(|&ty| code.add(format!("typedef struct {0} {0};", name(ty))));
    code.add("");
    structs.clone().for_each(|&ty| define(code, ty));
    // Only now, since a default list may hold a type that comes later.
    types::definitions().iter().for_each(|definition| constructors(code, definition));

    let with_lists = structs.filter(|&&ty| words(ty).is_none());
    let signature = |ty| {
        format!(
            "static inline void mw_write_{}(MwWriter *out, const {} *it)",
            stem(ty).to_snake_case(),
            name(ty)
        )
    };
    with_lists.clone().for_each(|&ty| code.add(format!("{};", signature(ty))));
    code.add("");
    for &ty in with_lists {
        code.add(format!("{} {{\nif (!mw_can_read(out, it)) return;", signature(ty)));
        writer(code, ty);
        code.add("}\n");
    }
}

/// Puts `ty` after all that it holds by value. A list only points to its items, so they can wait.
fn order(ty: Type, ordered: &mut Vec<Type>, waiting: &mut Vec<Type>) {
    if is_built_in(ty) || ordered.iter().any(|&known| name(known) == name(ty)) {
        return;
    }
    match ty {
        Type::List(item) => waiting.push(*item),
        Type::Array(item, _) | Type::Option(item) => order(*item, ordered, waiting),
        Type::Named(define) => match define().kind {
            Kind::Struct(fields) => fields.iter().for_each(|field| order(field.ty, ordered, waiting)),
            Kind::Union(variants) => variants.iter().for_each(|variant| order(variant.ty, ordered, waiting)),
            Kind::Choice(_) => {}
        },
        _ => {}
    }
    ordered.push(ty);
}

fn define(code: &mut Code, ty: Type) {
    let own = name(ty);
    match ty {
        Type::Array(item, count) => {
            code.add(format!("struct {own} {{ {} items[{count}]; }};\n", name(*item)))
        }
        Type::List(item) => {
            code.add(format!("struct {own} {{ const {} *items; size_t count; }};\n", name(*item)))
        }
        Type::Option(item) => {
            code.add(format!("struct {own} {{ MwBool has_value; {} value; }};\n", name(*item)))
        }
        Type::Named(define) => define_named(code, &own, define()),
        _ => {}
    }
}

fn define_named(code: &mut Code, own: &str, Definition { name: plain, doc, kind, .. }: Definition) {
    let function = format!("mw_{}", plain.to_snake_case());
    match kind {
        Kind::Choice(variants) => {
            code.comment(&doc);
            code.add(format!("typedef uint32_t {own};"));
            enumeration(code, plain, variants.iter().map(|(name, doc)| (*name, doc.as_str())));
        }
        Kind::Struct(fields) => {
            code.comment(&format!("{doc} Start from {function}(), which has the defaults."));
            code.add(format!("struct {own} {{"));
            for field in &fields {
                code.comment(&types::doc_with_range(field));
                code.add(format!("{} {};", name(field.ty), field.name));
            }
            code.add("};\n");
        }
        Kind::Union(variants) => {
            enumeration(code, plain, variants.iter().map(|variant| (variant.name, variant.doc.as_str())));
            code.comment(&format!("{doc} Make one with a function {function}_NAME()."));
            code.add(format!("struct {own} {{\nuint32_t kind;\nunion {{"));
            variants.iter().for_each(|it| code.add(format!("{} {};", name(it.ty), it.name.to_snake_case())));
            code.add("} as;\n};\n");
        }
    }
}

/// The function that gives a struct's defaults, or one for each variant of a union.
fn constructors(code: &mut Code, Definition { name: plain, kind, .. }: &Definition) {
    let (own, function) = (format!("Mw{plain}"), format!("mw_{}", plain.to_snake_case()));
    match kind {
        Kind::Choice(_) => {}
        Kind::Struct(fields) => {
            let mut lists = Vec::new();
            let values =
                join(fields, |field| initialiser(field.ty, Some(&types::default_of(field)), &mut lists));
            code.add(format!("static inline {own} {function}(void) {{"));
            lists.iter().for_each(|list| code.add(list));
            code.add(format!("{own} it = {{{values}}};\nreturn it;\n}}\n"));
        }
        Kind::Union(variants) => {
            for variant in variants {
                let (member, kind) = (variant.name.to_snake_case(), constant(plain, variant.name));
                code.add(format!(
                    "static inline {own} {function}_{member}({} value) {{
                        {own} it = {{{kind}, {{.{member} = value}}}};
                        return it;
                    }}\n",
                    name(variant.ty)
                ));
            }
        }
    }
}

/// The braces for `value` or, without one, for zeros. The arrays that lists point to go into `lists`.
fn initialiser(ty: Type, value: Option<&Value>, lists: &mut Vec<String>) -> String {
    let nth = |index: usize| match value? {
        Value::Items(items) => items.get(index),
        Value::Struct(fields) => Some(&fields[index].1),
        Value::Option(inner) => inner.as_deref(),
        Value::Union(_, inner) => Some(&**inner),
        _ => None,
    };
    match (ty, value) {
        (_, Some(Value::Float(number))) => format!("{number:?}f"),
        (_, Some(Value::Count(count))) => format!("{count}u"),
        (_, Some(Value::Bool(flag))) => flag.to_string(),
        (Type::Array(item, count), _) => {
            let items = join(0..count, |index| initialiser(*item, nth(index), lists));
            if is_built_in(ty) { format!("{{{items}}}") } else { format!("{{{{{items}}}}}") }
        }
        (Type::List(item), Some(Value::Items(items))) if !items.is_empty() => {
            let listed = join(items, |value| initialiser(*item, Some(value), lists));
            lists.push(format!("static const {} list{}[] = {{{listed}}};", name(*item), lists.len()));
            format!("{{list{}, {}}}", lists.len() - 1, items.len())
        }
        (Type::List(_), _) => "{NULL, 0}".into(),
        (Type::Option(item), _) => format!("{{{}, {}}}", nth(0).is_some(), initialiser(*item, nth(0), lists)),
        (Type::Named(define), _) => {
            let Definition { name, kind, .. } = define();
            let chosen = match value {
                Some(&(Value::Choice(chosen) | Value::Union(chosen, _))) => Some(chosen),
                _ => None,
            };
            match kind {
                Kind::Choice(variants) => constant(name, chosen.unwrap_or(variants[0].0)),
                Kind::Struct(fields) => {
                    format!("{{{}}}", join(0..fields.len(), |at| initialiser(fields[at].ty, nth(at), lists)))
                }
                Kind::Union(variants) => {
                    let variant = variants.iter().find(|it| Some(it.name) == chosen).unwrap_or(&variants[0]);
                    let (member, inner) =
                        (variant.name.to_snake_case(), initialiser(variant.ty, nth(0), lists));
                    format!("{{{}, {{.{member} = {inner}}}}}", constant(name, variant.name))
                }
            }
        }
        _ => "0".into(),
    }
}

/// The statements that write a list of `count` items at `items`.
pub fn write_list(item: Type, writer: &str, items: &str, count: &str) -> String {
    let write = write(item, writer, &format!("&{items}[i]"));
    format!(
        "for (size_t i = 0, n = mw_begin_list({writer}, {items}, {count}); i < n; i++) {write}
        mw_end_list({writer});"
    )
}

fn writer(code: &mut Code, ty: Type) {
    match ty {
        Type::Array(item, count) => {
            code.add(format!("for (int i = 0; i < {count}; i++) {}", write(*item, "out", "&it->items[i]")));
        }
        Type::List(item) => code.add(write_list(*item, "out", "it->items", "it->count")),
        Type::Option(item) => code.add(format!(
            "mw_put(out, &it->has_value, 1);\nif (it->has_value) {}",
            write(*item, "out", "&it->value")
        )),
        Type::Named(define) => match define().kind {
            Kind::Struct(fields) => {
                fields
                    .iter()
                    .for_each(|field| code.add(write(field.ty, "out", &format!("&it->{}", field.name))));
            }
            Kind::Union(variants) => {
                code.add("mw_put(out, &it->kind, 1);\nswitch (it->kind) {");
                for variant in variants {
                    let write =
                        write(variant.ty, "out", &format!("&it->as.{}", variant.name.to_snake_case()));
                    code.add(format!("case {}: {write} break;", constant(&stem(ty), variant.name)));
                }
                code.add("default: break;\n}");
            }
            Kind::Choice(_) => {}
        },
        _ => {}
    }
}
