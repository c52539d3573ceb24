//! Meshes that move. Time is in seconds.
//!
//! One [`Flag`] describes the sheet, and a motion moves it: [`Sway`] shears a hanging banner, and [`Wave`] is
//! a formula that a vertex shader can share.

mod bake;
mod ease;
mod flag;
mod sway;
mod tween;
mod wave;

pub use bake::MorphLoop;
pub use ease::Ease;
pub use flag::{Back, Cut, Flag, Pins};
pub use sway::Sway;
pub use tween::{Looping, Tween};
pub use wave::{Wave, WaveConstants, WaveInstance, WavingFlag};

use crate::parameters::Range;

/// Seconds, either side of zero: over 30,000 years.
const TIME: Range = Range::between(-1e12, 1e12);
/// Metres a second: well past a hurricane.
const WIND: Range = Range::between(0.0, 100.0);
