//! A fan over one loop that can all be seen from its hub.

use super::{Canvas, Fit};
use crate::mesh::AuthoredEdges;
use crate::region::{Detail, Edge, Pen};
use crate::shape::form::Outline;
use crate::{Mesh, Result};
use glam::Vec2;

/// Without a hub, the fan spreads from the first corner.
#[cfg_attr(meshwright_small, inline(never))]
pub(super) fn build(
    outline: &dyn Outline,
    hub: Option<Vec2>,
    canvas: &Canvas<'_>,
    mesh: &mut Mesh,
) -> Result<()> {
    // The outline is traced again for each step, which costs less than a place to store it.
    let each_edge = |visit: &mut dyn FnMut(Edge)| outline.trace(&mut Pen::new(visit));
    let (detail, covering) = (canvas.options.detail()?, canvas.fit == Some(Fit::Covering));
    let mut convex_sweep = 0.0;
    each_edge(&mut |edge| convex_sweep += edge.convex_sweep());
    let corners_of = |edge: &Edge| corners(edge, detail, convex_sweep, covering);
    let mut count = Ok(0);
    each_edge(&mut |edge| count = count.clone().and_then(|sum| Ok(sum + corners_of(&edge)?.len() as u64)));
    let count = count?;
    let size = if hub.is_some() {
        canvas.check_size(count + 1, count)
    } else {
        canvas.check_size(count, count - 2)
    }?;

    let (mut out, mut vertex) = (canvas.begin(mesh, size), 0);
    let mut write = |point: Vec2| {
        canvas.write_point(&mut out, vertex, point);
        vertex += 1;
    };
    hub.into_iter().for_each(&mut write);
    each_edge(&mut |edge| corners_of(&edge).into_iter().flatten().for_each(&mut write));
    let (last, vertices) = (out.triangles.len() as u32, out.positions.len() as u32);
    for (index, (triangle, edges)) in (1..).zip(out.triangles.iter_mut().zip(out.authored_edges)) {
        *triangle = [0, index, if index + 1 == vertices { 1 } else { index + 1 }];
        *edges = AuthoredEdges::new([hub.is_none() && index == 1, true, hub.is_none() && index == last]);
    }
    Ok(())
}

/// The corners that stand for an edge, but for its end.
fn corners(
    edge: &Edge,
    detail: Detail,
    convex_sweep: f64,
    covering: bool,
) -> Result<impl ExactSizeIterator<Item = Vec2> + use<>> {
    let (edge, segments) = (*edge, edge.segments(detail, convex_sweep)?);
    let around = match edge {
        Edge::Curve(curve) if covering => Some(curve),
        _ => None,
    };
    Ok((0..segments + u32::from(around.is_some())).map(move |index| match around {
        // Between the curve's ends, corners are where its tangents meet.
        Some(curve) if index > 0 => {
            let on_curve = edge.point(2 * index - 1, 2 * segments) - curve.center;
            curve.center + on_curve * super::circumscribing(curve.sweep, segments)
        }
        _ => edge.point(index, segments),
    }))
}
