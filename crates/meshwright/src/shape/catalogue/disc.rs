use crate::Angle;
use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::shape::form::{Band, Define, Form};

parameters! {
    /// A filled circle.
    #[derive(Copy)]
    pub struct Disc {
        /// Distance from the centre to the edge, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Where the first vertex lies, in degrees counter-clockwise from forward.
        start_angle: Angle = Angle::default(), in SIGNED;
    }
}

impl Disc {
    /// A disc centred on the origin.
    pub fn new(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }
}

impl Define for Disc {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Band(Band::new(self.radius, 0.0, Some(self.start_angle), 360.0))
    }
}
