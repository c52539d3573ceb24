//! Labels for faces of any shape: distances from their outlines.
//!
//! A label has two numbers, so each triangle can draw two of its face's edges: its own, and then those whose
//! lines reach into it from outside. Lines are then of one width around a face, however it was cut up.
//!
//! Distance from a segment is convex, so interpolating it never gives less than the truth. Thus nothing is
//! drawn farther from an edge than its line reaches, and hidden edges leave no stubs.

use super::surface::Surface;
use crate::math::{max, min};
use crate::mesh::{HalfEdges, next_in_triangle, previous_in_triangle};
use glam::DVec3;
use std::collections::VecDeque;

const NONE: u32 = u32::MAX;
/// No face counts as larger than this part of the mesh's diagonal.
const LARGEST_SIZE: f64 = 0.25;
/// The distance, in face sizes, from a line that is not there.
pub(super) const ABSENT: f32 = 1.0;
/// The largest distance stored, in face sizes, as importers may quantise UVs over their range.
const FARTHEST: f64 = 64.0;
/// How often a triangle may change its lines, which keeps the time linear.
const MOST_CHANGES: u8 = 6;
/// What a line must add to a triangle to be worth its labels, in squares as wide as it reaches.
const LEAST_GAIN: f64 = 0.02;

/// A drawn half-edge, as the triangles of its face see it.
#[derive(Clone, Copy)]
struct Line {
    edge: u32,
    /// The size of its face.
    size: f64,
    /// For each end, whether the face turns inward there, so that a longer line would lie outside it.
    is_convex: [bool; 2],
}

/// The lines that each triangle of the larger faces draws.
pub(super) struct Outlines<'a> {
    surface: &'a Surface<'a>,
    lines: Vec<Line>,
    /// Indices into `lines`, a triangle's own first.
    chosen: Vec<[u32; 2]>,
    /// How far lines reach into a face, in face sizes.
    reach: f64,
}

impl<'a> Outlines<'a> {
    /// `triangles` lists whole faces.
    pub fn new(surface: &'a Surface, triangles: impl Iterator<Item = u32>, line_width: f32) -> Self {
        let mut outlines =
            Self { surface, lines: Vec::new(), chosen: Vec::new(), reach: 0.5 * f64::from(line_width) };
        let mut triangles = triangles.peekable();
        let Some(bounds) = triangles.peek().and_then(|_| surface.mesh.bounds()) else { return outlines };
        let [low, high] = [bounds.min, bounds.max].map(|corner| DVec3::from(corner.map(f64::from)));
        outlines.chosen = vec![[NONE; 2]; surface.drawn.len()];
        let (mut seen, mut face) = (vec![false; surface.drawn.len()], Vec::new());
        for first in triangles {
            face.clear();
            let mut reach = |triangle: u32, face: &mut Vec<u32>| {
                face.extend((!std::mem::replace(&mut seen[triangle as usize], true)).then_some(triangle));
            };
            reach(first, &mut face);
            let mut done = 0;
            while let Some(&triangle) = face.get(done) {
                done += 1;
                neighbours(surface, triangle).for_each(|neighbour| reach(neighbour, &mut face));
            }
            outlines.add_face(&face, LARGEST_SIZE * low.distance(high));
        }
        outlines.spread();
        outlines
    }

    /// Gives each triangle of a face its own lines.
    fn add_face(&mut self, face: &[u32], largest_size: f64) {
        let surface = self.surface;
        let first = self.lines.len();
        let mut perimeter = 0.0;
        for &triangle in face {
            for (slot, edge) in edges_of(triangle).filter(|&edge| surface.is_drawn(edge)).enumerate() {
                self.chosen[triangle as usize][slot] = self.lines.len() as u32;
                self.lines.push(Line { edge, size: 0.0, is_convex: [false; 2] });
                perimeter += surface.position(edge).distance(surface.position(next_in_triangle(edge)));
            }
        }
        if first == self.lines.len() {
            return;
        }
        // The side of a square, the diameter of a disc, and twice the width of a strip.
        let doubled_area: f64 =
            face.iter().map(|&triangle| surface.area_normal(triangle as usize).length()).sum();
        let size = max(min(2.0 * doubled_area / perimeter, largest_size), f64::MIN_POSITIVE);
        for line in first..self.lines.len() {
            let edge = self.lines[line].edge;
            let next = HalfEdges::next_around(edge, |edge| surface.across_hidden(edge));
            let is_convex = turns_inward(surface, edge, next);
            (self.lines[line].size, self.lines[line].is_convex[1]) = (size, is_convex);
            let mut candidates = self.chosen[next as usize / 3].into_iter().filter(|&line| line != NONE);
            if let Some(following) = candidates.find(|&line| self.lines[line as usize].edge == next) {
                self.lines[following as usize].is_convex[0] = is_convex;
            }
        }
    }

    /// Passes lines on across hidden edges for as long as they are of use.
    fn spread(&mut self) {
        let mut changes = vec![0; self.chosen.len()];
        let mut queue: VecDeque<u32> = self.lines.iter().map(|line| line.edge / 3).collect();
        while let Some(triangle) = queue.pop_front() {
            for line in self.chosen[triangle as usize].into_iter().filter(|&line| line != NONE) {
                for neighbour in neighbours(self.surface, triangle) {
                    if changes[neighbour as usize] < MOST_CHANGES && self.offer(neighbour, line) {
                        changes[neighbour as usize] += 1;
                        queue.push_back(neighbour);
                    }
                }
            }
        }
    }

