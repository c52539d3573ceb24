use crate::parameters::{LENGTH, SIGNED, SWEEP, parameters};
use crate::shape::form::{Band, Define, Form};
use crate::{Angle, Result, degrees};

parameters! {
    /// A slice of a ring, with the ring's centre at the origin.
    #[derive(Copy)]
    pub struct Arc {
        /// Distance from the centre to the outer edge, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Distance from the centre to the inner edge, in metres; at most the radius.
        inner_radius: f32 = 0.5, in LENGTH;
        /// Whole opening, in degrees.
        angle: Angle = degrees(90.0), in SWEEP;
        /// Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward.
        start_angle: Option<Angle> = None, in SIGNED;
    }
    check check_radii;
}

impl Arc {
    /// An arc that opens evenly about forward.
    pub fn new(radius: f32, inner_radius: f32, angle: Angle) -> Self {
        Self { radius, inner_radius, angle, start_angle: None }
    }

    #[inline]
    fn check_radii(&self) -> Result<()> {
        Band::check_radii(self.radius, self.inner_radius)
    }
}

impl Define for Arc {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Band(Band::new(self.radius, self.inner_radius, self.start_angle, self.angle.degrees().into()))
    }
}
