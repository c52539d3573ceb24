use super::{Uniforms, WidthUnit, clock};
use crate::indicator::{Look, Progress};
use crate::parameters::{FRACTION, LENGTH, POSITIVE, SIGNED, parameters};
use crate::{Parameters, Result};

parameters! {
    /// How the indicator shader paints. Colours are linear RGBA.
    #[derive(Copy)]
    pub struct IndicatorShading {
        /// The whole area's colour.
        color: [f32; 4] = [0.02, 0.35, 1.0, 0.25], in FRACTION;
        /// Laid over the part that the cast's progress has reached.
        fill_color: [f32; 4] = [0.05, 0.5, 1.0, 0.4], in FRACTION;
        /// The border's colour.
        border_color: [f32; 4] = [0.35, 0.8, 1.0, 1.0], in FRACTION;
        /// The border's width, inside the edge. 0 is none.
        border_width: f32 = 3.0, in LENGTH;
        /// What the border's width is measured in.
        border_unit: WidthUnit = WidthUnit::Pixels;
        /// Metres over which the area fades in from its edge.
        soft_edge: f32 = 0.0, in LENGTH;
        /// About how many metres there are from one dash of the border to the next. 0 is a solid line.
        dash_spacing: f32 = 0.0, in LENGTH;
        /// The share of that spacing that is drawn.
        dash_share: f32 = 0.6, in FRACTION;
        /// Metres a second that the dashes move counter-clockwise.
        dash_speed: f32 = 0.0, in SIGNED;
        /// How far it all dims in each pulse, from 0 for steady.
        pulse: f32 = 0.0, in FRACTION;
        /// Seconds from one pulse to the next.
        pulse_period: f32 = 1.0, in POSITIVE;
    }
}

impl IndicatorShading {
    /// `look` with the vertex channels that this shading reads. Progress is radial, unless `look` says otherwise.
    pub fn look(&self, look: Look) -> Look {
        let (progress, perimeter) = (look.progress.or(Some(Progress::Radial)), self.dash_spacing > 0.0);
        Look { edge_distance: true, progress, perimeter: look.perimeter || perimeter, ..look }
    }

    /// What `mw_indicator` takes, at `time`.
    pub fn uniforms(&self, time: f64) -> Result<Uniforms<6>> {
        self.validate()?;
        let [travel, travel_rate] = clock(time, self.dash_spacing / self.dash_speed)?;
        let [turn, turn_rate] = clock(time, self.pulse_period)?;
        Ok([
            self.color,
            self.fill_color,
            self.border_color,
            [self.border_width, self.border_unit.uniform(), self.soft_edge, self.dash_spacing],
            [self.dash_share, travel, travel_rate, 0.0],
            [self.pulse, turn, turn_rate, 0.0],
        ])
    }
}
