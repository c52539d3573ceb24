//! A looping motion as morph targets, which engines play with no custom shader.

use crate::limits::{self, MAX_FRAMES, MAX_VERTICES};
use crate::mesh::MorphTarget;
use crate::parameters::{POSITIVE, Range};
use crate::{Error, Mesh, Result};

/// A mesh at rest, and the morph target to show at each of some evenly spaced times.
#[derive(Clone, Debug, PartialEq)]
pub struct MorphLoop {
    /// The rest pose, with a morph target for each distinct frame.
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

    /// Samples `pose`, which moves a copy of `rest` to the time that it is given, at `frames` times.
    pub fn bake(
        mut rest: Mesh,
        period: f32,
        frames: u32,
        mut pose: impl FnMut(f64, &mut Mesh) -> Result<()>,
    ) -> Result<Self> {
        POSITIVE.check("period", &period)?;
        Range::between(2.0, MAX_FRAMES as f64).check("frames", &frames)?;
        limits::check("baked vertices", rest.vertex_count() as u64 * u64::from(frames), MAX_VERTICES)?;
        let mut posed = rest.clone();
        let mut targets: Vec<MorphTarget> = Vec::new();
        let mut shown = Vec::new();
        for frame in 0..frames {
            pose(f64::from(period) * f64::from(frame) / f64::from(frames), &mut posed)?;
            Error::check_length("pose", posed.vertex_count(), rest.vertex_count())?;
            let positions = changes(rest.positions(), posed.positions());
            let normals = changes(rest.normals(), posed.normals());
            // A motion that retraces its steps needs each pose only once.
            let known =
                targets.iter().position(|known| known.positions == positions && known.normals == normals);
            shown.push(known.unwrap_or(targets.len()));
            if known.is_none() {
                targets.push(MorphTarget {
                    name: format!("frame {frame}"),
                    positions,
                    normals,
                    tangents: vec![],
                });
            }
        }
        if targets.iter().all(|target| target.normals.as_flattened().iter().all(|&change| change == 0.0)) {
            targets.iter_mut().for_each(|target| target.normals = Vec::new());
        }
        let morph_targets = &mut rest.parts_mut().morph_targets;
        shown.iter_mut().for_each(|target| *target += morph_targets.len());
        morph_targets.append(&mut targets);
        Ok(Self { mesh: rest, period, frames: shown })
    }
}

fn changes(before: &[[f32; 3]], after: &[[f32; 3]]) -> Vec<[f32; 3]> {
    before.iter().zip(after).map(|(before, after)| [0, 1, 2].map(|axis| after[axis] - before[axis])).collect()
}
