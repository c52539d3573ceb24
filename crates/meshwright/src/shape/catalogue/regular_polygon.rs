use crate::Angle;
use crate::parameters::{LENGTH, Range, SIGNED, parameters};
use crate::region::Pen;
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// A polygon of equal sides and angles, such as a hexagon.
    #[derive(Copy)]
    pub struct RegularPolygon {
        /// Distance from the centre to a corner, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// How many sides.
        sides: u32 = 6, in Range::between(3.0, 65_536.0);
        /// Where the first corner lies, in degrees counter-clockwise from forward.
        start_angle: Angle = Angle::default(), in SIGNED;
    }
}

impl RegularPolygon {
    /// A polygon centred on the origin, with a corner pointing forward.
    pub fn new(radius: f32, sides: u32) -> Self {
        Self { radius, sides, ..Self::default() }
    }
}

impl Define for RegularPolygon {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: Some(Vec2::ZERO) }
    }
}

impl Outline for RegularPolygon {
    fn trace(&self, pen: &mut Pen<'_>) {
        pen.spokes(self.start_angle, self.sides, &[self.radius]);
    }
}
