//! A recipe's own bytes, and the files that it reads.

use super::Mistake;
use crate::storage::{Storage, lock};
use crate::{Model, Warning};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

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
    pub(super) storage: Storage,
    folder: PathBuf,
    inputs: Mutex<BTreeSet<PathBuf>>,
    /// Sorted, as meshes are built in any order.
    warnings: Mutex<BTreeSet<String>>,
}

impl Files {
    /// Paths start from `folder`, usually the recipe's own.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            storage: Storage::default(),
            folder: folder.into(),
            inputs: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    /// Reads only `files`, and never the disk. Their paths and the folder's are relative to one root.
    ///
    /// ```
    /// use meshwright_io::recipe::{Files, Recipe, Syntax};
    ///
    /// let text = "version = 1\nmeshes.pond = { shape = 'polygon', file = '../rings/pond.json' }";
    /// let recipe = Recipe::parse(text, Syntax::Toml)?;
    /// let rings = b"[[[0, 0], [2, 0], [0, 2]]]".to_vec();
    /// let files = Files::new("recipes").in_memory([("rings/pond.json", rings.clone())]);
    /// assert_eq!(recipe.build(&files)?.models[0].inspect()?.area, 2.0);
    ///
    /// let files = Files::new("recipes").in_memory([("pond.json", rings)]);
    /// assert_eq!(recipe.build(&files).unwrap_err().position(text), (2, 43));
    /// assert_eq!(files.missing(), [std::path::Path::new("rings/pond.json")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_memory(self, files: impl IntoIterator<Item = (impl AsRef<str>, Vec<u8>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (portable_path(path.as_ref()), bytes));
        Self { storage: Storage::in_memory(files), ..self }
    }

    /// What a build looked for [in memory](Self::in_memory) and did not find, so that a host can fetch it and build
    /// again. Each place where a model's side file might have been is among them.
    pub fn missing(&self) -> Vec<PathBuf> {
        self.storage.missing()
    }

    /// Every file that was read or looked for, even by a build that failed.
    pub fn inputs(&self) -> Vec<PathBuf> {
        lock(&self.inputs).iter().cloned().collect()
    }

    /// Every path at which a change could alter the build: the inputs, and each place where one was looked for.
    pub fn sought(&self) -> Vec<PathBuf> {
        self.storage.sought()
    }

    /// What was left out of the drawings read since the last call. A build takes these as its own warnings.
    pub fn take_warnings(&self) -> Vec<Warning> {
        std::mem::take(&mut *lock(&self.warnings)).into_iter().map(Warning).collect()
    }

    pub(super) fn warn(&self, path: &Path, warnings: &[Warning]) {
        lock(&self.warnings).extend(warnings.iter().map(|warning| format!("{}: {warning}", path.display())));
    }

    /// The bytes of the recipe itself, which counts as an input.
    pub fn read_recipe(&self, path: &Path) -> crate::Result<Vec<u8>> {
        self.record([path]);
        self.storage.read_text(path).map(Vec::from).map_err(|error| error.in_file(path))
    }

    fn record(&self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
        lock(&self.inputs).extend(paths.into_iter().map(Into::into));
    }

    /// The path of the input that a recipe calls `written`.
    pub(super) fn input(&self, written: &str) -> PathBuf {
        let path = self.folder.join(portable_path(written));
        self.record([&path]);
        path
    }

    /// The model that a recipe calls `written`.
    pub(super) fn model(&self, written: &str) -> crate::Result<Model> {
        let model = Model::open_in(&self.storage, &self.input(written))?;
        self.record(model.source_files());
        Ok(model)
    }
}

/// Either slash separates folders, so that a recipe written on Windows builds anywhere.
pub(super) fn portable_path(written: &str) -> PathBuf {
    written.replace('\\', "/").into()
}
