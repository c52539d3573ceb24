//! Files that are written from the library's own definitions. They are committed, and lint fails when they drift.

mod limits;
mod native;
mod reference;
pub mod shaders;
mod types;
mod typescript;

use crate::tools;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use xshell::Shell;

/// Paths from the repository's root, each with its text.
type Files = Vec<(PathBuf, String)>;

/// Metas come last, since every other generated file of the Unity package needs one.
const GENERATORS: &[fn() -> Result<Files>] =
    &[limits::files, reference::files, shaders::files, native::files, typescript::files, crate::upm::metas];

fn outdated(generator: fn() -> Result<Files>) -> Result<Files> {
    let mut files = generator()?;
    files.retain(|(path, text)| {
        !std::fs::read_to_string(tools::repository().join(path)).is_ok_and(|old| old == *text)
    });
    Ok(files)
}

/// Writes each generator's files before the next runs, so a later one may list them.
pub fn write(shell: &Shell) -> Result<()> {
    for &generator in GENERATORS {
        for (path, text) in outdated(generator)? {
            println!("{}", path.display());
            shell.write_file(path, text)?;
        }
    }
    // The schema holds the command's own options too, so the command's tests are what check it for drift.
    let schema = shell.cmd(tools::meshwright(shell, "dev")?).arg("schema").read()?;
    Ok(shell.write_file("docs/recipe.schema.json", schema + "\n")?)
}

pub fn check() -> Result<()> {
    for &generator in GENERATORS {
        let paths: Vec<_> = outdated(generator)?.into_iter().map(|(path, _)| path).collect();
        ensure!(paths.is_empty(), "{paths:?} are out of date: run `cargo xtask generate`");
    }
    Ok(())
}
