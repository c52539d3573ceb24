//! What the shader functions are given.
//!
//! Each function takes its uniforms as one array of `vec4`s, which an engine uploads without knowing what they
//! mean. Uniforms are made for a time, worked out in `f64`, and the function takes the seconds since then. So an
//! engine can either make them on every frame, or make them once and pass its own clock.
//!
//! ```
//! use meshwright::indicator::Look;
//! use meshwright::shading::IndicatorShading;
//!
//! let shading = IndicatorShading { dash_spacing: 0.5, ..Default::default() };
//! let look = shading.look(Look::default()); // draw the cast with this
//! let uniforms = shading.uniforms(0.0)?; // and give these to `mw_indicator`
//! assert!(look.edge_distance && look.perimeter);
//! # Ok::<(), meshwright::Error>(())
//! ```

mod indicator;
mod motion;
mod wire;

pub use indicator::IndicatorShading;
pub use wire::{WireMode, WireShading};

use crate::Result;
use crate::motion::{TIME, wrap};
use crate::parameters::choice;

/// `N` uniforms of four numbers each.
pub type Uniforms<const N: usize> = [[f32; 4]; N];

choice! {
    /// What a line's width is measured in.
    pub enum WidthUnit {
        /// Pixels, so that it is the same near and far.
        Pixels,
        /// Metres, so that it shrinks with distance.
        Metres,
    }
}

impl WidthUnit {
    fn uniform(self) -> f32 {
        (self == Self::Metres).into()
    }
}

/// The share of `period` that has passed at `time`, and the periods in a second.
fn clock(time: f64, period: f32) -> Result<[f32; 2]> {
    TIME.check("time", &time)?;
    // A period too short for its inverse to be a number is as good as none.
    Ok([wrap(time, period) as f32, period.recip()].map(|part| if part.is_finite() { part } else { 0.0 }))
}
