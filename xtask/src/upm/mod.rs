//! The package for Unity's Package Manager: packing it, and all that can be checked of it without Unity.

mod layout;
mod meta;
pub mod pack;
mod platform;
mod shaders;

use crate::dotnet::Dotnet;
use crate::tools;
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const NAME: &str = "com.meshwright.toolkit";
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn folder() -> PathBuf {
    tools::repository().join("hosts/unity")
}

/// The metas of the package's files, for `cargo xtask generate`.
pub fn metas() -> Result<Vec<(PathBuf, String)>> {
    meta::all(&folder())
}

pub fn test(shell: &Shell, dotnet: &Dotnet<'_>, libraries: &Path) -> Result<()> {
    shaders::compile(shell)?;

    let tests = dotnet.build("hosts/unity/Tests~/Tests/Meshwright.Tests.csproj")?;
    dotnet.run_everywhere(&tests, &[])?;
    let scratch = shell.create_temp_dir()?;
    for runtime in dotnet.runtimes(&tests, scratch.path()) {
        runtime.arg("--without-library").run()?;
    }

    // The library that has just been tested stands in for an optimised one.
    let library = shell.read_binary_file(libraries.join(platform::LINUX.file_name()))?;
    let tarball = pack::pack(shell, &[(&platform::LINUX, library)], &[], scratch.path())?;
    cmd!(shell, "tar -xzf {tarball}").arg("-C").arg(scratch.path()).run()?;
    let [mono, _] = dotnet.runtimes(&tests, &scratch.path().join("package/Plugins/linux"));
    mono.arg("TheSamplesRun").run()?;

    let actionlint = tools::conda_environment(shell, "actionlint=1.7.12")?;
    cmd!(shell, "{actionlint}/bin/actionlint .github/workflows/release.yml").run()?;
    Ok(())
}
