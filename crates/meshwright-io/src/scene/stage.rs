//! Cameras and lights. Both face along their node's −Z, with +Y up.

/// What a node sees. Distances are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    /// Far things look smaller.
    Perspective {
        /// From the bottom of the picture to its top, in radians.
        field_of_view: f32,
        /// Width over height. Without it, that of the window.
        aspect_ratio: Option<f32>,
        /// The distance to the nearest thing drawn.
        near: f32,
        /// The distance to the furthest, if there is one.
        far: Option<f32>,
    },
    /// Size does not depend on distance.
    Orthographic {
        /// Half the width and height of what is seen.
        half_size: [f32; 2],
        /// The distance to the nearest thing drawn.
        near: f32,
        /// The distance to the furthest.
        far: f32,
    },
}

/// A light without size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Which way it shines.
    pub beam: Beam,
    /// Linear RGB.
    pub color: [f32; 3],
    /// In lux for a directional light, and in candela for the others.
    pub intensity: f32,
    /// How far it reaches, in metres, if it ends.
    pub range: Option<f32>,
}

/// Which way a light shines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beam {
    /// In parallel rays, as the sun does.
    Directional,
    /// Every way.
    Point,
    /// In a cone.
    Spot {
        /// From its axis to where it starts to fade, in radians.
        inner_angle: f32,
        /// From its axis to where it ends, in radians.
        outer_angle: f32,
    },
}
