//! UVs for a tape that meets itself: each point takes those of the last triangle laid over it.
//!
//! The tape's area is sliced along the parts of its triangles' edges that no later triangle hides. Only that
//! area decides what is covered, so rounding in the cuts can shift a texture but never open a gap.

use super::overlap::{Cells, edges, side};
use super::tape::{Tape, Vertex};
use crate::Bounds;
use crate::math::box_tree::BoxTree;
use crate::math::{max, min};
use crate::mesh::{AuthoredEdges, VertexGroups};
use glam::{DVec2, DVec3, Vec2};
use i_triangle::i_overlay::core::fill_rule::FillRule;
use i_triangle::i_overlay::core::overlay::IntOverlayOptions;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::i_overlay::string::overlay::StringOverlay;
use i_triangle::i_overlay::string::rule::StringRule;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;

/// Steps of the grid by which a cut runs on under what hides it, so that it still crosses once rounded.
const OVERSHOOT: f64 = 3.0;

impl Tape {
    /// The same area and UVs, with no point covered twice.
    pub(crate) fn untangled(&self) -> Self {
        // On this grid every point is an `f32`, so triangles stay as the overlay made them.
        let reach = max(self.reach(), 1e-20);
        let step = f32::from_bits(reach.to_bits() & f32::INFINITY.to_bits()) * f32::EPSILON;
        let snapped = |point: Vec2| on_grid((point / step).into());
        let points: Vec<Vec2> = self.points.iter().map(|&point| off_grid(snapped(point))).collect();
        let mut boxes = BoxTree::default();
        let cells = Cells::new(self, &points, &mut boxes);

        let mut overlay = StringOverlay::new(2 * self.triangles.len());
        for ring in self.polygons().0 {
            overlay
                .add_shape_contour_iter(ring.into_iter().map(|point| snapped(DVec2::from(point).as_vec2())));
        }
        for_each_visible_edge(self, &cells, |ends| overlay.add_string_line(ends.map(on_grid)));
        let faces = overlay.build_graph_view(FillRule::Positive).map(|graph| {
            graph.extract_shapes_custom(StringRule::Slice, IntOverlayOptions::keep_output_points())
        });
        let filled = faces.unwrap_or_default().uncheck_triangulate();

        let mut corners = Vec::new();
        for triangle in filled.triangle_indices::<u32>().as_chunks::<3>().0 {
            let triangle = triangle.map(|point| off_grid(filled.points()[point as usize]));
            let [a, b, c] = triangle.map(DVec2::from);
            if let Some(cell) = topmost(self, &cells, (a + b + c) / 3.0).filter(|_| side(a, b, c) > 0.0) {
                corners
                    .extend(triangle.map(|at| (at * step, self.blend(cell, cells.corners(cell), at.into()))));
            }
        }
        Self::welded(&corners)
    }

    /// The UV and direction that `cell` has at `point`.
    fn blend(&self, cell: usize, corners: [DVec2; 3], point: DVec2) -> [Vec2; 2] {
        let [c, a, b] = edges(corners).map(|[from, to]| max(side(from, to, point), 0.0));
        let weights = DVec3::new(a, b, c) / (a + b + c);
        let vertices = self.triangles[cell].map(|vertex| self.vertices[vertex as usize]);
        let mix = |[a, b, c]: [Vec2; 3]| {
            a.as_dvec2() * weights.x + b.as_dvec2() * weights.y + c.as_dvec2() * weights.z
        };
        let along = mix(vertices.map(|vertex| vertex.along)).normalize_or(vertices[0].along.into());
        [mix(vertices.map(|vertex| vertex.uv)).as_vec2(), along.as_vec2()]
    }

    /// From the place, UV and direction of each corner of each triangle.
    fn welded(corners: &[(Vec2, [Vec2; 2])]) -> Self {
        let places: Vec<[f32; 3]> = corners.iter().map(|(at, _)| [at.x, at.y, 0.0]).collect();
        let points = VertexGroups::by_position(&places);
        // No tape has more points than an `f32` can count.
        let keyed = |(&point, (_, [uv, _])): (&u32, &(Vec2, [Vec2; 2]))| [point as f32, uv.x, uv.y];
        let vertices =
            VertexGroups::by_position(&Vec::from_iter(points.old_to_new.iter().zip(corners).map(keyed)));
        let vertex = |&corner: &u32| {
            let (_, [uv, along]) = corners[corner as usize];
            Vertex { point: points.old_to_new[corner as usize], uv, along }
        };
        let faces = points.old_to_new.as_chunks::<3>().0.to_vec();
        Self {
            rims: AuthoredEdges::of_one_face(&faces),
            faces,
            has_uvs: true,
            points: points.new_to_old.iter().map(|&corner| corners[corner as usize].0).collect(),
            vertices: vertices.new_to_old.iter().map(vertex).collect(),
            triangles: vertices.old_to_new.as_chunks::<3>().0.to_vec(),
            ..Self::default()
        }
    }
}

