//! The `.meta` file that Unity needs beside every file and folder of a package.

use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

/// Every file and folder below `folder`, in order.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(entries(&path)?);
        }
        found.push(path);
    }
    found.sort();
    Ok(found)
}

/// What Unity imports, from the package's root. It skips names that end in `~`, but samples are copied out of theirs.
pub fn assets(package: &Path) -> Result<Vec<PathBuf>> {
    let is_imported = |path: &PathBuf| {
        let path = path.strip_prefix("Samples~").unwrap_or(path);
        let mut names = path.iter().map(|name| name.to_string_lossy()).peekable();
        names.peek().is_some()
            && !names.any(|name| name.starts_with('.') || name.ends_with('~') || name.ends_with(".meta"))
    };
    let paths =
        entries(package)?.into_iter().filter_map(|path| Some(path.strip_prefix(package).ok()?.into()));
    Ok(paths.filter(is_imported).collect())
}

pub fn beside(asset: &Path) -> PathBuf {
    asset.with_added_extension("meta")
}

/// The GUID in a meta's text.
pub fn guid_in(text: &str) -> Option<&str> {
    let guid = text.lines().find_map(|line| line.strip_prefix("guid: "))?;
    (guid.len() == 32 && guid.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))).then_some(guid)
}

/// FNV-1a of the path, so that libraries, whose metas are not committed, keep theirs from one release to the next.
fn first_guid(asset: &Path) -> String {
    const PRIME: u128 = (1 << 88) + 0x13b;
    const BASIS: u128 = 0x6c62272e07bb014262b821756295c58d;
    let names = asset.iter().rev().flat_map(|name| name.as_encoded_bytes().iter().chain(b"/"));
    let bytes = names.chain(super::NAME.as_bytes());
    format!("{:032x}", bytes.fold(BASIS, |hash, &byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
}

/// The path and text of each asset's meta. Users' scenes refer to GUIDs, so one that is there already stays, and
/// a file that moves with its meta keeps it.
pub fn all(package: &Path) -> Result<Vec<(PathBuf, String)>> {
    let meta_of = |asset: PathBuf| {
        let path = package.join(&asset);
        let earlier = std::fs::read_to_string(beside(&path)).unwrap_or_default();
        let guid = guid_in(&earlier).map_or_else(|| first_guid(&asset), str::to_owned);
        let importer = if path.is_dir() {
            format!("folderAsset: yes\n{}", block("Default", ""))
        } else {
            importer(&asset)?
        };
        Ok((beside(&path), format!("fileFormatVersion: 2\nguid: {guid}\n{importer}")))
    };
    assets(package)?.into_iter().map(meta_of).collect()
}

fn importer(asset: &Path) -> Result<String> {
    if let Some(platform) = super::platform::ALL.iter().find(|platform| platform.place() == asset) {
        return Ok(block("Plugin", &platform.import_settings()));
    }
    Ok(match asset.extension().and_then(|extension| extension.to_str()) {
        Some("cs") => block("Mono", "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n"),
        Some("asmdef") => block("AssemblyDefinition", ""),
        Some("json") if asset == "package.json" => block("PackageManifest", ""),
        Some("md") => block("TextScript", ""),
        Some("shader") => block("Shader", "  defaultTextures: []\n  nonModifiableTextures: []\n"),
        Some("hlsl") => block("ShaderInclude", ""),
        Some("mat") => block("NativeFormat", "  mainObjectFileID: 2100000\n"),
        // Unity adds the block of the package's own importer when the sample is imported.
        Some("meshwright") => String::new(),
        _ => bail!(
            "no Unity importer is known for {}: what Unity should skip belongs in Tests~",
            asset.display()
        ),
    })
}

fn block(importer: &str, settings: &str) -> String {
    format!(
        "{importer}Importer:\n  externalObjects: {{}}\n{settings}  userData:\n  assetBundleName:\n  assetBundleVariant:\n"
    )
}
