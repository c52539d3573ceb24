//! Lists the C ABI's functions from its source, so that a new one is fuzzed without being named here.

use std::fmt::Write;
use std::fs;
use std::path::Path;

const SOURCE: &str = "../crates/meshwright-ffi/src";

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let mut table = String::new();
    for block in read_all(SOURCE.as_ref()).split("\nexport! {").skip(1) {
        for function in block.split("\n}").next().unwrap().split("\n    fn ").skip(1) {
            let (name, arguments) = function.split_once(')').unwrap().0.split_once('(').unwrap();
            let types = arguments.split(',').filter_map(|argument| Some(argument.split_once(": ")?.1));
            let types = types.map(|ty| ty.split_once('<').unwrap_or((ty, "()>")));
            let types = types.map(|(outer, inner)| format!("{outer}[{}]", &inner[..inner.len() - 1]));
            writeln!(table, "meshwright_{name}({})", Vec::from_iter(types).join(", ")).unwrap();
        }
    }
    let out = Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("functions.rs");
    fs::write(out, format!("functions! {{\n{table}}}")).unwrap();
}

fn read_all(path: &Path) -> String {
    let Ok(entries) = path.read_dir() else { return fs::read_to_string(path).unwrap() };
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| read_all(path)).collect()
}
