//! Simulated cloth: a [`ClothTemplate`] that is prepared once, and small [`ClothInstance`]s of it.

mod air;
mod anchor;
mod collider;
mod instance;
mod lanes;
mod looping;
mod solver;
mod surface;
mod template;
mod tethers;
mod weave;

pub use anchor::Anchor;
pub use collider::{Collider, ColliderShape};
pub use instance::{ClothInstance, Surroundings};
pub use template::ClothTemplate;

use super::WIND;
use crate::Angle;
use crate::parameters::{FRACTION, LENGTH, Range, SIGNED, parameters};

parameters! {
    /// Simulated cloth, which hangs in folds, flutters in gusts and slides over colliders. It starts from rest.
    #[derive(Copy)]
    pub struct Cloth {
        /// Speed of the wind along +X, in metres a second.
        wind: f32 = 6.0, in WIND;
        /// Turns the wind counter-clockwise from above, in degrees: at 90 it blows along −Z.
        wind_yaw: Angle = Angle::default(), in SIGNED;
        /// How much the wind rises and falls, from 0 for steady.
        gusts: f32 = 0.3, in FRACTION;
        /// Chooses the gusts.
        seed: u32 = 0;
        /// Seconds until a baked loop repeats.
        period: f32 = 3.0, in Range::above(0.0, 600.0);
        /// Acceleration along −Y, in metres a second squared.
        gravity: f32 = 9.81, in Range::between(-1000.0, 1000.0);
        /// Kilograms in a square metre: 0.06 for silk, 0.15 for bunting, 0.5 for canvas.
        density: f32 = 0.15, in Range::between(0.001, 1000.0);
        /// How hard air pushes it along: a flat plate's coefficient.
        drag: f32 = 1.2, in Range::between(0.0, 10.0);
        /// How hard air that meets it at a slant pushes it aside.
        lift: f32 = 1.2, in Range::between(0.0, 10.0);
        /// How firmly threads keep their length.
        stretch: f32 = 1.0, in FRACTION;
        /// How firmly cells keep their corners square.
        shear: f32 = 0.1, in FRACTION;
        /// How firmly it resists creasing.
        bend: f32 = 0.09, in FRACTION;
        /// How fast it settles to the air's speed, per second.
        damping: f32 = 0.8, in Range::between(0.0, 100.0);
        /// The gap that vertices keep from colliders, in metres.
        thickness: f32 = 0.01, in LENGTH;
        /// How it grips colliders: 0 is ice.
        friction: f32 = 0.3, in Range::between(0.0, 10.0);
        /// Fixed steps in a second.
        step_rate: f32 = 60.0, in Range::between(10.0, 1000.0);
        /// Substeps in a step. Fewer are faster and stretchier. By default they suit the cells' size.
        substeps: Option<u32> = None, in Range::between(1.0, 256.0);
    }
}
