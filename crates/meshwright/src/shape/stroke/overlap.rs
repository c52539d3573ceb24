//! Which of a tape's triangles lie over which.

use super::Tape;
use crate::Bounds;
use crate::math::box_tree::BoxTree;
use glam::{DVec2, Vec2};

/// A tape's triangles, found by place.
pub(super) struct Cells<'a> {
    tape: &'a Tape,
    points: &'a [Vec2],
    /// Of the pieces.
    pub boxes: &'a BoxTree,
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

impl Tape {
    /// Whether its triangles, as they stand, cover its area once.
    pub(super) fn lies_flat(&self, boxes: &mut BoxTree) -> bool {
        let has_area = |&[a, b, c]: &[u32; 3]| {
            let at = |point: u32| self.points[point as usize].as_dvec2();
            side(at(a), at(b), at(c)) > 0.0
        };
        !self.may_stray
            && self.tight_corners.is_empty()
            && self.faces.iter().all(has_area)
            && (self.runs.len() < 2 || !Cells::new(self, &self.points, boxes).any_clash())
    }
}

impl<'a> Cells<'a> {
    /// The tape's triangles, with its points at `points`.
    pub fn new(tape: &'a Tape, points: &'a [Vec2], boxes: &'a mut BoxTree) -> Self {
        boxes.fill(tape.pieces.len(), |piece| {
            let corners = tape.faces[tape.piece(piece)].as_flattened().iter();
            corners.fold(Bounds::EMPTY, |bounds, &point| bounds.including(points[point as usize]))
        });
        Self { tape, points, boxes }
    }

    #[inline]
    pub fn corners(&self, cell: usize) -> [DVec2; 3] {
        let [a, b, c] = self.tape.faces[cell];
        [self.points[a as usize].into(), self.points[b as usize].into(), self.points[c as usize].into()]
    }

    #[inline]
    pub fn has_area(&self, cell: usize) -> bool {
        let [a, b, c] = self.corners(cell);
        side(a, b, c) > 0.0
    }

    /// Whether any triangle overlaps one of an earlier run, or touches one that it is not joined to.
    fn any_clash(&self) -> bool {
        let Self { tape, boxes, .. } = self;
        let ends = tape.runs.iter().skip(1).map(|&end| end as usize).chain([boxes.len()]);
        tape.runs.iter().zip(ends).any(|(&start, end)| {
            (start as usize..end).any(|piece| {
                let meets =
                    |earlier| tape.piece(earlier).any(|a| tape.piece(piece).any(|b| self.clash(a, b)));
                boxes.any_near(0..start as usize, boxes.bounds(piece), meets)
            })
        })
    }

    #[inline]
    fn clash(&self, a: usize, b: usize) -> bool {
        let is_joined = self.tape.faces[a].iter().any(|point| self.tape.faces[b].contains(point));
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
