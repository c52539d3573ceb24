//! Exact visibility: the nearest wall in each direction from the eye.
//!
//! Along a direction `d`, a wall lies at `1 / dot(nearness, d)` for one vector `nearness`. So the nearest wall
//! is the upper envelope of linear functions, and two walls swap places at most once, where they cross. No
//! case needs walls to be apart, and open space is a wall whose nearness is zero.

use super::{Obstacle, Walls, eye};
use crate::indicator::frame::Frame;
use crate::math::{max, min};
use glam::DVec2;

/// A whole turn, in the units of [`bearing`].
const TURN: f64 = 4.0;
/// Directions of the coarse depth buffer that weeds out hidden walls before the exact work.
const BUCKETS: usize = 128;

/// The directions from `ray` counter-clockwise to the next wedge's, and the wall seen in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wedge {
    bearing: f64,
    ray: DVec2,
    pub nearness: DVec2,
}

/// A wall, or the part of one on one side of +x, as the eye sees it.
#[derive(Clone, Copy, Debug)]
struct Blocker {
    first: Wedge,
    end_bearing: f64,
    end_ray: DVec2,
    nearest_squared: f64,
}

/// What can be seen from the caster.
#[derive(Clone, Debug, Default)]
pub(in crate::indicator) struct Sight {
    pub(super) eye: DVec2,
    /// Once around from +x, with a wedge starting on each axis. Empty if no wall is in range.
    pub(super) wedges: Vec<Wedge>,
    /// The unit ray at which each wedge starts.
    pub(super) rays: Vec<DVec2>,
    stack: Vec<usize>,
    obstacles: Vec<Obstacle<DVec2>>,
    blockers: Vec<Blocker>,
    order: Vec<u64>,
    tail: Vec<Wedge>,
}

/// The lengths that matter to one look around.
#[derive(Clone, Copy)]
pub(in crate::indicator) struct Scale {
    pub reach: f64,
    /// Below this is rounding.
    pub slack: f64,
    /// How far the face of a pillar may be from its true curve.
    pub tolerance: f64,
}

/// Rises with the angle from +x, by 1 a quarter turn, at the cost of one division.
#[inline]
fn bearing(direction: DVec2) -> f64 {
    let part = direction.x / (direction.x.abs() + direction.y.abs());
    if direction.y >= 0.0 { 1.0 - part } else { 3.0 + part }
}

