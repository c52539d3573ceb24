//! The C header: the library's symbols, and a typed inline function around each.

use super::abi::{Abi, Named, Ty};
use super::c_parameters::{self, enumeration, is_choice};
use super::code::{Code, join};
use crate::generate::types::words;
use heck::ToUpperCamelCase;

pub fn header(abi: &Abi) -> String {
    let mut code = Code::default();
    for Named { name, doc, item } in &abi.constants {
        code.comment(doc);
        code.add(format!("#define MW_{name} {item}u\n"));
    }
    for Named { name, doc, item } in &abi.enums {
        code.comment(doc);
        code.add(format!("typedef uint32_t Mw{name};"));
        enumeration(&mut code, name, item.iter().map(|it| (it.name.as_str(), it.doc.as_str())));
    }
    for Named { name, doc, .. } in &abi.objects {
        code.comment(doc);
        code.add(format!("typedef struct Mw{name} Mw{name};\n"));
    }
    structs(&mut code, abi);
    c_parameters::add_all(&mut code);

    code.add("#ifdef __cplusplus\n#define MW_SYMBOL extern \"C\"\n#else\n#define MW_SYMBOL\n#endif\n");
    abi.functions.iter().for_each(|it| function(&mut code, abi, it));
    code.add("#endif");
    format!("{}\n{}", include_str!("preamble.h"), code.finish())
}

fn structs(code: &mut Code, abi: &Abi) {
    abi.structs.iter().for_each(|it| code.add(format!("typedef struct Mw{0} Mw{0};", it.name)));
    let fields = abi.structs.iter().flat_map(|it| &it.item).map(|field| &field.item);
    let results = abi.functions.iter().flat_map(|it| &it.item).filter(|it| it.item.name() == "Out");
    let arrays = fields.chain(results.map(|it| it.item.inner())).filter(|ty| ty.name() == "Array");
    let array = |ty: &Ty| {
        format!("typedef struct {{ {} const *items; size_t count; }} {};", value(ty.inner()), value(ty))
    };
    arrays.map(array).collect::<std::collections::BTreeSet<_>>().into_iter().for_each(|line| code.add(line));
    code.add("");
    for Named { name, doc, item } in &abi.structs {
        code.comment(doc);
        code.add(format!("struct Mw{name} {{"));
        for field in item {
            code.comment(&field.doc);
            code.add(format!("{};", declare(&value(&field.item), &field.name)));
        }
        code.add("};\n");
    }
}

fn declare(ty: &str, name: &str) -> String {
    format!("{ty} {name}").replace("* ", "*")
}

fn value(ty: &Ty) -> String {
    match ty.name() {
        "u8" | "u16" | "u32" | "u64" => format!("uint{}_t", &ty.name()[1..]),
        "i32" => "int32_t".into(),
        "f32" => "float".into(),
        "f64" => "double".into(),
        "bool" | "Verdict" => "bool".into(),
        "Text" => "const char *".into(),
        "Choice" | "Value" => value(ty.inner()),
        "Array" => format!("Mw{}View", ty.inner().name().to_upper_camel_case()),
        name => format!("Mw{name}"),
    }
}

/// One argument: as the symbol takes it, as the inline function does, and from the one to the other.
struct Passing {
    raw: String,
    typed: String,
    passed: String,
    /// Statements that write its words, if it holds lists.
    writes: Option<String>,
}

fn passing(abi: &Abi, Named { name, item: ty, .. }: &Named<Ty>) -> Passing {
    let span = |typed: String, passed: String| Passing {
        raw: format!("MwSpan {name}"),
        typed,
        passed,
        writes: None,
    };
    let (inner, writer) = (value(ty.inner()), format!("&{name}_words"));
    let written =
        |typed, writes| Passing { writes: Some(writes), ..span(typed, format!("mw_written({writer})")) };
    let direct = match ty.name() {
        "Array" | "Buffer" => {
            let access = if ty.name() == "Array" { "const " } else { "" };
            let (item, count) = if inner == "uint8_t" { ("void", "size") } else { (inner.as_str(), "count") };
            let typed = format!("{access}{item} *{name}, size_t {name}_{count}");
            return span(typed, format!("mw_span({name}, {name}_{count})"));
        }
        "List" => {
            let writes = c_parameters::write_list(abi.parameter(ty), &writer, name, &format!("{name}_count"));
            return written(format!("const {inner} *{name}, size_t {name}_count"), writes);
        }
        "Words" => {
            let (parameter, typed) = (abi.parameter(ty), format!("const {inner} *{name}"));
            return match words(parameter) {
                _ if is_choice(parameter) => span(format!("{inner} {name}"), format!("mw_span(&{name}, 1)")),
                Some(count) => span(typed, format!("mw_span({name}, {count})")),
                None => written(typed, c_parameters::write(parameter, &writer, name)),
            };
        }
        "Ref" | "RefOrNull" | "ValueOrNull" => format!("const {inner} *"),
        "Mut" | "Out" => format!("{inner} *"),
        "New" => format!("{inner} **"),
        "Owned" => "void *".into(),
        _ => value(ty),
    };
    let declared = declare(&direct, name);
    Passing { raw: declared.clone(), typed: declared, passed: name.clone(), writes: None }
}

fn function(code: &mut Code, abi: &Abi, Named { name, doc, item }: &Named<Vec<Named<Ty>>>) {
    let all: Vec<_> = item.iter().map(|argument| passing(abi, argument)).collect();
    let written =
        all.iter().zip(item).filter_map(|(it, argument)| Some((it.writes.as_ref()?, &argument.name)));
    code.add(format!("MW_SYMBOL MwStatus meshwright_{name}({});", join(&all, |it| it.raw.clone())));
    code.comment(doc);
    code.add(format!("static inline MwStatus mw_{name}({}) {{", join(&all, |it| it.typed.clone())));
    let call = format!("meshwright_{name}({})", join(&all, |it| it.passed.clone()));
    if written.clone().next().is_none() {
        return code.add(format!("return {call};\n}}\n"));
    }
    for (writes, name) in written.clone() {
        code.add(format!("MwWriter {name}_words;\nmw_begin(&{name}_words);\n{writes}"));
    }
    code.add(format!("MwStatus status = {call};"));
    written.for_each(|(_, name)| code.add(format!("mw_end(&{name}_words);")));
    code.add("return status;\n}\n");
}
