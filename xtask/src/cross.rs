//! Building for another target.

use crate::tools;
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Cmd, Shell, cmd};

/// `cargo build` for `target`. Where rustup cannot add the target, the standard library is built from source.
pub fn cargo_build<'a>(shell: &'a Shell, target: &str) -> Result<Cmd<'a>> {
    cargo(shell, "build", target)
}

/// The same with another `command` that builds.
pub fn cargo<'a>(shell: &'a Shell, command: &str, target: &str) -> Result<Cmd<'a>> {
    if cmd!(shell, "rustup target add {target}").quiet().output().is_ok() {
        return Ok(cmd!(shell, "cargo {command} --target {target}"));
    }
    cargo_with_std(shell, command, target)
}

/// The same, always with the standard library built from source, and with unstable flags allowed.
pub fn cargo_with_std<'a>(shell: &'a Shell, command: &str, target: &str) -> Result<Cmd<'a>> {
    let cargo = if cmd!(shell, "rustup component add rust-src").quiet().output().is_ok() {
        shell.cmd("cargo")
    } else {
        let programs = toolchain_with_source(shell)?.join("bin");
        // rustup's library path would lead the copy back to the installed toolchain, which has no source.
        shell.cmd(programs.join("cargo")).env_remove("LD_LIBRARY_PATH").env("RUSTC", programs.join("rustc"))
    };
    Ok(cargo.args([command, "--target", target, "-Zbuild-std=std,panic_abort"]).env("RUSTC_BOOTSTRAP", "1"))
}

/// A copy of the toolchain, so that the installed one is left as it is.
fn toolchain_with_source(shell: &Shell) -> Result<PathBuf> {
    let version = cmd!(shell, "rustc --version").read()?;
    let version = version.split(' ').nth(1).context("rustc printed no version")?;
    let copy = tools::cache(&format!("toolchain-{version}"))?;
    if !copy.join("copied").exists() {
        let (installed, source) = (
            cmd!(shell, "rustc --print sysroot").read()?,
            tools::conda_package(shell, &format!("rust-src={version}"))?,
        );
        cmd!(shell, "cp -a {installed}/bin {installed}/lib {source}/lib {copy}").run()?;
        shell.write_file(copy.join("copied"), "")?;
    }
    Ok(copy)
}
