//! The tarball that Unity's Package Manager installs.

use super::platform::{self, Platform};
use super::{NAME, VERSION, layout, meta};
use crate::tools;
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// `arguments` are platforms, and earlier tarballs whose libraries are carried over. With no platform, each one that
/// this machine can build is built.
pub fn run(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let (tarballs, names): (Vec<&str>, Vec<&str>) = arguments.iter().partition(|name| name.ends_with(".tgz"));
    if let Some(name) = names.iter().find(|&&name| platform::ALL.iter().all(|platform| platform.name != name))
    {
        bail!("{name:?} is none of {:?}, and no .tgz file", platform::ALL.map(|platform| platform.name));
    }
    let mut wanted = Vec::new();
    for platform in platform::ALL.iter().filter(|platform| names.is_empty() || names.contains(&platform.name))
    {
        match platform.missing_tool(shell) {
            None => wanted.push(platform),
            Some(tool) if names.is_empty() => println!("no library for {}: it needs {tool}", platform.name),
            Some(tool) => bail!("the library for {} needs {tool}", platform.name),
        }
    }
    let libraries = wanted.into_iter().map(|platform| Ok((platform, platform.build(shell)?)));
    let tarball =
        pack(shell, &libraries.collect::<Result<Vec<_>>>()?, &tarballs, &tools::repository().join("target"))?;
    println!("{}", tarball.display());
    Ok(())
}

/// Writes the tarball into `folder`, and checks it.
pub fn pack(
    shell: &Shell,
    libraries: &[(&Platform, Vec<u8>)],
    earlier: &[&str],
    folder: &Path,
) -> Result<PathBuf> {
    let stage = shell.create_temp_dir()?;
    let (stage, package) = (stage.path(), stage.path().join("package"));
    cmd!(shell, "cp -R hosts/unity {package}").run()?;
    shell.remove_path(package.join("Tests~"))?;
    cmd!(shell, "cp -R docs {package}/Documentation~").run()?;
    shell.copy_file("docs/unity.md", package.join("Documentation~/index.md"))?;
    shell.copy_file("CHANGELOG.md", &package)?;
    let [mit, apache] = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| shell.read_file(name));
    shell.write_file(
        package.join("LICENSE.md"),
        format!("Under either licence, at your option.\n\n{}\n{}", mit?, apache?),
    )?;
    shell.write_file(package.join("Third Party Notices.md"), notices(shell)?)?;
    for tarball in earlier {
        cmd!(shell, "tar -xzf {tarball} -C {stage} package/Plugins").run()?;
    }
    for (platform, library) in libraries {
        shell.write_file(package.join(platform.place()), library)?;
    }
    if package.join("Plugins/ios").exists() {
        link_on_ios(shell, &package.join("Runtime/Meshwright.asmdef"))?;
    }
    for (path, text) in meta::all(&package)? {
        shell.write_file(path, text)?;
    }
    let tarball = shell.create_dir(folder)?.join(format!("{NAME}-{VERSION}.tgz"));
    // Without the variable, a Mac adds a hidden file beside each real one.
    cmd!(shell, "tar -czf {tarball} -C {stage} package").env("COPYFILE_DISABLE", "1").run()?;
    layout::check_tarball(shell, &tarball)?;
    Ok(tarball)
}

/// iOS players fail to link if the bindings import what is not there, so those wait for a symbol.
fn link_on_ios(shell: &Shell, definition: &Path) -> Result<()> {
    let mut assembly: Value = serde_json::from_str(&shell.read_file(definition)?)?;
    assembly["versionDefines"] =
        json!([{ "name": "Unity", "expression": "2022.3", "define": "MESHWRIGHT_IOS_LIBRARY" }]);
    Ok(shell.write_file(definition, format!("{assembly:#}\n"))?)
}

/// The licences of the crates that are linked into the libraries, which games must pass on.
fn notices(shell: &Shell) -> Result<String> {
    let format = "{p}";
    let linked = cmd!(
        shell,
        "cargo tree --package meshwright-ffi --edges normal,no-proc-macro --prefix none --format {format}"
    )
    .read()?;
    let metadata: Value = serde_json::from_str(&cmd!(shell, "cargo metadata --format-version 1").read()?)?;
    let mut text = String::from(
        "# Third-party notices\n\nThe native libraries hold Rust's standard library (MIT OR Apache-2.0) and these crates.\n",
    );
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if package["source"].is_null()
            || !linked.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
        {
            continue;
        }
        text += &format!("\n## {name} {version}\n\n{licence}\n");
        for path in shell.read_dir(Path::new(manifest).with_file_name(""))? {
            let file = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            // The Apache licence is in LICENSE.md.
            if path.is_file()
                && (file.starts_with("LICENSE") && !file.contains("APACHE") || file.starts_with("NOTICE"))
            {
                text += &format!("\n```text\n{}\n```\n", shell.read_file(path)?.trim());
            }
        }
    }
    Ok(text)
}
