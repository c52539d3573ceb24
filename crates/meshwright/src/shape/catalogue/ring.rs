use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::shape::form::{Band, Define, Form};
use crate::{Angle, Result};

parameters! {
    /// A disc with a round hole.
    #[derive(Copy)]
    pub struct Ring {
        /// Distance from the centre to the outer edge, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Radius of the hole, in metres; at most the radius.
        inner_radius: f32 = 0.5, in LENGTH;
        /// Where the first vertices lie, in degrees counter-clockwise from forward.
        start_angle: Angle = Angle::default(), in SIGNED;
    }
    check check_radii;
}

impl Ring {
    /// A ring centred on the origin.
    pub fn new(radius: f32, inner_radius: f32) -> Self {
        Self { radius, inner_radius, ..Self::default() }
    }

    #[inline]
    fn check_radii(&self) -> Result<()> {
        Band::check_radii(self.radius, self.inner_radius)
    }
}

impl Define for Ring {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Band(Band::new(self.radius, self.inner_radius, Some(self.start_angle), 360.0))
    }
}
