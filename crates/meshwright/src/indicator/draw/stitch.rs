//! Giving each side a corner wherever a neighbour has one, so that the mesh has no T-junctions to sparkle.

use crate::indicator::pieces::{Beyond, Corner, Pieces, within_side};
use crate::math::{max, min};
use glam::{DVec2, Vec2Swizzles};

#[derive(Clone, Debug, Default)]
pub(super) struct Stitcher {
    /// Every corner, sorted: as x and y, and as y and x.
    sorted: [Vec<DVec2>; 2],
    found: Vec<DVec2>,
}

impl Stitcher {
    pub fn stitch(&mut self, pieces: &mut Pieces, slack: f64) {
        let Pieces { corners, list, .. } = pieces;
        let order = |a: &DVec2, b: &DVec2| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y));
        let [by_x, by_y] = &mut self.sorted;
        by_x.clear();
        by_x.extend(list.iter().flat_map(|piece| corners.of(piece.polygon)).map(|corner| corner.at));
        by_x.sort_unstable_by(order);
        by_x.dedup();
        by_y.clear();
        by_y.extend(by_x.iter().map(|point| point.yx()));
        by_y.sort_unstable_by(order);

        for piece in list {
            let start = corners.0.len();
            for index in piece.polygon.indices() {
                let (corner, next) = (corners.0[index], corners.0[piece.polygon.after(index)].at);
                corners.0.push(corner);
                if corner.beyond == Beyond::Area {
                    self.find_within(corner.at, next, slack);
                    corners.0.extend(self.found.iter().map(|&at| Corner { at, ..corner }));
                }
            }
            piece.polygon = corners.since(start);
        }
    }

    /// Finds the corners within a side, in order along it.
    fn find_within(&mut self, from: DVec2, to: DVec2, slack: f64) {
        // Searching across the side's narrower extent meets fewer corners.
        let by_y = (to.x - from.x).abs() > (to.y - from.y).abs();
        let (sorted, turned) =
            (&self.sorted[usize::from(by_y)], |point: DVec2| if by_y { point.yx() } else { point });
        let (a, b) = (turned(from), turned(to));
        let first = sorted.partition_point(|point| point.x < min(a.x, b.x) - slack);
        let near = sorted[first..].iter().take_while(|point| point.x <= max(a.x, b.x) + slack);
        self.found.clear();
        self.found.extend(near.filter_map(|&point| within_side(a, b, point, slack)).map(turned));
        self.found.sort_unstable_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        self.found.dedup_by(|a, b| a.distance_squared(*b) <= slack * slack);
    }
}
