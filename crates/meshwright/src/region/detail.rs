use super::TURN;
use crate::limits::MAX_SEGMENTS;
use crate::math::{max, trig};
use crate::parameters::{COUNT, POSITIVE};
use crate::{Error, Result};
use std::f64::consts::FRAC_PI_4;

/// How finely curves are cut into straight segments.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Detail {
    /// Within 0.1% of each curve's radius: 72 segments to a circle.
    #[default]
    Relative,
    /// Within this many metres of the true curve.
    Tolerance(f32),
    /// This many segments along the whole curved edge.
    Segments(u32),
}

/// 5° a segment leaves a gap of 0.095% of the radius.
const RELATIVE_SEGMENTS_PER_QUARTER: f64 = 18.0;

impl Detail {
    /// The gap that [`Relative`](Self::Relative) allows, as a share of the radius.
    pub(crate) const RELATIVE_GAP: f32 = 1e-3;

    /// From the two optional parameters that stand for it in flags and files.
    #[inline(always)]
    pub(crate) fn from_options(segments: Option<u32>, tolerance: Option<f32>) -> Result<Self> {
        match (segments, tolerance) {
            (None, None) => Ok(Self::Relative),
            (Some(segments), None) => Ok(Self::Segments(segments)),
            (None, Some(tolerance)) => Ok(Self::Tolerance(tolerance)),
            (Some(_), Some(_)) => {
                Err(Error::parameter("tolerance", "cannot be given with `segments`: choose one"))
            }
        }
    }

    /// The detail for each of two steps whose errors add up.
    pub(crate) fn halved(self) -> Self {
        if let Self::Tolerance(tolerance) = self { Self::Tolerance(0.5 * tolerance) } else { self }
    }

    /// Segments for `sweep` quarter turns of a curved edge that has `whole_sweep` in all.
    #[inline(always)]
    pub(crate) fn segments(self, radius: f32, sweep: f64, whole_sweep: f64) -> Result<u32> {
        let needed = match self {
            Self::Segments(segments) => return share_of_segments(segments, sweep, whole_sweep),
            Self::Relative => sweep * RELATIVE_SEGMENTS_PER_QUARTER,
            Self::Tolerance(tolerance) => {
                POSITIVE.check("tolerance", &tolerance)?;
                // This step is fine enough for segments that lie outside the curve, too.
                let half_step = trig::acos(f64::from(radius) / (f64::from(radius) + f64::from(tolerance)));
                // At least one a quarter turn, however loose the tolerance.
                max(sweep * FRAC_PI_4 / half_step, sweep)
            }
        };
        if needed > MAX_SEGMENTS as f64 {
            return Err(Error::parameter("tolerance", format!("needs more than {MAX_SEGMENTS} segments")));
        }
        // A vertex then lands on each extreme of a circle and on the tip of an arc.
        let multiple = if sweep >= TURN { 4 } else { 2 };
        Ok(round_up(needed).next_multiple_of(multiple))
    }
}

#[inline(always)]
fn share_of_segments(segments: u32, sweep: f64, whole_sweep: f64) -> Result<u32> {
    COUNT.check("segments", &segments)?;
    let share =
        if sweep >= whole_sweep { segments } else { round_up(f64::from(segments) * sweep / whole_sweep) };
    // A segment of half a turn or more would fold back over the shape.
    let fewest = (sweep / (0.5 * TURN)) as u32 + 1;
    if share < fewest {
        return Err(too_few_segments(segments, fewest, sweep, whole_sweep));
    }
    Ok(share)
}

#[cold]
fn too_few_segments(segments: u32, fewest_per_curve: u32, sweep: f64, whole_sweep: f64) -> Error {
    let fewest = (f64::from(fewest_per_curve - 1) * max(whole_sweep / sweep, 1.0)) as u32 + 1;
    let degrees = (whole_sweep * 90.0) as f32;
    Error::parameter(
        "segments",
        format!("must be at least {fewest} for a curve of {degrees}°, not {segments}"),
    )
}

/// At least 1, and not pushed past a whole number by rounding error.
#[inline]
fn round_up(count: f64) -> u32 {
    (count - 1e-6) as u32 + 1
}
