//! A recipe's own bytes, and the files that it reads.

use super::Mistake;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The text of a recipe saved as UTF-8 or, with a byte-order mark, UTF-16. Bytes that are neither become
/// U+FFFD, and come with a mistake at the first of them.
pub fn decode(bytes: &[u8]) -> (String, Result<(), Mistake>) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let first_bad =
        text.char_indices().find(|&(_, letter)| letter == '\0' || malformed && letter == '\u{fffd}');
    let verdict = first_bad.map_or(Ok(()), |(at, letter)| {
        Err(Mistake::new(&(at..at + letter.len_utf8()), "this is not UTF-8 text")
            .help("save the file as UTF-8"))
    });
    (text.into_owned(), verdict)
}

/// The folder that a recipe's paths start from, and a record of the files that a build asked for.
#[derive(Debug)]
pub struct Files {
    folder: PathBuf,
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl Files {
    /// Paths start from `folder`, usually the recipe's own.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), inputs: Mutex::default() }
    }

    /// Every file that was read or looked for, even by a build that failed.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.lock().iter().cloned().collect()
    }

    /// The bytes of the recipe itself, which counts as an input.
    pub fn read_recipe(&self, path: &Path) -> crate::Result<Vec<u8>> {
        self.record([path]);
        crate::input::read_file(path).map_err(|error| error.in_file(path))
    }

    pub(super) fn record(&self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
        self.lock().extend(paths.into_iter().map(Into::into));
    }

    /// The path of the input that a recipe calls `written`.
    pub(super) fn input(&self, written: &str) -> PathBuf {
        let path = self.folder.join(portable_path(written));
        self.record([&path]);
        path
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Either slash separates folders, so that a recipe written on Windows builds anywhere.
pub(super) fn portable_path(written: &str) -> PathBuf {
    written.replace('\\', "/").into()
}
