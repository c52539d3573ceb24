use crate::Angle;
use crate::indicator::Ground;
use crate::parameters::{LENGTH, Range, SIGNED, choice, parameters};

/// Enough to stay in front of the ground at the distances that indicators are seen from.
const DRAPED_LIFT: f32 = 0.02;

parameters! {
    /// How an indicator is drawn. Nothing here changes what it hits.
    ///
    /// UV set 0 spans the shape's bounding box. With `progress` or `edge_distance` there is a second set: U is the
    /// progress and `abs(V − 0.5)` the distance, which an importer that flips V leaves the same. `perimeter` adds a
    /// third: U is the share of the way round the nearest loop of the outline, and `abs(V − 0.5)` that loop's length.
    #[derive(Copy)]
    pub struct Look {
        /// Metres to raise the mesh straight up. By default 0.02 on terrain, and 0 without.
        lift: Option<f32> = None, in SIGNED;
        /// Leaves out terrain steeper than this many degrees.
        max_slope: Option<Angle> = None, in Range::between(0.0, 90.0);
        /// Width in metres of a border inside the edge, shadows' edges too. It is the second submesh.
        border: f32 = 0.0, in LENGTH;
        /// Writes the distance to the edge, in metres, for a shader's borders and soft edges.
        edge_distance: bool = false;
        /// Writes when the fill reaches each point, from 0 to 1, so that a shader can animate it.
        progress: Option<Progress> = None;
        /// Writes how far round the outline each point is, for a shader's dashes.
        perimeter: bool = false;
        /// What the positions are relative to.
        space: Space = Space::World;
    }
}

choice! {
    /// How a fill spreads over an indicator.
    pub enum Progress {
        /// Outward from the caster.
        Radial,
        /// Counter-clockwise about the caster, from where a round shape starts or else from forward.
        Angular,
        /// From the back to the front.
        Lengthwise,
    }
}

choice! {
    /// What a mesh's positions are relative to.
    pub enum Space {
        /// The world.
        World,
        /// The caster: place the mesh at the indicator's position and yaw. It stays precise far from the origin.
        Local,
    }
}

impl Look {
    pub(super) fn lift_over(&self, ground: Option<&Ground>) -> f64 {
        self.lift.unwrap_or(if ground.is_some() { DRAPED_LIFT } else { 0.0 }).into()
    }
}
