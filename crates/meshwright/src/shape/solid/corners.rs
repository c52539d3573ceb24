//! A user's profile, made ready to build on.

use crate::math::box_tree::BoxTree;
use crate::math::max;
use crate::shape::form::THINNEST;
use crate::{Bounds, Error, Result};
use glam::{DVec2, Vec2};

/// Points nearer than this share of their coordinates differ only by rounding, as `sin(π)` does from 0.
pub(super) const ROUNDING: f32 = 1e-6;

#[derive(Default)]
pub(super) struct Corners {
    /// No neighbours are equal, and neither are the first and the last.
    pub points: Vec<Vec2>,
    sides: BoxTree,
}

impl Corners {
    /// Takes `given` without repeats, and with an x that is all but 0 as 0. Returns whether it came back to its start.
    pub fn read(&mut self, given: &[[f32; 2]]) -> bool {
        let reach = given.as_flattened().iter().fold(0.0, |reach, value| max(reach, value.abs()));
        let margin = max(ROUNDING * reach, THINNEST);
        let snapped = |&[x, y]: &[f32; 2]| Vec2::new(if x.abs() <= margin { 0.0 } else { x }, y);
        self.points.clear();
        self.points.extend(given.iter().map(snapped));
        self.points.dedup_by(|point, before| point.abs_diff_eq(*before, margin));
        let count = self.points.len();
        while matches!(self.points[..], [first, .., last] if first.abs_diff_eq(last, margin)) {
            self.points.pop();
        }
        self.points.len() < count
    }

    /// The area inside the loop through the points: positive if that runs counter-clockwise.
    pub fn area(&self) -> f64 {
        let origin = self.points.first().copied().unwrap_or_default().as_dvec2();
        let doubled =
            self.points.array_windows().map(|[a, b]| (a.as_dvec2() - origin).perp_dot(b.as_dvec2() - origin));
        0.5 * doubled.fold(0.0, |sum, area| sum + area)
    }

    /// Refuses a loop whose sides cross, since part of its solid would be inside out. Sides may touch.
    pub fn refuse_crossing(&mut self) -> Result<()> {
        let Self { points, sides } = self;
        let side = |index: usize| [points[index], points[(index + 1) % points.len()]];
        sides.fill(points.len(), |index| side(index).into_iter().fold(Bounds::EMPTY, Bounds::including));
        let mut crossing = None;
        for index in 0..points.len() {
            let [a, b] = side(index).map(DVec2::from);
            // Neighbours cannot cross.
            sides.any_near(0..index.saturating_sub(1), sides.bounds(index), |other| {
                let [c, d] = side(other).map(DVec2::from);
                let [from_c, from_d] = [c, d].map(|end| (b - a).perp_dot(end - a));
                if from_c * from_d < 0.0 && (d - c).perp_dot(a - c) * (d - c).perp_dot(b - c) < 0.0 {
                    crossing = Some((c + (d - c) * (from_c / (from_c - from_d))).as_vec2());
                }
                crossing.is_some()
            });
            if let Some(Vec2 { x, y }) = crossing {
                return Err(Error::parameter(
                    "profile",
                    format!("crosses itself at {x},{y} once it is closed"),
                ));
            }
        }
        Ok(())
    }
}
