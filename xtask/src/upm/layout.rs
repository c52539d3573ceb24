//! What Package Manager and the asset database require of a package.

use super::{NAME, VERSION, meta};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn check_tarball(shell: &Shell, tarball: &Path) -> Result<()> {
    let unpacked = shell.create_temp_dir()?;
    let (unpacked, package) = (unpacked.path(), unpacked.path().join("package"));
    cmd!(shell, "tar -xzf {tarball} -C {unpacked}").quiet().run()?;
    ensure!(shell.read_dir(unpacked)? == [package.clone()], "all must be in one folder, called package");
    ensure!(package.join("Plugins").is_dir(), "the package has no native library");
    check(&package)
}

pub fn check(package: &Path) -> Result<()> {
    let assets = meta::assets(package)?;
    check_manifest(package)?;
    let guids = check_metas(package, &assets)?;
    let with_extension = |extension: &'static str| {
        let has_it = move |asset: &&PathBuf| asset.extension().is_some_and(|found| found == extension);
        assets.iter().filter(has_it).map(|asset| package.join(asset))
    };
    for material in with_extension("mat") {
        for reference in read_to_string(&material)?.split("guid: ").skip(1) {
            let is_known = reference.get(..32).is_some_and(|guid| guids.contains_key(guid));
            ensure!(is_known, "{} refers to an asset that is not in the package", material.display());
        }
    }
    check_assemblies(&with_extension("asmdef").collect::<Vec<_>>(), &with_extension("cs").collect::<Vec<_>>())
}

fn read_json(path: &Path) -> Result<Value> {
    serde_json::from_str(&read_to_string(path)?).with_context(|| path.display().to_string())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn check_manifest(package: &Path) -> Result<()> {
    let manifest = read_json(&package.join("package.json"))?;
    ensure!(
        manifest["name"] == NAME && manifest["version"] == VERSION,
        "package.json must say {NAME} {VERSION}"
    );
    let listed: BTreeSet<_> = items(&manifest["samples"])
        .iter()
        .filter_map(|sample| Some(package.join(sample["path"].as_str()?)))
        .collect();
    let samples = package.join("Samples~");
    let mut present = meta::entries(&samples)?;
    present.retain(|path| path.is_dir() && path.parent() == Some(&samples));
    ensure!(
        listed.iter().eq(&present),
        "package.json lists the samples {listed:?}, but there are {present:?}"
    );
    Ok(())
}

/// Returns the asset of each GUID.
fn check_metas<'a>(package: &Path, assets: &'a [PathBuf]) -> Result<BTreeMap<String, &'a Path>> {
    let mut guids = BTreeMap::new();
    for asset in assets {
        let (path, name) = (package.join(asset), asset.display());
        let text = read_to_string(meta::beside(&path)).with_context(|| format!("{name} has no meta"))?;
        let guid = meta::guid_in(&text).with_context(|| format!("the meta of {name} has no GUID"))?;
        let other = guids.insert(guid.to_owned(), asset.as_path());
        ensure!(other.is_none(), "{name} has the same GUID as {other:?}");
        ensure!(
            text.contains("folderAsset: yes") == path.is_dir(),
            "the meta of {name} is of the wrong kind"
        );
    }
    for path in meta::entries(package)? {
        let is_meta = path.extension().is_some_and(|extension| extension == "meta");
        let has_asset = || assets.iter().any(|asset| package.join(asset) == path.with_extension(""));
        ensure!(!is_meta || has_asset(), "{} belongs to nothing: delete it", path.display());
    }
    Ok(guids)
}

/// Unity skips a package's scripts that are in no assembly, and puts an editor's in players unless told not to.
fn check_assemblies(definitions: &[PathBuf], scripts: &[PathBuf]) -> Result<()> {
    let assemblies = definitions.iter().map(|path| read_json(path)).collect::<Result<Vec<_>>>()?;
    for (path, assembly) in definitions.iter().zip(&assemblies) {
        for reference in items(&assembly["references"]) {
            let exists = assemblies.iter().any(|other| other["name"] == *reference);
            ensure!(exists, "{} refers to {reference}, which is no assembly", path.display());
        }
        let in_editor_folder = path.parent().is_some_and(|folder| folder.ends_with("Editor"));
        let editor_only = items(&assembly["includePlatforms"]) == ["Editor"];
        ensure!(in_editor_folder == editor_only, "{} is for the wrong platforms", path.display());
    }
    for script in scripts.iter().filter(|script| !script.iter().any(|name| name == "Samples~")) {
        let is_covered = definitions.iter().any(|path| script.starts_with(path.with_file_name("")));
        ensure!(is_covered, "{} is in no assembly", script.display());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error for a copy of the package that `damage`, a shell command, has been run in.
    fn error_after(damage: &str) -> String {
        let shell = Shell::new().unwrap();
        let (copy, source) = (shell.create_temp_dir().unwrap(), super::super::folder());
        shell.change_dir(copy.path());
        cmd!(shell, "cp -R {source}/. .").quiet().run().unwrap();
        cmd!(shell, "sh -c {damage}").quiet().run().unwrap();
        check(copy.path()).map_or_else(|error| error.to_string(), |()| String::new())
    }

    #[test]
    fn each_fault_is_found() {
        assert_eq!(error_after("true"), "");
        for (damage, message) in [
            ("rm Editor.meta", "Editor has no meta"),
            ("cp Editor.meta Runtime.meta", "the same GUID"),
            ("cp Editor.meta Gone.meta", "belongs to nothing"),
            ("rm Shaders/Lit.shader*", "not in the package"),
            ("rm Editor/*.asmdef*", "in no assembly"),
            ("rm Runtime/*.asmdef*", "which is no assembly"),
            ("rm -r Samples~/Flags*", "lists the samples"),
        ] {
            let error = error_after(damage);
            assert!(error.contains(message), "{damage}: {error}");
        }
    }
}
