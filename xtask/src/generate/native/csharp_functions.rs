//! The ABI in C#: its structs and enums, each symbol's P/Invoke declaration, and a checked call around each.

use super::abi::{Abi, Named, Ty};
use super::code::{Code, join};
use super::csharp_parameters::{self as parameters, begin_file, enumeration, renamed, summary};
use super::csharp_words::{write, write_list};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

/// Unity links these players statically, so one that names a symbol which is not there would not build.
const LINKING: &str = "#if MESHWRIGHT_NO_NATIVE || UNITY_5_3_OR_NEWER && !UNITY_EDITOR && !UNITY_STANDALONE && !UNITY_ANDROID \
&& !(UNITY_IOS && MESHWRIGHT_IOS_LIBRARY)";

/// A value's type as it lies in memory.
fn raw(abi: &Abi, ty: &Ty) -> String {
    match ty.name() {
        "u8" => "byte".into(),
        "u16" => "ushort".into(),
        "u32" | "i32" => "int".into(),
        "u64" => "ulong".into(),
        "f32" => "float".into(),
        "f64" => "double".into(),
        "Verdict" => "bool".into(),
        "Text" => "IntPtr".into(),
        "Array" => "RawSpan".into(),
        "Choice" | "Value" => raw(abi, ty.inner()),
        name if abi.borrows(ty) => format!("Raw{name}"),
        name => renamed(name).into(),
    }
}

/// A value's type once it has been copied out of the library's memory, and the expression that copies `value`.
fn managed(abi: &Abi, ty: &Ty, value: &str) -> (String, String) {
    match ty.name() {
        "Text" => ("string".into(), format!("Marshal.PtrToStringUTF8({value})")),
        "Array" => {
            let (item, copy) = managed(abi, ty.inner(), "item");
            let items = format!("{value}.ToArray<{}>()", raw(abi, ty.inner()));
            let copied =
                if copy == "item" { items } else { format!("Array.ConvertAll({items}, item => {copy})") };
            (format!("{item}[]"), copied)
        }
        name if abi.borrows(ty) => (name.into(), format!("new {name}({value})")),
        _ => (raw(abi, ty), value.into()),
    }
}

pub fn types(abi: &Abi) -> String {
    let mut code = begin_file(&["System", "System.Runtime.InteropServices"]);
    for Named { name, doc, item } in &abi.enums {
        enumeration(&mut code, name, doc, item.iter().map(|it| (it.name.as_str(), &it.doc)));
    }
    for Named { name, doc, item: fields } in &abi.structs {
        let fields = fields.iter().map(|field| (field.name.to_upper_camel_case(), field));
        let borrows = fields.clone().any(|(_, field)| abi.borrows(&field.item));
        if borrows {
            summary(&mut code, doc);
            code.add(format!(
                "public sealed partial class {name}\n{{\ninternal {name}(in Raw{name} raw)\n{{"
            ));
            for (member, field) in fields.clone() {
                code.add(format!("{member} = {};", managed(abi, &field.item, &format!("raw.{member}")).1));
            }
            code.add("}\n");
            for (member, field) in fields.clone() {
                summary(&mut code, &field.doc);
                code.add(format!("public {} {member} {{ get; }}\n", managed(abi, &field.item, "").0));
            }
            code.add("}\n");
        }
        summary(&mut code, doc);
        let kind = if borrows { "internal struct Raw" } else { "public partial struct " };
        code.add(format!("[StructLayout(LayoutKind.Sequential)]\n{kind}{name}\n{{"));
        for (member, field) in fields {
            summary(&mut code, &field.doc);
            let narrow = if field.item.name() == "bool" { "[MarshalAs(UnmanagedType.U1)]\n" } else { "" };
            code.add(format!("{narrow}public {} {member};\n", raw(abi, &field.item)));
        }
        code.add("}\n");
    }
    code.add("}");
    code.finish()
}

pub fn calls(abi: &Abi) -> String {
    let mut code = begin_file(&["System", "System.Collections.Generic", "System.Runtime.InteropServices"]);
    code.add("internal static unsafe partial class Native\n{");
    for Named { name, item, .. } in &abi.constants {
        code.add(format!("internal const int Bound{} = {item};", name.to_upper_camel_case()));
    }
    code.add(
        "#if UNITY_IOS && !UNITY_EDITOR
        internal const string LibraryName = \"__Internal\";
        #else
        internal const string LibraryName = \"meshwright_ffi\";
        #endif\n",
    );
    abi.functions.iter().for_each(|function| call(&mut code, abi, function));

    let signatures = abi.functions.iter().map(|Named { name, item, .. }| {
        let arguments =
            join(item, |it| format!("{} {}", imported(abi, &it.item), it.name.to_lower_camel_case()));
        format!("Status meshwright_{name}({arguments})")
    });
    code.add(LINKING);
    signatures.clone().for_each(|it| code.add(format!("internal static {it} => throw NotLinked();")));
    code.add("#else");
    for signature in signatures {
        code.add(
            "[DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
        );
        code.add(format!("internal static extern {signature};"));
    }
    code.add("#endif\n}\n}");
    code.finish()
}

