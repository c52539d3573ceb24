//! Compiling C#, and running it on Mono, which is Unity's runtime, and on .NET.

use crate::tools;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

/// Later SDKs lack the reference assemblies of .NET Standard 2.1.
const SDK: &str = "dotnet-sdk=8.0.408";
/// A program for .NET Standard names no runtime of its own.
const RUNTIME: &str =
    r#"{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}"#;

pub struct Dotnet<'a> {
    shell: &'a Shell,
    sdk: PathBuf,
    /// Where this checkout's build products go.
    pub products: PathBuf,
}

impl<'a> Dotnet<'a> {
    pub fn install(shell: &'a Shell) -> Result<Self> {
        tools::apt_install(shell, "mono", &["mono-devel"])?;
        let sdk = tools::conda_environment(shell, SDK)?.join("lib/dotnet");
        let products = tools::cache("dotnet")?.join(tools::repository().file_name().unwrap_or_default());
        shell.write_file(products.join("runtimeconfig.json"), RUNTIME)?;
        Ok(Self { shell, sdk, products })
    }

    fn command(&self) -> Cmd<'a> {
        let switches =
            ["DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_NOLOGO", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"];
        let command = self.shell.cmd(self.sdk.join("dotnet")).envs(switches.map(|switch| (switch, "1")));
        command
            .env("DOTNET_CLI_HOME", &self.products)
            .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
            .quiet()
    }

    /// Compiles and lints a `.csproj`, and returns its assembly.
    pub fn build(&self, project: impl AsRef<Path>) -> Result<PathBuf> {
        self.build_with(project, &[])
    }

    /// The same with these preprocessor symbols, in place of the project's own.
    pub fn build_with(&self, project: impl AsRef<Path>, symbols: &[&str]) -> Result<PathBuf> {
        let (project, products) = (project.as_ref(), self.products.join(symbols.join("+")));
        let name = project.file_stem().context("a project is a file")?.to_string_lossy();
        let mut build = self.command().arg("build").arg(project).arg("--artifacts-path").arg(&products);
        build = build.args(["--configuration", "Release", "--verbosity", "quiet", "--disable-build-servers"]);
        if !symbols.is_empty() {
            build = build.arg(format!("-p:DefineConstants={}", symbols.join("%3B")));
        }
        // The compiler prints to standard output, which a benchmark keeps for its results.
        let output = build.ignore_status().output()?;
        let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        anyhow::ensure!(output.status.success(), "{} does not build:\n{said}", project.display());
        Ok(products.join(format!("bin/{name}/release/{name}.dll")))
    }

    /// The commands that run `program` on Mono and on .NET, with the native libraries in the folder `libraries`.
    pub fn runtimes(&self, program: &Path, libraries: &Path) -> [Cmd<'a>; 2] {
        let dotnet =
            self.command().args(["exec", "--runtimeconfig"]).arg(self.products.join("runtimeconfig.json"));
        [cmd!(self.shell, "mono --debug").quiet(), dotnet]
            .map(|it| it.arg(program).env("LD_LIBRARY_PATH", libraries))
    }

    /// Runs `program` on both, against the real library.
    pub fn run_everywhere(&self, program: &Path, arguments: &[&str]) -> Result<()> {
        let libraries = native_library(self.shell, &[])?;
        self.runtimes(program, &libraries)
            .into_iter()
            .try_for_each(|runtime| Ok(runtime.args(arguments).run()?))
    }
}

/// Builds `meshwright-ffi` with cargo's `flags`, and returns the folder of the shared and the static library.
pub fn native_library(shell: &Shell, flags: &[&str]) -> Result<PathBuf> {
    let build = cmd!(
        shell,
        "cargo build --package meshwright-ffi {flags...} --message-format json-render-diagnostics"
    );
    let folder = |line| {
        let message = serde_json::from_str::<serde_json::Value>(line).ok()?;
        let file =
            message["filenames"][0].as_str().filter(|_| message["target"]["name"] == "meshwright_ffi")?;
        Some(Path::new(file).parent()?.into())
    };
    build.quiet().read()?.lines().find_map(folder).context("cargo built no library")
}
