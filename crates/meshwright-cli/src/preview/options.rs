//! What to draw, and from where.

use super::PictureFormat;
use super::report::bad_option;
use crate::limits::{MAX_GIF_FRAMES, MAX_PICTURE_SIDE};
use meshwright::{Parameters, Result};
use meshwright_io::recipe::parse_color;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Browsers slow down any GIF that is faster.
const MAX_FPS: u32 = 50;

/// How a picture of a model is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct PreviewOptions {
    /// Width and height of the picture, in pixels. By default a PNG is 960,720 and a GIF 640,480.
    #[schemars(inner(range(min = 1, max = MAX_PICTURE_SIDE)))]
    pub resolution: Option<[u32; 2]>,
    /// The CSS colour behind the model, such as white, #2b303b or transparent.
    pub background: String,
    /// Where the camera stands.
    pub camera: View,
    /// Degrees that the camera stands around the model, from +Z toward +X, in place of the view's own.
    #[schemars(range(min = -360, max = 360))]
    pub camera_yaw: Option<f32>,
    /// Degrees that the camera stands above the horizon, in place of the view's own.
    #[schemars(range(min = -90, max = 90))]
    pub camera_pitch: Option<f32>,
    /// The animation to show, by name or by index from 0. By default it is the first.
    pub animation: Option<String>,
    /// Holds the pose at this many seconds into the animation. A GIF then turns the model.
    #[schemars(range(min = 0))]
    pub at_time: Option<f32>,
    /// Frames in each second of a GIF.
    #[schemars(range(min = 1, max = MAX_FPS))]
    pub gif_fps: u32,
    /// Frames in a whole GIF, in place of a rate.
    #[schemars(range(min = 1, max = MAX_GIF_FRAMES))]
    pub gif_frames: Option<u32>,
    /// Draws the edges of every triangle.
    pub show_edges: bool,
    /// Replaces the materials with a lettered checker, to show stretched, turned or mirrored UVs.
    pub show_uvs: bool,
    /// Paints the backs of triangles magenta. Engines do not draw them unless the material is two-sided.
    pub show_back_faces: bool,
}

/// Where the camera stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum View {
    /// Before a flat shape's front, or at three quarters to a solid.
    Auto,
    /// In front, to the right and above.
    ThreeQuarter,
    /// On +Z.
    Front,
    /// On −Z.
    Back,
    /// On −X.
    Left,
    /// On +X.
    Right,
    /// On +Y, with −Z up the picture.
    Top,
    /// On −Y.
    Bottom,
}

impl Default for PreviewOptions {
    fn default() -> Self {
        Self {
            resolution: None,
            background: "#2b303b".into(),
            camera: View::Auto,
            camera_yaw: None,
            camera_pitch: None,
            animation: None,
            at_time: None,
            gif_fps: 25,
            gif_frames: None,
            show_edges: false,
            show_uvs: false,
            show_back_faces: false,
        }
    }
}

impl Parameters for PreviewOptions {
    fn validate(&self) -> Result<()> {
        check("resolution", self.resolution.into_iter().flatten(), 1, MAX_PICTURE_SIDE)?;
        check("camera_yaw", self.camera_yaw, -360.0, 360.0)?;
        check("camera_pitch", self.camera_pitch, -90.0, 90.0)?;
        check("at_time", self.at_time, 0.0, 1e9)?;
        check("gif_fps", [self.gif_fps], 1, MAX_FPS)?;
        check("gif_frames", self.gif_frames, 1, MAX_GIF_FRAMES)?;
        self.background().map(drop)
    }
}

impl PreviewOptions {
    pub(super) fn size(&self, format: PictureFormat) -> [usize; 2] {
        let default = if format == PictureFormat::Png { [960, 720] } else { [640, 480] };
        self.resolution.map_or(default, |size| size.map(|side| side as usize))
    }

    /// As sRGB and alpha.
    pub(super) fn background(&self) -> Result<[u8; 4]> {
        let problem =
            || format!("must be a colour such as white, #2b303b or transparent, not {:?}", self.background);
        let color = parse_color(&self.background).ok_or_else(|| bad_option("background", problem()))?;
        Ok(color.map(|channel| (255.0 * channel).round() as u8))
    }
}

fn check<T>(name: &'static str, values: impl IntoIterator<Item = T>, min: T, max: T) -> Result<()>
where
    T: Copy + PartialOrd + std::fmt::Display,
{
    match values.into_iter().find(|value| !(min..=max).contains(value)) {
        Some(value) => Err(bad_option(name, format!("must be from {min} to {max}, not {value}"))),
        None => Ok(()),
    }
}
