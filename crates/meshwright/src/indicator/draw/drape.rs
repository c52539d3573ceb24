//! Clipping the ground's triangles to a convex piece.

use super::Look;
use super::sieve::Sieve;
use super::weld::Surface;
use crate::indicator::Ground;
use crate::indicator::cast::Placed;
use crate::indicator::ground::Search;
use crate::indicator::pieces::{Beyond, Convex, Corner, Corners, Line};
use crate::math::simd::vectorized;
use crate::math::{max, min};
use glam::{DVec2, Vec3Swizzles};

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
    search: Search,
}

impl Draper {
    /// Visits each part of a ground triangle that lies under `piece`, unless it is thinner than `thinnest`.
    pub fn drape(
        &mut self,
        piece: &[Corner],
        ground: &Ground,
        placed: &Placed,
        look: &Look,
        thinnest: f64,
        mut visit: impl FnMut(&[Corner], &Surface),
    ) {
        let (frame, slack) = (&placed.frame, placed.area.slack());
        self.find_sides(piece, slack);
        let sieve = Sieve::new(piece, slack);
        let least_up = look.max_slope.map_or(0.0, |slope| f64::from(slope.sin_cos().1) - 1e-6);
        let Self { chains, straight_corners, on_map, clipped, search } = self;
        on_map.0.clear();
        on_map.0.extend(piece.iter().map(|corner| Corner { at: frame.local_to_map(corner.at), ..*corner }));

        let mut last_slab = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for_each_slab(on_map, ground.grain, slack, |slab, is_stacked| {
            vectorized!(simd => ground.visit(slab.0, slab.1, search, #[inline(always)] |[a, b, c]| {
                let on_map = [a.xz(), b.xz(), c.xz()];
                let points = [frame.map_to_local(a.xz()), frame.map_to_local(b.xz()), frame.map_to_local(c.xz())];
                let (is_outside, is_inside) = sieve.sort(simd, points);
                // The slabs that a triangle touches are consecutive, and the first of them takes it.
                if is_outside || is_stacked && (touches(on_map, last_slab) || !touches(on_map, slab)) {
                    return;
                }
                let surface = Surface::new(points, [a.y - frame.height, b.y - frame.height, c.y - frame.height]);
                if least_up > 0.0 && surface.normal.z < least_up * surface.normal.length() {
                    return;
                }
                let corner = |index: usize| Corner { at: points[index], beyond: Beyond::Area };
                let whole = [corner(0), corner(1), corner(2)];
                if is_inside && surface.lowest >= placed.heights[0] && surface.highest <= placed.heights[1] {
                    return visit(&whole, &surface);
                }
                clipped.0.clear();
                clipped.0.extend_from_slice(&whole);
                if let Some(part) = clip_to_sides(clipped, chains, straight_corners, thinnest)
                    && let Some(part) = clip_to_band(clipped, part, &surface, placed.heights, slack)
                {
                    visit(clipped.of(part), &surface);
                }
            }));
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

#[inline(always)]
fn touches([a, b, c]: [DVec2; 3], (low, high): (DVec2, DVec2)) -> bool {
    let overlaps = |a: f64, b: f64, c: f64, low: f64, high: f64| {
        (min(min(a, b), c) <= high) & (max(max(a, b), c) >= low)
    };
    overlaps(a.x, b.x, c.x, low.x, high.x) & overlaps(a.y, b.y, c.y, low.y, high.y)
}

/// Clips the triangle in `corners`. Only the sides level with it can cut it, and there are few of those
/// however round the piece is.
fn clip_to_sides(
    corners: &mut Corners,
    chains: &[Vec<Side>; 2],
    straight_corners: &[DVec2],
    slack: f64,
) -> Option<Convex> {
    let mut part = corners.since(0);
    let (low_y, high_y) = corners.range(part, Line::rising(DVec2::ZERO, DVec2::Y));
    let (low_y, high_y) = (low_y - slack, high_y + slack);
    for chain in chains {
        let level = &chain[chain.partition_point(|side| side.high_y < low_y)..];
        let level = &level[..level.iter().take_while(|side| side.low_y <= high_y).count()];
        if level.is_empty() {
            return None;
        }
        for side in level {
            part = corners.clip(part, side.inside, Beyond::Area, slack)?;
        }
    }
    let level = straight_corners.iter().filter(|corner| (low_y..=high_y).contains(&corner.y));
    Some(level.fold(part, |part, &corner| corners.with_corner(part, corner, slack)))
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

/// Covers a polygon with a stack of boxes, and says whether there are several.
/// One box around a thin, slanting piece would hold mostly other ground.
fn for_each_slab(polygon: &mut Corners, grain: f64, slack: f64, mut visit: impl FnMut((DVec2, DVec2), bool)) {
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
        within.into_iter().for_each(|within| visit(bounds(polygon, within), true));
        rest = past;
    }
    rest.into_iter().for_each(|rest| visit(bounds(polygon, rest), count > 1));
}
