//! Cutting an area until the distance to its edge is linear on each piece, and the border is whole pieces.
//!
//! Pieces are only ever split in two, so the area stays covered once whatever rounding does to the sites.

use super::Look;
use super::sites::{Site, Sites};
use crate::indicator::pieces::{Beyond, Convex, Corners, Line, Piece, Pieces};
use crate::math::{max, min};
use glam::DVec2;
use std::ops::Range;

/// The lines between the sites of a curve should meet at its centre, and miss by about this many slacks.
pub(super) const LOOSENESS: f64 = 32.0;
/// Distances are trusted only to within this factor, as those of mitres are a little short.
const MARGIN: f64 = 1.05;
/// Fewer rivals than this are quicker to try than to thin out.
const CROWD: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    pub sites: Sites,
    /// Lists of sites that may be nearest somewhere in a piece. Each is followed by those of its parts.
    rivals: Vec<u32>,
    waiting: Vec<(Convex, Range<usize>)>,
    /// For each corner of the piece in hand, the step from its middle and the distance that a rival must beat.
    to_beat: Vec<(DVec2, f64)>,
}

struct Cutter<'a> {
    sites: &'a [Site],
    rivals: &'a mut Vec<u32>,
    waiting: &'a mut Vec<(Convex, Range<usize>)>,
    to_beat: &'a mut Vec<(DVec2, f64)>,
    corners: &'a mut Corners,
    done: &'a mut Vec<Piece>,
    border: f64,
    /// Distances past this do not matter.
    depth: f64,
    slack: f64,
}

impl Cells {
    pub fn cut(&mut self, pieces: &mut Pieces, look: &Look, slack: f64) {
        self.sites.find(pieces, slack);
        let Self { sites: Sites { list: sites, .. }, rivals, waiting, to_beat } = self;
        rivals.clear();
        rivals.extend(0..sites.len() as u32);
        let border = f64::from(look.border);
        let depth = if look.edge_distance || look.perimeter { f64::INFINITY } else { border };
        pieces.recut(|corners, old, done| {
            Cutter { sites, rivals, waiting, to_beat, corners, done, border, depth, slack }
                .cut_group(old, 0..sites.len());
        });
    }
}

