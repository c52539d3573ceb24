//! Random points in an area.

use super::pieces::Pieces;
use super::{Cast, Fit};
use crate::math::random::Random;
use glam::DVec2;

/// Rejections in a row after which an area is taken to be too thin for `f32` to hold a point of it.
const MOST_TRIES: usize = 10_000;

impl Cast {
    /// Endless points spread evenly over the visible area, at the caster's height: for scattering meteors or
    /// particles. A seed gives the same points on every platform. An empty area gives none.
    ///
    /// Making the iterator allocates; taking points from it does not.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = [f32; 3]> {
        // Points come from triangles that cover the true curve, and those outside it are drawn again.
        let (area, mut visible) = (self.placed.area.refitted(Fit::Covering), Pieces::default());
        let is_cut = self.placed.sight.cut(&area.pieces, &mut visible, area.slack());
        let pieces = if is_cut { &visible } else { &area.pieces };
        let mut total = 0.0;
        let mut triangles: Vec<(f64, [DVec2; 3])> = Vec::new();
        for corners in pieces.list.iter().map(|piece| pieces.corners.of(piece.polygon)) {
            for pair in corners[1..].windows(2) {
                let (first, second) = (pair[0].at - corners[0].at, pair[1].at - corners[0].at);
                total += first.perp_dot(second).abs();
                triangles.push((total, [corners[0].at, first, second]));
            }
        }
        let mut random = Random::new(seed);
        let mut candidate = move || {
            let share = random.fraction() * total;
            let (_, [origin, first, second]) =
                *triangles.get(triangles.partition_point(|(sum, _)| *sum < share))?;
            let (u, v) = (random.fraction(), random.fraction());
            let (u, v) = if u + v > 1.0 { (1.0 - u, 1.0 - v) } else { (u, v) };
            Some(self.placed.frame.to_world(origin + first * u + second * v, 0.0))
        };
        std::iter::from_fn(move || {
            (0..MOST_TRIES).map_while(|_| candidate()).find(|&point| self.contains(point))
        })
    }
}
