//! Runs the fuzz targets of `fuzz/`, which is a workspace of its own so that libFuzzer stays out of other builds.

use crate::tools;
use anyhow::{Context, Result, ensure};
use meshwright_io::{Format, Model};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const CARGO_FUZZ: &str = "0.13.2";
/// Each with its longest input, in bytes.
const TARGETS: [(&str, u64); 5] =
    [("shapes", 512), ("indicators", 1024), ("recipes", 2048), ("models", 40_000), ("abi", 1024)];
/// Each find ends only a child process, so that one run collects many.
const KEEP_GOING: [&str; 4] = ["-fork=1", "-ignore_crashes=1", "-ignore_timeouts=1", "-ignore_ooms=1"];
const ABSURD: [&str; 3] = ["-timeout=20", "-report_slow_units=20", "-rss_limit_mb=2048"];

pub fn run(shell: &Shell, mut arguments: &[&str]) -> Result<()> {
    let (mut targets, mut seconds) = (Vec::new(), 300);
    let mut seed_folders = vec!["examples".into(), "crates/meshwright-io/tests".into()];
    while let Some(&argument) = arguments.split_off_first() {
        let mut value = || arguments.split_off_first().with_context(|| format!("{argument} needs a value"));
        match argument {
            "--seconds" => seconds = value()?.parse().context("--seconds must be a whole number")?,
            "--seeds" => seed_folders.push(std::path::absolute(value()?)?),
            name => targets.push(*TARGETS.iter().find(|target| target.0 == name).with_context(|| {
                format!("{name:?} is not one of the targets {:?}", TARGETS.map(|target| target.0))
            })?),
        }
    }
    let targets = if targets.is_empty() { &TARGETS[..] } else { &targets };
    let (cache, programs) = (tools::cache("fuzz")?, build(shell)?);
    seed_folders.iter().try_for_each(|folder| add_seeds(shell, &shell.current_dir().join(folder), &cache))?;

    let mut finds = 0;
    for &(name, longest) in targets {
        let (program, corpus) = (programs.join(name), shell.create_dir(cache.join("corpus").join(name))?);
        let found = shell.create_dir(cache.join("finds").join(name))?;
        if !["recipes", "models"].contains(&name) {
            add_noise(shell, &corpus, longest)?;
        }
        // Earlier finds stay until they are fixed.
        for find in shell.read_dir(&found)? {
            if cmd!(shell, "{program} {ABSURD...} {find}").quiet().output().is_ok() {
                shell.remove_path(find)?;
            }
        }
        if seconds > 0 {
            let limits = [format!("-max_total_time={seconds}"), format!("-max_len={longest}")];
            cmd!(shell, "{program} {KEEP_GOING...} {ABSURD...} {limits...} -len_control=0 -entropic_scale_per_exec_time=1 -artifact_prefix={found}/ {corpus}")
                .envs([("RAYON_NUM_THREADS", "1"), ("RUST_BACKTRACE", "0")])
                .ignore_status()
                .run()?;
        }
        if name == "abi" && seconds > 0 {
            tools::apt_install(shell, "valgrind", &["valgrind"])?;
            cmd!(shell, "valgrind --quiet --error-exitcode=1 {program} -runs=0 -verbosity=0 {corpus}")
                .run()?;
        }
        for find in shell.read_dir(&found)? {
            println!("MESHWRIGHT_SHOW=1 {} {}", program.display(), find.display());
            finds += 1;
        }
    }
    ensure!(finds == 0, "{finds} inputs fail; the lines above replay them");
    Ok(())
}

/// Without AddressSanitizer: only the C ABI has `unsafe`, and valgrind checks its corpus with no second build.
fn build(shell: &Shell) -> Result<PathBuf> {
    tools::apt_install(shell, "g++", &["g++"])?;
    let (tool, target) = (tools::cache(&format!("cargo-fuzz-{CARGO_FUZZ}"))?, tools::cache("fuzz/target")?);
    if !tool.join("bin/cargo-fuzz").exists() {
        cmd!(shell, "cargo install cargo-fuzz --locked --debug --version {CARGO_FUZZ} --root {tool}")
            .run()?;
    }
    cmd!(shell, "{tool}/bin/cargo-fuzz fuzz build --dev --sanitizer none --target-dir {target}")
        .env("RUSTFLAGS", "--cfg meshwright_fuzz")
        .run()?;
    Ok(target.join(cmd!(shell, "rustc --print host-tuple").read()?).join("debug"))
}

/// Each mesh of a recipe, each drawing, and each model as it is and in every format.
fn add_seeds(shell: &Shell, path: &Path, cache: &Path) -> Result<()> {
    if path.is_dir() {
        return shell.read_dir(path)?.iter().try_for_each(|entry| add_seeds(shell, entry, cache));
    }
    let name = path.file_name().unwrap_or_default().display();
    let add = |target: &str, suffix: &str, bytes: &[u8]| -> Result<()> {
        if TARGETS.iter().any(|&(name, longest)| name == target && bytes.len() as u64 <= longest) {
            shell.write_file(cache.join(format!("corpus/{target}/{name}{suffix}")), bytes)?;
        }
        Ok(())
    };
    let bytes = shell.read_binary_file(path)?;
    if path.extension().is_some_and(|extension| extension == "toml") {
        for (number, mesh) in String::from_utf8_lossy(&bytes).split("\n[meshes.").enumerate().skip(1) {
            add("recipes", &format!("-{number}"), format!("version = 1\n[meshes.{mesh}").as_bytes())?;
        }
    } else if path.extension().is_some_and(|extension| extension == "svg") {
        add("models", "", &bytes)?;
    } else if Format::of(path).is_ok() && bytes.len() < 1 << 20 {
        add("models", "", &bytes)?;
        let Ok(model) = Model::open(path) else { return Ok(()) };
        for extension in
            Format::ALL.into_iter().filter(|&format| format != Format::Gltf).map(Format::extension)
        {
            let Ok(outputs) = model.encode(format!("model.{extension}")) else { continue };
            // The target takes an OBJ file and its MTL as one.
            let file = |end: &'static str| {
                outputs.files().filter(move |file| file.0.ends_with(format!("model.{end}")))
            };
            let parts: Vec<&[u8]> = file(extension).chain(file("mtl")).map(|file| file.1).collect();
            add("models", &format!(".{extension}"), &parts.concat())?;
        }
    }
    Ok(())
}

/// From no seed, libFuzzer is slow to reach inputs that are long enough to set many parameters.
fn add_noise(shell: &Shell, corpus: &Path, length: u64) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    for number in 0..500 {
        let words = (0..length / 8).flat_map(|word| {
            hasher.write_u64(word);
            hasher.finish().to_le_bytes()
        });
        shell.write_file(corpus.join(format!("noise-{number}")), Vec::from_iter(words))?;
    }
    Ok(())
}
