//! Temporary files that neither pile up nor collide.
//!
//! A killed process cannot remove its files, so they have no random names: writing the same outputs again takes
//! them over. A lock, which ends with its process, keeps two that run at once apart.

use crate::input::folder_of;
use bytes::Bytes;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// The right to the temporary names of the outputs that start with one file.
pub struct Staging {
    path: PathBuf,
    lock: File,
}

/// Hidden, so that engines do not import it.
fn temporary_beside(path: &Path, key: impl Hash, extension: &str) -> io::Result<PathBuf> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
    }
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    Ok(folder.join(format!(".meshwright-{:016x}.{extension}", hasher.finish())))
}

impl Staging {
    /// Waits until no other process is writing outputs that start with `first`.
    pub fn claim(first: &Path) -> io::Result<Self> {
        const MOST_TURNS: usize = 1000;
        let path = temporary_beside(first, first.file_name(), "lock")?;
        for _ in 0..MOST_TURNS {
            if path.is_symlink() {
                fs::remove_file(&path)?;
            }
            let lock = File::options().write(true).create(true).truncate(false).open(&path)?;
            // Some network drives have no locks, and are still written to.
            if lock.lock().is_err() || lock.metadata()?.len() == 0 {
                return Ok(Self { path, lock });
            }
        }
        Err(io::Error::other(format!("{} is in the way", path.display())))
    }

    /// Writes what is to become `path` beside it, with the permissions of the file that it will replace.
    pub fn stage(&self, path: &Path, pieces: &[Bytes]) -> io::Result<TempPath> {
        let temporary = TempPath::try_from_path(temporary_beside(path, (&self.path, path), "part")?)?;
        // Anything there was left by a process that was killed.
        _ = fs::remove_file(&temporary);
        let file = File::create_new(&temporary)?;
        if let Some(earlier) = path.metadata().ok().filter(|earlier| cfg!(unix) && earlier.is_file()) {
            // Some file systems have none to set.
            _ = file.set_permissions(earlier.permissions());
        }
        let mut writer = io::BufWriter::with_capacity(1 << 16, file);
        pieces.iter().try_for_each(|piece| writer.write_all(piece))?;
        writer.into_inner()?;
        Ok(temporary)
    }
}

impl Drop for Staging {
    /// A process that is waiting has opened the file that goes here. Its length tells it to open the next.
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path).and_then(|()| self.lock.set_len(1));
    }
}
