use crate::parameters::{LENGTH, SIGNED, SWEEP, parameters};
use crate::shape::form::{Band, Define, Form};
use crate::{Angle, degrees};

parameters! {
    /// A slice of a disc, with its apex at the origin: a cone seen from above.
    #[derive(Copy)]
    pub struct Sector {
        /// Distance from the apex to the curved edge, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Whole opening, in degrees.
        angle: Angle = degrees(90.0), in SWEEP;
        /// Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward.
        start_angle: Option<Angle> = None, in SIGNED;
    }
}

impl Sector {
    /// A sector that opens evenly about forward.
    pub fn new(radius: f32, angle: Angle) -> Self {
        Self { radius, angle, start_angle: None }
    }
}

impl Define for Sector {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Band(Band::new(self.radius, 0.0, self.start_angle, self.angle.degrees().into()))
    }
}
