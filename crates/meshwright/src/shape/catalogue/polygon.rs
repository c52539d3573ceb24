use crate::limits::{self, MAX_OUTLINE_POINTS};
use crate::parameters::{SIGNED, parameters};
use crate::region::{Detail, FillRule, Polygons};
use crate::shape::form::{Computed, Define, Form};
use crate::{Error, Result};

parameters! {
    /// Any outline of straight edges: concave, with holes, or crossing itself.
    pub struct Polygon {
        /// Loops of x,y points, open or closed, which may touch and cross.
        rings: Vec<Vec<[f32; 2]>> = Vec::new(), in SIGNED;
        /// Which points count as inside.
        fill_rule: FillRule = FillRule::EvenOdd;
    }
    check check_rings;
}

impl Polygon {
    /// A polygon with these rings, at the coordinates that they give.
    pub fn new(rings: impl Into<Vec<Vec<[f32; 2]>>>) -> Self {
        Self { rings: rings.into(), ..Self::default() }
    }

    fn check_rings(&self) -> Result<()> {
        if let Some(short) = self.rings.iter().position(|ring| ring.len() < 3) {
            let (number, points) = (short + 1, self.rings[short].len());
            return Err(Error::parameter(
                "rings",
                format!("need 3 points each, but ring {number} has {points}"),
            ));
        }
        let points = self.rings.iter().map(|ring| ring.len() as u64).sum();
        limits::check("outline points", points, MAX_OUTLINE_POINTS).map(drop)
    }
}

impl Define for Polygon {
    fn form(&self) -> Form<'_> {
        Form::Computed(self)
    }
}

impl Computed for Polygon {
    fn polygons(&self, _: Detail) -> Result<Polygons> {
        Ok(Polygons::trusted(&self.rings).filled(self.fill_rule))
    }
}
