//! The shortest way out of an area.

use super::Cast;
use crate::math::max;
use crate::region::Edge;
use glam::Vec2;

/// A body that has not settled by then is in a gap too narrow for it.
const MOST_PUSHES: usize = 16;

impl Cast {
    /// The nearest position at the same height where a body of `radius` is not hit: `position` itself if it is
    /// safe already. It may be behind a wall, and nothing checks that the body can get there.
    ///
    /// Where the body must fit between two edges, the search is local, and can miss a nearer gap.
    pub fn nearest_outside(&self, position: impl Into<[f32; 3]>, radius: f32) -> [f32; 3] {
        let (placed, position) = (&self.placed, position.into());
        if !self.hits(position, radius) {
            return position;
        }
        let (start, height) = placed.frame.to_local(position);
        let (start, radius, reach) = (start.as_vec2(), max(radius, 0.0), placed.area.reach);
        let margin =
            (8.0 * placed.area.slack() + 2.0 * placed.frame.resolution(reach + f64::from(radius))) as f32;
        let clearance = radius + margin;
        let to_world = |point: Vec2| placed.frame.to_world(point.into(), height);

        // Past the reach is always safe. Each edge then offers its own nearest exit.
        let mut best = start.normalize_or(Vec2::NEG_Y) * (reach as f32 + clearance);
        for edge in placed.edges().as_slice() {
            let nearest = edge.nearest(start);
            if nearest.distance(start) - clearance >= best.distance(start) {
                continue;
            }
            let mut pushed = away(edge, nearest, start);
            let mut exit = nearest + pushed * clearance;
            // In a notch another edge is still too near, so the body is pushed from side to side until it fits.
            for _ in 0..MOST_PUSHES {
                if !self.hits(to_world(exit), radius) {
                    best = if exit.distance(start) < best.distance(start) { exit } else { best };
                    break;
                }
                let Some((edge, nearest)) = placed.edges().nearest(exit) else { break };
                let (push, needed) =
                    (away(edge, nearest, exit), clearance + 1e-3 * radius - placed.distance(exit));
                // Against the last push, it slides along the last edge rather than undo that.
                let gain = pushed.perp_dot(push);
                let slides = pushed.dot(push) < 0.0 && gain.abs() > 1e-2;
                exit += needed * if slides { pushed.perp() / gain } else { push };
                pushed = push;
            }
        }
        to_world(best)
    }
}

/// The direction out of the area for `point`, whose nearest point of `edge` is `nearest`.
fn away(edge: &Edge, nearest: Vec2, point: Vec2) -> Vec2 {
    let outward = -edge.inward_at(nearest);
    let is_end = nearest == edge.from() || nearest == edge.to();
    (point - nearest).try_normalize().filter(|away| is_end && away.dot(outward) > 0.0).unwrap_or(outward)
}