impl Sight {
    pub fn look(&mut self, walls: &Walls, frame: &Frame, scale: Scale) {
        self.obstacles.clear();
        self.wedges.clear();
        walls.collect_near(frame, scale.reach, &mut self.stack, &mut self.obstacles);
        // Walls meant to meet can be parted by the rounding of their coordinates.
        let seal = 2.0 * frame.resolution(0.0) + 4.0 * scale.slack;
        let clearance = seal + 4.0 * scale.slack;
        if self.find_blockers(DVec2::ZERO, scale) < clearance * clearance {
            self.find_blockers(eye::find(&self.obstacles, clearance), scale);
        }
        if self.blockers.is_empty() {
            return;
        }
        self.order_blockers();
        let axes = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y, DVec2::X];
        self.wedges.extend((0..).zip(axes).map(|(axis, ray)| Wedge {
            bearing: axis.into(),
            ray,
            nearness: DVec2::ZERO,
        }));
        for index in 0..self.order.len() {
            self.insert(self.blockers[self.order[index] as u32 as usize]);
        }
        self.wedges.pop();
        self.wedges.iter_mut().for_each(|wedge| wedge.ray = wedge.ray.normalize());
        self.close_gaps(scale, seal);
        self.rays.clear();
        self.rays.extend(self.wedges.iter().map(|wedge| wedge.ray));
    }

    /// Whether no wall stands between the eye and `point`.
    pub fn sees(&self, point: DVec2) -> bool {
        let direction = point - self.eye;
        let bearing = bearing(direction);
        let after = self.wedges.partition_point(|wedge| wedge.bearing <= bearing);
        after.checked_sub(1).is_none_or(|wedge| self.wedges[wedge].nearness.dot(direction) <= 1.0)
    }

    /// The wedge that starts along −x.
    pub(super) fn opposite(&self) -> usize {
        self.wedges.partition_point(|wedge| wedge.bearing < 0.5 * TURN)
    }

    /// Returns the squared distance to the nearest obstacle.
    fn find_blockers(&mut self, eye: DVec2, scale: Scale) -> f64 {
        self.eye = eye;
        self.blockers.clear();
        let mut nearest = f64::INFINITY;
        for obstacle in &self.obstacles {
            let distance_squared = obstacle.distance_squared(eye);
            nearest = min(nearest, distance_squared);
            if distance_squared < scale.reach * scale.reach {
                let mut push = |from, to| push_blocker(&mut self.blockers, from, to, distance_squared);
                match *obstacle {
                    Obstacle::Segment { from, to, .. } => push(from - eye, to - eye),
                    Obstacle::Pillar { center, radius } => {
                        trace_pillar(
                            center - eye,
                            radius.into(),
                            max(scale.tolerance, scale.slack),
                            &mut push,
                        );
                    }
                }
            }
        }
        nearest
    }

    /// Lists the blockers that may be seen, by where they start.
    fn order_blockers(&mut self) {
        let bucket = |bearing: f64| (bearing * (BUCKETS as f64 / TURN)) as i32 as usize;
        let mut farthest_seen = [f64::INFINITY; BUCKETS + 1];
        for blocker in &self.blockers {
            let farthest = max(blocker.first.ray.length_squared(), blocker.end_ray.length_squared());
            let (first, last) = (bucket(blocker.first.bearing), bucket(blocker.end_bearing));
            farthest_seen[first..last].iter_mut().skip(1).for_each(|seen| *seen = min(*seen, farthest));
        }
        self.order.clear();
        for (index, blocker) in (0..).zip(&self.blockers) {
            let touched = &farthest_seen[bucket(blocker.first.bearing)..=bucket(blocker.end_bearing)];
            // The margin keeps a wall from hiding itself by rounding.
            if touched.iter().any(|&seen| 0.999 * blocker.nearest_squared <= seen) {
                self.order.push(((blocker.first.bearing * f64::from(1 << 29)) as u64) << 32 | index);
            }
        }
        self.order.sort_unstable();
    }

    /// Merges a blocker into the envelope. Blockers come in order, so only its end is rewritten.
    fn insert(&mut self, blocker: Blocker) {
        let first = self.wedges.iter().rposition(|wedge| wedge.bearing <= blocker.first.bearing).unwrap_or(0);
        self.tail.clear();
        self.tail.extend(self.wedges.drain(first..));
        let mut pairs = self.tail.windows(2);
        let mut merged = 0;
        while let Some(&[old, next]) = pairs.next().filter(|pair| pair[0].bearing < blocker.end_bearing) {
            let mut push =
                |from: Wedge, nearness: DVec2| push_wedge(&mut self.wedges, Wedge { nearness, ..from });
            push(old, old.nearness);
            let start = if blocker.first.bearing > old.bearing { blocker.first } else { old };
            let ends_here = blocker.end_bearing < next.bearing;
            let end = if ends_here {
                Wedge { bearing: blocker.end_bearing, ray: blocker.end_ray, ..old }
            } else {
                next
            };
            let gain = blocker.first.nearness - old.nearness;
            let (at_start, at_end) = (gain.dot(start.ray), gain.dot(end.ray));
            let nearer = |gain: f64| if gain > 0.0 { blocker.first.nearness } else { old.nearness };
            if at_start * at_end < 0.0 {
                let ray = (start.ray * at_end.abs() + end.ray * at_start.abs()).normalize_or(start.ray);
                let bearing = min(max(bearing(ray), start.bearing), end.bearing);
                push(start, nearer(at_start));
                push(Wedge { bearing, ray, ..old }, nearer(at_end));
            } else {
                push(start, nearer(at_start + at_end));
            }
            if ends_here {
                push(end, old.nearness);
            }
            merged += 1;
        }
        push_wedge(&mut self.wedges, self.tail[merged]);
        self.wedges.extend_from_slice(&self.tail[merged + 1..]);
    }

    /// Widens shadows over wedges too thin to draw, and over gaps narrower than `seal`. A body would otherwise
    /// be hit by a hair of light that nobody can see.
    fn close_gaps(&mut self, scale: Scale, seal: f64) {
        let count = self.wedges.len();
        let (mut before, mut closed_any) = (self.wedges[count - 1], false);
        for index in 0..count {
            let (wedge, after) =
                (self.wedges[index], self.wedges[if index + 1 == count { 0 } else { index + 1 }]);
            let width = wedge.ray.perp_dot(after.ray);
            let nearness = |seen: Wedge, ray: DVec2| max(seen.nearness.dot(ray), 1.0 / scale.reach);
            let (own, first, last) =
                (nearness(wedge, wedge.ray), nearness(before, wedge.ray), nearness(after, after.ray));
            let is_gap = min(first, last) > own && width < seal * min(first, last);
            if is_gap || max(first, last) > own && width < 4.0 * scale.slack * own {
                // A wall seen edge on recedes fast, so each neighbour is judged at its worse end.
                let extends_before =
                    min(first, nearness(before, after.ray)) > min(last, nearness(after, wedge.ray));
                self.wedges[index].nearness = if extends_before { before.nearness } else { after.nearness };
                closed_any = true;
            }
            before = self.wedges[index];
        }
        if closed_any {
            self.wedges.dedup_by(|wedge, before| continues(before, wedge));
        }
    }
}

