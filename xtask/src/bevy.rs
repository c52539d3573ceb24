//! The Bevy plugin's lints and benchmarks, and its tests, which draw on Mesa's software Vulkan driver.
//!
//! Bevy takes minutes to compile, so every step uses the one build: clippy is the plugin's compiler, and rustdoc is
//! handed the same libraries.

use crate::tools;
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::PathBuf;
use xshell::{Shell, cmd};

const DRIVERS: &str = "/usr/share/vulkan/icd.d";
const OPTIMISED: [&str; 4] = [
    "meshwright.opt-level=3",
    "bevy_meshwright.opt-level=3",
    "bevy_meshwright.debug-assertions=false",
    "bevy_meshwright.overflow-checks=false",
];

/// Enters the plugin's folder, and returns the folders of its build and its pictures.
fn enter(shell: &Shell) -> Result<(PathBuf, PathBuf)> {
    let (target, pictures) = (tools::cache("bevy")?, tools::cache("bevy-pictures")?);
    shell.set_var("MESHWRIGHT_PICTURES", &pictures);
    shell.set_var("CARGO_TARGET_DIR", &target);
    shell.set_var("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    shell.set_var("CLIPPY_ARGS", "-Dwarnings");
    shell.change_dir("hosts/bevy");
    Ok((target, pictures))
}

/// Only Meshwright is optimised, along with the generic and inlined code of Bevy's that it uses.
pub fn bench_frames(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let absolute = |argument: &&str| match argument.starts_with("--") {
        true => Ok(PathBuf::from(argument)),
        false => std::path::absolute(argument),
    };
    let arguments = arguments.iter().map(absolute).collect::<Result<Vec<_>, _>>()?;
    enter(shell)?;
    let settings = OPTIMISED.map(|setting| format!("--config=profile.dev.package.{setting}"));
    Ok(cmd!(shell, "cargo bench --profile dev {settings...} --bench frames -- {arguments...}")
        .quiet()
        .run()?)
}

/// How the CPU's code is built does not change the GPU's time.
pub fn bench_gpu(shell: &Shell) -> Result<()> {
    enter(shell)?;
    Ok(cmd!(shell, "cargo bench --profile dev --bench gpu").run()?)
}

/// Runs the tests whose names hold any of `filters`, or everything.
pub fn run(shell: &Shell, filters: &[&str]) -> Result<()> {
    // Whoever names a backend has a GPU for it.
    if shell.var_os("WGPU_BACKEND").is_none() {
        shell.set_var("VK_ICD_FILENAMES", software_driver(shell)?);
        shell.set_var("WGPU_BACKEND", "vulkan");
    }
    let (target, pictures) = enter(shell)?;
    cmd!(shell, "cargo test --test plugin -- --nocapture --test-threads 1 {filters...}").run()?;
    println!("the pictures are in {}", pictures.display());
    if !filters.is_empty() {
        return Ok(());
    }
    cmd!(shell, "cargo fmt --check").run()?;
    cmd!(shell, "cargo test --doc").run()?;
    let built =
        cmd!(shell, "cargo build --examples --benches --message-format json-render-diagnostics").read()?;
    let libraries = built.lines().filter_map(library).flat_map(|library| ["--extern".into(), library]);
    cmd!(
        shell,
        "rustdoc src/lib.rs --crate-name bevy_meshwright --edition 2024 -D warnings
            --cfg 'feature=\"baked\"' --cfg 'feature=\"recipe\"' -L {target}/debug/deps {libraries...} --out-dir {target}/doc"
    )
    .env("CARGO_MANIFEST_DIR", shell.current_dir())
    .quiet()
    .run()?;
    cmd!(shell, "cargo test --no-run --lib --no-default-features").run()?;
    Ok(())
}

/// `name=path` of a direct dependency, from a line of cargo's messages.
fn library(message: &str) -> Option<String> {
    let message: Value = serde_json::from_str(message).ok()?;
    let (name, path) = (message["target"]["name"].as_str()?, message["filenames"][0].as_str()?);
    let is_direct = ["bevy", "bytemuck", "encoding_rs", "meshwright", "meshwright_io", "serde", "serde_json"]
        .contains(&name)
        || name == "thiserror" && message["package_id"].as_str()?.contains("@2");
    is_direct.then(|| format!("{name}={path}"))
}

fn software_driver(shell: &Shell) -> Result<PathBuf> {
    let find = || {
        let is_lavapipe = |path: &PathBuf| path.to_string_lossy().contains("lvp_icd");
        shell.read_dir(DRIVERS).ok()?.into_iter().find(is_lavapipe)
    };
    if find().is_none() {
        tools::apt_get(shell, "a software Vulkan driver", &["mesa-vulkan-drivers", "libvulkan1"])?;
    }
    find().with_context(|| format!("{DRIVERS} has no software driver"))
}
