//! Builds and runs the benchmark, which is a workspace of its own so that peers stay out of users' builds.

use crate::{tools, unity, web};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let target = tools::cache("bench")?;
    let runs_all = arguments.iter().all(|argument| argument.starts_with("--"));
    let runs = |prefix: &str| runs_all || arguments.iter().any(|case| case.starts_with(prefix));
    if runs("csharp") {
        shell.set_var("MESHWRIGHT_CSHARP_BENCH", unity::bench(shell)?);
    }
    if runs("web-") {
        shell.set_var("MESHWRIGHT_WEB_BENCH", web::bench(shell)?);
    }
    if runs("convert") {
        ["gltfpack", "time"]
            .into_iter()
            .try_for_each(|program| tools::apt_install(shell, program, &[program]))?;
    }
    if runs("convert") || runs("build-threads") {
        shell.set_var("MESHWRIGHT_BINARY", tools::meshwright(shell, "release")?);
    }
    let command = cmd!(
        shell,
        "cargo run --release --quiet --manifest-path bench/Cargo.toml --target-dir {target} -- {arguments...}"
    );
    // A warm heap: glibc keeps freed memory, so that a peer that allocates is not charged for page faults.
    Ok(command.env("MALLOC_MMAP_MAX_", "0").env("MALLOC_TRIM_THRESHOLD_", "4000000000").quiet().run()?)
}