impl Cutter<'_> {
    /// Halves a group of pieces again and again, shedding far sites, so that a long outline is not tried
    /// whole against every piece.
    fn cut_group(&mut self, group: &mut [Piece], rivals: Range<usize>) {
        let points = group.iter().flat_map(|piece| self.corners.of(piece.polygon)).map(|corner| corner.at);
        let (low, high) = points
            .fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(low, high), at| (low.min(at), high.max(at)));
        let (center, radius) = (low.midpoint(high), 0.5 * low.distance(high));
        let nearest =
            self.rivals[rivals.clone()].iter().map(|&site| self.sites[site as usize].distance_to(center));
        let farthest = MARGIN * min(nearest.fold(f64::INFINITY, min) + 2.0 * radius, self.depth + radius);
        let rivals = self.keep(rivals, |_, site| site.distance_to(center) <= farthest);
        match group {
            [] => {}
            [piece] => self.cut_piece(piece.polygon, rivals),
            _ => {
                let axis = if high.x - low.x > high.y - low.y { DVec2::X } else { DVec2::Y };
                let key = |piece: &Piece| {
                    (self.corners.of(piece.polygon)[0].at.dot(axis), piece.polygon.indices().start)
                };
                group.select_nth_unstable_by(group.len() / 2, |a, b| {
                    key(a).partial_cmp(&key(b)).expect("corners are finite")
                });
                let (first, second) = group.split_at_mut(group.len() / 2);
                self.cut_group(first, rivals.clone());
                self.cut_group(second, rivals);
            }
        }
    }

    /// A new list of the `rivals` that pass. Lists after `rivals` are finished with, and are dropped.
    fn keep(&mut self, rivals: Range<usize>, passes: impl Fn(&Corners, &Site) -> bool) -> Range<usize> {
        self.rivals.truncate(rivals.end);
        for index in rivals.clone() {
            let site = self.rivals[index];
            if passes(self.corners, &self.sites[site as usize]) {
                self.rivals.push(site);
            }
        }
        rivals.end..self.rivals.len()
    }

    fn cut_piece(&mut self, polygon: Convex, rivals: Range<usize>) {
        let (loose, depth) = (LOOSENESS * self.slack, self.depth);
        self.waiting.push((polygon, rivals));
        while let Some((polygon, inherited)) = self.waiting.pop() {
            // Sites that only touch a piece are dropped: all of a curve's meet at its centre, and once far sites are
            // gone, one could be left to own it. But a sliver that needs a distance takes it from any site nearby.
            let overlap = if depth.is_finite() || self.is_wide(polygon) { loose } else { -2.0 * loose };
            let rivals = self.keep(inherited.clone(), |corners, site| {
                let reaches =
                    |line: Line| corners.of(polygon).iter().any(|corner| line.at(corner.at) > overlap);
                site.limits.into_iter().all(reaches) && {
                    let (near, far) = corners.range(polygon, site.distance);
                    (far > overlap || near > -overlap) && near < depth
                }
            });
            let middle = self.corners.middle(polygon);
            let Some(owner) = self.nearest(middle, rivals.clone()) else {
                // It is either deep inside, or too thin to overlap any zone.
                let is_near = |&site: &u32| self.sites[site as usize].distance_to(middle) < 0.5 * self.border;
                self.done.push(Piece {
                    polygon,
                    in_border: self.rivals[inherited].iter().any(is_near),
                    ..Piece::default()
                });
                continue;
            };
            let rivals =
                if rivals.len() < CROWD { rivals } else { self.unbeaten(polygon, middle, owner, rivals) };
            match self.dividing_line(polygon, &self.sites[owner as usize], rivals.clone(), loose) {
                Some(line) => {
                    let halves = self.corners.split(polygon, line, loose).into_iter().flatten();
                    self.waiting.extend(halves.map(|half| (half, rivals.clone())));
                }
                None => self.finish(polygon, owner),
            }
        }
    }

    fn is_wide(&self, polygon: Convex) -> bool {
        let around: f64 =
            self.corners.sides(polygon).map(|(from, to)| (to - from.at).abs().element_sum()).sum();
        self.corners.area(polygon) > 4.0 * LOOSENESS * self.slack * around
    }

    /// The `rivals` that may be nearer than `owner` somewhere in `polygon`. A distance is convex, so a rival's is never
    /// below its tangent at the middle, and the owner's is below that everywhere if it is at the corners.
    fn unbeaten(&mut self, polygon: Convex, middle: DVec2, owner: u32, rivals: Range<usize>) -> Range<usize> {
        let (owner, loose, mut to_beat) =
            (&self.sites[owner as usize], LOOSENESS * self.slack, std::mem::take(self.to_beat));
        to_beat.clear();
        let corners = self.corners.of(polygon).iter();
        to_beat.extend(
            corners.map(|corner| (corner.at - middle, MARGIN * owner.distance_to(corner.at) + loose)),
        );
        let rivals = self.keep(rivals, |_, site| {
            let away = site.offset_to(middle);
            let distance = away.length();
            to_beat.iter().any(|&(step, to_beat)| (away + step).dot(away) <= to_beat * distance)
        });
        *self.to_beat = to_beat;
        rivals
    }

    fn nearest(&self, point: DVec2, rivals: Range<usize>) -> Option<u32> {
        // The wedges of one cone are equally far, and are told apart by their zones.
        let cost = |site: &Site| {
            site.distance_to(point) + max(-min(site.limits[0].at(point), site.limits[1].at(point)), 0.0)
        };
        let costs = self.rivals[rivals].iter().map(|&site| (cost(&self.sites[site as usize]), site));
        costs.reduce(|best, next| if next.0 < best.0 { next } else { best }).map(|(_, site)| site)
    }

    /// A line through `polygon` that parts it from where `owner` is not the nearest, if there is such a place.
    fn dividing_line(
        &mut self,
        polygon: Convex,
        owner: &Site,
        rivals: Range<usize>,
        loose: f64,
    ) -> Option<Line> {
        let crosses = |corners: &Corners, line: Line| matches!(corners.range(polygon, line), (low, high) if low < -loose && high > loose);
        if let Some(limit) = owner.limits.into_iter().find(|&limit| crosses(self.corners, limit)) {
            return Some(limit);
        }
        if self.depth.is_finite() && self.corners.range(polygon, owner.distance).1 <= self.depth {
            return None;
        }
        let mark = self.corners.0.len();
        self.rivals[rivals].iter().map(|&site| &self.sites[site as usize]).find_map(|rival| {
            let zone = [owner.distance - rival.distance, rival.limits[0], rival.limits[1], rival.distance];
            let won = zone
                .into_iter()
                .try_fold(polygon, |part, line| self.corners.clip(part, line, Beyond::Area, loose));
            let matters =
                won.is_some_and(|won| self.corners.range(won, rival.distance).0 < self.depth - loose);
            self.corners.0.truncate(mark);
            zone.into_iter().find(|&line| matters && crosses(self.corners, line))
        })
    }

    fn finish(&mut self, polygon: Convex, site: u32) {
        let edge_distance = self.sites[site as usize].distance;
        let parts = match self.border {
            0.0 => [Some(polygon), None],
            border => self.corners.split(polygon, edge_distance.minus(border), self.slack),
        };
        for (part, in_border) in parts.into_iter().zip([false, true]) {
            self.done.extend(part.map(|polygon| Piece { polygon, edge_distance, site, in_border, wedge: 0 }));
        }
    }
}
