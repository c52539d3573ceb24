use crate::parameters::{COUNT, LENGTH, parameters};
use crate::region::{Detail, TURN};
use crate::shape::solid::{Job, Solid, any_vanishes, geodesic};
use crate::{Error, Mesh, Result};

parameters! {
    /// A ball of nearly equal triangles.
    #[derive(Copy)]
    pub struct Icosphere {
        /// Distance from the centre to the surface, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Pieces to each edge of the icosahedron, in place of segments or a tolerance: n gives 20 n² triangles.
        divisions: Option<u32> = None, in COUNT;
    }
}

impl Icosphere {
    /// An icosphere centred on the origin.
    pub fn new(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }
}

impl Solid for Icosphere {
    fn is_empty(&self) -> bool {
        any_vanishes([self.radius])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let divisions = match (self.divisions, job.shared_detail(self.radius, 1.0)) {
            (Some(divisions), _) if job.detail == Detail::Relative => divisions,
            (Some(_), _) => {
                return Err(Error::parameter(
                    "divisions",
                    "cannot be given with `segments` or `tolerance`: choose one",
                ));
            }
            (None, Detail::Tolerance(gap)) => {
                geodesic::divisions_within(f64::from(gap) / f64::from(self.radius))
            }
            (None, detail) => detail.segments(self.radius, TURN, TURN)?.div_ceil(5),
        };
        geodesic::build(job, self.radius, divisions, mesh)
    }
}
