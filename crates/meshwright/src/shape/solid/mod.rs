//! Solids, and surfaces that follow a path.
//!
//! Nearly all of them are a *loft*: copies of one flat section, each placed by a ring, joined by quads and closed
//! by flat faces. A lathe makes the rings from an outline, with a circle as the section; a sweep makes them from a
//! path. The box and the icosphere have kernels of their own.
//!
//! Vertices are doubled along seams and creases, but copies have the same position to the bit, so a solid is
//! watertight with no welding tolerance.

pub(crate) mod block;
mod corners;
mod face;
pub(crate) mod geodesic;
mod lathe;
mod loft;
mod path;
mod profile;
mod sweep;

pub(crate) use lathe::Lathe;
pub(crate) use path::Route;
pub(crate) use sweep::{Section, Sweeper, swept};

use super::form::THINNEST;
use super::{ShapeOptions, UvMode};
use crate::limits::{self, MAX_PROFILE_POINTS, MAX_SEGMENTS};
use crate::math::{max, min};
use crate::mesh::Refill;
use crate::parameters::Range;
use crate::region::{Detail, TURN};
use crate::{Angle, Error, Mesh, Parameters, Plane, Result, degrees};
use glam::{Vec2, Vec3};

/// An octagon's corners are sharp at this angle, and a decagon's are smooth.
pub(crate) const CREASE_ANGLE: Angle = degrees(40.0);
pub(crate) const CREASE: Range = Range::between(0.0, 180.0);
pub(crate) const SIDES: Range = Range::between(3.0, MAX_SEGMENTS as f64);

/// What every solid can do. One without volume, such as a sphere of radius 0, is legal and empty.
pub trait SolidShape: Parameters + Solid {
    /// A new mesh of the solid.
    fn mesh(&self, options: &ShapeOptions) -> Result<Mesh> {
        let mut mesh = Mesh::new();
        self.mesh_into(options, &mut mesh)?;
        Ok(mesh)
    }

    /// Replaces the contents of `mesh`. Allocates nothing once `mesh` has held one of this kind as large.
    fn mesh_into(&self, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
        self.validate()?;
        let job = Job::new(options)?;
        if options.extrude > 0.0 {
            return Err(Error::parameter("extrude", "is for flat shapes only"));
        }
        if options.plane != Plane::default() && Self::FOLLOWS_PATH {
            return Err(Error::parameter("plane", "has no meaning for a shape that follows a path in space"));
        }
        if Self::FOLLOWS_PATH {
            refuse_without_paths!();
        }
        if self.is_empty() {
            mesh.clear();
            return Ok(());
        }
        self.build(&job, mesh)?;
        job.finish(mesh)
    }
}

/// Whether `mesh_into` accepts other values of `option` than its default.
pub(super) fn takes<S: Solid>(_: &S, option: &str) -> bool {
    option != "extrude" && !(option == "plane" && S::FOLLOWS_PATH)
}

impl<S: Parameters + Solid> SolidShape for S {}

/// What a solid's file implements. It is only called on validated parameters.
pub trait Solid {
    /// Whether its parameters place it in space, which leaves no plane to choose.
    const FOLLOWS_PATH: bool = false;

    /// Whether its sizes alone show that there is nothing to build.
    fn is_empty(&self) -> bool {
        false
    }

    fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()>;
}

/// Whether any of `lengths` is as good as zero.
pub(crate) fn any_vanishes<const N: usize>(lengths: [f32; N]) -> bool {
    lengths.iter().any(|&length| length <= THINNEST)
}

pub(crate) fn check_profile(points: &[[f32; 2]], closed: bool) -> Result<()> {
    let fewest = if closed { 3 } else { 2 };
    if points.len() < fewest {
        return Err(Error::parameter("profile", format!("needs {fewest} points, but has {}", points.len())));
    }
    limits::check("profile points", points.len() as u64, MAX_PROFILE_POINTS).map(drop)
}

/// Checked options, and what all kernels do with them.
pub struct Job<'a> {
    options: &'a ShapeOptions,
    pub(crate) detail: Detail,
}

