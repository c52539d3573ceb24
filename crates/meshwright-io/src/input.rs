//! Reading files, and the one rule for which files a model may name.

use crate::limits::{self, Budget, MAX_FILE_BYTES};
use crate::scene::ImageFormat;
use crate::{Error, Result, Warning};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The contents of an ordinary file. A device or a pipe might never end, so it is not opened.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(Error::Read)?;
    if !metadata.is_file() {
        return Err(Error::Refused("not an ordinary file".into()));
    }
    limits::check("bytes", metadata.len(), MAX_FILE_BYTES)?;
    fs::read(path).map_err(Error::Read)
}

/// The folder that holds `path`, which for a bare name is the current one.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A model's surroundings while it is read. Every format reads its side files through this.
pub(crate) struct Input {
    folder: PathBuf,
    /// Every file read so far, with links resolved.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    pub budget: Budget,
}

impl Input {
    /// Reads the model's own file.
    pub fn open(path: &Path) -> Result<(Self, Vec<u8>)> {
        let bytes = read_file(path)?;
        let [folder, file] = [folder_of(path), path].map(|path| path.canonicalize().map_err(Error::Read));
        let budget = Budget::backed_by(bytes.len());
        Ok((Self { folder: folder?, files: vec![file?], warnings: Vec::new(), budget }, bytes))
    }

    /// Reads a file in the model's folder or below it.
    pub fn data(&mut self, name: &str) -> Result<Vec<u8>> {
        let path = self.resolve(name, &self.folder);
        path.and_then(|path| self.read(path)).map_err(|error| error.in_file(name))
    }

    /// Reads an image, which may also be under the parent folder, as artists keep textures beside models.
    pub fn image(&mut self, name: &str) -> Result<Vec<u8>> {
        let parent = self.folder.parent().filter(|parent| parent.parent().is_some());
        let path = self.resolve(name, parent.unwrap_or(&self.folder));
        let checked = |bytes: Vec<u8>| ImageFormat::of(&bytes).map(|_| bytes);
        path.and_then(|path| self.read(path)).and_then(checked).map_err(|error| error.in_file(name))
    }

    fn resolve(&self, name: &str, within: &Path) -> Result<PathBuf> {
        let relative = PathBuf::from(name.replace('\\', "/"));
        // A colon starts a URL or a drive on any system, and merely resolving one may reach the network.
        let has_scheme = name.split(['/', '\\']).next().is_some_and(|first| first.contains(':'));
        if has_scheme || relative.components().any(|part| matches!(part, Component::RootDir)) {
            return Err(Error::Refused("a model may name files only by relative paths".into()));
        }
        let path = self.folder.join(relative).canonicalize().map_err(Error::Read)?;
        if !path.starts_with(within) {
            return Err(Error::Refused("it is outside the model's folder".into()));
        }
        Ok(path)
    }

    fn read(&mut self, path: PathBuf) -> Result<Vec<u8>> {
        let bytes = read_file(&path)?;
        if !self.files.contains(&path) {
            self.budget.grant(bytes.len());
            self.files.push(path);
        }
        self.budget.spend(bytes.len(), 1)?;
        Ok(bytes)
    }
}
