//! One piece of cloth in motion.

use super::anchor::Frame;
use super::solver::State;
use super::{Anchor, ClothTemplate, Collider};
use crate::limits::MAX_CLOTH_WORK;
use crate::math::min;
use crate::motion::batch::each;
use crate::motion::{TIME, check_copy};
use crate::parameters::Range;
use crate::{Error, Mesh, Parameters, Result};
use glam::{DVec3, Vec3};

/// The most seconds that one call catches up on. After a longer hitch, catching up would only cause the next.
const LONGEST_FRAME: f64 = 0.1;
/// The share of a step by which time may fall short and the step still be taken, so that frame times such as
/// 1/240, which are not exact in binary, add up to whole steps.
const LEEWAY: f64 = 1e-3;

/// What acts on cloth, in world space. It may change on every frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings<'a> {
    /// The wind's velocity in metres a second, in place of the cloth's own wind. Gusts are added to it.
    pub wind: Option<[f32; 3]>,
    /// Solids that the cloth stays out of.
    pub colliders: &'a [Collider],
}

impl Surroundings<'_> {
    pub(super) fn validate(&self) -> Result<()> {
        Range::between(-1000.0, 1000.0).check("wind", &self.wind)?;
        self.colliders.iter().try_for_each(Collider::validate)
    }
}

/// The state of one piece of cloth: 48 bytes for each particle. After [`new`](Self::new), nothing allocates.
///
/// ```
/// use meshwright::motion::{Cloth, ClothInstance, ClothTemplate, Collider, Flag, Surroundings};
///
/// let template = ClothTemplate::from_flag(&Flag::default(), &Cloth::default())?;
/// let (mut flag, mut mesh) = (ClothInstance::new(&template, 0), template.mesh().clone());
/// let head = [Collider::sphere([1.0, 0.3, 0.1], 0.2)];
/// for _frame in 0..30 {
///     flag.advance(1.0 / 30.0, &Surroundings { colliders: &head, ..Default::default() })?;
///     flag.write(&mut mesh)?;
/// }
/// assert_eq!(mesh.positions()[0], [0.0, 1.0, 0.0]);
/// # Ok::<(), meshwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ClothInstance {
    template: ClothTemplate,
    pub(super) state: State,
    target: Frame,
    /// Time that has been fed but not simulated, in steps.
    owed: f64,
}

impl ClothInstance {
    /// Cloth at rest, anchored at the world's origin. Each `variation` meets different gusts.
    pub fn new(template: &ClothTemplate, variation: u32) -> Self {
        let shared = &template.0;
        let target = Frame::new(&Anchor::default(), shared.unit);
        let state = State::at_rest(shared, target, u64::from(shared.cloth.seed) << 32 | u64::from(variation));
        Self { template: template.clone(), state, target, owed: 0.0 }
    }

    /// Has the pins travel to `anchor` over the next steps, so that the cloth trails behind them.
    pub fn move_to(&mut self, anchor: &Anchor) -> Result<()> {
        anchor.validate()?;
        self.target = Frame::new(anchor, self.template.0.unit);
        Ok(())
    }

    /// Puts the whole cloth at `anchor` at once, as it is, with no jolt.
    pub fn teleport(&mut self, anchor: &Anchor) -> Result<()> {
        self.move_to(anchor)?;
        self.state.frame = self.target;
        Ok(())
    }

    /// Feeds a frame's time, and returns how many fixed steps that made. What is left over carries to the next
    /// call, so the frame rate does not change the result. Time beyond a tenth of a second is dropped.
    pub fn advance(&mut self, seconds: f32, surroundings: &Surroundings<'_>) -> Result<u32> {
        check_frame(seconds, surroundings)?;
        Ok(self.feed(seconds, surroundings))
    }

    /// [`advance`](Self::advance) for many, in parallel with the `rayon` feature. The bits are the same at any
    /// count of threads.
    pub fn advance_all(all: &mut [Self], seconds: f32, surroundings: &Surroundings<'_>) -> Result<()> {
        check_frame(seconds, surroundings)?;
        each(all, |_, instance| {
            instance.feed(seconds, surroundings);
        });
        Ok(())
    }

    /// Simulates all of `seconds`, however many, as to settle a flag before it is first seen. `progress` is
    /// told the share that is done.
    pub fn run(
        &mut self,
        seconds: f64,
        surroundings: &Surroundings<'_>,
        mut progress: impl FnMut(f32),
    ) -> Result<()> {
        TIME.check("time", &seconds)?;
        if seconds < 0.0 {
            return Err(Error::parameter("time", format!("must be at least 0 for cloth, not {seconds}")));
        }
        surroundings.validate()?;
        self.template.check_work("time", seconds)?;
        self.take_steps(seconds, surroundings, &mut progress);
        Ok(())
    }

    /// Sets the positions, normals and tangents of `mesh`, a copy of the template's, in the anchor's space.
    pub fn write(&self, mesh: &mut Mesh) -> Result<()> {
        let shared = &self.template.0;
        check_copy(mesh, &shared.mesh)?;
        shared.surface.write(&self.state.positions, &self.state.normals, shared.unit, mesh);
        Ok(())
    }

    fn feed(&mut self, seconds: f32, surroundings: &Surroundings<'_>) -> u32 {
        self.take_steps(min(seconds.into(), LONGEST_FRAME), surroundings, &mut |_| ())
    }

    fn take_steps(
        &mut self,
        seconds: f64,
        surroundings: &Surroundings<'_>,
        progress: &mut dyn FnMut(f32),
    ) -> u32 {
        self.owed += seconds / self.template.0.step();
        let steps = (self.owed + LEEWAY) as u32;
        // The anchor is due at its target when all the time is spent, which may be part way into a later step.
        for step in 1..=steps {
            let share = if self.owed < 1.0 + LEEWAY { 1.0 } else { 1.0 / self.owed };
            self.step(self.state.frame.toward(self.target, share), surroundings);
            self.owed -= 1.0;
            progress(step as f32 / steps as f32);
        }
        steps
    }

    pub(super) fn step(&mut self, target: Frame, surroundings: &Surroundings<'_>) {
        let shared = &self.template.0;
        let (sin, cos) = shared.cloth.wind_yaw.sin_cos();
        let wind = surroundings.wind.map_or(Vec3::new(cos, 0.0, -sin) * shared.cloth.wind, Vec3::from);
        self.state.step(shared, target, DVec3::from(wind), surroundings.colliders);
    }
}

impl ClothTemplate {
    /// Refuses to simulate more `seconds` than is sensible, blaming the parameter `name`.
    pub(super) fn check_work(&self, name: &'static str, seconds: f64) -> Result<()> {
        let most = MAX_CLOTH_WORK as f64 * 1e6 * self.0.substep() / self.particle_count().max(64) as f64;
        if seconds <= most {
            return Ok(());
        }
        Err(Error::parameter(
            name,
            format!("needs {seconds:.0} s of cloth, and at this resolution the limit is {most:.0} s"),
        ))
    }
}

fn check_frame(seconds: f32, surroundings: &Surroundings<'_>) -> Result<()> {
    Range::between(0.0, f32::MAX.into()).check("seconds", &seconds)?;
    surroundings.validate()
}
