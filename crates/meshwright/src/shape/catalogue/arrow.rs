use crate::math::{max, min};
use crate::parameters::{LENGTH, parameters};
use crate::region::Pen;
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// An arrow from the origin forward.
    #[derive(Copy)]
    pub struct Arrow {
        /// Distance from the tail to the tip, in metres.
        length: f32 = 4.0, in LENGTH;
        /// Width of the shaft, in metres.
        width: f32 = 0.6, in LENGTH;
        /// Length of the head, in metres. An arrow that is shorter than this is all head.
        head_length: f32 = 1.2, in LENGTH;
        /// Width of the head, in metres. It is never narrower than the shaft.
        head_width: f32 = 1.6, in LENGTH;
    }
}

impl Arrow {
    /// An arrow whose head is in the default proportion to the `width` of its shaft.
    pub fn new(length: f32, width: f32) -> Self {
        let stock = Self::default();
        let scale = width / stock.width;
        Self { length, width, head_length: scale * stock.head_length, head_width: scale * stock.head_width }
    }
}

impl Define for Arrow {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: None }
    }
}

impl Outline for Arrow {
    fn trace(&self, pen: &mut Pen<'_>) {
        let (shaft, barb) = (0.5 * self.width, 0.5 * max(self.head_width, self.width));
        let neck = self.length - min(self.head_length, self.length);
        let (has_head, has_shaft) = (neck < self.length, neck > 0.0 && shaft > 0.0);
        let left = [(has_head, barb, neck), (has_shaft, shaft, neck), (has_shaft, shaft, 0.0)];
        let left = left.into_iter().filter(|corner| corner.0).map(|(_, x, y)| Vec2::new(0.0 - x, y));
        let right = left.clone().rev().map(Vec2::abs);
        pen.polygon(has_head.then_some(Vec2::new(0.0, self.length)).into_iter().chain(left).chain(right));
    }
}
