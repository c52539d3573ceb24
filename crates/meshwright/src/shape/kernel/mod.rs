//! The loops that fill a mesh, one for each form.

mod band;
mod convex;
pub(crate) mod grid;

use super::form::Form;
use super::{ShapeOptions, UvMode};
use crate::math::{max, min, simd};
use crate::mesh::{Refill, Streams};
use crate::{Bounds, Error, Mesh, Parameters, Plane, Result, limits};
use glam::Vec2;

pub(crate) fn build(form: &Form<'_>, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
    options.validate()?;
    if options.tangents && options.uv == UvMode::None {
        return Err(Error::parameter("tangents", "need UVs to follow, but `uv` is none"));
    }
    if options.uv == UvMode::Polar && !matches!(form, Form::Band(_)) {
        return Err(Error::parameter("uv", "can be polar only on a round shape"));
    }
    let Some(bounds) = form.bounds() else {
        mesh.clear();
        return Ok(());
    };
    let canvas = Canvas::new(bounds, options);
    match form {
        Form::Band(band) => band::build(band, &canvas, mesh),
        Form::Grid(grid) => grid::build(grid, &canvas, mesh),
        Form::Convex(outline) => convex::build(*outline, &canvas, mesh),
    }?;
    if options.two_sided { mesh.add_back_faces() } else { Ok(()) }
}

/// What all kernels share: where a point of the shape lands in space and on the texture.
struct Canvas<'a> {
    options: &'a ShapeOptions,
    placement: Placement,
    top_left: Vec2,
    uv_per_metre: Vec2,
}

impl<'a> Canvas<'a> {
    #[inline]
    fn new(bounds: Bounds<2>, options: &'a ShapeOptions) -> Self {
        let size = Vec2::from(bounds.size());
        let pivot =
            options.pivot.map_or(Vec2::ZERO, |pivot| Vec2::from(bounds.min) + Vec2::from(pivot) * size);
        Self {
            options,
            placement: Placement::new(options.plane, Vec2::ZERO - pivot),
            top_left: Vec2::new(bounds.min[0], bounds.max[1]),
            uv_per_metre: Vec2::new(1.0, -1.0) / size,
        }
    }

    /// Checks the final size, back faces included, before anything is written.
    #[inline]
    fn check_size(&self, vertices: u64, triangles: u64) -> Result<(usize, usize)> {
        let sides = if self.options.two_sided { 2 } else { 1 };
        limits::check_mesh_size(sides * vertices, sides * triangles)?;
        Ok((vertices as usize, triangles as usize))
    }

    /// Sizes the mesh, and writes the normals and planar tangents, which are the same at every vertex.
    #[inline(always)]
    fn begin<'m>(&self, mesh: &'m mut Mesh, (vertices, triangles): (usize, usize)) -> Refill<'m> {
        let streams = Streams {
            normals: true,
            tangents: self.options.tangents,
            uv_sets: usize::from(self.options.uv != UvMode::None),
            authored_edges: true,
        };
        let out = mesh.refill(vertices, triangles, streams);
        simd::fill(out.normals, self.options.plane.normal());
        if self.options.uv == UvMode::Planar {
            out.tangents.fill([1.0, 0.0, 0.0, 1.0]);
        }
        out
    }

    #[inline(always)]
    fn planar_uv(&self, point: Vec2) -> [f32; 2] {
        // Rounding must not push an edge past the texture, where a repeating one would bleed in.
        let uv = (point - self.top_left) * self.uv_per_metre;
        [min(max(uv.x, 0.0), 1.0), min(max(uv.y, 0.0), 1.0)]
    }
}

/// A plane and an offset as arithmetic, so that loops need no branch.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    forward: [f32; 3],
    origin: [f32; 3],
}

impl Placement {
    #[inline]
    pub(crate) fn new(plane: Plane, offset: Vec2) -> Self {
        Self { forward: plane.to_space([0.0, 1.0], 0.0), origin: plane.to_space(offset.into(), 0.0) }
    }

    #[inline(always)]
    fn position(&self, point: Vec2) -> [f32; 3] {
        let [x, y, z] = self.origin;
        [point.x + x, point.y * self.forward[1] + y, point.y * self.forward[2] + z]
    }
}
