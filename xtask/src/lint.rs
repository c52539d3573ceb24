//! Formatting, lints and docs, with warnings denied.

use crate::{generate, tools};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    generate::check()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?;
    // The libraries as a game gets them, with no feature turned on by another crate.
    cmd!(shell, "cargo clippy --package meshwright -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --package meshwright-io --no-default-features -- -D warnings").run()?;
    cmd!(shell, "cargo doc --workspace --all-features --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;

    let python = tools::python_tools(shell, &["ruff==0.17.8", "mypy==2.5.0"])?;
    let scripts = cmd!(shell, "git ls-files *.py").read()?;
    let scripts = &scripts.lines().collect::<Vec<_>>();
    cmd!(shell, "{python}/ruff check --no-cache {scripts...}").run()?;
    cmd!(shell, "{python}/ruff format --no-cache --line-length 110 --check {scripts...}").run()?;
    cmd!(shell, "{python}/mypy --strict --ignore-missing-imports --cache-dir {python}/../cache {scripts...}")
        .run()?;

    // In this workspace's target folder, where the dependencies have just been checked.
    let target = shell.var("CARGO_TARGET_DIR").unwrap_or("target".into());
    let fuzz = &["--manifest-path", "fuzz/Cargo.toml"];
    cmd!(shell, "cargo fmt {fuzz...} --check").run()?;
    cmd!(
        shell,
        "cargo clippy {fuzz...} --no-default-features --no-deps --target-dir {target} -- -D warnings"
    )
    .run()?;

    let target = tools::cache("bench")?;
    cmd!(shell, "cargo fmt --manifest-path bench/Cargo.toml --check").run()?;
    cmd!(shell, "cargo clippy --manifest-path bench/Cargo.toml --target-dir {target} -- -D warnings")
        .run()?;
    Ok(())
}
