use crate::parameters::{COUNT, LENGTH, parameters};
use crate::shape::solid::{Job, Solid};
use crate::{Cone, Mesh, Result};

parameters! {
    /// An upright cylinder.
    #[derive(Copy)]
    pub struct Cylinder {
        /// Distance from the axis to the side, in metres.
        radius: f32 = 0.5, in LENGTH;
        /// Size from bottom to top, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Rows of faces up the side, for one that is to be bent.
        rows: u32 = 1, in COUNT;
        /// Closes the ends with flat faces.
        caps: bool = true;
    }
}

impl Cylinder {
    /// A cylinder centred on the origin.
    pub fn new(radius: f32, height: f32) -> Self {
        Self { radius, height, ..Self::default() }
    }

    fn as_cone(&self) -> Cone {
        let Self { radius, height, rows, caps } = *self;
        Cone { radius, height, top_radius: radius, rows, caps }
    }
}

impl Solid for Cylinder {
    fn is_empty(&self) -> bool {
        self.as_cone().is_empty()
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        self.as_cone().build(job, mesh)
    }
}
