//! Paths measured by length, and cut into dashes.

use super::Style;
use crate::Result;
use crate::limits::{self, MAX_OUTLINE_POINTS};
use crate::math::{max, min};
use glam::DVec2;

/// Lengths below this part of a path's are the rounding of `f32` dashes, summed along it.
const SLACK: f64 = 2.0 * f32::EPSILON as f64;

/// Legs that meet at less than 8° are taken for the segments of a curve.
const CURVE_COSINE: f64 = 0.99;

/// One straight stretch.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: DVec2,
    /// A unit vector.
    pub along: DVec2,
    /// How far along the path it starts.
    pub start: f64,
    pub length: f64,
}

impl Leg {
    pub fn end(&self) -> f64 {
        self.start + self.length
    }

    /// The point of its line that is `distance` along the path.
    pub fn at(&self, distance: f64) -> DVec2 {
        self.from + self.along * (distance - self.start)
    }
}

#[derive(Default)]
pub(super) struct Path {
    /// Only a dot has a leg of no length, and then it has no other.
    pub legs: Vec<Leg>,
    pub closed: bool,
}

impl Path {
    /// Becomes the path through `points`.
    pub fn measure(&mut self, mut points: impl Iterator<Item = DVec2>, closed: bool) {
        self.legs.clear();
        let Some(first) = points.next() else { return };
        let (mut from, mut start) = (first, 0.0);
        for to in points.chain(closed.then_some(first)) {
            let length = from.distance(to);
            if length > 0.0 {
                self.legs.push(Leg { from, along: (to - from) / length, start, length });
                (from, start) = (to, start + length);
            }
        }
        self.closed = closed && !self.legs.is_empty();
        if self.legs.is_empty() {
            self.legs.push(Leg { from, along: DVec2::X, start, length: 0.0 });
        }
    }

    fn length(&self) -> f64 {
        self.legs.last().map_or(0.0, Leg::end)
    }

    /// Where each dash starts and ends.
    fn spans_into(&self, style: &Style<'_>, spans: &mut Vec<[f64; 2]>) -> Result<()> {
        let (length, slack) = (self.length(), SLACK * self.length());
        // An odd list is gone through twice, as what was a dash comes round as a gap.
        let count = style.dashes.len() << (style.dashes.len() % 2);
        let pattern = || style.dashes.iter().map(|&dash| f64::from(dash)).cycle();
        let period: f64 = pattern().take(count).sum();
        let closing = if self.closed { 0.0 } else { f64::from(style.dashes[0]) };
        let repeats = max(libm::round((length - closing) / period), 1.0);
        limits::check("dashes", (repeats * (count / 2) as f64) as u64, MAX_OUTLINE_POINTS / 4)?;
        let scale = if style.fit_dashes { length / (repeats * period + closing) } else { 1.0 };

        spans.clear();
        let mut at = -f64::from(style.dash_offset).rem_euclid(period) * scale;
        for (is_dash, step) in [true, false].into_iter().cycle().zip(pattern()) {
            if at > length + slack {
                break;
            }
            let span = [at, at + step * scale].map(|end| min(max(end, 0.0), length));
            let is_whole = at > -slack && at + step * scale < length + slack;
            if is_dash && (is_whole || span[1] - span[0] > slack) {
                spans.push(span);
            }
            at += step * scale;
        }
        Ok(())
    }

    /// The legs between two distances, of which the second may be on the next lap of a loop.
    fn trim_into(&self, [start, end]: [f64; 2], legs: &mut Vec<Leg>) {
        let slack = SLACK * self.length();
        let first = self.legs.partition_point(|leg| leg.end() <= start + slack).min(self.legs.len() - 1);
        let next_lap = self.legs.iter().map(|leg| Leg { start: leg.start + self.length(), ..*leg });
        let later = self.legs[first + 1..].iter().copied().chain(next_lap);
        let trimmed = |leg: Leg| {
            let (start, end) = (max(start, leg.start), min(end, leg.end()));
            Leg { from: leg.at(start), start, length: max(end - start, 0.0), ..leg }
        };
        legs.clear();
        legs.push(trimmed(self.legs[first]));
        legs.extend(later.take_while(|leg| leg.start < end - slack).map(trimmed));
    }

    /// A dash on a curve often ends so near a corner that its last leg would lie over the one before, for a tape
    /// that has this `reach` to a side. That one is lengthened instead, which spares an overlay.
    fn absorb_stubs(&mut self, reach: f64) {
        let is_stub = |end: Leg, next: Leg| {
            end.along.dot(next.along) > CURVE_COSINE
                && end.length < 1.001 * reach * end.along.perp_dot(next.along).abs()
        };
        if let [first, next, ..] = self.legs[..]
            && is_stub(first, next)
        {
            self.legs.remove(0);
            self.legs[0] = Leg {
                from: next.at(first.start),
                start: first.start,
                length: next.end() - first.start,
                ..next
            };
        }
        if let [.., before, last] = &mut self.legs[..]
            && is_stub(*last, *before)
        {
            before.length += last.length;
            self.legs.pop();
        }
    }
}

#[derive(Default)]
pub(super) struct Dasher {
    spans: Vec<[f64; 2]>,
    dash: Path,
}

impl Dasher {
    /// Visits the whole path if it has no dashes.
    pub fn for_each_dash(
        &mut self,
        path: &Path,
        style: &Style<'_>,
        reach: f64,
        visit: &mut dyn FnMut(&Path) -> Result<()>,
    ) -> Result<()> {
        let (length, slack) = (path.length(), SLACK * path.length());
        if length == 0.0 || style.dashes.iter().all(|&dash| dash == 0.0) {
            return visit(path);
        }
        path.spans_into(style, &mut self.spans)?;
        // On a loop, the dash that reaches the end carries on into the one at the start.
        if let [first, .., last] | [first @ last] = self.spans[..]
            && path.closed
            && first[0] < slack
            && last[1] > length - slack
        {
            self.spans.remove(0);
            let Some(last) = self.spans.last_mut() else { return visit(path) };
            last[1] = length + first[1];
        }
        self.spans.iter().try_for_each(|&span| {
            path.trim_into(span, &mut self.dash.legs);
            self.dash.absorb_stubs(reach);
            visit(&self.dash)
        })
    }
}
