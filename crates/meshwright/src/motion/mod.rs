//! Meshes that move. Time is in seconds.
//!
//! One [`Flag`] describes the sheet, and a motion moves it: [`Sway`] shears a hanging banner, [`Wave`] is a
//! formula that a vertex shader can share, and [`Cloth`] is a simulation, which takes any other mesh too.
//! A [`Deformer`] reshapes any mesh, and a [`Tween`] can drive each of its numbers. All of them bake to a
//! [`MorphLoop`], and from that to a [`VertexTexture`].

mod bake;
mod batch;
mod cloth;
mod deform;
mod driven;
mod ease;
mod flag;
mod pole;
mod sway;
mod tween;
mod vertex_texture;
mod wave;

pub use bake::MorphLoop;
pub use cloth::{Anchor, Cloth, ClothInstance, ClothTemplate, Collider, ColliderShape, Surroundings};
pub use deform::{Bend, Deformer, Dent, Noise, Ripple, Taper, Twist};
pub use driven::Driven;
pub use ease::Ease;
pub use flag::{Back, Cut, Flag, Pins};
pub use pole::Pole;
pub use sway::Sway;
pub use tween::{Looping, Tween};
pub use vertex_texture::VertexTexture;
pub use wave::{Wave, WaveConstants, WaveInstance, WavingFlag};

use crate::parameters::Range;
use crate::{Error, Mesh, Result};

/// Seconds, either side of zero: over 30,000 years.
pub(crate) const TIME: Range = Range::between(-1e12, 1e12);
/// Metres a second: well past a hurricane.
const WIND: Range = Range::between(0.0, 100.0);

/// The share of `period`, from 0 to 1, that has passed at `time`.
pub(crate) fn wrap(time: f64, period: f32) -> f64 {
    let share = libm::fmod(time, period.into()) / f64::from(period);
    if share < 0.0 { share + 1.0 } else { share }
}

/// Refuses to pose a mesh that is plainly no copy of `rest`.
fn check_copy(mesh: &Mesh, rest: &Mesh) -> Result<()> {
    Error::check_length("mesh", mesh.vertex_count(), rest.vertex_count())?;
    Error::check_length("normals", mesh.normals().len(), rest.normals().len())?;
    Error::check_length("tangents", mesh.tangents().len(), rest.tangents().len())
}
