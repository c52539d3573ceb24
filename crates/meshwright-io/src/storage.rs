//! Where input files are: on disk, or in memory for a host that has no disk.

use crate::limits::{self, MAX_FILE_BYTES, MAX_TEXT_BYTES};
use crate::{Error, Result};
use bytes::Bytes;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

/// By default, the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Storage {
    memory: Option<Arc<Memory>>,
    sought: Arc<Mutex<BTreeSet<PathBuf>>>,
}

/// Each file by its [`rooted`] path.
#[derive(Debug)]
struct Memory(BTreeMap<PathBuf, Bytes>);

/// Where files in memory are taken to be. It is not `/`, which models may not reach into.
const ROOT: &str = "/files";

impl Memory {
    fn has(&self, path: &Path) -> bool {
        let path = rooted(path);
        self.0.range(path.clone()..).next().is_some_and(|(file, _)| file.starts_with(&path))
    }
}

fn not_given() -> Error {
    Error::Read(io::Error::new(io::ErrorKind::NotFound, "it is not among the files that were given"))
}

/// For records that a panic cannot leave half made.
pub(crate) fn lock<T>(record: &Mutex<T>) -> MutexGuard<'_, T> {
    record.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Storage {
    pub fn in_memory(files: impl Iterator<Item = (PathBuf, Vec<u8>)>) -> Self {
        let files = files.map(|(path, bytes)| (rooted(&path), bytes.into())).collect();
        Self { memory: Some(Arc::new(Memory(files))), sought: Arc::default() }
    }

    /// Every file that was read, or looked for in vain.
    pub fn sought(&self) -> Vec<PathBuf> {
        lock(&self.sought).iter().cloned().collect()
    }

    /// What was looked for in memory, and not found.
    pub fn missing(&self) -> Vec<PathBuf> {
        let Some(memory) = &self.memory else { return Vec::new() };
        let absent = self.sought().into_iter().filter(|path| !memory.has(path));
        let absent = absent.filter_map(|path| rooted(&path).strip_prefix(ROOT).map(PathBuf::from).ok());
        absent.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The contents of a model or an image.
    pub fn read(&self, path: &Path) -> Result<Bytes> {
        self.read_up_to(path, MAX_FILE_BYTES)
    }

    /// The contents of a file that takes many times its size once it is parsed.
    pub fn read_text(&self, path: &Path) -> Result<Bytes> {
        self.read_up_to(path, MAX_TEXT_BYTES)
    }

    /// A device or a pipe might never end, so it is not opened.
    fn read_up_to(&self, path: &Path, limit: u64) -> Result<Bytes> {
        lock(&self.sought).insert(path.into());
        if let Some(Memory(files)) = self.memory.as_deref() {
            let bytes = files.get(&rooted(path)).ok_or_else(not_given)?;
            return limits::check("bytes", bytes.len() as u64, limit).map(|()| bytes.clone());
        }
        let metadata = fs::metadata(path).map_err(Error::Read)?;
        if !metadata.is_file() {
            return Err(Error::Refused("not an ordinary file".into()));
        }
        limits::check("bytes", metadata.len(), limit)?;
        fs::read(path).map(Bytes::from).map_err(Error::Read)
    }

    /// The one spelling of a file or folder that exists, with links resolved.
    pub fn canonicalize(&self, path: &Path) -> Result<PathBuf> {
        let found = match &self.memory {
            Some(memory) => memory.has(path).then(|| rooted(path)).ok_or_else(not_given),
            None => path.canonicalize().map_err(Error::Read),
        };
        found.inspect_err(|_| _ = lock(&self.sought).insert(path.into()))
    }

    /// `name` in `folder`. Models from Windows and macOS get the letter case wrong, unnoticed there.
    pub fn in_any_case(&self, folder: &Path, name: &OsStr) -> PathBuf {
        let exact = folder.join(name);
        let exists = self.memory.as_ref().map_or_else(|| exact.exists(), |memory| memory.has(&exact));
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
        let Some(memory) = &self.memory else {
            return fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        };
        let folder = rooted(folder);
        let entry = |file: &PathBuf| Some(folder.join(file.strip_prefix(&folder).ok()?.iter().next()?));
        memory.0.keys().filter_map(entry).collect()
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
