//! Clipping the ground's triangles to a convex piece.

use super::Look;
use super::weld::Surface;
use crate::indicator::Ground;
use crate::indicator::cast::Placed;
use crate::indicator::pieces::{Beyond, Convex, Corner, Corners, Line};
use crate::math::{max, min};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// More slabs than this would cost more than the triangles that they save.
const MOST_SLABS: f64 = 4096.0;

/// A side of the piece.
#[derive(Clone, Copy, Debug)]
struct Side {
    inside: Line,
    low_y: f64,
    high_y: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draper {
    /// The sides on the right and on the left, each from the back to the front.
    chains: [Vec<Side>; 2],
    /// Corners that lie straight between their neighbours, which clipping alone would not reproduce.
    straight_corners: Vec<DVec2>,
    on_map: Corners,
    clipped: Corners,
    stack: Vec<usize>,
}

impl Draper {
    /// Visits each part of a ground triangle that lies under `piece`.
    pub fn drape(
        &mut self,
        piece: &[Corner],
        ground: &Ground,
        placed: &Placed,
        look: &Look,
        mut visit: impl FnMut(&[Corner], &Surface),
    ) {
        let (frame, slack) = (&placed.frame, placed.area.slack());
        self.find_sides(piece, slack);
        let (back, front) = piece.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(back, front), corner| {
            (min(back, corner.at.y), max(front, corner.at.y))
        });
        let least_up = look.max_slope.map_or(0.0, |slope| slope.sin_cos().1 - 1e-6);
        let Self { chains, straight_corners, on_map, clipped, stack } = self;
        on_map.0.clear();
        on_map.0.extend(piece.iter().map(|corner| Corner { at: frame.local_to_map(corner.at), ..*corner }));

        let mut last_slab = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for_each_slab(on_map, ground.grain, slack, |slab| {
            ground.visit(slab.0, slab.1, stack, |triangle| {
                let [a, b, c] = triangle.map(|corner| corner.xz());
                let (low, high) = (a.min(b).min(c), a.max(b).max(c));
                let touches = |slab: (DVec2, DVec2)| (low.cmple(slab.1) & high.cmpge(slab.0)).all();
                // The slabs that a triangle touches are consecutive, and the first of them takes it.
                if !touches(slab) || touches(last_slab) {
                    return;
                }
                let points = [a, b, c].map(|corner| frame.map_to_local(corner));
                let (low_y, high_y) = (
                    min(min(points[0].y, points[1].y), points[2].y),
                    max(max(points[0].y, points[1].y), points[2].y),
                );
                if high_y <= back + slack || low_y >= front - slack {
                    return;
                }
                clipped.0.clear();
                clipped.0.extend(points.map(|at| Corner { at, beyond: Beyond::Area }));
                let Some(mut part) = clip_to_chains(clipped, chains, (low_y, high_y), slack) else { return };
                let surface = Surface::new(points, triangle.map(|corner: DVec3| corner.y - frame.height));
                if surface.normal.z < least_up {
                    return;
                }
                for &corner in straight_corners.iter().filter(|corner| (low_y..=high_y).contains(&corner.y)) {
                    part = clipped.with_corner(part, corner, slack);
                }
                if let Some(part) = clip_to_band(clipped, part, &surface, placed.heights, slack) {
                    visit(clipped.of(part), &surface);
                }
            });
            last_slab = slab;
        });
    }

    fn find_sides(&mut self, piece: &[Corner], slack: f64) {
        self.chains.iter_mut().for_each(Vec::clear);
        self.straight_corners.clear();
        let at = |index: usize| piece[index % piece.len()].at;
        let middle_y = piece.iter().map(|corner| corner.at.y).sum::<f64>() / piece.len() as f64;
        for index in 0..piece.len() {
            let (from, to) = (at(index), at(index + 1));
            if super::weld::is_straight([from, to, at(index + 2)], slack) {
                self.straight_corners.push(to);
            }
            if let Some(direction) = (to - from).try_normalize() {
                let side = Side {
                    inside: Line::left_of(from, direction),
                    low_y: min(from.y, to.y),
                    high_y: max(from.y, to.y),
                };
                self.chains[usize::from(to.y < from.y || to.y == from.y && to.y > middle_y)].push(side);
            }
        }
        for chain in &mut self.chains {
            let key = |side: &Side| [side.low_y, side.high_y, side.inside.offset];
            chain.sort_unstable_by(|a, b| key(a).partial_cmp(&key(b)).expect("corners are finite"));
            // Rounding can put a level side after a long one, and the search needs both keys in order.
            for index in 1..chain.len() {
                chain[index].high_y = max(chain[index].high_y, chain[index - 1].high_y);
            }
        }
    }
}

/// Only the sides level with a triangle can cut it, and there are few of those however round the piece is.
#[inline]
fn clip_to_chains(
    corners: &mut Corners,
    chains: &[Vec<Side>; 2],
    (low_y, high_y): (f64, f64),
    slack: f64,
) -> Option<Convex> {
    let mut part = corners.since(0);
    for chain in chains {
        let first = chain.partition_point(|side| side.high_y < low_y - slack);
        for side in chain[first..].iter().take_while(|side| side.low_y <= high_y + slack) {
            part = corners.clip(part, side.inside, Beyond::Area, slack)?;
        }
    }
    Some(part)
}

#[inline]
fn clip_to_band(
    corners: &mut Corners,
    mut part: Convex,
    surface: &Surface,
    [low, high]: [f64; 2],
    slack: f64,
) -> Option<Convex> {
    if surface.lowest < low {
        part = corners.clip(part, surface.height.minus(low), Beyond::Area, slack)?;
    }
    if surface.highest > high {
        part = corners.clip(part, -surface.height.minus(high), Beyond::Area, slack)?;
    }
    Some(part)
}

/// Covers a polygon with a stack of boxes. One box around a thin, slanting piece would hold mostly other ground.
fn for_each_slab(polygon: &mut Corners, grain: f64, slack: f64, mut visit: impl FnMut((DVec2, DVec2))) {
    let whole = polygon.since(0);
    let bounds = |polygon: &Corners, part: Convex| {
        let [(left, right), (low, high)] =
            [DVec2::X, DVec2::Y].map(|axis| polygon.range(part, Line::rising(DVec2::ZERO, axis)));
        (DVec2::new(left, low) - slack, DVec2::new(right, high) + slack)
    };
    let (low, high) = bounds(polygon, whole);
    let size = high - low;
    let count = max(
        min(min(size.element_product() / polygon.area(whole).abs(), size.y / grain), MOST_SLABS) as u32,
        1,
    );
    let mut rest = Some(whole);
    for slab in 1..count {
        let past_slab =
            Line::rising(DVec2::new(0.0, low.y + size.y * f64::from(slab) / f64::from(count)), DVec2::Y);
        let [past, within] = rest.map_or([None; 2], |rest| polygon.split(rest, past_slab, 0.0));
        within.into_iter().for_each(|within| visit(bounds(polygon, within)));
        rest = past;
    }
    rest.into_iter().for_each(|rest| visit(bounds(polygon, rest)));
}
