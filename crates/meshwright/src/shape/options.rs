use crate::mesh::Streams;
use crate::parameters::{COUNT, LENGTH, POSITIVE, SIGNED, choice, parameters};
use crate::region::Detail;
use crate::{Error, Plane, Result, limits};

parameters! {
    /// How a shape becomes a mesh.
    #[derive(Copy)]
    pub struct ShapeOptions {
        /// Straight segments along the whole curved edge. Give this or the tolerance.
        segments: Option<u32> = None, in COUNT;
        /// Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius.
        tolerance: Option<f32> = None, in POSITIVE;
        /// Where the shape lies. A solid's top points forward in that plane.
        plane: Plane = Plane::Xy;
        /// The point of the bounding box to put at the origin: 0,0 is the lower left and 1,1 the upper right.
        pivot: Option<[f32; 2]> = None, in SIGNED;
        /// How the texture is laid on.
        uv: UvMode = UvMode::Planar;
        /// Adds tangents, for normal maps.
        tangents: bool = false;
        /// Thickness in metres. Above 0 it makes a closed solid, half of it on each side of the plane.
        extrude: f32 = 0.0, in LENGTH;
        /// Adds back faces with vertices and normals of their own, so that any material shows both sides.
        two_sided: bool = false;
    }
    check check_together;
}

choice! {
    /// How a texture is laid on a shape.
    pub enum UvMode {
        /// The shape's bounding box spans the texture, upright and unmirrored from the front. A solid's curved
        /// sides wear it once around.
        Planar,
        /// For round shapes: U runs counter-clockwise along the curve, and V from the inner edge to the outer
        /// or, on a solid, from pole to pole over any caps.
        Polar,
        /// No UVs.
        None,
        /// For strokes, outlines, rings, arcs and shapes that follow a path: U is metres along the line, and V runs from
        /// its left to its right, or around it.
        Length,
    }
}

impl ShapeOptions {
    /// How finely curves are cut, from `segments` and `tolerance`.
    #[inline(always)]
    pub fn detail(&self) -> Result<Detail> {
        Detail::from_options(self.segments, self.tolerance)
    }

    #[inline(always)]
    fn check_together(&self) -> Result<()> {
        if self.tangents && self.uv == UvMode::None {
            return Err(Error::parameter("tangents", "need UVs to follow, but `uv` is none"));
        }
        self.detail().map(drop)
    }

    /// Checks the final size, back faces included, before anything is written.
    #[inline]
    pub(super) fn check_size(&self, vertices: u64, triangles: u64) -> Result<(usize, usize)> {
        let sides = if self.two_sided { 2 } else { 1 };
        limits::check_mesh_size(sides * vertices, sides * triangles)?;
        Ok((vertices as usize, triangles as usize))
    }

    #[inline(always)]
    pub(super) fn streams(&self) -> Streams {
        let uv_sets = usize::from(self.uv != UvMode::None);
        Streams { normals: true, tangents: self.tangents, uv_sets, authored_edges: true }
    }
}
