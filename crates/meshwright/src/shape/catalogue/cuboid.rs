use crate::parameters::{COUNT, LENGTH, parameters};
use crate::shape::solid::{Job, Solid, any_vanishes, block};
use crate::{Mesh, Result, math};
use glam::Vec3;

parameters! {
    /// A box, with sharp or rounded edges.
    #[derive(Copy)]
    pub struct Cuboid {
        /// Size from left to right, in metres.
        width: f32 = 1.0, in LENGTH;
        /// Size from bottom to top, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Size from front to back, in metres.
        depth: f32 = 1.0, in LENGTH;
        /// Radius of the edges and corners, in metres. It stops at half the least size.
        corner_radius: f32 = 0.0, in LENGTH;
        /// Cells along the width, height and depth, for a box that is to be bent.
        cells: [u32; 3] = [1; 3], in COUNT;
    }
}

impl Cuboid {
    /// A box centred on the origin.
    pub fn new(width: f32, height: f32, depth: f32) -> Self {
        Self { width, height, depth, ..Self::default() }
    }
}

impl Solid for Cuboid {
    fn is_empty(&self) -> bool {
        any_vanishes([self.width, self.height, self.depth])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let size = Vec3::new(self.width, self.height, self.depth);
        let radius = math::min(self.corner_radius, 0.5 * size.min_element());
        // Rounding that the coordinates cannot show would only add triangles without area.
        let radius = if radius < 1e-5 * size.max_element() { 0.0 } else { radius };
        block::build(job, size, self.cells, radius, mesh)
    }
}
