//! Formatting, lints and docs, with warnings denied.

use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?;
    // The libraries as a game gets them, with no feature turned on by another crate.
    cmd!(shell, "cargo clippy --package meshwright -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --package meshwright-io --no-default-features -- -D warnings").run()?;
    cmd!(shell, "cargo doc --workspace --all-features --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;

    let target = tools::cache("bench")?;
    cmd!(shell, "cargo fmt --manifest-path bench/Cargo.toml --check").run()?;
    cmd!(shell, "cargo clippy --manifest-path bench/Cargo.toml --target-dir {target} -- -D warnings")
        .run()?;
    Ok(())
}
