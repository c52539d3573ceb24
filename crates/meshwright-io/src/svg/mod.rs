//! The filled shapes of an SVG drawing, as one polygon.
//!
//! `usvg` resolves styles, references and basic shapes. Nothing outside the file is read.

#[cfg(feature = "svg")]
mod flatten;
#[cfg(feature = "svg")]
mod left_out;
#[cfg(feature = "svg")]
mod paint;
#[cfg(feature = "svg")]
mod read;

#[cfg(feature = "svg")]
pub use read::read;

use serde::Deserialize;

/// How an SVG drawing becomes a polygon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "recipe", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SvgOptions {
    /// Scales an SVG so that the longer side of what is drawn is this long, in metres. By default a user unit is a metre.
    #[cfg_attr(feature = "recipe", schemars(extend("exclusiveMinimum" = 0), range(max = meshwright::limits::MAX_LENGTH)))]
    pub size: Option<f32>,
    /// The point of an SVG to put at the origin. By default it is the middle of the drawing.
    pub origin: Option<Origin>,
    /// Adds an SVG's strokes to its filled shapes.
    pub strokes: bool,
}

/// The point of an SVG that goes to the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "recipe", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The middle of what is drawn.
    Drawing,
    /// The middle of the page, so that layers or icons saved apart line up.
    Page,
}