/// Whether `wedge` only continues the one before. Wedges on the axes stay, so that none spans over 90°.
#[inline]
fn continues(before: &Wedge, wedge: &Wedge) -> bool {
    before.nearness == wedge.nearness && wedge.bearing != f64::from(wedge.bearing as i32)
}

/// Replaces a last wedge that would have no width, and skips one that changes nothing.
#[inline]
fn push_wedge(wedges: &mut Vec<Wedge>, mut wedge: Wedge) {
    if let Some(empty) = wedges.pop_if(|last| last.bearing == wedge.bearing) {
        wedge.ray = empty.ray;
    }
    if !wedges.last().is_some_and(|last| continues(last, &wedge)) {
        wedges.push(wedge);
    }
}

#[inline]
fn push_blocker(blockers: &mut Vec<Blocker>, from: DVec2, to: DVec2, nearest_squared: f64) {
    let cross = from.perp_dot(to);
    // Seen edge on, a wall hides nothing, and its nearness would be all rounding.
    if cross.abs() <= 1e-12 * from.dot(to) {
        return;
    }
    let nearness = (from - to).perp() / cross;
    let (from, to) = if cross > 0.0 { (from, to) } else { (to, from) };
    let mut push = |(bearing, ray): (f64, DVec2), (end_bearing, end_ray): (f64, DVec2)| {
        if bearing < end_bearing && cross != 0.0 {
            blockers.push(Blocker {
                first: Wedge { bearing, ray, nearness },
                end_bearing,
                end_ray,
                nearest_squared,
            });
        }
    };
    if from.y < 0.0 && to.y >= 0.0 {
        let on_axis = DVec2::new(1.0 / nearness.x, 0.0);
        push((bearing(from), from), (TURN, on_axis));
        push((0.0, on_axis), (bearing(to), to));
    } else {
        push((bearing(from), from), (bearing(to), to));
    }
}

/// Traces the side of a pillar that faces the origin. It ends on the true tangents, so the shadow is exact.
fn trace_pillar(center: DVec2, radius: f64, tolerance: f64, segment: &mut impl FnMut(DVec2, DVec2)) {
    fn bisect(from: DVec2, to: DVec2, least_cosine: f64, chord: &mut impl FnMut(DVec2, DVec2)) {
        let middle = (from + to).normalize();
        if middle.dot(from) >= least_cosine {
            return chord(from, to);
        }
        bisect(from, middle, least_cosine, chord);
        bisect(middle, to, least_cosine, chord);
    }
    let mut arcs = |directions: &[DVec2]| {
        let mut chord = |from: DVec2, to: DVec2| segment(center + from * radius, center + to * radius);
        let least_cosine = 1.0 - max(tolerance / radius, 1e-9);
        directions.windows(2).for_each(|ends| bisect(ends[0], ends[1], least_cosine, &mut chord));
    };
    let (facing, cosine) = ((-center).normalize_or(DVec2::X), radius / center.length());
    if cosine < 1.0 {
        let tangent = |side: f64| facing.rotate(DVec2::new(cosine, side * (1.0 - cosine * cosine).sqrt()));
        arcs(&[tangent(-1.0), facing, tangent(1.0)]);
    } else {
        arcs(&[facing, facing.perp(), -facing, -facing.perp(), facing]);
    }
}
