//! Which of a tape's triangles lie over which.

use super::Tape;
use crate::Bounds;
use glam::{DVec2, Vec2};
use std::ops::Range;

/// A tape's triangles, found by place.
pub(super) struct Cells<'a> {
    points: &'a [Vec2],
    /// Of points.
    triangles: &'a [[u32; 3]],
    /// The first triangle of each piece.
    starts: &'a [u32],
    /// A binary tree in an array, with a leaf for each piece. Pieces that follow each other lie near each other, so
    /// it needs no sorting.
    boxes: &'a mut [Bounds<2>],
}

/// Twice the area of the triangle: positive if `point` is left of the line.
#[inline]
pub(super) fn side(from: DVec2, to: DVec2, point: DVec2) -> f64 {
    (to - from).perp_dot(point - from)
}

#[inline]
pub(super) fn edges<T: Copy>([a, b, c]: [T; 3]) -> [[T; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

impl<'a> Cells<'a> {
    /// The tape's triangles, with its points at `points`.
    pub fn new(tape: &'a Tape, points: &'a [Vec2], boxes: &'a mut Vec<Bounds<2>>) -> Self {
        let count = tape.pieces.len();
        boxes.resize(2 * count, Bounds::EMPTY);
        let cells = Self { points, triangles: &tape.faces, starts: &tape.pieces, boxes };
        for node in (1..2 * count).rev() {
            cells.boxes[node] = match node.checked_sub(count) {
                Some(piece) => (cells.triangles[cells.piece(piece)].as_flattened().iter())
                    .fold(Bounds::EMPTY, |bounds, &point| bounds.including(points[point as usize])),
                None => cells.boxes[2 * node].union(cells.boxes[2 * node + 1]),
            };
        }
        cells
    }

    /// The numbers of all the pieces.
    pub fn pieces(&self) -> Range<usize> {
        0..self.starts.len()
    }

    /// The triangles of a piece.
    #[inline]
    pub fn piece(&self, piece: usize) -> Range<usize> {
        self.starts[piece] as usize
            ..self.starts.get(piece + 1).map_or(self.triangles.len(), |&end| end as usize)
    }

    #[inline]
    pub fn bounds(&self, piece: usize) -> Bounds<2> {
        self.boxes[self.starts.len() + piece]
    }

    #[inline]
    pub fn corners(&self, cell: usize) -> [DVec2; 3] {
        let [a, b, c] = self.triangles[cell];
        [self.points[a as usize].into(), self.points[b as usize].into(), self.points[c as usize].into()]
    }

    #[inline]
    pub fn has_area(&self, cell: usize) -> bool {
        let [a, b, c] = self.corners(cell);
        side(a, b, c) > 0.0
    }

    /// Whether `test` holds for any of `pieces` whose box meets `bounds`. Later ones are tried first.
    pub fn any_near(
        &self,
        pieces: Range<usize>,
        bounds: Bounds<2>,
        test: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        let (first, mut end) = (self.starts.len() + pieces.start, self.starts.len() + pieces.end);
        while end > first {
            // The largest node that ends here and starts in range.
            let height = end.trailing_zeros().min((end - first).ilog2());
            if self.any_under((end >> height) - 1, &bounds, test) {
                return true;
            }
            end -= 1 << height;
        }
        false
    }

    #[inline]
    fn any_under(&self, top: usize, bounds: &Bounds<2>, test: &mut impl FnMut(usize) -> bool) -> bool {
        let mut node = top;
        loop {
            let Bounds { min, max } = self.boxes[node];
            if (min[0] <= bounds.max[0])
                & (min[1] <= bounds.max[1])
                & (bounds.min[0] <= max[0])
                & (bounds.min[1] <= max[1])
            {
                match node.checked_sub(self.starts.len()) {
                    Some(piece) if test(piece) => return true,
                    Some(_) => {}
                    None => {
                        node = 2 * node + 1;
                        continue;
                    }
                }
            }
            while node != top && node.is_multiple_of(2) {
                node /= 2;
            }
            if node == top {
                return false;
            }
            node -= 1;
        }
    }

    /// Whether any triangle has no area, overlaps another, or touches one that it is not joined to.
    pub fn any_clash(&self) -> bool {
        let clashes = |piece: usize| {
            let mut meets =
                |earlier| self.piece(earlier).any(|a| self.piece(piece).any(|b| self.clash(a, b)));
            self.any_near(0..piece, self.bounds(piece), &mut meets)
        };
        !(0..self.triangles.len()).all(|cell| self.has_area(cell)) || self.pieces().any(clashes)
    }

    #[inline]
    fn clash(&self, a: usize, b: usize) -> bool {
        let is_joined = self.triangles[a].iter().any(|point| self.triangles[b].contains(point));
        let parts = |own: [DVec2; 3], other: [DVec2; 3]| {
            edges(own).iter().any(|&[from, to]| {
                other
                    .iter()
                    .map(|&corner| side(from, to, corner))
                    .all(|side| side < 0.0 || is_joined && side == 0.0)
            })
        };
        let (a, b) = (self.corners(a), self.corners(b));
        !parts(a, b) && !parts(b, a)
    }
}
