use crate::parameters::{COUNT, LENGTH, parameters};
use crate::shape::solid::{Job, Lathe, Solid, any_vanishes};
use crate::{Error, Mesh, Result};
use glam::Vec2;

parameters! {
    /// An upright cylinder with half a ball on each end.
    #[derive(Copy)]
    pub struct Capsule {
        /// Radius of the middle and of the ends, in metres.
        radius: f32 = 0.5, in LENGTH;
        /// Size from bottom to top, ends included, in metres; at least twice the radius.
        height: f32 = 2.0, in LENGTH;
        /// Rows of faces up the straight part, for one that is to be bent.
        rows: u32 = 1, in COUNT;
    }
    check check_height;
}

impl Capsule {
    /// A capsule centred on the origin.
    pub fn new(radius: f32, height: f32) -> Self {
        Self { radius, height, ..Self::default() }
    }

    fn check_height(&self) -> Result<()> {
        let (least, height) = (2.0 * self.radius, self.height);
        if height >= least {
            return Ok(());
        }
        Err(Error::parameter(
            "height",
            format!("includes both ends, so must be at least {least}, not {height}"),
        ))
    }
}

impl Solid for Capsule {
    fn is_empty(&self) -> bool {
        any_vanishes([self.radius])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let segments = job.ball_segments(self.radius)?;
        let (end_rows, top) = (segments.div_ceil(4), Vec2::new(0.0, 0.5 * self.height - self.radius));
        let side = Vec2::new(self.radius, 0.0);
        Lathe::upright(job, segments).turn(job, u64::from(2 * end_rows + self.rows - 1), mesh, |outline| {
            outline
                .arc(-top, self.radius, [-1.0, 1.0], end_rows)
                .line(side - top, side + top, self.rows)
                .arc(top, self.radius, [0.0, 1.0], end_rows);
        })
    }
}
