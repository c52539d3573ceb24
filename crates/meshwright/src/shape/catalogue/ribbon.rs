use crate::parameters::{LENGTH, SIGNED};
use crate::shape::solid::{Job, Section, Solid, Sweeper, swept};
use crate::{Mesh, Result};

swept! {
    /// A flat strip along a path in space: a trail, road or streamer.
    pub struct Ribbon {
        /// Size from edge to edge, in metres.
        width: f32 = 0.25, in LENGTH;
        /// The direction that it faces at its start, as nearly as the path allows.
        up: [f32; 3] = [0.0, 1.0, 0.0], in SIGNED;
        /// Faces up all the way, as a road does. Otherwise it never twists, and so banks on a climbing turn.
        level: bool = false;
    }
}

impl Ribbon {
    /// A ribbon along straight lines through `path`.
    pub fn new(path: impl Into<Vec<[f32; 3]>>, width: f32) -> Self {
        Self { path: path.into(), width, ..Self::default() }
    }
}

impl Solid for Ribbon {
    const FOLLOWS_PATH: bool = true;

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        Sweeper { up: self.up, level: self.level, ..self.sweeper(Section::Strip(self.width)) }
            .build(job, mesh)
    }
}