impl<'a> Job<'a> {
    pub(crate) fn new(options: &'a ShapeOptions) -> Result<Self> {
        options.validate()?;
        Ok(Self { options, detail: options.detail()? })
    }

    /// The detail for each of `steps` whose gaps add up, as on a surface of this radius that curves two ways.
    pub(crate) fn shared_detail(&self, radius: f32, steps: f32) -> Detail {
        match self.detail {
            Detail::Relative => Detail::Tolerance(Detail::RELATIVE_GAP * radius / steps),
            Detail::Tolerance(tolerance) => Detail::Tolerance(tolerance / steps),
            segments @ Detail::Segments(_) => segments,
        }
    }

    /// Segments around the equator of a ball.
    pub(crate) fn ball_segments(&self, radius: f32) -> Result<u32> {
        self.shared_detail(radius, 2.0).segments(radius, TURN, TURN)
    }

    /// Sides around a tube that bends, unless they are `given`.
    pub(crate) fn tube_sides(&self, radius: f32, given: Option<u32>) -> Result<u32> {
        match (given, self.detail.halved()) {
            (Some(sides), _) => Ok(sides),
            (None, Detail::Segments(segments)) => Ok(segments.max(3)),
            (None, detail) => detail.segments(radius, TURN, TURN),
        }
    }

    /// Where a direction of the solid's own frame points in space.
    pub(crate) fn in_plane(&self, own: Vec3) -> Vec3 {
        self.options.plane.to_space([own.x, own.y], own.z).into()
    }

    /// Refuses all layouts but the plain ones and `others`.
    fn check_uv(&self, others: &[UvMode]) -> Result<()> {
        match self.options.uv {
            UvMode::Planar | UvMode::None => Ok(()),
            mode if others.contains(&mode) => Ok(()),
            UvMode::Length => Err(Error::parameter("uv", "can be length only on a torus or along a path")),
            UvMode::Polar => {
                Err(Error::parameter("uv", "can be polar only on a shape that is round about an axis"))
            }
        }
    }

    /// Where U ends, on a solid that follows a line of this length.
    fn last_u(&self, length: f64) -> f32 {
        if self.options.uv == UvMode::Length { length as f32 } else { 1.0 }
    }

    /// Sizes the mesh, once the size has passed the limits.
    #[inline]
    fn begin<'m>(&self, mesh: &'m mut Mesh, vertices: u64, triangles: u64) -> Result<Refill<'m>> {
        let (vertices, triangles) = self.options.check_size(vertices, triangles)?;
        Ok(mesh.refill(vertices, triangles, self.options.streams()))
    }

    fn finish(&self, mesh: &mut Mesh) -> Result<()> {
        if let Some(pivot) = self.options.pivot
            && let Some(bounds) = mesh.bounds()
        {
            let plane = self.options.plane;
            let [a, b] = [bounds.min, bounds.max].map(|corner| plane.from_space(corner).0);
            let [low, high] = [min::<f32>, max].map(|pick| Vec2::new(pick(a[0], b[0]), pick(a[1], b[1])));
            shift(mesh, -Vec3::from(plane.to_space((low + (high - low) * Vec2::from(pivot)).into(), 0.0)));
        }
        if self.options.two_sided { mesh.add_back_faces() } else { Ok(()) }
    }
}

pub(crate) fn shift(mesh: &mut Mesh, offset: Vec3) {
    for position in &mut mesh.parts_mut().positions {
        *position = (Vec3::from(*position) + offset).into();
    }
}

/// One vertex, for kernels that are not vectorised.
struct Vertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
}

impl Vertex {
    /// Writes it to whichever streams there are. No texture is mirrored, so a tangent's sign is always +1.
    #[inline(always)]
    fn write(self, out: &mut Refill<'_>, index: usize, tangent: impl FnOnce() -> Vec3) {
        (out.positions[index], out.normals[index]) = (self.position.into(), self.normal.into());
        if let Some(uv) = out.uvs.get_mut(index) {
            *uv = self.uv.into();
        }
        if let Some(slot) = out.tangents.get_mut(index) {
            let Vec3 { x, y, z } = tangent();
            *slot = [x, y, z, 1.0];
        }
    }
}
