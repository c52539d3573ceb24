use crate::parameters::{LENGTH, SWEEP, parameters};
use crate::region::TURN;
use crate::shape::solid::{Job, Lathe, SIDES, Solid, any_vanishes};
use crate::{Angle, Error, Mesh, Result, degrees};
use glam::{Vec2, Vec3};

parameters! {
    /// A round tube bent into a ring, or into part of one. It lies in the plane, as a flat ring does.
    #[derive(Copy)]
    pub struct Torus {
        /// Distance from the centre to the middle of the tube, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Radius of the tube, in metres; at most the radius.
        tube_radius: f32 = 0.25, in LENGTH;
        /// How much of the ring there is, in degrees, opening evenly about forward.
        angle: Angle = degrees(360.0), in SWEEP;
        /// Faces around the tube. By default they follow the segments or the tolerance.
        sides: Option<u32> = None, in SIDES;
    }
    check check_radii;
}

impl Torus {
    /// A whole ring centred on the origin.
    pub fn new(radius: f32, tube_radius: f32) -> Self {
        Self { radius, tube_radius, ..Self::default() }
    }

    fn check_radii(&self) -> Result<()> {
        let Self { radius, tube_radius, .. } = *self;
        if tube_radius <= radius {
            return Ok(());
        }
        Err(Error::parameter(
            "tube_radius",
            format!("must be at most the radius, {radius}, not {tube_radius}"),
        ))
    }
}

impl Solid for Torus {
    fn is_empty(&self) -> bool {
        any_vanishes([self.tube_radius, self.angle.degrees()])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let (reach, center) = (self.radius + self.tube_radius, Vec2::new(self.radius, 0.0));
        let sweep = f64::from(self.angle.degrees()) / 90.0;
        let lathe = Lathe {
            frame: [Vec3::NEG_X, Vec3::NEG_Y].map(|axis| job.in_plane(axis)),
            segments: job.shared_detail(reach, 2.0).segments(reach, sweep, sweep)?,
            sweep,
            caps: true,
            circle: Some((center, self.tube_radius)),
        };
        let sides = job.tube_sides(self.tube_radius, self.sides)?;
        // The seam is on the inside.
        lathe.turn(job, sides.into(), mesh, |outline| {
            _ = outline.arc(center, self.tube_radius, [2.0, TURN], sides)
        })
    }
}
