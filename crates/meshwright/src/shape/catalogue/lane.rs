use crate::parameters::{LENGTH, parameters};
use crate::shape::form::{Define, Form, Grid};
use glam::Vec2;

parameters! {
    /// A rectangle that runs forward from the origin: a beam, or a charge.
    #[derive(Copy)]
    pub struct Lane {
        /// How far forward it reaches, in metres.
        length: f32 = 4.0, in LENGTH;
        /// Size from left to right, in metres.
        width: f32 = 1.0, in LENGTH;
    }
}

impl Lane {
    /// A lane that starts at the origin.
    pub fn new(length: f32, width: f32) -> Self {
        Self { length, width }
    }
}

impl Define for Lane {
    #[inline]
    fn form(&self) -> Form<'_> {
        let size = Vec2::new(self.width, self.length);
        Form::Grid(Grid { lower_left: Vec2::new(-0.5 * self.width, 0.0), size, columns: 1, rows: 1 })
    }
}
