//! Everything that can go wrong with a file, and what is worth saying when nothing did.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// The result of reading, editing or writing a model.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a model could not be read, edited or written. The message is complete without its `source`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something is wrong with a file.
    #[error("{}: {cause}", path.display())]
    InFile {
        /// The file, as the caller or the model named it.
        path: PathBuf,
        /// What is wrong.
        cause: Box<Error>,
    },
    /// The system refused to read.
    #[error("cannot read: {0}")]
    Read(io::Error),
    /// The system refused to write.
    #[error("cannot write: {0}")]
    Write(io::Error),
    /// The data breaks its format's rules.
    #[error("{0}")]
    Invalid(String),
    /// The format, or a feature of it, is not handled.
    #[error("{0}")]
    Unsupported(String),
    /// Going on would reach a file that must be left alone, or pass one of the [`limits`](crate::limits).
    #[error("{0}")]
    Refused(String),
    /// FBX was asked of a model that moves. [`Model::hold_still`](crate::Model::hold_still) makes one that does not.
    #[error(
        "FBX is written without skins and animations, and this model has them; write .glb, which keeps them, or ask for a still pose"
    )]
    Moves,
    /// The geometry or a parameter was refused.
    #[error(transparent)]
    Mesh(#[from] meshwright::Error),
}

impl Error {
    pub(crate) fn in_file(self, path: impl AsRef<Path>) -> Self {
        Self::InFile { path: path.as_ref().to_owned(), cause: Box::new(self) }
    }
}

pub(crate) fn not_built(feature: &str) -> Error {
    Error::Unsupported(format!("this build of Meshwright lacks the cargo feature `{feature}`"))
}

/// The kinds of data that are marked as there.
pub(crate) fn present(kinds: impl IntoIterator<Item = (&'static str, bool)>) -> Vec<&'static str> {
    kinds.into_iter().filter_map(|(kind, is_present)| is_present.then_some(kind)).collect()
}

/// Something that was missing from a model, or that a format could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
