use crate::parameters::{LENGTH, parameters};
use crate::shape::form::{Define, Form, Grid};
use glam::Vec2;

parameters! {
    /// A rectangle of two triangles.
    #[derive(Copy)]
    pub struct Rectangle {
        /// Size from left to right, in metres.
        width: f32 = 1.0, in LENGTH;
        /// Size from back to front (bottom to top when upright), in metres.
        height: f32 = 1.0, in LENGTH;
    }
}

impl Rectangle {
    /// A rectangle centred on the origin.
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

impl Define for Rectangle {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Grid(Grid::centered(Vec2::new(self.width, self.height), 1, 1))
    }
}
