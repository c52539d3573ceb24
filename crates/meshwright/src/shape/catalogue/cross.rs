use crate::parameters::{LENGTH, parameters};
use crate::region::Pen;
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// Two equal bars that cross at the origin, one of them pointing forward.
    #[derive(Copy)]
    pub struct Cross {
        /// Length of each bar from tip to tip, in metres.
        length: f32 = 4.0, in LENGTH;
        /// Width of each bar, in metres.
        width: f32 = 1.0, in LENGTH;
    }
}

impl Cross {
    /// A cross centred on the origin.
    pub fn new(length: f32, width: f32) -> Self {
        Self { length, width }
    }
}

impl Define for Cross {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: Some(Vec2::ZERO) }
    }
}

impl Outline for Cross {
    fn trace(&self, pen: &mut Pen<'_>) {
        // Bars wider than they are long make the same cross with the two swapped.
        let half = 0.5 * Vec2::new(self.length, self.width);
        let (tip, side) = (half.max_element(), half.min_element());
        if side > 0.0 {
            let arm = [Vec2::new(tip, -side), Vec2::new(tip, side), Vec2::splat(side)];
            let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            pen.polygon(turns.into_iter().flat_map(|turn| arm.map(|corner| turn.rotate(corner))));
        }
    }
}
