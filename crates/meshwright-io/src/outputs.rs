//! Files that are written together or not at all.

mod staging;

use crate::input::folder_of;
use crate::{Error, Model, Result, Warning, vertex_textures};
use bytes::Bytes;
use staging::Staging;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io, path};

/// Files to write, and inputs that they must not replace. A clone shares the bytes of both.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    files: Vec<File>,
    /// What is in each file that goes with a model, whose name is not the user's choice.
    beside: BTreeMap<PathBuf, Pieces>,
    inputs: Arc<BTreeSet<PathBuf>>,
    warnings: Vec<Warning>,
    /// The path of a model, and the files that the one already there is made of.
    earlier: Option<(PathBuf, Vec<PathBuf>)>,
}

/// A file's bytes in turn. Joining them would copy a large model once more.
pub(crate) type Pieces = Vec<Bytes>;

#[derive(Clone, Debug)]
struct File {
    path: PathBuf,
    pieces: Pieces,
    joined: OnceLock<Bytes>,
    /// Whether its name was chosen for being free, and so must still be when it is written.
    is_new: bool,
}

impl File {
    fn bytes(&self) -> &[u8] {
        match self.pieces.as_slice() {
            [only] => only,
            pieces => self.joined.get_or_init(|| pieces.concat().into()),
        }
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
        let is_known = |path| other.beside.get(path).is_some_and(|new| self.beside.get(path) == Some(new));
        let new: Vec<_> = other.files.iter().filter(|file| !is_known(&file.path)).cloned().collect();
        self.files.extend(new);
        self.beside.extend(other.beside);
        if !Arc::ptr_eq(&self.inputs, &other.inputs) {
            Arc::make_mut(&mut self.inputs).extend(other.inputs.iter().cloned());
        }
        self.warnings.append(&mut other.warnings);
    }

    /// Makes [`write`](Self::write) refuse to replace `input`, by whatever name.
    pub fn protect(&mut self, input: impl AsRef<Path>) {
        let input = identity(input.as_ref());
        if !self.inputs.contains(&input) {
            Arc::make_mut(&mut self.inputs).insert(input);
        }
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
    /// An error or a kill before the renames leaves earlier outputs as they were, and the next write of the same
    /// outputs removes what a kill left. An output that is a link is written through.
    pub fn write(&self) -> Result<()> {
        let (mut seen, mut places) = (BTreeSet::new(), Vec::new());
        for path in self.paths() {
            let identity = identity(path);
            let problem = if self.inputs.contains(&identity) {
                "this is an input, which writing would destroy; choose another output"
            } else if path.is_dir() {
                "this is a folder"
            } else if path.metadata().is_ok_and(|file| !file.is_file()) {
                "not an ordinary file"
            } else if !seen.insert(identity.clone()) {
                "two outputs have this path"
            } else {
                // The user never chose a side file's name, nor where a link of that name leads.
                places.push(if self.beside.contains_key(path) { path.into() } else { identity });
                continue;
            };
            return Err(Error::Refused(problem.into()).in_file(path));
        }
        let failure = |file: &File, error| Error::Write(error).in_file(&file.path);
        let files = || self.files.iter().zip(&places);
        let Some((first, place)) = files().next() else { return Ok(()) };
        let staging = Staging::claim(place).map_err(|error| failure(first, error))?;
        // Every folder exists before any rename, so that one output cannot take another's folder's name.
        let staged =
            files().map(|(file, place)| staging.stage(place, &file.pieces).map_err(|it| failure(file, it)));
        let staged: Vec<_> = staged.collect::<Result<_>>()?;
        if let Some((file, _)) = files().find(|(_, place)| place.is_dir()) {
            return Err(failure(file, io::ErrorKind::IsADirectory.into()));
        }
        for (temporary, (file, place)) in staged.into_iter().zip(files()) {
            let must_be_free = file.is_new && !holds(place, &file.pieces);
            let renamed =
                if must_be_free { temporary.persist_noclobber(place) } else { temporary.persist(place) };
            renamed.map_err(|refusal| failure(file, refusal.error))?;
        }
        Ok(())
    }

    pub(crate) fn add_pieces(&mut self, path: impl Into<PathBuf>, pieces: Pieces) {
        self.files.push(File { path: path.into(), pieces, joined: OnceLock::new(), is_new: false });
    }

    pub(crate) fn warn(&mut self, path: &Path, message: &str) {
        self.warnings.push(Warning(format!("{}: {message}", path.display())));
    }

    /// Adds a file beside `model`, named after it, and returns its name. The user never chose that name, so it
    /// replaces a file only if that has the same bytes, or the model that is being replaced uses it. Otherwise it
    /// gets a number.
    pub(crate) fn add_beside(&mut self, model: &Path, suffix: &str, pieces: Pieces) -> String {
        let stem = stem(model);
        let mut name = format!("{stem}{suffix}");
        for attempt in 2.. {
            let path = model.with_file_name(&name);
            let (identity, is_new) = (identity(&path), path.symlink_metadata().is_err());
            if !self.inputs.contains(&identity)
                && (is_new || holds(&path, &pieces) || self.files_of_earlier(model).contains(&identity))
            {
                if attempt > 2 && is_new {
                    self.warn(model, &format!("{stem}{suffix} is another file's, so this uses {name}"));
                }
                self.beside.insert(path.clone(), pieces.clone());
                self.files.push(File { path, pieces, joined: OnceLock::new(), is_new });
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

/// Whether the file at `path` is `pieces` already, as after a run that was killed between its renames.
fn holds(path: &Path, pieces: &[Bytes]) -> bool {
    let length: usize = pieces.iter().map(Bytes::len).sum();
    let is_same = |bytes: Vec<u8>| {
        pieces.iter().try_fold(&bytes[..], |rest, piece| rest.strip_prefix(&piece[..])).is_some()
    };
    path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() == length as u64)
        && fs::read(path).is_ok_and(is_same)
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
    if let (Some(name), Ok(folder)) = (path.file_name(), folder_of(path).canonicalize())
        && !path.exists()
    {
        return folder.join(name);
    }
    if let Ok(resolved) = path.canonicalize() {
        return resolved;
    }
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
