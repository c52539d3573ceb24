//! The engine-free C# layer: its tests, and how it links on each kind of platform.

use crate::dotnet::{self, Dotnet};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const TESTS: &str = "hosts/dotnet/Tests/Tests.csproj";
const BENCH: &str = "hosts/dotnet/Bench/Bench.csproj";

/// Builds the benchmark, with an optimised library beside it where Mono looks first.
pub fn bench(shell: &Shell) -> Result<PathBuf> {
    let (program, library) = (Dotnet::install(shell)?.build(BENCH)?, "libmeshwright_ffi.so");
    let libraries = dotnet::native_library(shell, &["--profile", "library", "--no-default-features"])?;
    shell.copy_file(libraries.join(library), program.with_file_name(library))?;
    Ok(program)
}

pub fn run(shell: &Shell, dotnet: &Dotnet<'_>, libraries: &Path) -> Result<()> {
    let tests = dotnet.build(TESTS)?;
    dotnet.run_everywhere(&tests, &[])?;
    dotnet.build(BENCH)?;

    let (empty, other) = (shell.create_temp_dir()?, shell.create_temp_dir()?);
    let stand_in = other.path().join("libmeshwright_ffi.so");
    let source = "int meshwright_abi_version(unsigned *version) { *version = 0; return 0; }";
    cmd!(shell, "cc -shared -fPIC -x c - -o {stand_in}").stdin(source).run()?;
    let unlinked = dotnet.build_with(TESTS, &["MESHWRIGHT_NO_NATIVE"])?;
    for (program, libraries, saying) in [
        (&tests, empty.path(), "could not be loaded"),
        (&tests, other.path(), "has ABI version 0"),
        (&unlinked, libraries, "built without it"),
    ] {
        for runtime in dotnet.runtimes(program, libraries) {
            runtime.args(["--without-library", saying]).ignore_stdout().run()?;
        }
    }
    ensure!(imports(dotnet, &unlinked)?.is_empty(), "a player without the library would not link");
    ios(shell, dotnet, libraries)
}

/// Each P/Invoke of the layer, as its library and its symbol.
fn imports(dotnet: &Dotnet<'_>, tests: &Path) -> Result<BTreeSet<String>> {
    let [_, runtime] = dotnet.runtimes(tests, Path::new(""));
    Ok(runtime.arg("--imports").read()?.lines().map(Into::into).collect())
}

/// iOS links the static library into the player, where one missing symbol fails the build.
fn ios(shell: &Shell, dotnet: &Dotnet<'_>, libraries: &Path) -> Result<()> {
    let tests = dotnet.build_with(TESTS, &["UNITY_IOS", "MESHWRIGHT_IOS_LIBRARY"])?;
    // readelf, since nm may hand Rust's objects to a linker plug-in that cannot read them.
    let symbols = cmd!(shell, "readelf --syms --wide {libraries}/libmeshwright_ffi.a").read()?;
    let defined = symbols.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [.., "FUNC", "GLOBAL", "DEFAULT", _, name] if name.starts_with("meshwright_") => {
            Some(format!("__Internal {name}"))
        }
        _ => None,
    });
    let (defined, imported) = (defined.collect::<BTreeSet<_>>(), imports(dotnet, &tests)?);
    let unmatched: Vec<_> = defined.symmetric_difference(&imported).collect();
    ensure!(
        unmatched.is_empty() && !defined.is_empty(),
        "the iOS bindings and the library differ in {unmatched:?}"
    );

    // Mono looks for `__Internal` in its own process, so with the library there those bindings can run.
    let [mono, _] = dotnet.runtimes(&tests, Path::new(""));
    mono.env("LD_PRELOAD", libraries.join("libmeshwright_ffi.so")).arg("Pinned").run()?;
    println!("iOS bindings: all {} symbols are in the static library", defined.len());
    Ok(())
}
