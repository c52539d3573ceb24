//! The npm package in `hosts/web`: building it, and trying its tarball in a new project.

mod playground;
mod project;

pub use playground::serve as playground;
pub use project::{bench, test};

use crate::{cross, tools};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
/// JavaScript resets the stack pointer after a trap.
const WASM_FLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=--export=__stack_pointer";

fn folder() -> PathBuf {
    tools::repository().join("hosts/web")
}

/// A program of the package's development dependencies.
fn tool(name: &str) -> PathBuf {
    folder().join("node_modules/.bin").join(name)
}

/// Installs the development dependencies in the cache, and links `node_modules` to them.
fn install_tools(shell: &Shell) -> Result<()> {
    tools::apt_install(shell, "npm", &["nodejs", "npm"])?;
    let (cache, lock) = (tools::cache("web")?, shell.read_file(folder().join("package-lock.json"))?);
    let installed = cache.join("node_modules/.installed-lock");
    if !shell.read_file(&installed).is_ok_and(|installed| installed == lock) {
        for manifest in ["package.json", "package-lock.json"] {
            shell.copy_file(folder().join(manifest), &cache)?;
        }
        cmd!(shell, "npm ci --no-audit --no-fund --ignore-scripts --prefix {cache}").ignore_stdout().run()?;
        shell.write_file(installed, lock)?;
    }
    let (modules, link) = (cache.join("node_modules"), folder().join("node_modules"));
    if !link.is_symlink() {
        shell.remove_path(&link)?;
    }
    Ok(cmd!(shell, "ln -sfn {modules} {link}").quiet().run()?)
}

/// Builds the crate `meshwright-NAME` with the cargo profile `NAME`, and returns the module's path.
fn build_module(cargo: Cmd<'_>, name: &str, flags: &str) -> Result<PathBuf> {
    let (built, package) = (tools::cache("web-target")?, format!("meshwright-{name}"));
    let cargo = cargo.args(["--package", &package, "--profile", name, "--target-dir"]).arg(&built);
    cargo.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags).run()?;
    Ok(built.join(WASM).join(name).join(package.replace('-', "_")).with_extension("wasm"))
}

fn build_wasm(shell: &Shell, dist: &Path) -> Result<()> {
    // Panic messages, which nobody would see, and the standard library's fast sorts would be a third of the module.
    let flags = format!("{WASM_FLAGS} -Zunstable-options -Cpanic=immediate-abort --cfg=meshwright_small");
    // Strength reduction gives loops more counters than there are registers, once the browser has compiled them.
    let linking = "profile.web.package.meshwright-web.rustflags=['-Cllvm-args=-disable-lsr']";
    let smallest = "profile.web.package.meshwright.rustflags=['--cfg=meshwright_no_paths']";
    let faster = "profile.web.package.meshwright.opt-level='s'";
    // Given a limit, wasm-opt makes no function so large that V8 allocates its registers in haste.
    let passes = ["-O2", "--one-caller-inline-max-function-size=100", "--reorder-functions-by-name"];
    for (file, feature, core) in [
        ("meshwright.wasm", "main", smallest),
        ("full.wasm", "main", faster),
        ("operations.wasm", "operations", faster),
    ] {
        let cargo = cross::cargo_with_std(shell, "build", WASM)?
            .args(["-Zbuild-std-features=optimize_for_size", "-Zprofile-rustflags"])
            .args(["--features", feature, "--config", linking, "--config", core]);
        let (module, optimiser) = (build_module(cargo, "web", &flags)?, tool("wasm-opt"));
        cmd!(shell, "{optimiser} {passes...} --strip-debug {module} -o {dist}/{file}").run()?;
    }
    let recipes = build_module(cross::cargo_build(shell, WASM)?, "web-recipes", WASM_FLAGS)?;
    Ok(shell.copy_file(recipes, dist.join("recipes.wasm"))?)
}

fn embed_glsl(shell: &Shell) -> Result<()> {
    let constant = |stage: &str| -> Result<String> {
        let text = serde_json::to_string(&shell.read_file(format!("shaders/glsl/{stage}.glsl"))?)?;
        Ok(format!(
            "/** Meshwright's {stage} functions, in GLSL ES 3.00. */\nexport const {stage}Glsl: string = {text};\n"
        ))
    };
    Ok(shell
        .write_file(folder().join("src/generated/glsl.ts"), constant("vertex")? + &constant("fragment")?)?)
}

/// Builds `dist`, and returns the package's folder.
pub fn build(shell: &Shell) -> Result<PathBuf> {
    install_tools(shell)?;
    let (folder, tsc) = (folder(), tool("tsc"));
    let dist = folder.join("dist");
    shell.remove_path(&dist)?;
    embed_glsl(shell)?;
    cmd!(shell, "{tsc} --project {folder}").run()?;
    for file in ["docs/recipe.schema.json", "LICENSE-APACHE", "LICENSE-MIT"] {
        shell.copy_file(file, &dist)?;
    }
    build_wasm(shell, &dist)?;
    Ok(folder)
}

/// Builds the package, and returns its tarball.
pub fn package(shell: &Shell) -> Result<PathBuf> {
    let (folder, destination) = (build(shell)?, tools::cache("packages")?);
    let packed = cmd!(shell, "npm pack --silent --pack-destination {destination} {folder}").read()?;
    Ok(destination.join(packed.lines().last().context("npm packed nothing")?))
}
