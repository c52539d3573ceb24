use crate::parameters::LENGTH;
use crate::shape::solid::{Job, SIDES, Section, Solid, Sweeper, swept};
use crate::{Mesh, Result};

swept! {
    /// A round tube along a path in space: a pipe, rope or tentacle.
    pub struct Tube {
        /// Radius of the tube, in metres.
        radius: f32 = 0.1, in LENGTH;
        /// Faces around the tube. By default they follow the segments or the tolerance.
        sides: Option<u32> = None, in SIDES;
        /// Closes the ends with flat faces.
        caps: bool = true;
    }
}

impl Tube {
    /// A tube along straight lines through `path`.
    pub fn new(path: impl Into<Vec<[f32; 3]>>, radius: f32) -> Self {
        Self { path: path.into(), radius, ..Self::default() }
    }
}

impl Solid for Tube {
    const FOLLOWS_PATH: bool = true;

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let section = Section::Circle { radius: self.radius, sides: self.sides };
        Sweeper { caps: self.caps, ..self.sweeper(section) }.build(job, mesh)
    }
}
