use crate::limits::MAX_SEGMENTS;
use crate::parameters::{LENGTH, Range, parameters};
use crate::shape::solid::{Job, Lathe, Solid, any_vanishes};
use crate::{Mesh, Result};
use glam::Vec2;

parameters! {
    /// A ball cut along lines of longitude and latitude, as a globe is.
    #[derive(Copy)]
    pub struct Sphere {
        /// Distance from the centre to the surface, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// Rows of faces from pole to pole. By default there are half as many as segments around.
        rows: Option<u32> = None, in Range::between(2.0, MAX_SEGMENTS as f64);
    }
}

impl Sphere {
    /// A sphere centred on the origin.
    pub fn new(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }
}

impl Solid for Sphere {
    fn is_empty(&self) -> bool {
        any_vanishes([self.radius])
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let segments = job.ball_segments(self.radius)?;
        let rows = self.rows.unwrap_or(segments.div_ceil(2));
        Lathe::upright(job, segments).turn(job, rows.into(), mesh, |outline| {
            outline.arc(Vec2::ZERO, self.radius, [-1.0, 2.0], rows);
        })
    }
}
