//! Giving each side a corner wherever a neighbour has one, so that the mesh has no T-junctions to sparkle.

use crate::indicator::pieces::{Beyond, Corner, Pieces, within_side};
use glam::DVec2;
use std::cmp::Ordering;

/// Fewer points than this are quicker to try than to divide.
const LEAF: usize = 12;

#[derive(Clone, Debug, Default)]
pub(super) struct Stitcher {
    /// Every corner, as a k-d tree: the middle one parts the others by x, and within each part by y, and so on.
    tree: Vec<DVec2>,
    found: Vec<DVec2>,
}

impl Stitcher {
    pub fn stitch(&mut self, pieces: &mut Pieces, slack: f64) {
        let (Pieces { corners, list, .. }, Self { tree, found }) = (pieces, self);
        tree.clear();
        tree.extend(list.iter().flat_map(|piece| corners.of(piece.polygon)).map(|corner| corner.at));
        tree.sort_unstable_by(|a, b| order(a, b, 0));
        tree.dedup();
        arrange(tree, 0);

        for piece in list {
            let start = corners.0.len();
            for index in piece.polygon.indices() {
                let (corner, next) = (corners.0[index], corners.0[piece.polygon.after(index)].at);
                corners.0.push(corner);
                if corner.beyond == Beyond::Area {
                    found.clear();
                    search(tree, 0, [corner.at, next], slack, &mut |point| {
                        found.extend(within_side(corner.at, next, point, slack));
                    });
                    let along = |point: &DVec2| point.distance_squared(corner.at);
                    found.sort_unstable_by(|a, b| along(a).total_cmp(&along(b)).then(order(a, b, 0)));
                    found.dedup_by(|a, b| a.distance_squared(*b) <= slack * slack);
                    corners.0.extend(found.iter().map(|&at| Corner { at, ..corner }));
                }
            }
            piece.polygon = corners.since(start);
        }
    }
}

fn order(a: &DVec2, b: &DVec2, axis: usize) -> Ordering {
    a[axis].total_cmp(&b[axis]).then(a[1 - axis].total_cmp(&b[1 - axis]))
}

fn arrange(points: &mut [DVec2], axis: usize) {
    if points.len() > LEAF {
        let (low, _, high) = points.select_nth_unstable_by(points.len() / 2, |a, b| order(a, b, axis));
        arrange(low, 1 - axis);
        arrange(high, 1 - axis);
    }
}

/// Visits at least the points within `slack` of a segment, following each part of it into its own branch.
fn search(tree: &[DVec2], axis: usize, [a, b]: [DVec2; 2], slack: f64, visit: &mut impl FnMut(DVec2)) {
    if tree.len() <= LEAF {
        return tree.iter().copied().for_each(visit);
    }
    let (middle, [low, high]) = (tree.len() / 2, if a[axis] <= b[axis] { [a, b] } else { [b, a] });
    let at = |level: f64| low.lerp(high, (level - low[axis]) / (high[axis] - low[axis]));
    let (below, above) = (tree[middle][axis] + slack, tree[middle][axis] - slack);
    visit(tree[middle]);
    if low[axis] <= below {
        search(
            &tree[..middle],
            1 - axis,
            [low, if high[axis] > below { at(below) } else { high }],
            slack,
            visit,
        );
    }
    if high[axis] >= above {
        search(
            &tree[middle + 1..],
            1 - axis,
            [if low[axis] < above { at(above) } else { low }, high],
            slack,
            visit,
        );
    }
}
