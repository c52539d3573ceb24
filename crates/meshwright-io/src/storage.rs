//! Where input files are: on disk, or in memory for a host that has no disk.

use crate::limits::{self, MAX_FILE_BYTES};
use crate::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

#[derive(Clone, Debug)]
pub(crate) enum Storage {
    Disk,
    Memory(Arc<Memory>),
}

#[derive(Debug)]
pub(crate) struct Memory {
    /// Each by its [`rooted`] path.
    files: BTreeMap<PathBuf, Vec<u8>>,
    missing: Mutex<BTreeSet<PathBuf>>,
}

/// Where files in memory are taken to be. It is not `/`, which models may not reach into.
const ROOT: &str = "/files";

impl Memory {
    fn has(&self, path: &Path) -> bool {
        let path = rooted(path);
        self.files.range(path.clone()..).next().is_some_and(|(file, _)| file.starts_with(&path))
    }

    fn missing(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn miss(&self, path: &Path) -> Error {
        self.missing().extend(rooted(path).strip_prefix(ROOT).map(PathBuf::from));
        Error::Read(io::Error::new(io::ErrorKind::NotFound, "it is not among the files that were given"))
    }
}

impl Storage {
    pub fn in_memory(files: impl Iterator<Item = (PathBuf, Vec<u8>)>) -> Self {
        let files = files.map(|(path, bytes)| (rooted(&path), bytes)).collect();
        Self::Memory(Arc::new(Memory { files, missing: Mutex::default() }))
    }

    /// What was looked for in memory, and not found.
    pub fn missing(&self) -> Vec<PathBuf> {
        let Self::Memory(memory) = self else { return Vec::new() };
        memory.missing().iter().cloned().collect()
    }

    /// The contents of an ordinary file. A device or a pipe might never end, so it is not opened.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        if let Self::Memory(memory) = self {
            return memory.files.get(&rooted(path)).cloned().ok_or_else(|| memory.miss(path));
        }
        let metadata = fs::metadata(path).map_err(Error::Read)?;
        if !metadata.is_file() {
            return Err(Error::Refused("not an ordinary file".into()));
        }
        limits::check("bytes", metadata.len(), MAX_FILE_BYTES)?;
        fs::read(path).map_err(Error::Read)
    }

    /// The one spelling of a file or folder that exists, with links resolved.
    pub fn canonicalize(&self, path: &Path) -> Result<PathBuf> {
        let Self::Memory(memory) = self else { return path.canonicalize().map_err(Error::Read) };
        if memory.has(path) { Ok(rooted(path)) } else { Err(memory.miss(path)) }
    }

    /// `name` in `folder`. Models from Windows and macOS get the letter case wrong, unnoticed there.
    pub fn in_any_case(&self, folder: &Path, name: &OsStr) -> PathBuf {
        let exact = folder.join(name);
        let exists = if let Self::Memory(memory) = self { memory.has(&exact) } else { exact.exists() };
        if exists {
            return exact;
        }
        let wanted = name.to_string_lossy().to_lowercase();
        let alike = |entry: &PathBuf| {
            entry.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase() == wanted)
        };
        self.entries(folder).into_iter().filter(alike).min().unwrap_or(exact)
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let Self::Memory(memory) = self else {
            return fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        };
        let folder = rooted(folder);
        let entry = |file: &PathBuf| Some(folder.join(file.strip_prefix(&folder).ok()?.iter().next()?));
        memory.files.keys().filter_map(entry).collect()
    }
}

/// A path in memory, without `.` or `..`.
fn rooted(path: &Path) -> PathBuf {
    let mut rooted = PathBuf::new();
    for part in Path::new(ROOT).join(path).components() {
        if part == Component::ParentDir {
            rooted.pop();
        } else {
            rooted.push(part);
        }
    }
    rooted
}
