//! The C# statements that append a value's words to a `WordWriter` called `words`.

use super::code::Code;
use super::csharp_parameters::is_interface;
use crate::generate::types::words;
use heck::ToUpperCamelCase;
use meshwright::plain::{Definition, Field, Kind, Type};

const AXES: [&str; 4] = ["X", "Y", "Z", "W"];

/// The expression for one word.
struct Word {
    is_float: bool,
    value: String,
}

/// The words of a value that holds no list, struct or union.
fn numbers(ty: Type, value: &str, label: &str, ranged: bool) -> Option<Vec<Word>> {
    let one = |is_float, value| Some(vec![Word { is_float, value }]);
    match ty {
        Type::F32 | Type::Angle => one(true, value.into()),
        Type::U32 if ranged => one(false, format!("WordWriter.Unsigned({value}, {label:?})")),
        Type::U32 => one(false, value.into()),
        Type::Bool => one(false, format!("{value} ? 1 : 0")),
        Type::Named(define) if matches!(define().kind, Kind::Choice(_)) => {
            one(false, format!("(int){value}"))
        }
        Type::Array(item, count) => {
            let items =
                AXES[..count].iter().map(|axis| numbers(*item, &format!("{value}.{axis}"), label, ranged));
            Some(items.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
        }
        Type::Option(item) => {
            let mut all = one(false, "1".into())?;
            all.extend(numbers(*item, &format!("{value}.Value"), label, ranged)?);
            all.iter_mut().for_each(|word| word.value = format!("{value}.HasValue ? {} : 0", word.value));
            Some(all)
        }
        Type::List(_) | Type::Named(_) => None,
    }
}

/// Makes room once for all of `run`, since on Mono a word at a time costs as much as building a small shape.
fn append(code: &mut Code, run: Vec<Word>) {
    if run.is_empty() {
        return;
    }
    code.add(format!("fixed (int* word = &words.Append({}))\n{{", run.len()));
    for (index, Word { is_float, value }) in run.into_iter().enumerate() {
        code.add(format!("{}[{index}] = {value};", if is_float { "((float*)word)" } else { "word" }));
    }
    code.add("}");
}

pub fn write_fields(code: &mut Code, fields: &[Field]) {
    let mut run = Vec::new();
    for Field { name, ty, range, .. } in fields {
        let member = name.to_upper_camel_case();
        if let Some(numbers) = numbers(*ty, &member, name, range.is_some()) {
            run.extend(numbers);
        } else {
            append(code, std::mem::take(&mut run));
            write(code, *ty, &member, name, range.is_some());
        }
    }
    append(code, run);
}

/// An error calls the value `label`.
pub fn write(code: &mut Code, ty: Type, value: &str, label: &str, ranged: bool) {
    match ty {
        _ if let Some(run) = numbers(ty, value, label, ranged) => append(code, run),
        Type::Array(item, count) => {
            AXES[..count]
                .iter()
                .for_each(|axis| write(code, *item, &format!("{value}.{axis}"), label, ranged));
        }
        Type::List(item) => write_list(code, *item, value, label, ranged),
        Type::Option(&item) => {
            let (is_there, inner) = match is_interface(item) {
                true => (format!("{value} != null"), value.to_owned()),
                false => (format!("{value}.HasValue"), format!("{value}.Value")),
            };
            code.add(format!("if ({is_there})\n{{\nwords.Write(true);"));
            write(code, item, &inner, label, ranged);
            code.add(format!("}}\nelse\n{{\nwords.Pad({});\n}}", words(ty).unwrap_or(1)));
        }
        Type::Named(define) => code.add(match define() {
            Definition { name, .. } if is_interface(ty) => format!("words.Write{name}({value}, {label:?});"),
            Definition { kind: Kind::Union(_), .. } => format!("{value}.WriteTo(words);"),
            _ => format!("words.Write({value}, {label:?});"),
        }),
        Type::F32 | Type::Angle | Type::U32 | Type::Bool => unreachable!("it is a number"),
    }
}

/// A null list is an empty one.
pub fn write_list(code: &mut Code, item: Type, list: &str, label: &str, ranged: bool) {
    let level = list.matches('[').count();
    let (index, count) = (format!("i{level}"), format!("count{level}"));
    code.add(format!(
        "for (int {index} = 0, {count} = words.BeginList({list}?.Count ?? 0, {label:?}); {index} < {count}; {index}++)\n{{"
    ));
    write(code, item, &format!("{list}[{index}]"), label, ranged);
    code.add("}\nwords.EndList();");
}
