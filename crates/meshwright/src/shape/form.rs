//! The few forms that all flat shapes reduce to.

use super::stroke::Stroker;
use crate::math::{min, trig};
use crate::region::{Curve, Detail, Pen, Polygons, Region, TURN};
use crate::{Angle, Bounds, Error, Result};
use glam::Vec2;

/// A shape thinner than this has no area: the product of two such lengths is near the least that `f32` holds.
pub const THINNEST: f32 = 1e-18;

/// What a shape's file implements. It is only called on validated parameters.
pub trait Define {
    fn form(&self) -> Form<'_>;
}

/// A boundary that is drawn piece by piece.
pub trait Outline {
    /// Draws nothing where there is no area.
    fn trace(&self, pen: &mut Pen<'_>);
}

/// An area that takes a polygon overlay to work out.
pub trait Computed {
    fn polygons(&self, detail: Detail) -> Result<Polygons>;
}

/// A wide line, which knows how far along it each point is.
pub trait Stroked {
    fn lay(&self, detail: Detail, stroker: &mut Stroker) -> Result<()>;
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Band(Band),
    Grid(Grid),
    /// One loop that can all be seen from its hub or, without one, from its first corner.
    Fan {
        outline: &'a dyn Outline,
        hub: Option<Vec2>,
    },
    Computed(&'a dyn Computed),
    Stroke(&'a dyn Stroked),
}

impl Form<'_> {
    /// Whether its boundary is polygons, which depend on the detail.
    pub fn needs_overlay(&self) -> bool {
        matches!(self, Self::Computed(_) | Self::Stroke(_))
    }

    /// Draws nothing for a form that needs an overlay.
    #[inline(always)]
    fn trace(&self, pen: &mut Pen<'_>) {
        match self {
            Self::Band(band) => band.trace(pen),
            Self::Grid(grid) => grid.trace(pen),
            Self::Fan { outline, .. } => outline.trace(pen),
            Self::Computed(_) | Self::Stroke(_) => {}
        }
    }

    /// Only a form that needs an overlay uses `detail`, allocates or can fail.
    pub fn region_into(&self, detail: Detail, region: &mut Region) -> Result<()> {
        match self {
            _ if self.needs_overlay() => self.polygons(detail)?.region_into(region),
            _ if self.bounds().is_none() => region.redraw(|_| {}),
            _ => region.redraw(|pen| self.trace(pen)),
        }
        Ok(())
    }

    /// The boundary with its curves cut into segments.
    pub fn polygons(&self, detail: Detail) -> Result<Polygons> {
        match self {
            Self::Computed(computed) => computed.polygons(detail),
            Self::Stroke(stroke) => {
                refuse_without_paths!();
                let mut stroker = Stroker::default();
                stroke.lay(detail, &mut stroker)?;
                Ok(stroker.tape.polygons())
            }
            _ => {
                let mut region = Region::default();
                self.region_into(detail, &mut region)?;
                Ok(Polygons::trusted(&region.outline(detail)?))
            }
        }
    }

    /// The polygons, with their outline moved outward by `distance`.
    pub fn grown(&self, distance: f32, detail: Detail) -> Result<Polygons> {
        if distance == 0.0 {
            return self.polygons(detail);
        }
        self.polygons(detail.halved())?.grown(distance, detail.halved())
    }

    /// The region's bounds without storing the region, or `None` where there is no area.
    #[inline(always)]
    pub fn bounds(&self) -> Option<Bounds<2>> {
        let mut bounds = Bounds::EMPTY;
        match self {
            Self::Band(band) if band.copies == 1 => bounds = band.bounds(),
            _ => self.trace(&mut Pen::new(&mut |edge| bounds = bounds.union(edge.bounds()))),
        }
        with_area(bounds)
    }
}

#[inline(always)]
pub fn with_area(bounds: Bounds<2>) -> Option<Bounds<2>> {
    bounds.size().iter().all(|&length| length > THINNEST).then_some(bounds)
}

/// What lies between two circles about the origin, within an angle, repeated evenly around the turn.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    /// The radii along x and y, which differ only for a whole ellipse.
    pub outer: Vec2,
    /// Zero fills the middle.
    pub inner: f32,
    /// Quarter turns counter-clockwise from +x.
    pub start: f64,
    /// Quarter turns.
    pub sweep: f64,
    pub copies: u32,
}

impl Band {
    /// Starts `start` counter-clockwise from forward or, without that, opens evenly about forward.
    #[inline]
    pub fn new(radius: f32, inner: f32, start: Option<Angle>, sweep_degrees: f64) -> Self {
        const QUARTERS_PER_DEGREE: f64 = 1.0 / 90.0;
        let start = start.map_or(-0.5 * sweep_degrees, |start| trig::wrap_degrees(start.degrees().into()));
        Self {
            outer: Vec2::splat(radius),
            inner,
            start: 1.0 + start * QUARTERS_PER_DEGREE,
            sweep: sweep_degrees * QUARTERS_PER_DEGREE,
            copies: 1,
        }
    }

