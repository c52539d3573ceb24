use super::compound::{check_parts, combined};
use super::{Part, Star};
use crate::Result;
use crate::parameters::choice;
use crate::region::{Combine, Detail};
use crate::shape::form::{Define, Form, Stroked};
use crate::shape::stroke::{Stroker, stroked};

stroked! {
    /// A wide line around the edge of any shape, and around its holes.
    pub struct Outline {
        /// The shape, or several, placed and combined as a compound's parts are.
        parts: Vec<Part> = vec![Star::default().into()];
        /// Which side of the edge the line lies on.
        align: Align = Align::Center;
    }
    check check_parts;
}

choice! {
    /// Which side of a shape's edge its outline lies on.
    pub enum Align {
        /// Half on each side.
        Center,
        /// Within the shape.
        Inside,
        /// Around the shape, covering none of it.
        Outside,
    }
}

impl Outline {
    /// A solid line with pointed corners, centred on the edge of one shape or [`Part`].
    pub fn new(shape: impl Into<Part>, width: f32) -> Self {
        Self { parts: vec![shape.into()], width, ..Self::default() }
    }

    fn check_parts(&self) -> Result<()> {
        self.style().check().and_then(|()| check_parts(&self.parts))
    }
}

impl Define for Outline {
    fn form(&self) -> Form<'_> {
        Form::Stroke(self)
    }
}

impl Stroked for Outline {
    fn lay(&self, detail: Detail, stroker: &mut Stroker) -> Result<()> {
        refuse_without_paths!();
        let area = combined(&self.parts, detail.halved())?;
        // A boundary has its inside on the left.
        let (left, clip) = match self.align {
            Align::Center => (0.5, None),
            Align::Inside => (1.0, Some(Combine::Intersection)),
            Align::Outside => (0.0, Some(Combine::Difference)),
        };
        let paths = area.0.iter().map(|ring| ring.iter().map(|&point| point.into()));
        self.style().lay(paths, true, left, detail.halved(), stroker)?;
        stroker.tape.may_stray = clip.is_some() && !self.dashes.is_empty();
        stroker.tape.clip = clip.map(|combine| (combine, area));
        Ok(())
    }
}
