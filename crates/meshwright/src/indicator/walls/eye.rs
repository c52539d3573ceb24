//! Where a caster who touches a wall sees from.
//!
//! Seen from a point on it, a wall has no width and would hide nothing. So the eye steps a hair away, to the
//! side that the caster is on.

use super::Obstacle;
use crate::math::trig;
use glam::DVec2;

/// A sixteenth of a turn at a time, ever farther from straight ahead.
const STEPS: [i8; 16] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];

/// A point near the caster, the origin, that is `clearance` from every obstacle. Exactly on a thin wall, the
/// caster is taken to be on the side that it faces.
pub(super) fn find(obstacles: &[Obstacle<DVec2>], clearance: f64) -> DVec2 {
    let within = |point: DVec2, distance: f64| {
        obstacles.iter().filter(move |obstacle| obstacle.distance_squared(point) < distance * distance)
    };
    let step = 4.0 * clearance;
    let candidates = STEPS.map(|sixteenths| trig::direction(1.0 + 0.25 * f64::from(sixteenths)) * step);
    let faults = |eye: &DVec2| {
        let crossed = within(DVec2::ZERO, step).filter(|obstacle| is_across(obstacle, *eye, clearance));
        (crossed.count(), within(*eye, clearance).count())
    };
    candidates.into_iter().min_by_key(faults).unwrap_or_default()
}

/// Whether `eye` is on the wrong side of an obstacle next to the caster.
fn is_across(obstacle: &Obstacle<DVec2>, eye: DVec2, clearance: f64) -> bool {
    match *obstacle {
        Obstacle::Segment { from, to, solid } => {
            let left_by = |point: DVec2| (to - from).normalize().perp_dot(point - from);
            // Less than this is the rounding of the turn into the caster's frame, not a side.
            let caster = Some(left_by(DVec2::ZERO)).filter(|left| left.abs() > 1e-6 * clearance);
            if solid { left_by(eye) > 0.0 } else { caster.is_some_and(|caster| caster * left_by(eye) < 0.0) }
        }
        Obstacle::Pillar { center, radius } => eye.distance(center) < radius.into(),
    }
}
