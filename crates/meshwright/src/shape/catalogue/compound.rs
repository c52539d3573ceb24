use super::{Outline, Shape};
use crate::limits::{self, MAX_NESTING, MAX_OUTLINE_POINTS};
use crate::math::trig;
use crate::parameters::{SIGNED, parameters};
use crate::region::{Combine, Detail, Polygons};
use crate::shape::form::{Computed, Define, Form};
use crate::{Angle, Parameters, Result};
use glam::Vec2;

parameters! {
    /// Placed shapes added, intersected or cut out in order, then grown or shrunk, with one outline.
    pub struct Compound {
        /// The shapes. The first is the starting area.
        parts: Vec<Part> = Vec::new();
        /// Moves the outline outward by this many metres, rounding corners; inward if negative.
        grow: f32 = 0.0, in SIGNED;
    }
    check check_parts;
}

parameters! {
    /// One placed shape of a compound.
    pub struct Part {
        /// The shape.
        shape: Shape = Shape::default();
        /// Where its origin goes: metres right, then forward.
        at: [f32; 2] = [0.0; 2], in SIGNED;
        /// How far it is turned, in degrees counter-clockwise.
        yaw: Angle = Angle::default(), in SIGNED;
        /// How it is combined with the parts before it.
        combine: Combine = Combine::Union;
    }
    check check_shape;
}

impl<S: Into<Shape>> From<S> for Part {
    fn from(shape: S) -> Self {
        Self { shape: shape.into(), ..Self::default() }
    }
}

impl Part {
    /// A shape with its origin at `at`, turned counter-clockwise by `yaw`.
    pub fn new(shape: impl Into<Shape>, at: impl Into<[f32; 2]>, yaw: Angle) -> Self {
        Self { at: at.into(), yaw, ..Self::from(shape) }
    }

    fn check_shape(&self) -> Result<()> {
        self.shape.validate()
    }
}

impl Compound {
    /// Starts from one shape or [`Part`].
    ///
    /// ```
    /// use meshwright::{Compound, Disc, FlatShape, Lane, Part, degrees};
    ///
    /// let safe_corridor = Part::new(Lane::new(20.0, 2.0), [0.0, -10.0], degrees(0.0));
    /// let blast = Compound::new(Disc::new(5.0)).difference(safe_corridor).region()?;
    /// assert!(blast.contains([3.0, 0.0]) && !blast.contains([0.5, 2.0]));
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn new(first: impl Into<Part>) -> Self {
        Self::default().union(first)
    }

    /// Adds `part`.
    pub fn union(self, part: impl Into<Part>) -> Self {
        self.then(Combine::Union, part.into())
    }

    /// Keeps only what `part` covers.
    pub fn intersection(self, part: impl Into<Part>) -> Self {
        self.then(Combine::Intersection, part.into())
    }

    /// Cuts `part` out.
    pub fn difference(self, part: impl Into<Part>) -> Self {
        self.then(Combine::Difference, part.into())
    }

    fn then(mut self, combine: Combine, part: Part) -> Self {
        self.parts.push(Part { combine, ..part });
        self
    }

    fn check_parts(&self) -> Result<()> {
        check_parts(&self.parts)
    }
}

impl Define for Compound {
    fn form(&self) -> Form<'_> {
        Form::Computed(self)
    }
}

impl Computed for Compound {
    fn polygons(&self, detail: Detail) -> Result<Polygons> {
        if self.grow == 0.0 {
            return combined(&self.parts, detail);
        }
        combined(&self.parts, detail.halved())?.grown(self.grow, detail.halved())
    }
}

pub(super) fn check_parts(parts: &[Part]) -> Result<()> {
    check_depth(parts, 1)?;
    parts.iter().try_for_each(Part::validate)
}

fn check_depth(parts: &[Part], depth: u64) -> Result<()> {
    limits::check("compounds inside each other", depth, MAX_NESTING)?;
    parts.iter().try_for_each(|part| match &part.shape {
        Shape::Compound(Compound { parts, .. }) | Shape::Outline(Outline { parts, .. }) => {
            check_depth(parts, depth + 1)
        }
        _ => Ok(()),
    })
}

/// The area that `parts` make, each placed and combined with those before it.
pub(super) fn combined(parts: &[Part], detail: Detail) -> Result<Polygons> {
    let mut points = 0;
    let mut placed = |parts: &[Part]| -> Result<Polygons> {
        let mut rings = Vec::new();
        for part in parts {
            let mut polygons = part.shape.form().polygons(detail)?;
            points += polygons.0.iter().map(|ring| ring.len() as u64).sum::<u64>();
            limits::check("outline points", points, MAX_OUTLINE_POINTS)?;
            polygons.place(trig::direction_of(part.yaw), Vec2::from(part.at).into());
            rings.append(&mut polygons.0);
        }
        Ok(Polygons(rings))
    };
    let (first, rest) = parts.split_at(parts.len().min(1));
    let (area, mut steps) = (placed(first)?, Vec::new());
    // Parts that are all added, or all cut out, go through one overlay.
    for run in rest.chunk_by(|a, b| a.combine == b.combine && a.combine != Combine::Intersection) {
        steps.push((run[0].combine, placed(run)?));
    }
    Ok(area.combine_in_turn(&steps))
}
