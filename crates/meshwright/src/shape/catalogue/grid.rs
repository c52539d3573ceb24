use crate::parameters::{COUNT, LENGTH, parameters};
use crate::shape::form::{self, Define, Form};
use glam::Vec2;

parameters! {
    /// A rectangle cut into equal cells.
    #[derive(Copy)]
    pub struct Grid {
        /// Size from left to right, in metres.
        width: f32 = 1.0, in LENGTH;
        /// Size from back to front (bottom to top when upright), in metres.
        height: f32 = 1.0, in LENGTH;
        /// Cells across the width.
        columns: u32 = 10, in COUNT;
        /// Cells along the height.
        rows: u32 = 10, in COUNT;
    }
}

impl Grid {
    /// A grid centred on the origin. Its vertices run left to right, from the top row down.
    pub fn new([width, height]: [f32; 2], [columns, rows]: [u32; 2]) -> Self {
        Self { width, height, columns, rows }
    }
}

impl Define for Grid {
    #[inline]
    fn form(&self) -> Form<'_> {
        Form::Grid(form::Grid::centered(Vec2::new(self.width, self.height), self.columns, self.rows))
    }
}
