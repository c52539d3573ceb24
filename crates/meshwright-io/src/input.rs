//! Reading files, and the one rule for which files a model may name.

use crate::limits::Budget;
use crate::scene::ImageFormat;
use crate::storage::Storage;
use crate::{Error, Result, Warning};
use bytes::Bytes;
use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

/// The folder that holds `path`, which for a bare name is the current one.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Text that starts with a byte-order mark as UTF-8 without one. Any other bytes stay as they are, so that names
/// in an old encoding still differ from each other.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_rs::Encoding::for_bom(bytes).map(|_| encoding_rs::UTF_8.decode(bytes).0) {
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        Some(Cow::Borrowed(text)) => text.as_bytes().into(),
        None => bytes.into(),
    }
}

/// A model's surroundings while it is read. Every format reads its side files through this.
pub(crate) struct Input {
    storage: Storage,
    folder: PathBuf,
    /// The model's file as the caller named it.
    path: PathBuf,
    /// Every file read so far, with links resolved.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    warned: HashSet<String>,
    pub budget: Budget,
}

impl Input {
    /// Reads the model's own file.
    pub fn open(storage: &Storage, path: &Path) -> Result<(Self, Bytes)> {
        let bytes = storage.read(path)?;
        let [folder, file] = [folder_of(path), path].map(|path| storage.canonicalize(path));
        let input = Self {
            storage: storage.clone(),
            folder: folder?,
            path: path.into(),
            files: vec![file?],
            warnings: Vec::new(),
            warned: HashSet::new(),
            budget: Budget::backed_by(bytes.len()),
        };
        Ok((input, bytes))
    }

    /// The model's file name, without its extension.
    pub fn name(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("model")
    }

    /// Notes something about the model, once.
    pub fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        if self.warned.insert(message.clone()) {
            self.warnings.push(Warning(format!("{}: {message}", self.path.display())));
        }
    }

    /// Reads a file in the model's folder or below it.
    pub fn data(&mut self, name: &str) -> Result<Bytes> {
        let path = self.resolve(name, &self.folder);
        path.and_then(|path| self.read(path)).map_err(|error| error.in_file(name))
    }

    /// Reads an image that glTF can hold.
    pub fn image(&mut self, name: &str) -> Result<Bytes> {
        let (_, bytes) = self.find(name, Path::new(""))?;
        ImageFormat::of(&bytes).map(|_| bytes).map_err(|error| error.in_file(name))
    }

    /// Reads a texture or material file that `name` reaches from `start`, and says where it was, from the model's
    /// folder. It may be under the parent folder, as artists keep textures beside models.
    ///
    /// Paths are often those of the artist's own disk, so their ends are tried too, in the usual folders.
    pub fn find(&mut self, name: &str, start: &Path) -> Result<(PathBuf, Bytes)> {
        const MAX_STEPS: usize = 4;
        let parent = self.folder.parent().filter(|parent| parent.parent().is_some());
        let resolve = |relative: PathBuf| {
            let path = self.resolve(&relative.to_string_lossy(), parent.unwrap_or(&self.folder))?;
            Ok((relative, path))
        };
        let steps: Vec<_> =
            name.rsplit(['/', '\\']).filter(|step| !step.is_empty()).take(MAX_STEPS).collect();
        let unpacked = format!("{}.fbm", self.name());
        let mut guesses = (1..=steps.len()).rev().flat_map(|count| {
            let end: PathBuf = steps[..count].iter().rev().collect();
            let folders =
                if count > 1 { vec!["", ".."] } else { vec!["", "textures", &unpacked, "../textures"] };
            folders.into_iter().map(move |folder| Path::new(folder).join(&end))
        });
        let found = resolve(start.join(name.replace('\\', "/")))
            .or_else(|error: Error| guesses.find_map(|guess| resolve(guess).ok()).ok_or(error));
        drop(guesses);
        found
            .and_then(|(relative, path)| Ok((relative, self.read(path)?)))
            .map_err(|error| error.in_file(name))
    }

    fn resolve(&self, name: &str, within: &Path) -> Result<PathBuf> {
        let relative = PathBuf::from(name.replace('\\', "/"));
        // A colon starts a URL or a drive on any system, and merely resolving one may reach the network.
        let has_scheme = name.split(['/', '\\']).next().is_some_and(|first| first.contains(':'));
        if has_scheme || relative.components().any(|part| matches!(part, Component::RootDir)) {
            return Err(Error::Refused(
                "it is not beside the model, and only relative paths are followed".into(),
            ));
        }
        let path =
            relative.iter().fold(self.folder.clone(), |folder, step| self.storage.in_any_case(&folder, step));
        let path = self.storage.canonicalize(&path)?;
        if !path.starts_with(within) {
            return Err(Error::Refused("it is outside the model's folder".into()));
        }
        Ok(path)
    }

    fn read(&mut self, path: PathBuf) -> Result<Bytes> {
        let bytes = self.storage.read(&path)?;
        if !self.files.contains(&path) {
            self.budget.grant(bytes.len());
            self.files.push(path);
        }
        self.budget.spend(bytes.len(), 1)?;
        Ok(bytes)
    }
}
