use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::region::Pen;
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// A triangle that points forward, or one with any three corners.
    #[derive(Copy)]
    pub struct Triangle {
        /// Length of the base, in metres.
        width: f32 = 1.0, in LENGTH;
        /// Distance from base to tip, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Three x,y corners in either order, which replace the width and height.
        corners: Option<[[f32; 2]; 3]> = None, in SIGNED;
    }
}

impl Triangle {
    /// A triangle that points forward, with its bounding box centred on the origin.
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, corners: None }
    }

    /// The triangle with these corners. It faces the front whichever way they wind.
    pub fn from_corners(corners: [[f32; 2]; 3]) -> Self {
        Self { corners: Some(corners), ..Self::default() }
    }
}

impl Define for Triangle {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: None }
    }
}

impl Outline for Triangle {
    fn trace(&self, pen: &mut Pen<'_>) {
        let (x, y) = (0.5 * self.width, 0.5 * self.height);
        let [a, b, c] = self.corners.unwrap_or([[-x, -y], [x, -y], [0.0, y]]).map(Vec2::from);
        let turn = (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - a.as_dvec2());
        if turn != 0.0 {
            pen.polygon(if turn > 0.0 { [a, b, c] } else { [a, c, b] });
        }
    }
}
