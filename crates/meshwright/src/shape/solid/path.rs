//! A path in space, as straight legs that each know which way is right.
//!
//! A smooth path is a centripetal Catmull-Rom spline, which has no loops or cusps between its points (Yuksel,
//! Schaefer and Keyser, "Parameterization and Applications of Catmull-Rom Curves", 2011). From leg to leg the frame
//! turns by the least rotation, which is what keeps a sweep from twisting (Bishop, "There Is More than One Way to
//! Frame a Curve", 1975).

use super::corners::ROUNDING;
use crate::Result;
use crate::limits::{self, MAX_PATH_POINTS};
use crate::math::{max, trig};
use crate::region::Detail;
use crate::shape::form::THINNEST;
use glam::{DVec2, DVec3, Vec3};

/// The cosine of the sharpest turn that is mitred, 150°. There the mitre is nearly four times the section's width.
const SHARPEST: f64 = -0.866;
/// The gap between an arc of 5° and its chord, as a share of the chord.
const RELATIVE_GAP: f64 = 0.0109;
/// Halving a curve more often than this gains nothing that `f32` can hold.
const DEEPEST: u32 = 14;

/// The control points of a cubic curve.
type Bezier = [DVec3; 4];

#[derive(Clone, Copy)]
pub(crate) enum Route<'a> {
    Points { points: &'a [[f32; 3]], closed: bool, smooth: bool },
    Curve(Bezier),
}

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub ends: [DVec3; 2],
    /// Metres along the path, at each end.
    pub distances: [f64; 2],
    pub direction: DVec3,
    /// At each end, unless the path stops or doubles back there.
    pub mitres: [Option<Mitre>; 2],
    /// The section's x, before it is rolled.
    pub right: DVec3,
    /// Quarter turns about the direction, at each end.
    pub rolls: [f64; 2],
}

/// Where two legs meet.
#[derive(Clone, Copy)]
pub(super) struct Mitre {
    /// Of the turn.
    pub cosine: f64,
    /// The direction halfway through the turn.
    heading: DVec3,
    /// One over the cosine of half the turn.
    stretch: f64,
}

impl Leg {
    /// The way that the path runs at an end: halfway through the turn there.
    pub fn heading(&self, end: usize) -> DVec3 {
        self.mitres[end].map_or(self.direction, |mitre| mitre.heading)
    }

    /// How far the plane of an end lies back along the leg, for each metre across it.
    pub fn slant(&self, end: usize) -> DVec3 {
        self.mitres[end].map_or(DVec3::ZERO, |mitre| mitre.heading * mitre.stretch - self.direction)
    }

    pub fn rolled(&self, quarters: f64) -> DVec3 {
        if quarters == 0.0 {
            return self.right;
        }
        let turn = trig::direction(quarters);
        self.right * turn.x + self.direction.cross(self.right) * turn.y
    }
}

/// Turns `across`, which is square to `from`, by the least rotation that takes `from` to `to`.
#[inline]
pub(super) fn carried(across: DVec3, from: DVec3, to: DVec3) -> DVec3 {
    let alike = 1.0 + from.dot(to);
    let turned = if alike < 1e-9 { -across } else { across - (from + to) * (across.dot(to) / alike) };
    // Rounding would otherwise build up along a long path. One Newton step restores the length.
    let square = turned - to * turned.dot(to);
    square * (1.5 - 0.5 * square.length_squared())
}

/// Quarter turns about `axis`, from one direction that is square to it to another.
fn roll_between(axis: DVec3, from: DVec3, to: DVec3) -> f64 {
    trig::quarters_between(DVec2::X, DVec2::new(to.dot(from), to.dot(axis.cross(from))))
}

#[derive(Default)]
pub(super) struct Path {
    pub legs: Vec<Leg>,
    is_loop: bool,
    /// The points that were given, and those that stand for the curve through them.
    knots: Vec<DVec3>,
    nodes: Vec<DVec3>,
}

