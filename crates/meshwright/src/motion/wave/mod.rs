//! A flag that flies by a formula, with no state. The formula is in [`formula`].

mod formula;

pub use formula::WaveConstants;

use super::batch::each;
use super::flag::copy_to_back;
use super::{Flag, MorphLoop, TIME, WIND, check_copy, wrap};
use crate::math::simd::{LANES, store_entries, vectorized};
use crate::parameters::{FRACTION, POSITIVE, Range, SIGNED, parameters};
use crate::{Bounds, Error, Mesh, Parameters, Result};
use formula::{Moment, Points};

parameters! {
    /// Waves that travel down a flag, which droops into folds as the wind drops. It is a formula, so it is
    /// cheap, loops exactly, and can run in a vertex shader.
    #[derive(Copy)]
    pub struct Wave {
        /// Speed of the wind along +X, in metres a second.
        wind: f32 = 6.0, in WIND;
        /// Seconds until the motion repeats.
        period: f32 = 2.0, in POSITIVE;
        /// How much the wind rises and falls, from 0 for steady.
        gusts: f32 = 0.3, in FRACTION;
        /// How steep the waves are, from 0 for none.
        flutter: f32 = 0.8, in FRACTION;
        /// Waves along the length. By default it suits the flag's proportions.
        waves: Option<f32> = None, in Range::between(1.0, 16.0);
    }
}

parameters! {
    /// What sets one of many waving flags apart.
    #[derive(Copy)]
    pub struct WaveInstance {
        /// How far ahead it is, in periods. To make it flap faster, advance this.
        phase: f32 = 0.0, in SIGNED;
        /// Its own wind, in metres a second, which sets its droop and the size of its waves. Their tempo stays
        /// that of the wave's wind, so this can change on every frame without a jump.
        wind: Option<f32> = None, in WIND;
    }
}

/// A [`Wave`] prepared for one [`Flag`]. It never changes, so any number of instances and threads share it.
///
/// ```
/// use meshwright::motion::{Flag, Wave, WaveInstance, WavingFlag};
///
/// let waving = WavingFlag::new(&Flag::default(), &Wave::default())?;
/// let mut mesh = waving.mesh().clone();
/// let instance = WaveInstance { phase: 0.25, wind: Some(9.0) };
/// waving.pose(1.5, instance, &mut mesh)?; // every frame, with no allocation
/// assert!(mesh.positions().iter().all(|&position| waving.bounds().contains(position)));
/// # Ok::<(), meshwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WavingFlag {
    wave: Wave,
    constants: WaveConstants,
    rest: Mesh,
    sheet_len: usize,
    points: Vec<Points>,
}

impl WavingFlag {
    /// Works out all that depends on neither time nor wind.
    pub fn new(flag: &Flag, wave: &Wave) -> Result<Self> {
        wave.validate()?;
        let rest = flag.mesh()?;
        let sheet = rest.positions().get(..flag.sheet_len()).unwrap_or_default();
        let pinned = flag.pinned_vertices()?;
        let pins: Vec<_> = pinned.iter().filter_map(|&vertex| sheet.get(vertex as usize).copied()).collect();
        let constants = WaveConstants::new(flag, wave, &pins)?;
        let points = sheet.chunks(LANES).map(|block| Points::new(&constants, block)).collect();
        Ok(Self { wave: *wave, constants, sheet_len: sheet.len(), rest, points })
    }

    /// The flag at rest. Pose a copy of it, or give it to a shader as it is.
    pub fn mesh(&self) -> &Mesh {
        &self.rest
    }

    /// The numbers in the formula. A shader takes them as [`uniforms`](Self::uniforms).
    pub fn constants(&self) -> &WaveConstants {
        &self.constants
    }

    /// Seconds until the motion repeats.
    pub fn period(&self) -> f32 {
        self.wave.period
    }

    /// The share of its period, from 0 to 1, that has passed at `time`.
    pub fn wrap_time(&self, time: f64) -> Result<f32> {
        TIME.check("time", &time)?;
        Ok(wrap(time, self.wave.period) as f32)
    }

    /// A box that holds every vertex at any time, phase and wind.
    pub fn bounds(&self) -> Bounds {
        self.constants.bounds()
    }

    /// Sets the positions and normals of `mesh`, a copy of [`mesh`](Self::mesh). Allocates nothing.
    pub fn pose(&self, time: f64, instance: WaveInstance, mesh: &mut Mesh) -> Result<()> {
        instance.validate()?;
        check_copy(mesh, &self.rest)?;
        self.pose_checked(self.wrap_time(time)?, instance, mesh);
        Ok(())
    }

    /// [`pose`](Self::pose) for many, in parallel with the `rayon` feature.
    pub fn pose_all(&self, time: f64, instances: &[WaveInstance], meshes: &mut [Mesh]) -> Result<()> {
        Error::check_length("meshes", meshes.len(), instances.len())?;
        instances.iter().try_for_each(WaveInstance::validate)?;
        meshes.iter().try_for_each(|mesh| check_copy(mesh, &self.rest))?;
        let time = self.wrap_time(time)?;
        each(meshes, |index, mesh| self.pose_checked(time, instances[index], mesh));
        Ok(())
    }

    fn pose_checked(&self, wrapped_time: f32, WaveInstance { phase, wind }: WaveInstance, mesh: &mut Mesh) {
        let moment = Moment::new(&self.constants, wrapped_time, phase, wind.unwrap_or(self.wave.wind));
        let parts = mesh.parts_mut();
        let positions = parts.positions[..self.sheet_len].chunks_mut(LANES);
        let normals = parts.normals[..self.sheet_len].chunks_mut(LANES);
        vectorized!(simd => for (points, (positions, normals)) in self.points.iter().zip(positions.zip(normals)) {
            let (position, normal) = moment.surface(simd, &self.constants, points);
            store_entries(positions, position);
            store_entries(normals, normal);
        });
        copy_to_back(mesh, self.sheet_len);
    }

    /// One period as morph targets, sampled at `frames` evenly spaced times.
    pub fn bake(&self, frames: u32) -> Result<MorphLoop> {
        let pose = |time, mesh: &mut Mesh| self.pose(time, WaveInstance::default(), mesh);
        MorphLoop::bake(self.rest.clone(), self.wave.period, frames, pose)
    }
}
