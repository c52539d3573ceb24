use super::{Uniforms, WidthUnit};
use crate::math::max;
use crate::parameters::{FRACTION, LENGTH, choice, parameters};
use crate::{Error, Parameters, Result};

parameters! {
    /// How the wireframe shader paints. Colours are linear RGBA.
    #[derive(Copy)]
    pub struct WireShading {
        /// The lines' colour.
        // A mid blue, with a contrast of at least 3 to 1 against both white and black.
        color: [f32; 4] = [0.02, 0.28, 0.8, 1.0], in FRACTION;
        /// The colour between the lines.
        fill_color: [f32; 4] = [0.0; 4], in FRACTION;
        /// The lines' width. Each face draws half, so a rim or a silhouette is half as wide.
        width: f32 = 2.0, in LENGTH;
        /// What the width is measured in.
        unit: WidthUnit = WidthUnit::Pixels;
        /// Whether lines behind the model's own faces show.
        mode: WireMode = WireMode::HiddenLine;
        /// How strongly faces that look away are drawn, when see-through.
        back_opacity: f32 = 0.35, in FRACTION;
        /// Metres from the camera at which the lines start to fade, and at which they are gone.
        fade: Option<[f32; 2]> = None, in LENGTH;
    }
    check check_fade;
}

choice! {
    /// Whether a wireframe hides its own far side. An engine sets its depth writes by this.
    pub enum WireMode {
        /// Faces hide the lines behind them, even if they are clear.
        HiddenLine,
        /// Every line shows.
        SeeThrough,
    }
}

impl WireShading {
    /// What `mw_wire` takes.
    pub fn uniforms(&self) -> Result<Uniforms<4>> {
        self.validate()?;
        let back_opacity = if self.mode == WireMode::SeeThrough { self.back_opacity } else { 1.0 };
        let fade = self.fade.map_or([0.0; 4], |[start, end]| [start, 1.0 / max(end - start, 1e-9), 0.0, 0.0]);
        Ok([self.color, self.fill_color, [self.width, self.unit.uniform(), back_opacity, 0.0], fade])
    }

    fn check_fade(&self) -> Result<()> {
        match self.fade {
            Some([start, end]) if end < start => {
                Err(Error::parameter("fade", format!("must not end at {end}, before it starts at {start}")))
            }
            _ => Ok(()),
        }
    }
}
