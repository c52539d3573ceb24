//! The C example and the ABI's own tests, under valgrind.

use crate::tools;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

const CRATE: &str = "crates/meshwright-ffi";
const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"];
/// What is only "possibly lost" is the tables and threads that recipes keep for the life of the process.
const VALGRIND: [&str; 5] = [
    "--quiet",
    "--error-exitcode=1",
    "--leak-check=full",
    "--errors-for-leak-kinds=definite,indirect",
    "--show-leak-kinds=definite,indirect",
];

pub fn run(shell: &Shell, libraries: &Path, products: &Path) -> Result<()> {
    tools::apt_install(shell, "valgrind", &["valgrind"])?;
    tools::apt_install(shell, "g++", &["g++"])?;
    let strict = &STRICT;
    cmd!(shell, "g++ -std=c++20 {strict...} -fsyntax-only -x c++ {CRATE}/include/meshwright.h").run()?;
    // One of each way to link.
    let shared = [format!("-L{}", libraries.display()), "-lmeshwright_ffi".into()];
    let fixed = [libraries.join("libmeshwright_ffi.a").display().to_string(), "-Wl,--gc-sections".into()];
    for (source, linking) in [("examples/cone.c", fixed), ("tests/abi.c", shared)] {
        let (program, valgrind) = (products.join(source.replace(['/', '.'], "-")), &VALGRIND);
        cmd!(
            shell,
            "cc -std=c99 -g {strict...} -I{CRATE}/include {CRATE}/{source} {linking...} -lm -o {program}"
        )
        .run()?;
        cmd!(shell, "valgrind {valgrind...} {program}").env("LD_LIBRARY_PATH", libraries).run()?;
    }
    Ok(())
}
