//! Each way to get Meshwright from Cargo, used away from the checkout.

use crate::tools;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const PUBLISHED: [&str; 4] = ["meshwright", "meshwright-io", "meshwright-cli", "meshwright-ffi"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(shell: &Shell) -> Result<()> {
    let scratch = shell.create_temp_dir()?;
    let (folder, target) = (scratch.path(), tools::cache("install")?);
    // Optimising would take many times as long as all the rest. Dependencies are built once, for every case.
    let _settings = [
        shell.push_env("CARGO_TARGET_DIR", &target),
        shell.push_env("CARGO_INCREMENTAL", "0"),
        shell.push_env("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
        shell.push_env("CARGO_PROFILE_DEV_DEBUG", "false"),
    ];
    forget_earlier_builds(shell, &target)?;
    let url = repository_url(shell, &folder.join("repository"))?;
    let packaged = from_packages(shell, &folder.join("packages"), &target)?;
    let from_packages = showcase(shell, &packaged, &folder.join("first"))?;

    let _away = shell.push_dir(folder);
    cmd!(shell, "cargo install --git {url} meshwright-cli --locked --debug --root {folder}").run()?;
    let from_git = showcase(shell, &folder.join("bin/meshwright"), &folder.join("second"))?;
    ensure!(from_git == from_packages, "the two installations build different showcases");
    readme_example(shell, &url, &folder.join("game"))
}

/// Our crates come from a new folder each time, so what they left would only pile up.
fn forget_earlier_builds(shell: &Shell, target: &Path) -> Result<()> {
    let built = shell.read_dir(target.join("debug/deps")).unwrap_or_default();
    let is_ours =
        |path: &&PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().contains("meshwright"));
    Ok(built.iter().filter(is_ours).try_for_each(|path| shell.remove_path(path))?)
}

/// Commits the working tree, edits and all, to a new repository.
fn repository_url(shell: &Shell, folder: &Path) -> Result<String> {
    cmd!(shell, "git init --quiet --bare {folder}").run()?;
    let git = || cmd!(shell, "git --git-dir {folder} --work-tree . -c user.name=test -c user.email=test");
    git().args(["add", "--all"]).run()?;
    git()
        .args(["commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "The working tree"])
        .run()?;
    Ok(format!("file://{}", folder.display()))
}

/// Packs each crate, builds them all from nothing but those packages, and returns the command.
fn from_packages(shell: &Shell, folder: &Path, target: &Path) -> Result<PathBuf> {
    let packages = PUBLISHED.map(|name| format!("--package={name}"));
    cmd!(shell, "cargo package --allow-dirty --no-verify {packages...}").run()?;
    shell.create_dir(folder)?;
    // A workspace that stands in for the registry, and keeps the versions that the command's package locks.
    let mut manifest =
        String::from("workspace = { members = ['meshwright*'], resolver = '3' }\n[patch.crates-io]\n");
    for name in PUBLISHED {
        let package = format!("{name}-{VERSION}");
        cmd!(shell, "tar -xzmf {target}/package/{package}.crate -C {folder}").run()?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            let packed = shell.read_file(folder.join(&package).join(file))?;
            ensure!(packed == shell.read_file(file)?, "{package} has the wrong {file}");
        }
        manifest += &format!("{name}.path = '{package}'\n");
    }
    let _away = shell.push_dir(folder);
    shell.write_file("Cargo.toml", manifest)?;
    shell.copy_file(format!("meshwright-cli-{VERSION}/Cargo.lock"), "Cargo.lock")?;
    cmd!(shell, "cargo build --workspace").run()?;
    shell.copy_file(target.join("debug/meshwright"), "command")?;
    Ok(folder.join("command"))
}

/// Has `command` build the showcase in `folder`, and returns each file that it wrote.
fn showcase(shell: &Shell, command: &Path, folder: &Path) -> Result<Vec<Vec<u8>>> {
    let recipe = shell.read_file(tools::repository().join("examples/showcase.toml"))?;
    let recipe: String = recipe.lines().map(made_small).collect();
    shell.write_file(folder.join("showcase.toml"), &recipe)?;
    let _away = shell.push_dir(folder);
    cmd!(shell, "{command} build showcase.toml").run()?;
    let files = shell.read_dir("out")?;
    ensure!(files.len() >= recipe.matches("\"out/").count(), "the showcase has only {} files", files.len());
    Ok(files.iter().map(|file| shell.read_binary_file(file)).collect::<Result<_, _>>()?)
}

/// Pictures and cloth at full size take minutes in an unoptimised build, and the command's own tests make those.
fn made_small(line: &str) -> String {
    if line == r#"flag = "cloth""# {
        return format!("{line}\ncolumns = 4\nrows = 4\n");
    }
    let sized = line
        .split_once(", resolution = [")
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    let line = sized.map_or(line.into(), |(before, after)| format!("{before}{after}"));
    let line =
        line.replace(r#".glb", "out/"#, r#".glb", { path = "out/"#).replace(r#".png"]"#, r#".png" }]"#);
    line.replace("{ path =", "{ resolution = [32, 24], path =") + "\n"
}

/// Runs the README's example in a new crate that depends on the library by its git URL.
fn readme_example(shell: &Shell, url: &str, folder: &Path) -> Result<()> {
    let readme = shell.read_file(tools::repository().join("README.md"))?;
    let example = readme.split("```").find_map(|block| block.strip_prefix("rust\n"));
    cmd!(shell, "cargo new --quiet --vcs none {folder}").run()?;
    let _away = shell.push_dir(folder);
    shell.write_file("src/main.rs", example.context("the README has no Rust example")?)?;
    cmd!(shell, "cargo add meshwright --git {url}").run()?;
    cmd!(shell, "cargo run").run()?;
    // A build script that compiles C or C++ does so through one of these.
    let crates = cmd!(shell, "cargo tree --edges normal,build --prefix none").read()?;
    let mut names = crates.lines().filter_map(|line| line.split(' ').next());
    let native = names.find(|name| ["cc", "cmake", "cxx"].contains(name) || name.ends_with("-sys"));
    ensure!(native.is_none(), "the library compiles C or C++, through {native:?}");
    Ok(())
}