    #[inline]
    pub fn check_radii(radius: f32, inner_radius: f32) -> Result<()> {
        if inner_radius <= radius {
            return Ok(());
        }
        Err(Error::parameter(
            "inner_radius",
            format!("must be at most the radius, {radius}, not {inner_radius}"),
        ))
    }

    #[inline]
    pub fn is_whole(&self) -> bool {
        self.sweep >= TURN
    }

    /// Whether it is its own mirror image about forward.
    #[inline]
    pub fn opens_evenly(&self) -> bool {
        self.copies == 1 && self.start == 1.0 - 0.5 * self.sweep
    }

    #[inline]
    pub fn start_of(&self, copy: u32) -> f64 {
        if copy == 0 { self.start } else { self.start + f64::from(copy) * TURN / f64::from(self.copies) }
    }

    #[inline]
    fn is_too_thin(&self) -> bool {
        self.outer.x - self.inner <= THINNEST
    }

    /// The bounds of one copy. Tracing it for them would cost as much as the rest of a small mesh.
    #[inline(always)]
    fn bounds(&self) -> Bounds<2> {
        if self.is_too_thin() {
            return Bounds::EMPTY;
        }
        if self.is_whole() {
            return Bounds { min: (-self.outer).into(), max: self.outer.into() };
        }
        if self.opens_evenly() {
            let (radius, (sin, cos)) = (self.outer.x, trig::sin_cos_quarters(self.start));
            let side = radius * if self.sweep >= 0.5 * TURN { 1.0 } else { cos };
            return Bounds { min: [-side, min(self.inner * sin, radius * sin)], max: [side, radius] };
        }
        let unit = Curve::new(Vec2::ZERO, Vec2::ONE, self.start, self.sweep);
        if unit.is_a_point() {
            return Bounds::EMPTY;
        }
        let (unit_bounds, scaled) = (unit.bounds(), |at: [f32; 2]| (self.outer * Vec2::from(at)).into());
        let outer = Bounds { min: scaled(unit_bounds.min), max: scaled(unit_bounds.max) };
        outer.including(unit.from * self.inner).including(unit.to * self.inner)
    }

    fn trace(&self, pen: &mut Pen<'_>) {
        if self.is_too_thin() {
            return;
        }
        for copy in 0..self.copies {
            let start = self.start_of(copy);
            let outer = Curve::new(Vec2::ZERO, self.outer, start, self.sweep);
            if outer.is_a_point() {
                continue;
            }
            pen.curve(outer);
            if self.is_whole() {
                pen.close();
            }
            if self.inner > 0.0 {
                pen.curve(Curve::new(Vec2::ZERO, Vec2::splat(self.inner), start + self.sweep, -self.sweep));
            } else if !self.is_whole() {
                pen.line_to(Vec2::ZERO);
            }
            pen.close();
        }
    }
}

/// A rectangle of equal cells.
#[derive(Clone, Copy)]
pub struct Grid {
    pub lower_left: Vec2,
    pub size: Vec2,
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    #[inline]
    pub fn centered(size: Vec2, columns: u32, rows: u32) -> Self {
        Self { lower_left: -0.5 * size, size, columns, rows }
    }

    #[inline(always)]
    fn trace(&self, pen: &mut Pen<'_>) {
        pen.polygon([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| self.lower_left + unit * self.size));
    }
}
