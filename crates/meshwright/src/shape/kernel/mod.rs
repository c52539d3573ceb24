//! The loops that fill a mesh, one for each form.

mod band;
mod fan;
pub(crate) mod fill;
pub(crate) mod grid;

use super::form::Form;
use super::{ShapeOptions, UvMode};
use crate::math::simd::{self, LANES, vectorized};
use crate::math::trig;
use crate::mesh::Refill;
use crate::parameters::choice;
use crate::{Bounds, Error, Mesh, Parameters, Plane, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::{Add, Mul, Neg, Sub};

choice! {
    /// Which side of a true curve its straight segments lie on.
    pub enum Fit {
        /// Inside the area: everything drawn is hit.
        Inscribed,
        /// Outside the area: everything hit is drawn.
        Covering,
    }
}

/// How far out to move vertices so that `segments` over `sweep` quarter turns touch the curve from outside.
fn circumscribing(sweep: f64, segments: u32) -> f32 {
    1.0 / trig::sin_cos_quarters(0.5 * sweep / f64::from(segments)).1
}

/// Fills `mesh`. Without a fit, vertices lie on the true curves.
///
/// Inlined so that a shape's own form, known at compile time, prunes the set-up.
#[cfg_attr(not(meshwright_small), inline(always))]
#[cfg_attr(meshwright_small, inline(never), optimize(speed))]
pub(crate) fn build(
    form: &Form<'_>,
    options: &ShapeOptions,
    fit: Option<Fit>,
    mesh: &mut Mesh,
) -> Result<()> {
    options.validate()?;
    if options.uv == UvMode::Polar && !matches!(form, Form::Band(_)) {
        return Err(Error::parameter("uv", "can be polar only on a round shape"));
    }
    let is_circular = matches!(form, Form::Band(band) if band.outer.x == band.outer.y);
    if options.uv == UvMode::Length && !is_circular && !matches!(form, Form::Stroke(_)) {
        return Err(Error::parameter(
            "uv",
            "can be length only on a stroke, an outline or a part of a circle",
        ));
    }
    if options.extrude > 0.0 {
        return build_solid(form, options, fit, mesh);
    }
    let canvas = form.bounds().map(|bounds| Canvas::new(bounds, options, fit));
    match (form, &canvas) {
        (Form::Computed(computed), _) => fill::build(&computed.polygons(options.detail()?)?, options, mesh),
        (Form::Stroke(stroke), _) => fill::build_stroke(*stroke, options, mesh),
        (_, None) => {
            mesh.clear();
            Ok(())
        }
        (Form::Band(band), Some(canvas)) if fit.is_some() => band::build_fitted(band, canvas, mesh),
        (Form::Band(band), Some(canvas)) => band::build(band, canvas, mesh),
        (Form::Grid(grid), Some(canvas)) => grid::build(grid, canvas, mesh),
        (Form::Fan { outline, hub }, Some(canvas)) => fan::build(*outline, *hub, canvas, mesh),
    }?;
    if options.two_sided { mesh.add_back_faces() } else { Ok(()) }
}

/// Builds apart from `mesh`, since the solid's size is only known once the sheet is there.
#[inline(never)]
fn build_solid(form: &Form<'_>, options: &ShapeOptions, fit: Option<Fit>, mesh: &mut Mesh) -> Result<()> {
    let mut solid = Mesh::new();
    build(form, &ShapeOptions { extrude: 0.0, two_sided: false, ..*options }, fit, &mut solid)?;
    solid.extrude(options.plane, options.extrude)?;
    if options.two_sided {
        solid.add_back_faces()?;
    }
    *mesh = solid;
    Ok(())
}

/// What all kernels share: where a point of the shape lands in space and on the texture.
#[derive(Clone, Copy)]
struct Canvas<'a> {
    options: &'a ShapeOptions,
    fit: Option<Fit>,
    placement: Placement,
    top_left: Vec2,
    uv_per_metre: Vec2,
}

impl<'a> Canvas<'a> {
    #[inline(always)]
    fn new(bounds: Bounds<2>, options: &'a ShapeOptions, fit: Option<Fit>) -> Self {
        let size = Vec2::from(bounds.size());
        let pivot = options.pivot.map_or(Vec2::ZERO, |pivot| bounds.at(pivot).into());
        Self {
            options,
            fit,
            placement: Placement::new(options.plane, Vec2::ZERO - pivot),
            top_left: Vec2::new(bounds.min[0], bounds.max[1]),
            uv_per_metre: size.recip(),
        }
    }

    #[inline]
    fn check_size(&self, vertices: u64, triangles: u64) -> Result<(usize, usize)> {
        self.options.check_size(vertices, triangles)
    }

    /// Sizes the mesh, and writes the normals and planar tangents, which are the same at every vertex.
    fn begin<'m>(&self, mesh: &'m mut Mesh, size: (usize, usize)) -> Refill<'m> {
        let out = self.begin_without_normals(mesh, size);
        vectorized!(simd => simd::fill(simd, out.normals, self.options.plane.normal()));
        out
    }

    #[inline(always)]
    fn begin_without_normals<'m>(
        &self,
        mesh: &'m mut Mesh,
        (vertices, triangles): (usize, usize),
    ) -> Refill<'m> {
        let out = mesh.refill(vertices, triangles, self.options.streams());
        if self.options.uv == UvMode::Planar {
            out.tangents.fill([1.0, 0.0, 0.0, 1.0]);
        }
        out
    }

    /// The position and planar UV of a point, or of one in each lane.
    #[inline(always)]
    fn place<T>(&self, x: T, y: T) -> ([T; 3], [T; 2])
    where
        T: Copy + Add<f32, Output = T> + Sub<f32, Output = T> + Mul<f32, Output = T> + Neg<Output = T>,
    {
        let uv = [(x - self.top_left.x) * self.uv_per_metre.x, (-y + self.top_left.y) * self.uv_per_metre.y];
        (self.placement.place(x, y), uv)
    }

    #[inline(always)]
    fn write_point(&self, out: &mut Refill<'_>, at: usize, point: Vec2) {
        let (position, uv) = self.place(point.x, point.y);
        out.positions[at] = position;
        if self.options.uv == UvMode::Planar {
            out.uvs[at] = uv;
        }
    }

    /// Writes a whole block of points from vertex `at` on, with planar UVs unless `uvs` is empty.
    #[inline(always)]
    fn write_block<S: Simd>(
        &self,
        positions: &mut [[f32; 3]],
        uvs: &mut [[f32; 2]],
        at: usize,
        x: f32x8<S>,
        y: f32x8<S>,
    ) {
        let (position, uv) = self.place(x, y);
        simd::store_entries(&mut positions[at..][..LANES], position);
        if !uvs.is_empty() {
            simd::store_entries(&mut uvs[at..][..LANES], uv);
        }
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
        self.place(point.x, point.y)
    }

    #[inline(always)]
    fn place<T: Copy + Add<f32, Output = T> + Mul<f32, Output = T>>(&self, x: T, y: T) -> [T; 3] {
        let Self { forward, origin } = self;
        [x + origin[0], y * forward[1] + origin[1], y * forward[2] + origin[2]]
    }
}
