use crate::parameters::{COUNT, LENGTH, parameters};
use crate::region::TURN;
use crate::shape::solid::{Job, Lathe, Solid, any_vanishes};
use crate::{Mesh, Result, math};
use glam::Vec2;

parameters! {
    /// A solid cone that points up, or one with its top cut off.
    #[derive(Copy)]
    pub struct Cone {
        /// Radius of the base, in metres.
        radius: f32 = 0.5, in LENGTH;
        /// Size from base to top, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Radius of the top, in metres.
        top_radius: f32 = 0.0, in LENGTH;
        /// Rows of faces up the side, for one that is to be bent.
        rows: u32 = 1, in COUNT;
        /// Closes the ends with flat faces.
        caps: bool = true;
    }
}

impl Cone {
    /// A pointed cone with the origin halfway up its axis. For an area of effect, see [`Sector`](crate::Sector).
    pub fn new(radius: f32, height: f32) -> Self {
        Self { radius, height, ..Self::default() }
    }

    fn widest(&self) -> f32 {
        math::max(self.radius, self.top_radius)
    }
}

impl Solid for Cone {
    fn is_empty(&self) -> bool {
        any_vanishes([self.widest(), self.height])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let end = |radius: f32, side: f32| {
            Vec2::new(if any_vanishes([radius]) { 0.0 } else { radius }, side * self.height)
        };
        let segments = job.detail.segments(self.widest(), TURN, TURN)?;
        Lathe { caps: self.caps, ..Lathe::upright(job, segments) }.turn(
            job,
            self.rows.into(),
            mesh,
            |outline| {
                outline.line(end(self.radius, -0.5), end(self.top_radius, 0.5), self.rows);
            },
        )
    }
}
