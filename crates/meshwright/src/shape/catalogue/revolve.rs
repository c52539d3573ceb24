use crate::parameters::{SIGNED, SWEEP, parameters};
use crate::shape::solid::{CREASE, CREASE_ANGLE, Job, Lathe, Solid, check_profile};
use crate::{Angle, Mesh, Result, degrees};

parameters! {
    /// A profile turned about an upright axis, as on a lathe.
    pub struct Revolve {
        /// Points as a distance from the axis and a height, in metres, running either way.
        profile: Vec<[f32; 2]> = vec![[0.3, -0.5], [0.45, -0.25], [0.5, 0.0], [0.45, 0.25], [0.3, 0.5]], in SIGNED;
        /// How far it is turned, in degrees, opening evenly about the front.
        angle: Angle = degrees(360.0), in SWEEP;
        /// Joins the last point to the first, for a ring. A profile that ends where it starts is closed anyway.
        closed: bool = false;
        /// Closes the solid with flat faces: from each end of the profile to the axis, and where a part turn is cut.
        caps: bool = true;
        /// Corners that turn by this many degrees or more are shaded as sharp.
        crease_angle: Angle = CREASE_ANGLE, in CREASE;
    }
    check check_points;
}

impl Revolve {
    /// A whole turn of `profile` about the Y axis.
    pub fn new(profile: impl Into<Vec<[f32; 2]>>) -> Self {
        Self { profile: profile.into(), ..Self::default() }
    }

    fn check_points(&self) -> Result<()> {
        check_profile(&self.profile, self.closed)
    }
}

impl Solid for Revolve {
    fn is_empty(&self) -> bool {
        self.angle.degrees() == 0.0
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let lathe = Lathe {
            sweep: f64::from(self.angle.degrees()) / 90.0,
            caps: self.caps,
            ..Lathe::upright(job, 0)
        };
        lathe.turn_points(job, (&self.profile, self.closed), self.crease_angle, mesh)
    }
}