impl Path {
    /// Cuts `route` into straight legs, and returns how many there are. If it `may_close`, ends that meet are joined.
    pub fn follow(&mut self, route: Route<'_>, detail: Detail, may_close: bool) -> Result<usize> {
        let Self { knots, nodes, .. } = self;
        nodes.clear();
        self.is_loop = false;
        match route {
            Route::Curve(curve) => {
                nodes.push(curve[0]);
                flatten(curve, detail, 0, nodes)?;
            }
            Route::Points { points, closed, smooth } => {
                knots.clear();
                points.iter().for_each(|&point| push_unless_repeated(knots, Vec3::from(point).as_dvec3()));
                if let [first, .., last] = knots[..]
                    && (closed || (may_close && is_same(first, last)))
                {
                    self.is_loop = true;
                    while knots.len() > 1 && knots.pop_if(|last| is_same(first, *last)).is_some() {}
                    knots.push(first);
                }
                if smooth && knots.len() > 2 {
                    spline(knots, self.is_loop, detail, nodes)?;
                } else {
                    nodes.extend_from_slice(knots);
                }
            }
        }
        Ok(nodes.len().saturating_sub(1))
    }

    pub fn length(&self) -> f64 {
        self.legs.last().map_or(0.0, |leg| leg.distances[1])
    }

    /// Works out the legs. The section's y starts as near to `up` as it can and, if `level`, stays so.
    pub fn frame(&mut self, up: DVec3, level: bool) {
        let legs = &mut self.legs;
        legs.clear();
        for &ends in self.nodes.array_windows() {
            let length = ends[0].distance(ends[1]);
            let direction = (ends[1] - ends[0]) * length.recip();
            let (right, start) = match legs.last() {
                Some(last) => (carried(last.right, last.direction, direction), last.distances[1]),
                None => (first_right(direction, up), 0.0),
            };
            let distances = [start, start + length];
            legs.push(Leg { ends, distances, direction, mitres: [None; 2], right, rolls: [0.0; 2] });
        }
        let count = legs.len();
        for before in 0..count - usize::from(!self.is_loop) {
            let after = if before + 1 == count { 0 } else { before + 1 };
            let (from, to) = (legs[before].direction, legs[after].direction);
            let cosine = from.dot(to);
            if cosine > SHARPEST {
                let stretch = 2.0 / (from + to).length();
                let mitre = Some(Mitre { cosine, heading: (from + to) * (0.5 * stretch), stretch });
                (legs[before].mitres[1], legs[after].mitres[0]) = (mitre, mitre);
            }
        }
        if level {
            self.level(up);
        }
        if self.is_loop {
            self.close_seam();
        }
    }

    fn level(&mut self, up: DVec3) {
        let mut roll = 0.0;
        for leg in &mut self.legs {
            for end in [0, 1] {
                let heading = leg.heading(end);
                let is_settled = end == 0 && leg.mitres[0].is_some() && leg.distances[0] > 0.0;
                if let Some(wanted) = level_right(heading, up).filter(|_| !is_settled) {
                    let change =
                        roll_between(heading, carried(leg.right, leg.direction, heading), wanted) - roll;
                    // Half a turn is as level, and lets the path loop the loop without flipping at the top.
                    roll += change - 2.0 * libm::round(0.5 * change);
                }
                leg.rolls[end] = roll;
            }
        }
    }

    /// A frame carried round a loop comes back turned. Undoing that evenly along the way hides it best.
    fn close_seam(&mut self) {
        let (first, last) = (self.legs[0], self.legs[self.legs.len() - 1]);
        let arrived = carried(last.rolled(last.rolls[1]), last.direction, first.direction);
        let per_metre =
            roll_between(first.direction, arrived, first.rolled(first.rolls[0])) / last.distances[1];
        for leg in &mut self.legs {
            leg.rolls = [0, 1].map(|end| leg.rolls[end] + per_metre * leg.distances[end]);
        }
    }
}

fn level_right(heading: DVec3, up: DVec3) -> Option<DVec3> {
    let right = heading.cross(up);
    (right.length_squared() > 1e-10).then(|| right.normalize())
}

