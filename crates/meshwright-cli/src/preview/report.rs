//! Why a picture could not be made, or may disappoint.

use super::Result;

/// Why no picture was made.
#[derive(Debug, thiserror::Error)]
pub enum PreviewError {
    /// An option is wrong.
    #[error(transparent)]
    Input(#[from] meshwright::Error),
    /// The model's instances are too many.
    #[error(transparent)]
    Model(#[from] meshwright_io::Error),
    /// One of the [`limits`](crate::limits) is passed.
    #[error("{count} {what} is more than the limit of {limit}")]
    TooLarge { what: &'static str, count: u64, limit: u64 },
    /// A transform or animation is too large for any number.
    #[error("the model's transforms or animation put a vertex at infinity")]
    NotFinite,
    /// The PNG encoder failed.
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] image::ImageError),
    /// The GIF encoder failed.
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// Why a picture may not show what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// Nothing in the scene can be drawn.
    #[error("the picture is empty: the model shows no triangles (points and lines are not drawn)")]
    NoTriangles,
    /// Back-face culling removed everything.
    #[error(
        "the picture is empty: every triangle faces away from the camera and its material is one-sided; \
         `show-back-faces` draws them"
    )]
    AllFacingAway,
    /// No triangle covers any part of a pixel.
    #[error(
        "the picture is empty: every triangle has no area, is seen edge on, or is far smaller than a pixel"
    )]
    NothingCovered,
    /// What was drawn left no mark.
    #[error(
        "the picture is empty: the materials are fully transparent or match the background; `show-edges` \
         draws the triangles"
    )]
    Invisible,
    /// A texture is damaged, or is neither PNG nor JPEG.
    #[error("image {image} is left out, as it cannot be read as PNG or JPEG: {cause}")]
    UnreadableImage {
        /// Its index in the scene.
        image: usize,
        /// What the decoder said.
        cause: String,
    },
    /// A texture or the checker has no UVs to follow.
    #[error("a mesh has no UV set {0}, so it is drawn without its texture")]
    MissingUvs(usize),
}

pub(super) fn bad_option(name: &'static str, problem: impl Into<String>) -> meshwright::Error {
    meshwright::Error::Parameter { name, problem: problem.into() }
}

pub(super) fn check_limit(what: &'static str, count: u64, limit: u64) -> Result<()> {
    if count > limit { Err(PreviewError::TooLarge { what, count, limit }) } else { Ok(()) }
}
