//! A fan from the first corner of a convex outline.

use super::Canvas;
use crate::math::simd::vectorized;
use crate::mesh::AuthoredEdges;
use crate::region::{Edge, Pen};
use crate::shape::form::Outline;
use crate::{Mesh, Result};
use fearless_simd::Simd;

pub(super) fn build(outline: &dyn Outline, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
    // The outline is traced again for each step, which costs less than a place to store it.
    let each_edge = |visit: &mut dyn FnMut(Edge)| outline.trace(&mut Pen::new(visit));
    let detail = canvas.options.detail()?;
    let mut convex_sweep = 0.0;
    each_edge(&mut |edge| convex_sweep += edge.convex_sweep());
    let mut corners = Ok(0);
    each_edge(&mut |edge| {
        corners = corners.clone().and_then(|sum| Ok(sum + u64::from(edge.segments(detail, convex_sweep)?)));
    });
    let corners = corners?;
    let size = canvas.check_size(corners, corners.saturating_sub(2))?;

    let out = vectorized!(simd => {
        let (mut out, mut vertex) = (canvas.begin(simd, mesh, size), 0);
        each_edge(&mut |edge| simd.vectorize(#[inline(always)] || {
            let count = edge.segments(detail, convex_sweep).unwrap_or_default();
            for index in 0..count {
                canvas.write_point(simd, &mut out, vertex, edge.point(index, count));
                vertex += 1;
            }
        }));
        out
    });
    let count = out.triangles.len() as u32;
    for (index, (triangle, edges)) in (0..).zip(out.triangles.iter_mut().zip(out.authored_edges)) {
        *triangle = [0, index + 1, index + 2];
        *edges = AuthoredEdges::new([index == 0, true, index + 1 == count]);
    }
    Ok(())
}
