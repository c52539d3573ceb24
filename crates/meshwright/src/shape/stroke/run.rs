//! Runs: stretches of a path whose legs all advance along some one direction.
//!
//! Each line that runs beside such a stretch is a graph over that direction, and the farther to the left, the higher.
//! So unless a corner is tight, a run cannot overlap itself, and only different runs need comparing.

use glam::DVec2;

/// Legs may differ by up to 168°, which leaves a margin for rounding.
const LEAST_COSINE: f64 = -0.98;

/// The directions of a run's legs, from the most clockwise to the most counter-clockwise.
#[derive(Clone, Copy)]
pub(super) struct Headings([DVec2; 2]);

impl Headings {
    #[inline]
    pub fn of(along: DVec2) -> Self {
        Self([along; 2])
    }

    /// With one more leg, unless that ends the run.
    #[inline]
    pub fn with(self, along: DVec2) -> Option<Self> {
        let [right, left] = self.0;
        if right.dot(along) < LEAST_COSINE || left.dot(along) < LEAST_COSINE {
            return None;
        }
        match (along.perp_dot(right) > 0.0, left.perp_dot(along) > 0.0) {
            (false, false) => Some(self),
            (true, false) => Some(Self([along, left])),
            (false, true) => Some(Self([right, along])),
            // It is behind, unless rounding alone parts the three.
            (true, true) => ((right + left).dot(along) > 0.0).then_some(self),
        }
    }
}
