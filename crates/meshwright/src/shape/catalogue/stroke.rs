use crate::Result;
use crate::limits::{self, MAX_OUTLINE_POINTS};
use crate::parameters::SIGNED;
use crate::region::Detail;
use crate::shape::form::{Define, Form, Stroked};
use crate::shape::stroke::{Stroker, stroked};
use glam::Vec2;

stroked! {
    /// A wide line through some points. Where it meets itself, it covers nothing twice.
    pub struct Stroke {
        /// The x,y points of the path, in metres.
        points: Vec<[f32; 2]> = vec![[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 2.0]], in SIGNED;
        /// Joins the last point to the first.
        closed: bool = false;
    }
    check check_size;
}

impl Stroke {
    /// A solid, open line with pointed corners.
    pub fn new(points: impl Into<Vec<[f32; 2]>>, width: f32) -> Self {
        Self { points: points.into(), width, ..Self::default() }
    }

    fn check_size(&self) -> Result<()> {
        limits::check("outline points", self.points.len() as u64, MAX_OUTLINE_POINTS)?;
        self.style().check()
    }
}

impl Define for Stroke {
    fn form(&self) -> Form<'_> {
        Form::Stroke(self)
    }
}

impl Stroked for Stroke {
    fn lay(&self, detail: Detail, stroker: &mut Stroker) -> Result<()> {
        refuse_without_paths!();
        let path = self.points.iter().map(|&point| Vec2::from(point).into());
        self.style().lay([path].into_iter(), self.closed, 0.5, detail, stroker)
    }
}
