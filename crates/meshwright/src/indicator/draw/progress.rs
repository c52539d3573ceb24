//! When a fill reaches each point.

use super::Progress;
use crate::indicator::area::Area;
use crate::indicator::pieces::{Piece, Pieces, Rays};
use crate::math::{max, min, trig};
use crate::region::TURN;
use glam::DVec2;

/// Across a wedge of 5°, radial progress is linear to within 0.1%.
const WEDGES: usize = 72;
const QUARTERS_PER_WEDGE: f64 = TURN / WEDGES as f64;

pub(super) struct Sweep {
    progress: Progress,
    /// The radius, angle or y at which progress is 0, and how much more it is at 1.
    first: f64,
    span: f64,
    rays: [DVec2; WEDGES],
}

impl Sweep {
    pub fn new(progress: Progress, area: &Area) -> Self {
        let band = area.band;
        let (first, last) = match progress {
            Progress::Radial => {
                (max(area.region.signed_distance([0.0; 2]), 0.0).into(), area.region.reach().into())
            }
            Progress::Angular => (0.0, band.filter(|band| band.copies == 1).map_or(TURN, |band| band.sweep)),
            Progress::Lengthwise => {
                area.bounds.map_or((0.0, 1.0), |bounds| (bounds.min[1].into(), bounds.max[1].into()))
            }
        };
        let start = band.map_or(1.0, |band| band.start);
        let rays = std::array::from_fn(|ray| trig::direction(start + ray as f64 * QUARTERS_PER_WEDGE));
        Self { progress, first, span: last - first, rays }
    }

    /// Cuts the pieces small enough for progress to be interpolated across them.
    pub fn cut(&self, pieces: &mut Pieces, slack: f64) {
        if self.progress == Progress::Lengthwise {
            return;
        }
        let rays = Rays { apex: DVec2::ZERO, directions: &self.rays, opposite: WEDGES / 2, slack };
        pieces.recut(|corners, old, new| {
            for piece in old {
                corners.split_into_wedges(piece.polygon, &rays, &mut |_, wedge, polygon| {
                    new.push(Piece { polygon, wedge, ..*piece });
                });
            }
        });
    }

    /// The wedge tells the two sides of the seam apart, and gives the apex an angle.
    pub fn at(&self, point: DVec2, wedge: usize, slack: f64) -> f32 {
        let value = match self.progress {
            Progress::Radial => point.length(),
            Progress::Lengthwise => point.y,
            Progress::Angular => {
                let is_apex = point.length_squared() <= slack * slack;
                let within = if is_apex {
                    0.5
                } else {
                    trig::quarters_between(self.rays[wedge], point) / QUARTERS_PER_WEDGE
                };
                (wedge as f64 + within.clamp(0.0, 1.0)) * QUARTERS_PER_WEDGE
            }
        };
        min(max((value - self.first) / self.span, 0.0), 1.0) as f32
    }
}