/// A path that sets off along `up` has +X on its right, if it can.
fn first_right(direction: DVec3, up: DVec3) -> DVec3 {
    let fallback =
        || level_right(direction, DVec3::Z).unwrap_or_else(|| direction.cross(DVec3::Y).normalize());
    level_right(direction, up).unwrap_or_else(fallback)
}

/// The direction between two such points would be noise.
fn is_same(a: DVec3, b: DVec3) -> bool {
    let [share, least] = [0.5 * ROUNDING, THINNEST].map(|margin| f64::from(margin) * f64::from(margin));
    a.distance_squared(b) <= share * a.length_squared() + least
}

fn push_unless_repeated(points: &mut Vec<DVec3>, point: DVec3) {
    if points.last().is_none_or(|&last| !is_same(last, point)) {
        points.push(point);
    }
}

fn spline(knots: &[DVec3], is_loop: bool, detail: Detail, nodes: &mut Vec<DVec3>) -> Result<()> {
    let spans = knots.len() - 1;
    nodes.push(knots[0]);
    for (span, &[from, to]) in knots.array_windows().enumerate() {
        let beyond = |knot: usize, mirrored: DVec3| if is_loop { knots[knot] } else { mirrored };
        let before = if span > 0 { knots[span - 1] } else { beyond(spans - 1, 2.0 * from - to) };
        let after = if span + 1 < spans { knots[span + 2] } else { beyond(1, 2.0 * to - from) };
        let detail = match detail {
            Detail::Segments(all) => {
                let up_to = |span: usize| (u64::from(all) * span as u64 / spans as u64) as u32;
                Detail::Segments((up_to(span + 1) - up_to(span)).max(1))
            }
            other => other,
        };
        flatten([from, handle(before, from, to), handle(after, to, from), to], detail, 0, nodes)?;
    }
    if is_loop {
        let last = nodes.len() - 1;
        nodes[last] = knots[0];
    }
    Ok(())
}

/// The control point beside `at`, on the way to `next`.
fn handle(before: DVec3, at: DVec3, next: DVec3) -> DVec3 {
    let (behind, ahead) = (before.distance(at), at.distance(next));
    at + ((next - at) * behind + (at - before) * ahead) / (3.0 * (behind + (behind * ahead).sqrt()))
}

/// Adds the corners that stand for a curve, but for its start.
fn flatten(curve: Bezier, detail: Detail, depth: u32, nodes: &mut Vec<DVec3>) -> Result<()> {
    let [from, first, second, to] = curve;
    let chord = to - from;
    let (steps, allowed) = match detail {
        Detail::Segments(steps) => (steps, f64::INFINITY),
        Detail::Tolerance(tolerance) => (1, tolerance.into()),
        Detail::Relative => (1, RELATIVE_GAP * chord.length()),
    };
    let off_chord = |point: DVec3| {
        let part = (point - from).dot(chord) / max(chord.length_squared(), f64::MIN_POSITIVE);
        point.distance(from + chord * part.clamp(0.0, 1.0))
    };
    // The curve strays at most three quarters as far as its handles.
    if depth < DEEPEST && 0.75 * max(off_chord(first), off_chord(second)) > allowed {
        return split(curve, 0.5).into_iter().try_for_each(|half| flatten(half, detail, depth + 1, nodes));
    }
    limits::check("path points", nodes.len() as u64 + u64::from(steps), MAX_PATH_POINTS)?;
    (1..steps)
        .for_each(|step| push_unless_repeated(nodes, split(curve, f64::from(step) / f64::from(steps))[1][0]));
    push_unless_repeated(nodes, to);
    Ok(())
}

fn split([a, b, c, d]: Bezier, part: f64) -> [Bezier; 2] {
    let between = |from: DVec3, to: DVec3| from + (to - from) * part;
    let (ab, bc, cd) = (between(a, b), between(b, c), between(c, d));
    let (abc, bcd) = (between(ab, bc), between(bc, cd));
    let middle = between(abc, bcd);
    [[a, ab, abc, middle], [middle, bcd, cd, d]]
}