fn imported(abi: &Abi, ty: &Ty) -> String {
    match ty.name() {
        "Buffer" | "Words" | "List" => "RawSpan".into(),
        "Ref" | "Mut" | "RefOrNull" => "NativeObject".into(),
        "Out" | "ValueOrNull" => format!("{}*", raw(abi, ty.inner())),
        "New" => "IntPtr*".into(),
        "Owned" => "IntPtr".into(),
        "Text" => "byte*".into(),
        _ => raw(abi, ty),
    }
}

/// A method that takes managed values, returns the last argument if that is a result, and throws on failure.
fn call(code: &mut Code, abi: &Abi, Named { name: function, item: arguments, .. }: &Named<Vec<Named<Ty>>>) {
    let (mut declared, mut passed, mut pins, mut objects) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut writes, mut written, mut result) = (Code::default(), "0".to_owned(), None);
    let mut generics = Vec::new();
    for Named { name: label, item: ty, .. } in arguments {
        let (name, inner) = (label.to_lower_camel_case(), raw(abi, ty.inner()));
        let mut declare = |ty: String| declared.push(format!("{ty} {name}"));
        passed.push(match ty.name() {
            "Words" | "List" => {
                let parameter = abi.parameter(ty);
                if ty.name() == "List" {
                    declare(format!("IReadOnlyList<{}>", parameters::name(parameter)));
                    write_list(&mut writes, parameter, &name, label, false);
                } else {
                    declare(parameters::name(parameter));
                    write(&mut writes, parameter, &name, label, false);
                }
                writes.add(format!("int {name}End = words.Count;"));
                let start = std::mem::replace(&mut written, format!("{name}End"));
                format!("new RawSpan(first + {start}, {written} - {start})")
                    .replace(" + 0", "")
                    .replace(" - 0", "")
            }
            "Buffer" if inner == "byte" => {
                let item = format!("T{}", label.to_upper_camel_case());
                declare(format!("Span<{item}>"));
                pins.push(format!("{item}* {name}Start = {name}"));
                let bytes = format!("new RawSpan({name}Start, (nint){name}.Length * sizeof({item}))");
                generics.push(item);
                bytes
            }
            "Array" | "Buffer" => {
                declare(format!("{}Span<{inner}>", if ty.name() == "Array" { "ReadOnly" } else { "" }));
                // Debian's Mono lacks the method that pinning a read-only span directly would call.
                pins.push(format!("{inner}* {name}Start = &MemoryMarshal.GetReference({name})"));
                format!("new RawSpan({name}Start, {name}.Length)")
            }
            "Text" => {
                declare("string".into());
                pins.push(format!("byte* {name}Start = Utf8({name}, nameof({name}))"));
                format!("{name}Start")
            }
            "Ref" | "Mut" | "RefOrNull" => {
                declare(inner);
                objects.push(name.clone());
                let absent = match ty.name() {
                    "RefOrNull" => "NativeObject.None".to_owned(),
                    _ => format!("throw new ArgumentNullException(nameof({name}))"),
                };
                format!("{name} ?? {absent}")
            }
            "ValueOrNull" => {
                declare(format!("{inner}?"));
                writes.add(format!("{inner} {name}Value = {name}.GetValueOrDefault();"));
                format!("{name}.HasValue ? &{name}Value : null")
            }
            // Mono copies a struct this large by a call that costs as much as the P/Invoke, so it is not returned.
            "Out" if inner == "MeshInfo" => {
                declare(format!("out {inner}"));
                pins.push(format!("{inner}* {name}Start = &{name}"));
                format!("{name}Start")
            }
            "Out" | "New" => {
                result = Some(ty);
                "&result".into()
            }
            _ => {
                declare(imported(abi, ty));
                name
            }
        });
    }
    let (returned, copy) = match result {
        Some(ty) if ty.name() == "Out" => managed(abi, ty.inner(), "result"),
        Some(_) => ("IntPtr".into(), "result".into()),
        None => ("void".into(), String::new()),
    };
    let (method, declared) = (function.to_upper_camel_case(), declared.join(", "));
    let types = format!("<{}>", generics.join(", ")).replace("<>", "");
    let bounds: String = generics.iter().map(|item| format!(" where {item} : unmanaged")).collect();
    code.add(format!("internal static {returned} {method}{types}({declared}){bounds}\n{{"));
    // An object can exist only once the library has been found.
    if objects.is_empty() {
        code.add("Library.Require();");
    }
    if written != "0" {
        code.add(format!("WordWriter words = WordWriter.ForCall();\n{}", writes.finish().trim_end()));
        pins.push("int* first = words.Buffer".into());
    }
    result.iter().for_each(|ty| code.add(format!("{} result;", imported(abi, ty).trim_end_matches('*'))));
    pins.iter().for_each(|pin| code.add(format!("fixed ({pin})")));
    let checked = format!("Check(meshwright_{function}({}));", passed.join(", "));
    code.add(if pins.is_empty() { checked } else { format!("{{\n{checked}\n}}") });
    match copy.as_str() {
        "" => {}
        "result" => code.add("return result;"),
        _ => {
            code.add(format!("{returned} copy = {copy};"));
            objects.iter().for_each(|object| code.add(format!("GC.KeepAlive({object});")));
            code.add("return copy;");
        }
    }
    code.add("}\n");
}
