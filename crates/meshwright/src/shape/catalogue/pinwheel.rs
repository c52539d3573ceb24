use crate::Angle;
use crate::parameters::{FRACTION, LENGTH, Range, SIGNED, parameters};
use crate::shape::form::{Band, Define, Form};

parameters! {
    /// Equal sectors with equal gaps between them.
    #[derive(Copy)]
    pub struct Pinwheel {
        /// Length of a blade, in metres.
        radius: f32 = 1.0, in LENGTH;
        /// How many blades. They share the segments equally, at least one each.
        blades: u32 = 4, in Range::between(1.0, 65_536.0);
        /// The part of the turn that blades cover: at 0.5, blades and gaps are equally wide.
        coverage: f32 = 0.5, in FRACTION;
        /// Where the first blade begins, in degrees counter-clockwise from forward. By default it points forward.
        start_angle: Option<Angle> = None, in SIGNED;
    }
}

impl Pinwheel {
    /// A pinwheel whose blades and gaps are equally wide.
    pub fn new(radius: f32, blades: u32) -> Self {
        Self { radius, blades, ..Self::default() }
    }
}

impl Define for Pinwheel {
    fn form(&self) -> Form<'_> {
        // Blades that touch are one disc, with no boundary between them.
        let copies = if self.coverage == 1.0 { 1 } else { self.blades };
        let sweep = 360.0 * f64::from(self.coverage) / f64::from(copies);
        Form::Band(Band { copies, ..Band::new(self.radius, 0.0, self.start_angle, sweep) })
    }
}
