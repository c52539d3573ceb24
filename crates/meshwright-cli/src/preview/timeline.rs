//! The moments that a picture shows.

use super::report::{bad_option, check_limit};
use super::{PictureFormat, PreviewOptions, Result};
use crate::limits::MAX_PIXELS;
use meshwright_io::scene::{Animation, Scene};

const TURNTABLE_SECONDS: f32 = 4.0;
/// A longer animation is shown at a lower rate.
const MAX_FRAMES_FROM_RATE: f32 = 500.0;

pub struct Timeline<'a> {
    /// `None` for the rest pose.
    pub animation: Option<&'a Animation>,
    /// One for each frame; never empty.
    pub moments: Vec<Moment>,
    seconds: f32,
}

pub struct Moment {
    /// Seconds into the animation.
    pub time: f32,
    /// How far round the turntable is, from 0 to 1.
    pub turn: f64,
}

impl<'a> Timeline<'a> {
    pub fn new(scene: &'a Scene, options: &PreviewOptions, format: PictureFormat) -> Result<Self> {
        let is_loop = format == PictureFormat::Gif;
        let animation = match &options.animation {
            Some(name) => Some(find_animation(scene, name)?),
            None => scene.animations.first().filter(|_| is_loop || options.at_time.is_some()),
        };
        let duration = animation.map_or(0.0, Animation::duration);
        let plays = duration > 0.0 && options.at_time.is_none();
        let seconds = if plays { duration } else { TURNTABLE_SECONDS };
        let from_rate = (seconds * options.gif_fps as f32).round().clamp(1.0, MAX_FRAMES_FROM_RATE) as u32;
        let count = if is_loop { options.gif_frames.unwrap_or(from_rate) } else { 1 };
        let [width, height] = options.size(format);
        // Every frame is held until the palette is known, at four bytes a pixel.
        check_limit("pixels over all frames", u64::from(count) * (width * height) as u64, MAX_PIXELS)?;

        let moment = |frame: u32| {
            let part = f64::from(frame) / f64::from(count);
            if plays {
                Moment { time: (part * f64::from(seconds)) as f32, turn: 0.0 }
            } else {
                Moment { time: options.at_time.unwrap_or(0.0), turn: part }
            }
        };
        Ok(Self { animation, moments: (0..count).map(moment).collect(), seconds })
    }

    /// Hundredths of a second for each frame, rounded so that the loop keeps its length. Browsers stretch a
    /// delay below 2 to 10.
    pub fn delays(&self) -> Vec<u16> {
        let count = self.moments.len();
        let start = |frame: usize| (100.0 * f64::from(self.seconds) * frame as f64 / count as f64).round();
        (0..count).map(|frame| ((start(frame + 1) - start(frame)) as u16).max(2)).collect()
    }
}

fn find_animation<'a>(scene: &'a Scene, wanted: &str) -> Result<&'a Animation> {
    let all = &scene.animations;
    let found = (all.iter().find(|animation| animation.name == wanted))
        .or_else(|| all.get(wanted.parse::<usize>().ok()?))
        .or_else(|| all.iter().find(|animation| animation.name.eq_ignore_ascii_case(wanted)));
    found.ok_or_else(|| {
        let list: Vec<_> =
            all.iter().enumerate().map(|(index, one)| format!("{index} {:?}", one.name)).collect();
        let list = if list.is_empty() { "none".into() } else { list.join(", ") };
        bad_option("animation", format!("{wanted:?} is not in the model, which has {list}")).into()
    })
}
