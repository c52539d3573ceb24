use super::trig;

/// An angle. It is stored and serialised in degrees, so quarter turns are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[repr(transparent)]
pub struct Angle(f32);

/// An angle from degrees.
#[inline]
pub const fn degrees(degrees: f32) -> Angle {
    Angle(degrees)
}

/// An angle from radians. `f32::consts::TAU` is exactly a full turn.
#[inline]
pub const fn radians(radians: f32) -> Angle {
    Angle((radians as f64 / std::f32::consts::PI as f64 * 180.0) as f32)
}

impl Angle {
    /// The angle in degrees.
    #[inline]
    pub const fn degrees(self) -> f32 {
        self.0
    }

    /// The angle in radians.
    #[inline]
    pub const fn radians(self) -> f32 {
        self.0.to_radians()
    }

    /// Sine and cosine, with the same bits on every platform.
    #[inline]
    pub fn sin_cos(self) -> (f32, f32) {
        trig::sin_cos_degrees(self.0.into())
    }
}
