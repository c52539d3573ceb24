use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::shape::solid::{Job, Route, SIDES, Section, Solid, Sweeper};
use crate::{Mesh, Result};
use glam::{DVec3, Vec3};

parameters! {
    /// The arc of a throw, as a tube or a ribbon. Gravity pulls along −Y.
    #[derive(Copy)]
    pub struct Trajectory {
        /// Where it is thrown from, in metres.
        from: [f32; 3] = [0.0; 3], in SIGNED;
        /// Where it lands, in metres.
        to: [f32; 3] = [0.0, 0.0, -4.0], in SIGNED;
        /// How far it is above the straight line at half time, in metres. Below 0 it sags, as a rope does.
        height: f32 = 1.5, in SIGNED;
        /// Size across the tube or ribbon, in metres.
        width: f32 = 0.1, in LENGTH;
        /// Makes it a flat strip that faces up, in place of a tube.
        ribbon: bool = false;
        /// Faces around the tube. By default they follow the segments or the tolerance.
        sides: Option<u32> = None, in SIDES;
    }
}

impl Trajectory {
    /// The arc between two points.
    pub fn new(from: impl Into<[f32; 3]>, to: impl Into<[f32; 3]>, height: f32) -> Self {
        Self { from: from.into(), to: to.into(), height, ..Self::default() }
    }

    /// The first `seconds` of a flight that starts at `velocity`, under a `gravity` such as 9.81 m/s².
    ///
    /// ```
    /// let throw = meshwright::Trajectory::thrown([0.0; 3], [3.0, 10.0, 0.0], 10.0, 2.0);
    /// assert_eq!((throw.point(0.5), throw.to), ([3.0, 5.0, 0.0], [6.0, 0.0, 0.0]));
    /// ```
    pub fn thrown(
        from: impl Into<[f32; 3]>,
        velocity: impl Into<[f32; 3]>,
        gravity: f32,
        seconds: f32,
    ) -> Self {
        let (from, fall) = (Vec3::from(from.into()), 0.5 * gravity * seconds * seconds);
        Self::new(from, from + Vec3::from(velocity.into()) * seconds - Vec3::Y * fall, 0.25 * fall)
    }

    /// Where the thrown thing is after `part` of its flight time, from 0 to 1.
    pub fn point(&self, part: f32) -> [f32; 3] {
        let part = f64::from(part);
        self.raised(part, 4.0 * part * (1.0 - part)).as_vec3().into()
    }

    /// The point that is `heights` above the straight line, `part` of the way along it.
    fn raised(&self, part: f64, heights: f64) -> DVec3 {
        let [from, to] = [self.from, self.to].map(|end| Vec3::from(end).as_dvec3());
        from * (1.0 - part) + to * part + DVec3::Y * (heights * f64::from(self.height))
    }
}

impl Solid for Trajectory {
    const FOLLOWS_PATH: bool = true;

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        // A parabola is the cubic curve with these control points.
        let controls = [(0.0, 0.0), (1.0 / 3.0, 4.0 / 3.0), (2.0 / 3.0, 4.0 / 3.0), (1.0, 0.0)];
        let route = Route::Curve(controls.map(|(part, heights)| self.raised(part, heights)));
        let tube = Section::Circle { radius: 0.5 * self.width, sides: self.sides };
        Sweeper::new(route, if self.ribbon { Section::Strip(self.width) } else { tube }).build(job, mesh)
    }
}
