//! Where things are, and installing tools outside the checkout.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

/// Builds the binary with a cargo `profile`, and returns its path.
pub fn meshwright(shell: &Shell, profile: &str) -> Result<PathBuf> {
    // With the features that `cargo test --workspace` turns on, its build is reused.
    let scope: &[&str] = if profile == "dev" { &["--workspace", "--test", "cli"] } else { &[] };
    let build = cmd!(
        shell,
        "cargo build {scope...} --bin meshwright --profile {profile} --message-format json-render-diagnostics"
    );
    let executable = |line| {
        let message = serde_json::from_str::<serde_json::Value>(line).ok()?;
        Some(message["executable"].as_str().filter(|_| message["target"]["name"] == "meshwright")?.into())
    };
    build.read()?.lines().find_map(executable).context("cargo built no binary")
}

/// The folder of programs of a Python environment that holds `packages`, such as `ruff==0.9.1`.
pub fn python_tools(shell: &Shell, packages: &[&str]) -> Result<PathBuf> {
    let folder = cache(&packages.join("+").replace("==", "-"))?;
    if !folder.join("installed").exists() {
        cmd!(shell, "python3 -m venv --clear {folder}").run()?;
        cmd!(shell, "{folder}/bin/pip install --quiet {packages...}").run()?;
        shell.write_file(folder.join("installed"), "")?;
    }
    Ok(folder.join("bin"))
}

/// A folder for tools and build products, under `$MESHWRIGHT_CACHE` or else `~/.cache/meshwright`.
pub fn cache(name: &str) -> Result<PathBuf> {
    let root = match std::env::var_os("MESHWRIGHT_CACHE") {
        Some(root) => PathBuf::from(root),
        None => {
            std::env::home_dir().context("no home folder: set MESHWRIGHT_CACHE")?.join(".cache/meshwright")
        }
    };
    let folder = root.join(name);
    std::fs::create_dir_all(&folder).with_context(|| format!("creating {}", folder.display()))?;
    Ok(folder)
}

/// Installs Debian `packages`, unless `program` already runs.
pub fn apt_install(shell: &Shell, program: &str, packages: &[&str]) -> Result<()> {
    if cmd!(shell, "{program} --version").quiet().ignore_status().output().is_ok() {
        return Ok(());
    }
    apt_get(shell, program, packages)
}

/// Installs Debian `packages`, which provide `what`.
pub fn apt_get(shell: &Shell, what: &str, packages: &[&str]) -> Result<()> {
    let needs = || format!("{what} is needed: install {}", packages.join(" "));
    // Suites may run side by side, and apt does not wait its turn.
    let turn = std::fs::File::create(cache("apt")?.join("lock"))?;
    turn.lock()?;
    cmd!(shell, "apt-get update -qq").run().with_context(needs)?;
    let install = cmd!(shell, "apt-get install -y -qq --no-install-recommends {packages...}");
    install.env("DEBIAN_FRONTEND", "noninteractive").run().with_context(needs)
}

/// The folder of a conda-forge `package`, such as `rust-src=1.95.0`, installed without its dependencies.
pub fn conda_package(shell: &Shell, package: &str) -> Result<PathBuf> {
    conda(shell, package, &["--no-deps"])
}

/// The same with its dependencies.
pub fn conda_environment(shell: &Shell, package: &str) -> Result<PathBuf> {
    conda(shell, package, &[])
}

fn conda(shell: &Shell, package: &str, flags: &[&str]) -> Result<PathBuf> {
    let folder = cache("conda")?.join(package.replace('=', "-"));
    if !folder.join("installed").exists() {
        shell.remove_path(&folder)?;
        cmd!(
            shell,
            "micromamba create --quiet --yes {flags...} --prefix {folder} --channel conda-forge {package}"
        )
        .run()
        .with_context(|| format!("installing {package} with micromamba"))?;
        shell.write_file(folder.join("installed"), "")?;
    }
    Ok(folder)
}
