use crate::math::min;
use crate::parameters::{LENGTH, parameters};
use crate::region::{Curve, Pen};
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// A rectangle with round corners.
    #[derive(Copy)]
    pub struct RoundedRectangle {
        /// Size from left to right, in metres.
        width: f32 = 1.0, in LENGTH;
        /// Size from back to front (bottom to top when upright), in metres.
        height: f32 = 1.0, in LENGTH;
        /// Radius of each corner, in metres. More than half the shorter side counts as that half.
        corner_radius: f32 = 0.25, in LENGTH;
    }
}

impl RoundedRectangle {
    /// A rounded rectangle centred on the origin.
    pub fn new(width: f32, height: f32, corner_radius: f32) -> Self {
        Self { width, height, corner_radius }
    }
}

impl Define for RoundedRectangle {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: Some(Vec2::ZERO) }
    }
}

impl Outline for RoundedRectangle {
    fn trace(&self, pen: &mut Pen<'_>) {
        let half = 0.5 * Vec2::new(self.width, self.height);
        let radius = min(self.corner_radius, min(half.x, half.y));
        for (quarter, side) in (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]) {
            pen.curve(Curve::new(
                (half - radius) * Vec2::from(side),
                Vec2::splat(radius),
                quarter.into(),
                1.0,
            ));
        }
        pen.close();
    }
}
