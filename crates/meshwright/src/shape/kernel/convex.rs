//! A fan from the first corner of a convex outline.

use super::Canvas;
use crate::mesh::AuthoredEdges;
use crate::region::{Edge, Pen};
use crate::shape::form::Outline;
use crate::{Mesh, Result};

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
    let out = canvas.begin(mesh, canvas.check_size(corners, corners.saturating_sub(2))?);

    let mut vertex = 0;
    each_edge(&mut |edge| {
        let count = edge.segments(detail, convex_sweep).unwrap_or_default();
        for point in (0..count).map(|index| edge.point(index, count)) {
            out.positions[vertex] = canvas.placement.position(point);
            if let Some(uv) = out.uvs.get_mut(vertex) {
                *uv = canvas.planar_uv(point);
            }
            vertex += 1;
        }
    });
    let count = out.triangles.len() as u32;
    for (index, (triangle, edges)) in (0..).zip(out.triangles.iter_mut().zip(out.authored_edges)) {
        *triangle = [0, index + 1, index + 2];
        *edges = AuthoredEdges::new([index == 0, true, index + 1 == count]);
    }
    Ok(())
}
