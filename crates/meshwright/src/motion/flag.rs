use crate::parameters::{COUNT, LENGTH, parameters};
use crate::shape::form::{Form, Grid};
use crate::shape::kernel;
use crate::{Mesh, Parameters, Result, ShapeOptions};
use glam::Vec2;

parameters! {
    /// A sheet of cloth. At rest it lies in XY, facing +Z, with its lower left corner at the origin.
    #[derive(Copy)]
    pub struct Flag {
        /// Size along X, in metres.
        width: f32 = 1.5, in LENGTH;
        /// Size along Y, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Cells across the width.
        columns: u32 = 30, in COUNT;
        /// Cells along the height.
        rows: u32 = 20, in COUNT;
    }
}

impl Flag {
    /// The flag at rest: one sheet with normals, and UVs that span the texture.
    pub fn mesh(&self) -> Result<Mesh> {
        self.validate()?;
        let mut mesh = Mesh::new();
        kernel::build(&Form::Grid(self.grid()), &ShapeOptions::default(), &mut mesh)?;
        Ok(mesh)
    }

    pub(super) fn grid(&self) -> Grid {
        let size = Vec2::new(self.width, self.height);
        Grid { lower_left: Vec2::ZERO, size, columns: self.columns, rows: self.rows }
    }
}
