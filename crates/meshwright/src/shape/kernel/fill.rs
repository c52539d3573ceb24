//! The general fills: any polygons with holes, by `i_triangle`, and strokes.

use super::Canvas;
use crate::mesh::{AuthoredEdges, Refill};
use crate::region::Polygons;
use crate::shape::form::{Stroked, with_area};
use crate::shape::stroke::Stroker;
use crate::{Bounds, Mesh, Result, ShapeOptions, UvMode};
use glam::{DVec2, Vec2};
use i_triangle::float::triangulatable::Triangulatable;

/// One side of the sheet, from options that are valid.
#[cfg_attr(meshwright_small, inline(never))]
pub(crate) fn build(polygons: &Polygons, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
    // Rounding first lets the triangulator see, and mend, any crossing that rounding makes.
    let rounded =
        |ring: &Vec<[f64; 2]>| ring.iter().map(|point| point.map(|value| f64::from(value as f32))).collect();
    let rings: Vec<Vec<[f64; 2]>> = polygons.0.iter().map(rounded).collect();
    let filled = rings.triangulate().into_delaunay().to_triangulation::<u32>();
    let points: Vec<Vec2> = filled.points.iter().map(|&point| DVec2::from(point).as_vec2()).collect();
    let mut triangles = filled.indices.as_chunks::<3>().0.to_vec();
    triangles.retain(|corners| {
        let [a, b, c] = corners.map(|vertex| points[vertex as usize].as_dvec2());
        (b - a).perp_dot(c - a) > 0.0
    });
    write(points.into_iter(), &triangles, &AuthoredEdges::of_one_face(&triangles), options, mesh).map(drop)
}

#[cfg_attr(meshwright_small, inline(never))]
pub(super) fn build_stroke(stroke: &dyn Stroked, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
    refuse_without_paths!();
    mesh.with_scratch(|stroker: &mut Stroker, mesh| {
        stroker.tape.has_uvs = options.uv == UvMode::Length;
        stroke.lay(options.detail()?, stroker)?;
        let (lies_flat, tape) = (stroker.lies_flat(), &stroker.tape);
        let tape = match (lies_flat, tape.has_uvs) {
            (false, false) => return build(&tape.polygons(), options, mesh),
            (true, false) => {
                return write(tape.points.iter().copied(), &tape.faces, &tape.rims, options, mesh).map(drop);
            }
            (false, true) => &tape.untangled(),
            (true, true) => tape,
        };
        let places = tape.vertices.iter().map(|vertex| tape.points[vertex.point as usize]);
        let Some(out) = write(places, &tape.triangles, &tape.rims, options, mesh)? else { return Ok(()) };
        out.uvs.iter_mut().zip(&tape.vertices).for_each(|(uv, vertex)| *uv = vertex.uv.into());
        for (tangent, vertex) in out.tangents.iter_mut().zip(&tape.vertices) {
            let [x, y, z] = options.plane.to_space(vertex.along.into(), 0.0);
            *tangent = [x, y, z, 1.0];
        }
        Ok(())
    })
}

/// Writes triangles as one face, or clears `mesh` if they have no area.
fn write<'m>(
    points: impl ExactSizeIterator<Item = Vec2> + Clone,
    triangles: &[[u32; 3]],
    rims: &[AuthoredEdges],
    options: &ShapeOptions,
    mesh: &'m mut Mesh,
) -> Result<Option<Refill<'m>>> {
    let Some(bounds) = with_area(points.clone().fold(Bounds::EMPTY, Bounds::including)) else {
        mesh.clear();
        return Ok(None);
    };
    let canvas = Canvas::new(bounds, options, None);
    let size = canvas.check_size(points.len() as u64, triangles.len() as u64)?;
    let mut out = canvas.begin(mesh, size);
    points.enumerate().for_each(|(vertex, point)| canvas.write_point(&mut out, vertex, point));
    out.triangles.copy_from_slice(triangles);
    out.authored_edges.copy_from_slice(rims);
    Ok(Some(out))
}
