//! The general fill: any polygons with holes, by `i_triangle`.

use super::Canvas;
use crate::math::simd::vectorized;
use crate::mesh::{AuthoredEdges, HalfEdges};
use crate::region::Polygons;
use crate::{Mesh, Result};
use glam::{DVec2, Vec2};
use i_triangle::float::triangulatable::Triangulatable;

pub(super) fn build(polygons: &Polygons, canvas: &Canvas<'_>, mesh: &mut Mesh) -> Result<()> {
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
    let size = canvas.check_size(points.len() as u64, triangles.len() as u64)?;

    let out = vectorized!(simd => {
        let mut out = canvas.begin(simd, mesh, size);
        for (vertex, &point) in points.iter().enumerate() {
            canvas.write_point(simd, &mut out, vertex, point);
        }
        out
    });
    out.triangles.copy_from_slice(&triangles);
    let mut half_edges = HalfEdges::default();
    half_edges.connect(&triangles);
    for (first, edges) in (0..).step_by(3).zip(out.authored_edges) {
        *edges = AuthoredEdges::new([0, 1, 2].map(|edge| half_edges.twin(first + edge).is_none()));
    }
    Ok(())
}
