use crate::parameters::{LENGTH, Range, SIGNED, parameters};
use crate::region::Pen;
use crate::shape::form::{Band, Define, Form, Outline};
use crate::{Angle, Result};
use glam::Vec2;

parameters! {
    /// A star with straight sides.
    #[derive(Copy)]
    pub struct Star {
        /// Distance from the centre to a tip, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Distance from the centre to a notch, in metres; at most the radius.
        inner_radius: f32 = 0.4, in LENGTH;
        /// How many tips.
        points: u32 = 5, in Range::between(2.0, 65_536.0);
        /// Where the first tip lies, in degrees counter-clockwise from forward.
        start_angle: Angle = Angle::default(), in SIGNED;
    }
    check check_radii;
}

impl Star {
    /// A star centred on the origin, with a tip pointing forward.
    pub fn new(radius: f32, inner_radius: f32, points: u32) -> Self {
        Self { radius, inner_radius, points, ..Self::default() }
    }

    fn check_radii(&self) -> Result<()> {
        Band::check_radii(self.radius, self.inner_radius)
    }
}

impl Define for Star {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: Some(Vec2::ZERO) }
    }
}

impl Outline for Star {
    fn trace(&self, pen: &mut Pen<'_>) {
        if self.inner_radius > 0.0 {
            pen.spokes(self.start_angle, self.points, &[self.radius, self.inner_radius]);
        }
    }
}
