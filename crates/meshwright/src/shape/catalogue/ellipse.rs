use crate::Angle;
use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::shape::form::{Band, Define, Form};
use glam::Vec2;

parameters! {
    /// A filled ellipse.
    #[derive(Copy)]
    pub struct Ellipse {
        /// Half the width, in metres.
        radius_x: f32 = 1.0, in LENGTH;
        /// Half the height, in metres.
        radius_y: f32 = 0.5, in LENGTH;
        /// Where the first vertex lies, in degrees counter-clockwise from forward, before stretching.
        start_angle: Angle = Angle::default(), in SIGNED;
    }
}

impl Ellipse {
    /// An ellipse centred on the origin.
    pub fn new(radius_x: f32, radius_y: f32) -> Self {
        Self { radius_x, radius_y, ..Self::default() }
    }
}

impl Define for Ellipse {
    #[inline]
    fn form(&self) -> Form<'_> {
        let circle = Band::new(1.0, 0.0, Some(self.start_angle), 360.0);
        Form::Band(Band { outer: Vec2::new(self.radius_x, self.radius_y), ..circle })
    }
}