fn on_grid(point: DVec2) -> IntPoint<i32> {
    IntPoint::new(libm::round(point.x) as i32, libm::round(point.y) as i32)
}

fn off_grid(point: IntPoint<i32>) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// The last triangle that holds `point` or, if rounding left it outside them all, the one that it is least outside.
fn topmost(tape: &Tape, cells: &Cells<'_>, point: DVec2) -> Option<usize> {
    let around =
        Bounds { min: (point - OVERSHOOT).as_vec2().into(), max: (point + OVERSHOOT).as_vec2().into() };
    let beyond = |[from, to]: [DVec2; 2]| {
        let side = min(side(from, to, point), 0.0);
        side * side / from.distance_squared(to)
    };
    let (mut least, mut best) = (f64::INFINITY, None);
    cells.boxes.any_near(0..tape.pieces.len(), around, |piece| {
        tape.piece(piece).filter(|&cell| cells.has_area(cell)).any(|cell| {
            let outside = edges(cells.corners(cell)).map(beyond).into_iter().fold(0.0, max);
            if outside < least {
                (least, best) = (outside, Some(cell));
            }
            outside == 0.0
        })
    });
    best
}

fn for_each_visible_edge(tape: &Tape, cells: &Cells<'_>, mut visit: impl FnMut([DVec2; 2])) {
    let (mut later, mut hidden) = (Vec::new(), Vec::new());
    for piece in 0..tape.pieces.len() {
        later.clear();
        cells.boxes.any_near(piece + 1..tape.pieces.len(), cells.boxes.bounds(piece), |other| {
            later.extend(tape.piece(other).map(|cell| cells.corners(cell)));
            false
        });
        let own = tape.piece(piece).filter(|&cell| cells.has_area(cell));
        for [from, to] in own.flat_map(|cell| edges(cells.corners(cell))) {
            hidden.clear();
            hidden.extend(later.iter().filter_map(|&triangle| Stretch::within(triangle, from, to)));
            hidden.sort_unstable_by(|a, b| a.order().partial_cmp(&b.order()).expect("parts are finite"));
            let mut clear_from = Crossing { part: 0.0, margin: 0.0 };
            for Stretch { start, end } in hidden.iter().copied().chain([Stretch::at(1.0)]) {
                if start.part > clear_from.part {
                    let parts =
                        [max(clear_from.part - clear_from.margin, 0.0), min(start.part + start.margin, 1.0)];
                    visit(parts.map(|part| from + (to - from) * part));
                }
                if end.part > clear_from.part {
                    clear_from = end;
                }
            }
        }
    }
}

/// Where an edge crosses a line, as a part of its length, and the further part that takes it clear of the line.
#[derive(Clone, Copy)]
struct Crossing {
    part: f64,
    margin: f64,
}

/// The part of an edge that a triangle hides.
#[derive(Clone, Copy)]
struct Stretch {
    start: Crossing,
    end: Crossing,
}

impl Stretch {
    fn at(part: f64) -> Self {
        Self { start: Crossing { part, margin: 0.0 }, end: Crossing { part, margin: 0.0 } }
    }

    fn order(&self) -> [f64; 4] {
        [self.start.part, self.start.margin, self.end.part, self.end.margin]
    }

    /// Sides are exact on the grid, so where one triangle's stretch ends its neighbour's starts.
    #[inline]
    fn within(triangle: [DVec2; 3], from: DVec2, to: DVec2) -> Option<Self> {
        let mut stretch = Self { start: Self::at(0.0).start, end: Self::at(1.0).end };
        for [a, b] in edges(triangle) {
            let (at_from, at_to) = (side(a, b, from), side(a, b, to));
            if at_from <= 0.0 && at_to <= 0.0 {
                return None;
            }
            if at_from < 0.0 || at_to < 0.0 {
                let margin = OVERSHOOT * (b - a).abs().element_sum() / (at_from - at_to).abs();
                let crossing = Crossing { part: at_from / (at_from - at_to), margin };
                if at_from < 0.0 && crossing.part > stretch.start.part {
                    stretch.start = crossing;
                } else if at_to < 0.0 && crossing.part < stretch.end.part {
                    stretch.end = crossing;
                }
            }
        }
        (stretch.start.part < stretch.end.part).then_some(stretch)
    }
}
