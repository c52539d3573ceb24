//! Meshes that move. Every motion is a pure function of time, in seconds.

mod bake;
mod ease;
mod flag;
mod sway;
mod tween;

pub use bake::MorphLoop;
pub use ease::Ease;
pub use flag::Flag;
pub use sway::Sway;
pub use tween::{Looping, Tween};
