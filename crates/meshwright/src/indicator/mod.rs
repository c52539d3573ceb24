//! Areas of effect whose picture is their hit test.
//!
//! An [`Indicator`] is a plain value to store or send. A [`Cast`] works it out among [`Walls`], then answers
//! queries and makes meshes, flat or draped on a [`Ground`]. Both come from the same boundary, so they differ
//! by at most the tolerance.
//!
//! ```
//! use meshwright::indicator::{Cast, Ground, Indicator, Look, Wall, Walls};
//! use meshwright::{FlatShape, Grid, Mesh, Plane, Sector, ShapeOptions, degrees};
//!
//! let floor = ShapeOptions { plane: Plane::Xz, ..Default::default() };
//! let ground = Ground::from_mesh(&Grid::new([50.0; 2], [25; 2]).mesh(&floor)?)?;
//! let walls = Walls::new(&[Wall::Polyline(vec![[0.0, -4.0], [3.0, -4.0]])])?;
//! let (mut cast, mut mesh) = (Cast::default(), Mesh::new());
//!
//! // Every frame, with no allocation once the buffers are warm:
//! let cone = Indicator::new(Sector::new(10.0, degrees(90.0))).at([0.0, 0.0, 1.0]).facing(degrees(10.0));
//! cast.update(&cone, &walls)?;
//! cast.drape_into(&ground, &Look::default(), &mut mesh)?;
//! assert!(cast.hits([-2.0, 0.0, -7.0], 0.5));
//! assert!(!cast.hits([2.0, 0.0, -7.0], 0.5)); // behind the wall
//! # Ok::<(), meshwright::Error>(())
//! ```
//!
//! The work is all clipping of convex polygons by lines, in `f64`, in the indicator's own frame: the shape's
//! convex pieces are cut by shadows, then by what the look needs, then by the ground's triangles.

mod area;
mod cast;
mod draw;
mod escape;
mod frame;
mod ground;
mod hit;
mod pieces;
mod sample;
mod walls;

pub use crate::shape::kernel::Fit;
pub use cast::Cast;
pub use draw::{Look, Progress, Space};
pub use ground::{Diagonal, Ground, Heightfield};
pub use hit::Target;
pub use walls::{Wall, Walls};

use crate::math::trig;
use crate::parameters::{COUNT, LENGTH, POSITIVE, SIGNED, parameters};
use crate::region::Detail;
use crate::{Angle, Error, Parameters, Plane, Result, Shape, degrees};
use frame::Frame;
use glam::DVec2;
use std::ops::RangeInclusive;

parameters! {
    /// A flat shape placed in the world as an area of effect.
    pub struct Indicator {
        /// The shape, with its origin at the caster.
        shape: Shape = Shape::default();
        /// Where the caster is, in metres. Walls cast their shadows from here.
        at: [f32; 3] = [0.0; 3], in SIGNED;
        /// Which way it points, in degrees counter-clockwise from forward, seen from above.
        yaw: Angle = Angle::default(), in SIGNED;
        /// Where it lies: on the ground, or upright for a 2D game, where "above" is +Z.
        plane: Plane = Plane::Xz;
        /// The point of the shape's bounding box to put at the caster: 0.5,0 is the middle of the back edge.
        pivot: Option<[f32; 2]> = None, in SIGNED;
        /// Moves the outline outward by this many metres, rounding corners; inward if negative.
        grow: f32 = 0.0, in SIGNED;
        /// How far above the caster it reaches, in metres. By default there is no limit.
        above: Option<f32> = None, in LENGTH;
        /// How far below the caster it reaches, in metres. By default there is no limit.
        below: Option<f32> = None, in LENGTH;
        /// Straight segments along the whole curved edge. Give this or the tolerance.
        segments: Option<u32> = None, in COUNT;
        /// Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius.
        tolerance: Option<f32> = None, in POSITIVE;
        /// Which side of the true curve the mesh's edge lies on.
        fit: Fit = Fit::Inscribed;
    }
    check check_shape;
}

impl Indicator {
    /// The shape on the ground at the origin, pointing along −Z.
    pub fn new(shape: impl Into<Shape>) -> Self {
        Self { shape: shape.into(), ..Self::default() }
    }

    /// Moves the caster.
    pub fn at(self, position: impl Into<[f32; 3]>) -> Self {
        Self { at: position.into(), ..self }
    }

    /// Sets the yaw.
    pub fn facing(self, yaw: Angle) -> Self {
        Self { yaw, ..self }
    }

    /// Turns to point at `target`. A target straight above or below the caster changes nothing.
    pub fn facing_toward(self, target: impl Into<[f32; 3]>) -> Self {
        let (offset, _) = Frame::new(self.at, Angle::default(), self.plane).to_local(target.into());
        if offset == DVec2::ZERO {
            return self;
        }
        self.facing(degrees((90.0 * trig::quarters_between(DVec2::Y, offset)) as f32))
    }

    /// Moves `aim` straight toward or away from the caster until its distance along the ground is in `range`.
    /// It keeps its height. An aim on the caster is pushed forward.
    pub fn clamp_aim(&self, aim: impl Into<[f32; 3]>, range: RangeInclusive<f32>) -> Result<[f32; 3]> {
        let (aim, (least, most)) = (aim.into(), range.into_inner());
        self.validate()?;
        SIGNED.check("aim", &aim)?;
        LENGTH.check("range", &least)?;
        if most < least || most.is_nan() {
            return Err(Error::parameter(
                "range",
                format!("must not end at {most}, before it starts at {least}"),
            ));
        }
        let frame = self.frame();
        let (offset, height) = frame.to_local(aim);
        let distance = offset.length().clamp(least.into(), most.into());
        let moved = || frame.to_world(offset.normalize_or(DVec2::Y) * distance, height);
        Ok(if distance == offset.length() { aim } else { moved() })
    }

    fn frame(&self) -> Frame {
        Frame::new(self.at, self.yaw, self.plane)
    }

    fn detail(&self) -> Result<Detail> {
        Detail::from_options(self.segments, self.tolerance)
    }

    fn check_shape(&self) -> Result<()> {
        self.detail().and_then(|_| self.shape.validate())
    }
}
