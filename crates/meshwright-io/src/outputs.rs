//! Files that are written together or not at all.

use crate::input::folder_of;
use crate::{Error, Model, Result, Warning, vertex_textures};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, path};
use tempfile::TempPath;

/// Files to write, and inputs that they must not replace.
#[derive(Debug, Default)]
pub struct Outputs {
    files: Vec<File>,
    inputs: BTreeSet<PathBuf>,
    warnings: Vec<Warning>,
    /// The path of a model, and the files that the one already there is made of.
    earlier: Option<(PathBuf, Vec<PathBuf>)>,
}

/// A file's bytes in turn. Joining them would copy a large model once more.
pub(crate) type Pieces = Vec<Arc<Vec<u8>>>;

#[derive(Debug)]
struct File {
    path: PathBuf,
    pieces: Pieces,
    joined: OnceLock<Vec<u8>>,
    /// Whether its name was chosen for being free, and so must still be when it is written.
    is_new: bool,
    /// Whether it goes with a model, and its name is not the user's choice.
    is_beside: bool,
}

impl File {
    fn bytes(&self) -> &[u8] {
        match self.pieces.as_slice() {
            [only] => only,
            pieces => self
                .joined
                .get_or_init(|| pieces.iter().map(|piece| piece.as_slice()).collect::<Vec<_>>().concat()),
        }
    }

    fn stage(&self) -> io::Result<TempPath> {
        let folder = folder_of(&self.path);
        fs::create_dir_all(folder)?;
        // Opened as any new file is, since the default for temporary files is readable by the owner alone.
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        let mut writer = io::BufWriter::new(file.as_file_mut());
        self.pieces.iter().try_for_each(|piece| writer.write_all(piece))?;
        writer.into_inner()?;
        Ok(file.into_temp_path())
    }
}

impl Outputs {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file.
    pub fn add(&mut self, path: impl Into<PathBuf>, bytes: Vec<u8>) {
        self.add_pieces(path, vec![bytes.into()]);
    }

    /// Adds the files, inputs and warnings of `other`.
    pub fn append(&mut self, mut other: Outputs) {
        // Models of one name in two formats have the same vertex textures.
        let is_known = |file: &File| {
            self.files
                .iter()
                .any(|known| known.is_beside && known.path == file.path && known.pieces == file.pieces)
        };
        other.files.retain(|file| !(file.is_beside && is_known(file)));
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
        self.files.iter().map(|file| (file.path.as_path(), file.bytes()))
    }

    /// Each file's path, in the same order.
    pub fn paths(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }

    /// What the formats could not hold.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Writes every file under a temporary name, creating folders as needed, and only then renames them all.
    /// An error before the renames leaves earlier outputs as they were.
    pub fn write(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for path in self.paths() {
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
        let staged = self.files.iter().map(|file| file.stage().map_err(|error| failure(&file.path, error)));
        let staged: Vec<_> = staged.collect::<Result<_>>()?;
        if let Some(path) = self.paths().find(|path| path.is_dir()) {
            return Err(failure(path, io::ErrorKind::IsADirectory.into()));
        }
        for (temporary, File { path, is_new, .. }) in staged.into_iter().zip(&self.files) {
            let renamed = if *is_new { temporary.persist_noclobber(path) } else { temporary.persist(path) };
            renamed.map_err(|refusal| failure(path, refusal.error))?;
        }
        Ok(())
    }

    pub(crate) fn add_pieces(&mut self, path: impl Into<PathBuf>, pieces: Pieces) {
        self.files.push(File {
            path: path.into(),
            pieces,
            joined: OnceLock::new(),
            is_new: false,
            is_beside: false,
        });
    }

    pub(crate) fn warn(&mut self, path: &Path, message: &str) {
        self.warnings.push(Warning(format!("{}: {message}", path.display())));
    }

    /// Adds a file beside `model`, named after it, and returns its name. The user never chose that name, so it
    /// replaces a file only if the model that is being replaced uses it. Otherwise it gets a number.
    pub(crate) fn add_beside(&mut self, model: &Path, suffix: &str, pieces: Pieces) -> String {
        let stem = stem(model);
        let mut name = format!("{stem}{suffix}");
        for attempt in 2.. {
            let path = model.with_file_name(&name);
            let (identity, is_new) = (identity(&path), path.symlink_metadata().is_err());
            if !self.inputs.contains(&identity)
                && (is_new || self.files_of_earlier(model).contains(&identity))
            {
                if attempt > 2 && is_new {
                    self.warn(model, &format!("{stem}{suffix} is another file's, so this uses {name}"));
                }
                self.files.push(File { path, pieces, joined: OnceLock::new(), is_new, is_beside: true });
                break;
            }
            name = format!("{stem}-{attempt}{suffix}");
        }
        name
    }

    fn files_of_earlier(&mut self, model: &Path) -> &[PathBuf] {
        self.earlier.take_if(|(path, _)| path != model);
        let read = || {
            let used = Model::open(model).map(|earlier| earlier.source_files().to_vec()).unwrap_or_default();
            let baked = vertex_textures::baked_files(model, &stem(model));
            used.into_iter().chain(baked.iter().map(|path| identity(path))).collect()
        };
        &self.earlier.get_or_insert_with(|| (model.into(), read())).1
    }
}

/// What the names of `model`'s side files start with.
fn stem(model: &Path) -> String {
    let stem = model.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.replace(|letter: char| letter.is_control() || "#\\\"".contains(letter), "_");
    // Readers of OBJ and PLY would drop a leading blank, and take a leading dash for an option.
    stem.trim_start_matches([' ', '-']).into()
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
