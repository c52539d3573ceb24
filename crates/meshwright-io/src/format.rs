//! The kinds of model file, and telling them apart.

use crate::input::decode;
use crate::{Error, Result};
use std::path::Path;

/// A kind of model file. All but glTF need the cargo feature of their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Binary glTF: one file.
    Glb,
    /// glTF as JSON, with its buffer and images beside it.
    Gltf,
    /// Autodesk FBX, with its textures beside it.
    Fbx,
    /// Wavefront OBJ, with its MTL and textures beside it.
    Obj,
    /// Stanford PLY.
    Ply,
    /// STL.
    Stl,
}

const EXTENSIONS: &str = ".glb, .gltf, .fbx, .obj, .ply or .stl";

impl Format {
    /// Every format.
    pub const ALL: [Self; 6] = [Self::Glb, Self::Gltf, Self::Fbx, Self::Obj, Self::Ply, Self::Stl];

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Glb => "glb",
            Self::Gltf => "gltf",
            Self::Fbx => "fbx",
            Self::Obj => "obj",
            Self::Ply => "ply",
            Self::Stl => "stl",
        }
    }

    /// The format that a path's extension names, in any letter case.
    pub fn of(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        found.ok_or_else(|| {
            Error::Unsupported(format!("a model's name must end in {EXTENSIONS}")).in_file(path)
        })
    }

    /// By a file's signature, since names lie, or else by its name.
    pub(crate) fn of_file(path: &Path, bytes: &[u8]) -> Result<Self> {
        let start = decode(&bytes[..bytes.len().min(256)]);
        let named = Self::of(path).ok();
        let starts = |signature: &str| start.trim_ascii_start().starts_with(signature.as_bytes());
        let signatures = [
            ("glTF", Self::Glb),
            ("{", Self::Gltf),
            ("Kaydara FBX", Self::Fbx),
            ("; FBX", Self::Fbx),
            ("ply", Self::Ply),
            ("solid", Self::Stl),
        ];
        let problem = match signatures.into_iter().find(|(signature, _)| starts(signature)) {
            _ if bytes.is_empty() => "the file is empty".into(),
            _ if starts("version https://git-lfs") => {
                "this is a Git LFS pointer, not the model; run `git lfs pull`".into()
            }
            // A binary STL file starts with whatever its writer liked.
            Some((_, Self::Gltf | Self::Ply)) if named == Some(Self::Stl) && start.contains(&0) => {
                return Ok(Self::Stl);
            }
            Some((_, format)) => return Ok(format),
            None => match named {
                Some(Self::Glb | Self::Gltf) => "not a .glb or .gltf file".into(),
                Some(format) => return Ok(format),
                None => format!("not a {EXTENSIONS} file"),
            },
        };
        Err(Error::Unsupported(problem))
    }
}
