use crate::parameters::SIGNED;
use crate::shape::solid::{Job, Section, Solid, Sweeper, swept};
use crate::{Mesh, Result};

swept! {
    /// Any profile carried along a path in space: a rail, beam or gutter.
    pub struct Sweep {
        /// Points right of and above the path, in metres, looking along it. They form a loop, running either way.
        profile: Vec<[f32; 2]> = vec![[-0.1, -0.1], [0.1, -0.1], [0.1, 0.1], [-0.1, 0.1]], in SIGNED;
        /// Leaves the profile open, which makes a sheet. Drawn from left to right, it faces up.
        open_profile: bool = false;
        /// Closes the ends with flat faces, unless the profile is open.
        caps: bool = true;
        /// The direction of the profile's y at the start, as nearly as the path allows.
        up: [f32; 3] = [0.0, 1.0, 0.0], in SIGNED;
        /// Keeps the profile upright all the way. Otherwise it never twists, and so banks on a climbing turn.
        level: bool = false;
    }
}

impl Sweep {
    /// The loop `profile`, carried along straight lines through `path`.
    pub fn new(path: impl Into<Vec<[f32; 3]>>, profile: impl Into<Vec<[f32; 2]>>) -> Self {
        Self { path: path.into(), profile: profile.into(), ..Self::default() }
    }
}

impl Solid for Sweep {
    const FOLLOWS_PATH: bool = true;

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        let section = Section::Points { points: &self.profile, closed: !self.open_profile };
        Sweeper { up: self.up, level: self.level, caps: self.caps, ..self.sweeper(section) }.build(job, mesh)
    }
}
