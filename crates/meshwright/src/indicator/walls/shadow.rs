//! Cutting an area down to what can be seen.

use super::Sight;
use crate::indicator::pieces::{Beyond, Convex, Corners, Line, Piece, Pieces, Rays};
use glam::DVec2;

impl Sight {
    /// Sets `visible` to the part of `whole` that can be seen, and says whether any is hidden. If none is,
    /// `visible` is not to be used.
    pub fn cut(&self, whole: &Pieces, visible: &mut Pieces, slack: f64) -> bool {
        if self.wedges.is_empty() {
            return false;
        }
        let rays = Rays { apex: self.eye, directions: &self.rays, opposite: self.opposite(), slack };
        let mut hides_any = false;
        visible.copy_from(whole);
        visible.recut(|corners, pieces, kept| {
            for piece in pieces {
                corners.split_into_wedges(piece.polygon, &rays, &mut |corners, wedge, polygon| {
                    let seen = self.before_wall(corners, wedge, polygon, slack);
                    hides_any |= seen != Some(polygon);
                    if let Some(seen) = seen {
                        kept.push(Piece {
                            polygon: self.mark_shadow_rays(corners, wedge, seen, slack),
                            ..*piece
                        });
                    }
                });
            }
        });
        hides_any
    }

    fn before_wall(
        &self,
        corners: &mut Corners,
        wedge: usize,
        polygon: Convex,
        slack: f64,
    ) -> Option<Convex> {
        let nearness = self.wedges[wedge].nearness;
        if nearness == DVec2::ZERO {
            return Some(polygon);
        }
        let distance = nearness.length_recip();
        let to_wall = Line::rising(self.eye, -nearness * distance).minus(-distance);
        let seen = corners.clip(polygon, to_wall, Beyond::Shadow, slack)?;
        if seen == polygon {
            mark_sides(corners, seen, |corner| to_wall.at(corner) <= slack);
        }
        Some(seen)
    }

    /// Where a neighbouring wedge ends at a nearer wall, the ray between the two is the edge of its shadow.
    fn mark_shadow_rays(
        &self,
        corners: &mut Corners,
        wedge: usize,
        mut polygon: Convex,
        slack: f64,
    ) -> Convex {
        let count = self.wedges.len();
        let (before, after) =
            (wedge.checked_sub(1).unwrap_or(count - 1), if wedge + 1 == count { 0 } else { wedge + 1 });
        for (neighbour, ray) in [(before, self.rays[wedge]), (after, self.rays[after])] {
            let nearness = self.wedges[neighbour].nearness.dot(ray);
            if nearness > self.wedges[wedge].nearness.dot(ray) && nearness > 0.0 {
                let start = self.eye + ray / nearness;
                let (along, across) = (Line::rising(start, ray), Line::left_of(start, ray));
                polygon = corners.with_corner(polygon, start, slack);
                mark_sides(corners, polygon, |corner| {
                    across.at(corner).abs() <= slack && along.at(corner) >= -slack
                });
            }
        }
        polygon
    }
}

/// Marks the inner sides that have both ends on a shadow's edge.
#[inline]
fn mark_sides(corners: &mut Corners, polygon: Convex, is_on_edge: impl Fn(DVec2) -> bool) {
    let corners = &mut corners.0[polygon.indices()];
    let mut ends_on_edge = is_on_edge(corners[0].at);
    for corner in corners.iter_mut().rev() {
        let starts_on_edge = is_on_edge(corner.at);
        if starts_on_edge & ends_on_edge & (corner.beyond == Beyond::Area) {
            corner.beyond = Beyond::Shadow;
        }
        ends_on_edge = starts_on_edge;
    }
}
