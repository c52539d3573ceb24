//! The surfaces that indicators are draped on.

mod heightfield;

pub use heightfield::{Diagonal, Heightfield};

use super::walls::index_boxes;
use crate::math::max;
use crate::{Bounds, Error, Mesh, Result};
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use static_aabb2d_index::StaticAABB2DIndex;

/// Ground in world space, indexed once for any number of casts. Only what is in it receives the indicator,
/// so leave out crates and characters.
#[derive(Clone, Debug)]
pub struct Ground {
    surface: Surface,
    /// The usual width of a triangle.
    pub(super) grain: f64,
}

#[derive(Clone, Debug)]
enum Surface {
    Heightfield(Heightfield),
    Mesh { triangles: Vec<[Vec3; 3]>, index: StaticAABB2DIndex<f32> },
}

/// The buffers of a search of the index.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    stack: Vec<usize>,
    found: Vec<[Vec3; 3]>,
}

impl Ground {
    /// The triangles of `mesh` that face up. Ceilings, undersides and upright walls receive nothing.
    pub fn from_mesh(mesh: &Mesh) -> Result<Self> {
        let mut plan_area = 0.0;
        let mut triangles = Vec::new();
        for &corners in mesh.triangles() {
            let [a, b, c] = mesh.corners(corners);
            let upward = (b - a).cross(c - a).y;
            if upward > 0.0 {
                plan_area += upward;
                triangles.push([a, b, c].map(|corner| corner.as_vec3()));
            }
        }
        let boxes = triangles
            .iter()
            .map(|corners| corners.iter().fold(Bounds::EMPTY, |bounds, at| bounds.including(at.xz())));
        let index = index_boxes(boxes).ok_or_else(|| {
            Error::parameter(
                "terrain",
                "has no triangle that faces up (+Y): it may be upright, or wound clockwise",
            )
        })?;
        Ok(Self {
            grain: (plan_area / triangles.len() as f64).sqrt(),
            surface: Surface::Mesh { triangles, index },
        })
    }

    /// A heightfield, which is its own index.
    pub fn from_heightfield(heightfield: Heightfield) -> Result<Self> {
        heightfield.validate()?;
        let [x, z] = heightfield.spacing;
        Ok(Self { grain: max(x, z).into(), surface: Surface::Heightfield(heightfield) })
    }

    /// Visits, counter-clockwise from above, at least the triangles whose boxes touch a box of x and z.
    #[inline(always)]
    pub(super) fn visit(
        &self,
        low: DVec2,
        high: DVec2,
        search: &mut Search,
        mut visit: impl FnMut([DVec3; 3]),
    ) {
        match &self.surface {
            Surface::Heightfield(heightfield) => heightfield.visit(low, high, visit),
            Surface::Mesh { triangles, index } => {
                // Rounding to nearest keeps order, so it loses no box of `f32` corners.
                let (low, high) = (low.as_vec2(), high.as_vec2());
                // Collecting first keeps the search out of the caller's loop, and lets loads overlap.
                let Search { stack, found } = search;
                found.clear();
                index.visit_query_with_stack(
                    low.x,
                    low.y,
                    high.x,
                    high.y,
                    &mut |id| found.push(triangles[id]),
                    stack,
                );
                for &[a, b, c] in &*found {
                    visit([a.into(), b.into(), c.into()]);
                }
            }
        }
    }
}
