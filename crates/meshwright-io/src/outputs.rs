//! Files that are written together or not at all.

use crate::input::folder_of;
use crate::{Error, Result, Warning};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::{fs, path};
use tempfile::TempPath;

/// Files to write, and inputs that they must not replace.
#[derive(Debug, Default)]
pub struct Outputs {
    files: Vec<(PathBuf, Vec<u8>)>,
    inputs: BTreeSet<PathBuf>,
    warnings: Vec<Warning>,
}

impl Outputs {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file.
    pub fn add(&mut self, path: impl Into<PathBuf>, bytes: Vec<u8>) {
        self.files.push((path.into(), bytes));
    }

    /// Adds the files, inputs and warnings of `other`.
    pub fn append(&mut self, mut other: Outputs) {
        self.files.append(&mut other.files);
        self.inputs.append(&mut other.inputs);
        self.warnings.append(&mut other.warnings);
    }

    /// Makes [`write`](Self::write) refuse to replace `input`, by whatever name.
    pub fn protect(&mut self, input: impl AsRef<Path>) {
        self.inputs.insert(identity(input.as_ref()));
    }

    /// Each file's path and contents. A model's side files come before it.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&Path, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// What the formats could not hold.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Writes every file under a temporary name, creating folders as needed, and only then renames them all.
    /// An error before the renames leaves earlier outputs as they were.
    pub fn write(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for (path, _) in self.files() {
            let identity = identity(path);
            let problem = if self.inputs.contains(&identity) {
                "this is an input, which writing would destroy; choose another output"
            } else if path.is_dir() {
                "this is a folder"
            } else if !seen.insert(identity) {
                "two outputs have this path"
            } else {
                continue;
            };
            return Err(Error::Refused(problem.into()).in_file(path));
        }
        let failure = |path: &Path, error| Error::Write(error).in_file(path);
        // Every folder exists before any rename, so that one output cannot take another's folder's name.
        let staged =
            self.files().map(|(path, bytes)| stage(path, bytes).map_err(|error| failure(path, error)));
        let staged: Vec<_> = staged.collect::<Result<_>>()?;
        if let Some((path, _)) = self.files().find(|(path, _)| path.is_dir()) {
            return Err(failure(path, io::ErrorKind::IsADirectory.into()));
        }
        for (temporary, (path, _)) in staged.into_iter().zip(self.files()) {
            temporary.persist(path).map_err(|refusal| failure(path, refusal.error))?;
        }
        Ok(())
    }

    pub(crate) fn warn(&mut self, path: &Path, message: &str) {
        self.warnings.push(Warning(format!("{}: {message}", path.display())));
    }

    /// Adds a file beside `model`, named after it, and returns its name. The name steers clear of the inputs.
    pub(crate) fn add_beside(&mut self, model: &Path, suffix: &str, bytes: Vec<u8>) -> String {
        let stem = model.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.replace(|letter: char| letter.is_control() || "#\\".contains(letter), "_");
        let mut name = format!("{stem}{suffix}");
        for attempt in 2.. {
            if !self.inputs.contains(&identity(&model.with_file_name(&name))) {
                break;
            }
            name = format!("{stem}-{attempt}{suffix}");
        }
        self.add(model.with_file_name(&name), bytes);
        name
    }
}

/// One spelling for all the paths that reach a file, which need not exist yet.
fn identity(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Opened as any new file is, since the default for temporary files is readable by the owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file.into_temp_path())
}
