//! Pictures of a scene, drawn on the CPU.
//!
//! A `timeline` says what each frame shows, `world` poses the scene, `camera` frames it, `raster` finds the
//! samples that each triangle covers, `shade` colours them, and `row` resolves them into pixels. No sum
//! depends on how work is shared out, so the bytes are the same at any thread count.

mod camera;
mod color;
mod encode;
mod frame;
mod options;
mod palette;
mod raster;
mod report;
mod row;
mod shade;
mod surface;
#[cfg(test)]
mod tests;
mod texture;
mod timeline;
mod world;

pub use options::PreviewOptions;
pub use report::{PreviewError, Warning};

use camera::Camera;
use frame::{Canvas, Tally};
use meshwright::Parameters;
use meshwright_io::Scene;
use std::path::Path;
use surface::Surfaces;
use timeline::Timeline;
use world::World;

type Result<T, E = PreviewError> = std::result::Result<T, E>;

/// The kinds of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// A still.
    Png,
    /// A loop.
    Gif,
}

impl PictureFormat {
    /// The format that a file's extension names, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

/// A picture file, and what its viewer should know.
#[derive(Clone, Debug)]
pub struct Preview {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// Why the picture may not show what was expected.
    pub warnings: Vec<Warning>,
}

/// Draws a still, or a loop of an animation or a turntable.
pub fn render(scene: &Scene, options: &PreviewOptions, format: PictureFormat) -> Result<Preview> {
    options.validate()?;
    let canvas = Canvas { size: options.size(format), background: options.background()? };
    let timeline = Timeline::new(scene, options, format)?;
    let frame_count = timeline.moments.len() as u64;
    let mut world = World::new(scene, timeline.animation, frame_count)?;
    let mut warnings = Vec::new();
    let surfaces = Surfaces::new(scene, &world, options, &mut warnings)?;
    let cameras = Camera::for_each_frame(&mut world, &timeline, options, canvas.size)?;

    let mut frames = Vec::new();
    let mut tally = Tally::default();
    for (moment, camera) in timeline.moments.iter().zip(&cameras) {
        world.pose_at(moment.time);
        frames.push(canvas.draw(&world, &surfaces, camera, frame_count, &mut tally)?);
    }
    if frames.iter().all(|frame| canvas.is_blank(frame)) {
        warnings.push(tally.reason_for_blank());
    }
    let bytes = match format {
        PictureFormat::Png => encode::png(&frames[0], &canvas)?,
        PictureFormat::Gif => encode::gif(&frames, &timeline.delays(), &canvas)?,
    };
    Ok(Preview { bytes, warnings })
}
