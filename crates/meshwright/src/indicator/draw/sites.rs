//! The distance to an outline, as linear functions that each hold in a zone.
//!
//! Each side of the outline is a site, whose zone is the strip in front of it. Around an inward corner the
//! distance is a cone, which a few sites with wedges for zones stand for.

use crate::indicator::pieces::{Line, Pieces};
use crate::indicator::walls::offset_from_segment;
use glam::DVec2;

/// Sides that turn by less than 23° share one mitre, and a cone's wedges are no wider: an error below 2%.
const GENTLE_COSINE: f64 = 0.92;

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    ends: [DVec2; 2],
    pub distance: Line,
    /// The zone is where these and the distance are all positive.
    pub limits: [Line; 2],
    /// The share of the way round its loop of the outline.
    pub around: Line,
    pub loop_length: f64,
}

impl Site {
    /// What the wedges about one end have in common.
    fn at_end(&self, end: usize) -> Self {
        let around = Line { gradient: DVec2::ZERO, offset: self.around.at(self.ends[end]) };
        Self { ends: [self.ends[end]; 2], around, ..*self }
    }

    pub fn distance_to(&self, point: DVec2) -> f64 {
        self.offset_to(point).length()
    }

    pub fn offset_to(&self, point: DVec2) -> DVec2 {
        offset_from_segment(self.ends[0], self.ends[1], point)
    }
}

#[derive(Clone, Copy, Debug)]
struct Side {
    ends: [DVec2; 2],
    direction: DVec2,
    before: Option<usize>,
    after: Option<usize>,
    /// Metres from its loop's start to its own, and round the whole loop.
    start: f64,
    loop_length: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sites {
    pub list: Vec<Site>,
    sides: Vec<Side>,
}

impl Sites {
    pub fn find(&mut self, pieces: &Pieces, slack: f64) {
        self.link_sides(pieces, slack);
        self.measure_loops();
        self.list.clear();
        let sides = &self.sides;
        let is_straight =
            |before: &Side, after: &Side| before.direction.distance_squared(after.direction) < 1e-12;
        for first in
            sides.iter().filter(|side| !side.before.is_some_and(|before| is_straight(&sides[before], side)))
        {
            // Cutting leaves one side in several parts.
            let mut last = first;
            while let Some(next) =
                last.after.map(|after| &sides[after]).filter(|next| is_straight(last, next))
            {
                last = next;
            }
            let (ends, direction) = ([first.ends[0], last.ends[1]], first.direction);
            // A loose end, where a side was too short to keep, is capped as if the outline turned back.
            let [before, after] =
                [first.before, last.after].map(|side| side.map_or(-direction, |side| sides[side].direction));
            let across = |other: DVec2| {
                if direction.dot(other) > GENTLE_COSINE { (direction + other).normalize() } else { direction }
            };
            let limits = [Line::rising(ends[0], across(before)), Line::rising(ends[1], -across(after))];
            let loop_length = first.loop_length;
            let around = Line::rising(ends[0], direction / loop_length).minus(-first.start / loop_length);
            let site =
                Site { ends, distance: Line::left_of(ends[0], direction), limits, around, loop_length };
            self.list.push(site);
            push_cone(&mut self.list, &site.at_end(1), direction, after);
            if first.before.is_none() {
                push_cone(&mut self.list, &site.at_end(0), before, direction);
            }
        }
    }

    /// A run of sides with loose ends counts as a loop, so those are found first, from their starts.
    fn measure_loops(&mut self) {
        for is_loose in [true, false] {
            for first in 0..self.sides.len() {
                if self.sides[first].loop_length > 0.0 || self.sides[first].before.is_none() != is_loose {
                    continue;
                }
                let mut length = 0.0;
                self.follow(first, |side| {
                    side.start = length;
                    length += side.ends[0].distance(side.ends[1]);
                });
                self.follow(first, |side| side.loop_length = length);
            }
        }
    }

    fn follow(&mut self, first: usize, mut visit: impl FnMut(&mut Side)) {
        let mut next = Some(first);
        while let Some(index) = next {
            visit(&mut self.sides[index]);
            next = self.sides[index].after.filter(|&after| after != first);
        }
    }

    fn link_sides(&mut self, pieces: &Pieces, slack: f64) {
        self.sides.clear();
        let outline = pieces.outline().filter(|(corner, next)| corner.at.distance(*next) > slack);
        self.sides.extend(outline.map(|(corner, next)| Side {
            ends: [corner.at, next],
            direction: (next - corner.at).normalize(),
            before: None,
            after: None,
            start: 0.0,
            loop_length: 0.0,
        }));
        let key = |side: &Side| [side.ends[0].x, side.ends[0].y, side.ends[1].x, side.ends[1].y];
        self.sides.sort_unstable_by(|a, b| key(a).partial_cmp(&key(b)).expect("corners are finite"));
        for index in 0..self.sides.len() {
            let (end, gap) = (self.sides[index].ends[1], 4.0 * slack);
            let first = self.sides.partition_point(|side| side.ends[0].x < end.x - gap);
            let near =
                (first..).zip(&self.sides[first..]).take_while(|(_, side)| side.ends[0].x <= end.x + gap);
            let mut starts_here =
                near.filter(|&(other, side)| other != index && (side.ends[0].y - end.y).abs() <= gap);
            // Where the outline touches itself, the ends are left loose.
            if let (Some((after, Side { before: None, .. })), None) = (starts_here.next(), starts_here.next())
            {
                (self.sides[index].after, self.sides[after].before) = (Some(after), Some(index));
            }
        }
    }
}

/// Adds the sites that fill the gap between two sides' strips, if their corner turns sharply inward.
fn push_cone(sites: &mut Vec<Site>, corner: &Site, before: DVec2, after: DVec2) {
    fn push_wedges(sites: &mut Vec<Site>, corner: &Site, from: DVec2, to: DVec2) {
        let middle = (from + to).normalize();
        if from.dot(to) > GENTLE_COSINE {
            let at = corner.ends[0];
            let limits = [-Line::left_of(at, from), Line::left_of(at, to)];
            sites.push(Site { distance: Line::rising(at, middle / middle.dot(from)), limits, ..*corner });
        } else {
            push_wedges(sites, corner, from, middle);
            push_wedges(sites, corner, middle, to);
        }
    }
    // Rounding can make the tip of a slit seem to turn outward, and a needless cone does no harm.
    let cosine = before.dot(after);
    if cosine <= GENTLE_COSINE && before.perp_dot(after) <= 0.0 || cosine < -0.9999 {
        let middle = (before - after).normalize();
        push_wedges(sites, corner, before.perp(), middle);
        push_wedges(sites, corner, middle, after.perp());
    }
}
