use super::Tween;
use crate::parameters::Numbers;
use crate::plain::plain_union;
use crate::{Parameters, Result};

/// A number that is fixed, or that a tween moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(untagged))]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline, description = ""))]
pub enum Driven {
    /// The same at all times.
    Fixed(f32),
    /// Changing with time.
    Tween(Tween),
}

plain_union!("A number that is fixed, or that a tween moves.", Driven {
    "The same at all times.", Fixed(f32),
    "Changing with time.", Tween(Tween),
});

impl From<f32> for Driven {
    fn from(value: f32) -> Self {
        Self::Fixed(value)
    }
}

impl From<Tween> for Driven {
    fn from(tween: Tween) -> Self {
        Self::Tween(tween)
    }
}

/// A tween's ends must be in range. What it does between and beyond them is for its user to clamp.
impl Numbers for Driven {
    fn try_each(&self, check: &mut impl FnMut(f64) -> Result<()>) -> Result<()> {
        match self {
            Self::Fixed(value) => value.try_each(check),
            Self::Tween(tween) => tween.validate().and_then(|()| [tween.from, tween.to].try_each(check)),
        }
    }
}
