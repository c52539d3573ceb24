use crate::parameters::{LENGTH, parameters};
use crate::region::{Curve, Pen, TURN};
use crate::shape::form::{Define, Form, Outline};
use glam::Vec2;

parameters! {
    /// What a round projectile sweeps from the origin forward. It reaches length + radius.
    #[derive(Copy)]
    pub struct Skillshot {
        /// How far the projectile's centre travels, in metres.
        length: f32 = 4.0, in LENGTH;
        /// Radius of the projectile, in metres.
        radius: f32 = 0.5, in LENGTH;
    }
}

impl Skillshot {
    /// A skillshot that starts centred on the origin.
    pub fn new(length: f32, radius: f32) -> Self {
        Self { length, radius }
    }
}

impl Define for Skillshot {
    fn form(&self) -> Form<'_> {
        Form::Fan { outline: self, hub: Some(Vec2::new(0.0, 0.5 * self.length)) }
    }
}

impl Outline for Skillshot {
    fn trace(&self, pen: &mut Pen<'_>) {
        if self.radius > 0.0 {
            let (radii, half) = (Vec2::splat(self.radius), 0.5 * TURN);
            pen.curve(Curve::new(Vec2::new(0.0, self.length), radii, 0.0, half));
            pen.curve(Curve::new(Vec2::ZERO, radii, half, half));
            pen.close();
        }
    }
}
