//! A looping motion as morph targets, which engines play with no custom shader.

use super::{TIME, check_copy};
use crate::limits::{self, MAX_FRAMES, MAX_VERTICES};
use crate::mesh::MorphTarget;
use crate::parameters::{POSITIVE, Range};
use crate::{Error, Mesh, Result};
use glam::Vec3;

/// The most times over that the longest of several periods is repeated to find one that all share.
const MOST_REPEATS: u32 = 16;

/// A mesh at rest, and the morph target to show at each of some evenly spaced times.
#[derive(Clone, Debug, PartialEq)]
pub struct MorphLoop {
    /// The rest pose, with a morph target for each distinct frame after any that it had before.
    pub mesh: Mesh,
    /// Seconds until the loop repeats.
    pub period: f32,
    /// The morph target at full weight in each frame. Blend linearly between frames, and from the last back
    /// to the first.
    pub frames: Vec<usize>,
}

impl MorphLoop {
    /// Frames that look smooth and stay well within what phones can morph.
    pub const DEFAULT_FRAMES: u32 = 64;

    /// The shortest time after which motions with these `periods` all repeat, unless that is long or there are none.
    pub fn shared_period(periods: &[f32]) -> Option<f32> {
        let longest = periods.iter().copied().reduce(crate::math::max)?;
        let fits = |total: &f32| {
            periods.iter().all(|period| (total / period - libm::roundf(total / period)).abs() < 1e-3)
        };
        (1..=MOST_REPEATS).map(|repeats| longest * repeats as f32).find(fits)
    }

    /// Samples `pose`, which moves a copy of `rest` to the time that it is given, at `frames` rising times.
    pub fn bake(
        mut rest: Mesh,
        period: f32,
        frames: u32,
        mut pose: impl FnMut(f64, &mut Mesh) -> Result<()>,
    ) -> Result<Self> {
        Self::check(&rest, period, frames)?;
        let mut posed = rest.clone();
        let mut targets: Vec<MorphTarget> = Vec::new();
        let mut shown = Vec::new();
        for frame in 0..frames {
            pose(f64::from(period) * f64::from(frame) / f64::from(frames), &mut posed)?;
            check_copy(&posed, &rest)?;
            let target = MorphTarget {
                name: format!("frame {frame}"),
                positions: changes(rest.positions(), posed.positions()),
                normals: changes(rest.normals(), posed.normals()),
                tangents: changes(rest.tangents(), posed.tangents()),
            };
            Error::check_finite("pose", &target.positions)?;
            // A motion that retraces its steps needs each pose only once. The far end differs soonest.
            let same = |known: &MorphTarget| {
                known.positions.iter().rev().eq(target.positions.iter().rev())
                    && (&known.normals, &known.tangents) == (&target.normals, &target.tangents)
            };
            let known = targets.iter().position(same);
            shown.push(known.unwrap_or(targets.len()));
            targets.extend(known.is_none().then_some(target));
        }
        drop_if_unchanged(targets.iter_mut().map(|target| &mut target.normals).collect());
        drop_if_unchanged(targets.iter_mut().map(|target| &mut target.tangents).collect());
        let morph_targets = &mut rest.parts_mut().morph_targets;
        shown.iter_mut().for_each(|target| *target += morph_targets.len());
        morph_targets.append(&mut targets);
        Ok(Self { mesh: rest, period, frames: shown })
    }

    /// The mesh without the loop's morph targets.
    pub fn rest_mesh(&self) -> Mesh {
        let mut mesh = self.mesh.clone();
        mesh.parts_mut().morph_targets.truncate(self.frames.iter().copied().min().unwrap_or(usize::MAX));
        mesh
    }

    /// Moves `mesh`, a copy of [`rest_mesh`](Self::rest_mesh), to what a player shows at `time`.
    pub fn pose(&self, time: f64, mesh: &mut Mesh) -> Result<()> {
        Self::check(&self.mesh, self.period, self.frames.len() as u32)?;
        TIME.check("time", &time)?;
        check_copy(mesh, &self.mesh)?;
        let at = super::wrap(time, self.period) * self.frames.len() as f64;
        let (before, after) = (self.target(at as usize)?, self.target(at as usize + 1)?);
        let blend = |rest: &[f32], vertex: usize, stream: fn(&MorphTarget) -> &[[f32; 3]]| {
            let [before, after] =
                [before, after].map(|target| stream(target).get(vertex).copied().unwrap_or_default());
            Vec3::from_slice(rest) + Vec3::from(before).lerp(after.into(), at.fract() as f32)
        };
        let parts = mesh.parts_mut();
        for (vertex, (position, rest)) in parts.positions.iter_mut().zip(self.mesh.positions()).enumerate() {
            *position = blend(rest, vertex, |target| &target.positions).into();
        }
        for (vertex, (normal, rest)) in parts.normals.iter_mut().zip(self.mesh.normals()).enumerate() {
            *normal = blend(rest, vertex, |target| &target.normals).normalize_or((*rest).into()).into();
        }
        for (vertex, (tangent, rest)) in parts.tangents.iter_mut().zip(self.mesh.tangents()).enumerate() {
            blend(rest, vertex, |target| &target.tangents)
                .normalize_or(Vec3::from_slice(rest))
                .write_to_slice(tangent);
        }
        Ok(())
    }

    /// The morph target of each frame.
    pub(super) fn targets(&self) -> Result<Vec<&MorphTarget>> {
        (0..self.frames.len()).map(|frame| self.target(frame)).collect()
    }

    fn target(&self, frame: usize) -> Result<&MorphTarget> {
        let target = self.mesh.morph_targets().get(self.frames[frame % self.frames.len()]);
        target.ok_or_else(|| Error::parameter("frames", "names a morph target that the mesh lacks"))
    }

    /// Refuses a loop that is out of range, before any work is spent on it.
    pub(super) fn check(rest: &Mesh, period: f32, frames: u32) -> Result<()> {
        POSITIVE.check("period", &period)?;
        Range::between(2.0, MAX_FRAMES as f64).check("frames", &frames)?;
        limits::check("baked vertices", rest.vertex_count() as u64 * u64::from(frames), MAX_VERTICES)
            .map(drop)
    }
}

fn changes<const N: usize>(before: &[[f32; N]], after: &[[f32; N]]) -> Vec<[f32; 3]> {
    before.iter().zip(after).map(|(before, after)| [0, 1, 2].map(|axis| after[axis] - before[axis])).collect()
}

fn drop_if_unchanged(streams: Vec<&mut Vec<[f32; 3]>>) {
    if streams.iter().all(|stream| stream.as_flattened().iter().all(|&change| change == 0.0)) {
        streams.into_iter().for_each(|stream| *stream = Vec::new());
    }
}
