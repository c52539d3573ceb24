//! Wide lines along paths.
//!
//! A path is cut into dashes, and each dash is laid out as a [`Tape`] of triangles. Most tapes never meet
//! themselves, and are the mesh as they stand. One that does is merged by an overlay, so that it covers no point
//! twice. Joins, caps and dashes mean what they do in SVG.

mod lay;
mod merge;
mod overlap;
mod path;
mod run;
mod tape;
mod untangle;

use crate::Result;
use crate::limits::{self, MAX_DASH_LENGTHS};
use crate::math::box_tree::BoxTree;
use crate::math::max;
use crate::parameters::choice;
use crate::region::{Detail, TURN};
use glam::{DVec2, Vec2};
use lay::Layer;
use path::{Dasher, Path};
use tape::Tape;

choice! {
    /// How a stroke turns a corner.
    pub enum Join {
        /// To a point, or as a bevel where that would pass the miter limit.
        Miter,
        /// In an arc.
        Round,
        /// Cut straight across.
        Bevel,
    }
}

choice! {
    /// How a stroke or a dash ends.
    pub enum Cap {
        /// Cut off where the path ends.
        Butt,
        /// With half a disc.
        Round,
        /// Cut off half a width farther on.
        Square,
    }
}

/// Defines a stroked shape: as `parameters!`, with the fields of a [`Style`] after its own.
macro_rules! stroked {
    ($(#[doc = $doc:literal])* pub struct $name:ident { $($own:tt)* } check $check:ident;) => {
        $crate::parameters::parameters! {
            $(#[doc = $doc])*
            pub struct $name {
                $($own)*
                /// Width of the line, in metres.
                width: f32 = 0.2, in $crate::parameters::LENGTH;
                /// How it turns corners.
                join: $crate::shape::Join = $crate::shape::Join::Miter;
                /// The longest that a pointed corner may be, in widths from its inside to its tip.
                miter_limit: f32 = 4.0, in $crate::parameters::Range::between(1.0, 100.0);
                /// How the line and its dashes end.
                cap: $crate::shape::Cap = $crate::shape::Cap::Butt;
                /// Lengths of dashes and gaps by turns, in metres, repeated. A dash of 0 with round caps is a dot.
                dashes: Vec<f32> = Vec::new(), in $crate::parameters::LENGTH;
                /// How far into the pattern of dashes the line starts, in metres. Lower it to march them forward.
                dash_offset: f32 = 0.0, in $crate::parameters::SIGNED;
                /// Stretches the pattern so that it closes evenly around a loop, or ends an open line with a dash.
                fit_dashes: bool = false;
            }
            check $check;
        }

        impl $name {
            fn style(&self) -> $crate::shape::stroke::Style<'_> {
                let Self { width, join, miter_limit, cap, ref dashes, dash_offset, fit_dashes, .. } = *self;
                $crate::shape::stroke::Style { width, join, miter_limit, cap, dashes, dash_offset, fit_dashes }
            }
        }
    };
}
pub(crate) use stroked;

/// The parameters that all strokes share.
#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub width: f32,
    pub join: Join,
    pub miter_limit: f32,
    pub cap: Cap,
    pub dashes: &'a [f32],
    pub dash_offset: f32,
    pub fit_dashes: bool,
}

impl Style<'_> {
    pub fn check(&self) -> Result<()> {
        limits::check("lengths of dashes", self.dashes.len() as u64, MAX_DASH_LENGTHS).map(drop)
    }

    /// Lays the line along each of `paths`, with the part `left` of its width on their left.
    pub fn lay(
        &self,
        paths: impl Iterator<Item = impl Iterator<Item = DVec2>>,
        closed: bool,
        left: f64,
        detail: Detail,
        Stroker { tape, path, dasher, rim, .. }: &mut Stroker,
    ) -> Result<()> {
        tape.reset(self.width);
        if self.width == 0.0 {
            return Ok(());
        }
        let reach = [left, 1.0 - left].map(|part| part * f64::from(self.width));
        let widest = max(reach[0], reach[1]);
        let per_quarter = f64::from(detail.segments(widest as f32, TURN, TURN)?) / TURN;
        let mut layer = Layer::new(tape, *self, reach, per_quarter, rim);
        for points in paths {
            path.measure(points, closed);
            dasher.for_each_dash(path, self, widest, &mut |dash| layer.lay(dash))?;
        }
        Ok(())
    }
}

/// A tape, and the buffers that laying one needs.
#[derive(Default)]
pub struct Stroker {
    pub(crate) tape: Tape,
    path: Path,
    dasher: Dasher,
    rim: Vec<Vec2>,
    boxes: BoxTree,
}

impl Stroker {
    /// Whether the tape's triangles, as they stand, cover its area once.
    pub(crate) fn lies_flat(&mut self) -> bool {
        self.tape.lies_flat(&mut self.boxes)
    }
}
