//! Where things are, and installing tools outside the checkout.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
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