    /// Has `triangle` take `line` if it then draws more of the outline, and says whether it did.
    fn offer(&mut self, triangle: u32, line: u32) -> bool {
        let held = self.chosen[triangle as usize];
        let own = edges_of(triangle).filter(|&edge| self.surface.is_drawn(edge)).count();
        if own == 2 || held.contains(&line) {
            return false;
        }
        let field =
            |line: u32| (line != NONE).then(|| self.distances(triangle, line).map(|d| d / self.reach));
        let offered = field(line);
        if offered.iter().flatten().all(|&distance| distance >= 1.0) {
            return false;
        }
        let unit = self.reach * self.lines[line as usize].size;
        let area = 0.5 * self.surface.area_normal(triangle as usize).length() / (unit * unit);
        // A small triangle inside a line must still take it, and pass it on.
        let price = LEAST_GAIN * min(area, 1.0);
        let cost = |fields: [Option<[f64; 3]>; 2]| {
            area * undrawn(fields) + price * fields.iter().flatten().count() as f64
        };
        let [first, second] = held.map(field);
        let options = [
            ([held[0], line], [first, offered]),
            ([line, NONE], [offered, None]),
            ([line, held[1]], [offered, second]),
        ];
        let mut least = cost([first, second]) - 0.5 * price;
        for (lines, fields) in options.into_iter().take(if own == 1 { 1 } else { 3 }) {
            let cost = cost(fields);
            if cost < least {
                (least, self.chosen[triangle as usize]) = (cost, lines);
            }
        }
        self.chosen[triangle as usize] != held
    }

    /// From each corner of `triangle` to `line`, in face sizes.
    fn distances(&self, triangle: u32, line: u32) -> [f64; 3] {
        let Line { edge, size, is_convex } = self.lines[line as usize];
        let [from, to] = [edge, next_in_triangle(edge)].map(|corner| self.surface.position(corner));
        let corners = self.surface.mesh.corners(self.surface.mesh.triangles()[triangle as usize]);
        // Lengthening a line keeps its width in slanted triangles. Farther off it might re-enter the face.
        let touches = corners.contains(&from) || corners.contains(&to);
        let along = to - from;
        corners.map(|corner| {
            let distance = match (corner - from).dot(along) / along.length_squared() {
                ..=0.0 if !(touches && is_convex[0]) => corner.distance(from),
                1.0.. if !(touches && is_convex[1]) => corner.distance(to),
                _ => (corner - from).cross(along).length() / along.length(),
            };
            min(distance / size, FARTHEST)
        })
    }

    /// For each corner, its distances from the triangle's two lines.
    pub fn measures(&self, triangle: u32) -> [[f32; 2]; 3] {
        let [first, second] = self.chosen[triangle as usize].map(|line| match line {
            NONE => [ABSENT; 3],
            _ => self.distances(triangle, line).map(|distance| distance as f32),
        });
        [0, 1, 2].map(|corner| [first[corner], second[corner]])
    }
}

fn edges_of(triangle: u32) -> std::ops::Range<u32> {
    3 * triangle..3 * triangle + 3
}

/// The triangles of the same face that share an edge with `triangle`.
fn neighbours<'a>(surface: &'a Surface, triangle: u32) -> impl Iterator<Item = u32> + 'a {
    edges_of(triangle).filter_map(|edge| Some(surface.across_hidden(edge)? / 3))
}

/// Whether an outline that runs along `edge` turns toward its face at `next`, or carries straight on.
fn turns_inward(surface: &Surface, edge: u32, next: u32) -> bool {
    const STRAIGHT: f64 = 1e-3;
    let corner = surface.position(next);
    let along = (corner - surface.position(edge)).normalize_or_zero();
    let inward = (surface.position(previous_in_triangle(edge)) - corner).reject_from_normalized(along);
    let onward = (surface.position(next_in_triangle(next)) - corner).normalize_or_zero();
    let turn = onward.dot(inward.normalize_or_zero());
    turn > STRAIGHT || (turn > -STRAIGHT && onward.dot(along) > 0.0)
}

/// The part of a triangle that is farther than 1 from both lines, given its corners' distances. A share for
/// the distance of its middle makes the nearer of two lines better even where both cover all of it.
fn undrawn(fields: [Option<[f64; 3]>; 2]) -> f64 {
    // Points are barycentric. Each cut adds at most one corner.
    let (mut corners, mut count) = ([DVec3::X, DVec3::Y, DVec3::Z, DVec3::ZERO, DVec3::ZERO, DVec3::ZERO], 3);
    let mut from_middle = 1.0;
    for field in fields.into_iter().flatten().map(DVec3::from) {
        from_middle = min(field.element_sum() / 3.0, from_middle);
        let (whole, sides) = (corners, std::mem::take(&mut count));
        for side in 0..sides {
            let (from, to) = (whole[side], whole[(side + 1) % sides]);
            let (before, after) = (field.dot(from) - 1.0, field.dot(to) - 1.0);
            let crossing =
                ((before > 0.0) != (after > 0.0)).then(|| from.lerp(to, before / (before - after)));
            for kept in (before > 0.0).then_some(from).into_iter().chain(crossing) {
                corners[count] = kept;
                count += 1;
            }
        }
    }
    let fan = (2..count).map(|at| corners[0].dot(corners[at - 1].cross(corners[at])));
    fan.sum::<f64>() + 0.5 * from_middle
}
