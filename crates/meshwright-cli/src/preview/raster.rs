//! Which of a pixel's samples a triangle covers, and how near it is at each.
//!
//! Vertices snap to a fine grid on which edge functions (Pineda, "A Parallel Algorithm for Polygon
//! Rasterization", 1988) are exact in `f64`. A sample on a shared edge then belongs to exactly one triangle.

use glam::{DVec2, DVec3, Vec2};
use std::ops::{Range, RangeInclusive};

pub const SAMPLES: usize = 16;
/// One bit for each sample.
pub type Coverage = u16;
/// Steps to a pixel: so many that snapping hardly moves a surface in depth, and so few that products of
/// coordinates up to 8192 pixels are exact.
const GRID: f64 = 4096.0;
/// Surfaces whose nearness differs by less are in one plane but for rounding, and the later one is on top.
pub const COPLANAR: f32 = 1e-6;

/// From a pixel's top left. No two share a row or a column, so near-level edges get every shade.
pub const OFFSETS: [Vec2; SAMPLES] = {
    let mut offsets = [Vec2::ZERO; SAMPLES];
    let mut sample = 0;
    while sample < SAMPLES {
        let (column, row) = (sample as f32, ((sample * 3 + 3) % SAMPLES) as f32);
        offsets[sample] = Vec2::new((column + 0.5) / SAMPLES as f32, (row + 0.5) / SAMPLES as f32);
        sample += 1;
    }
    offsets
};

/// The middle of each quarter of a pixel, and the samples in it.
pub const QUARTERS: [(Vec2, [usize; 4]); 4] = [
    (Vec2::new(0.25, 0.25), [0, 1, 5, 6]),
    (Vec2::new(0.75, 0.25), [10, 11, 12, 15]),
    (Vec2::new(0.25, 0.75), [2, 3, 4, 7]),
    (Vec2::new(0.75, 0.75), [8, 9, 13, 14]),
];

/// The samples whose bits are set.
#[inline]
pub fn samples(mut coverage: Coverage) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let sample = (coverage != 0).then(|| coverage.trailing_zeros() as usize % SAMPLES);
        coverage &= coverage.wrapping_sub(1);
        sample
    })
}

/// The samples that pass a test.
#[inline]
pub fn samples_where(test: impl Fn(usize) -> bool) -> Coverage {
    (0..SAMPLES).fold(0, |coverage, sample| coverage | Coverage::from(test(sample)) << sample)
}

#[derive(Clone, Copy)]
pub struct ScreenVertex {
    grid: [i32; 2],
    /// The reciprocal of depth, which is linear across the picture. It is always close to 1.
    pub nearness: f32,
}

impl ScreenVertex {
    pub fn snap(point: DVec3) -> Self {
        Self { grid: [point.x, point.y].map(|pixels| (pixels * GRID + 0.5) as i32), nearness: point.z as f32 }
    }

    /// Moves to the nearest corner of the cells that samples lie in the middle of.
    pub fn coarsen(&mut self) {
        const STEP: i32 = GRID as i32 / SAMPLES as i32;
        self.grid = self.grid.map(|steps| steps.saturating_add(STEP / 2) / STEP * STEP);
    }

    #[inline]
    pub fn pixel(self) -> DVec2 {
        DVec2::from(self.grid.map(f64::from)) / GRID
    }
}

/// Twice the area in pixels: positive from the front, and negative from behind.
#[inline]
pub fn signed_area(corners: [ScreenVertex; 3]) -> f64 {
    let [a, b, c] = corners.map(ScreenVertex::pixel);
    (c - a).perp_dot(b - a)
}

/// The columns (axis 0) or rows (axis 1) of pixels that a triangle reaches.
#[inline]
pub fn reach(corners: [ScreenVertex; 3], axis: usize) -> RangeInclusive<usize> {
    let [a, b, c] = corners.map(|corner| corner.grid[axis].max(0) as usize / GRID as usize);
    a.min(b).min(c)..=a.max(b).max(c)
}

/// A triangle with some area, ready to be scanned.
pub struct Triangle {
    pub corners: [ScreenVertex; 3],
    pub is_front: bool,
    /// The three edge functions, each zero on the edge opposite its corner and positive inside, are
    /// `at_origin + per_x * x + per_y * y`.
    at_origin: DVec3,
    pub per_x: DVec3,
    pub per_y: DVec3,
    /// What each edge function must reach: zero on top and left edges, and the least step above it on others.
    least: DVec3,
    /// Each corner's nearness over the sum of the edge functions.
    pub nearness_weights: DVec3,
}

impl Triangle {
    pub fn new(corners: [ScreenVertex; 3]) -> Self {
        let area = signed_area(corners);
        let [a, b, c] = corners.map(ScreenVertex::pixel);
        let each_edge =
            |of: fn(DVec2, DVec2) -> f64| DVec3::new(of(b, c), of(c, a), of(a, b)) * area.signum();
        let (per_x, per_y) = (each_edge(|from, to| to.y - from.y), each_edge(|from, to| from.x - to.x));
        let is_top_left = per_x.cmpgt(DVec3::ZERO) | (per_x.cmpeq(DVec3::ZERO) & per_y.cmpgt(DVec3::ZERO));
        Self {
            corners,
            is_front: area > 0.0,
            at_origin: each_edge(|from, to| to.perp_dot(from)),
            per_x,
            per_y,
            least: DVec3::select(is_top_left, DVec3::ZERO, DVec3::splat(1.0 / (GRID * GRID))),
            nearness_weights: DVec3::from(corners.map(|corner| f64::from(corner.nearness))) / area.abs(),
        }
    }

    #[inline]
    pub fn edges_at(&self, point: DVec2) -> DVec3 {
        self.at_origin + self.per_x * point.x + self.per_y * point.y
    }

    /// The pixels of a row that may be covered, so that a long sliver costs its length and not its box.
    pub fn span(&self, y: usize, width: usize) -> Range<usize> {
        let (mut start, end) = reach(self.corners, 0).into_inner();
        let mut end = width.min(end + 1);
        if end > start + 2 {
            let most_at_left = self.edges_at(DVec2::new(0.0, y as f64)) + self.per_y.max(DVec3::ZERO);
            for edge in 0..3 {
                let crossing = (-most_at_left[edge] / self.per_x[edge]) as usize;
                if self.per_x[edge] > 0.0 {
                    start = start.max(crossing);
                } else if self.per_x[edge] < 0.0 {
                    end = end.min(crossing.saturating_add(1));
                }
            }
        }
        start..end
    }

    /// `pixel` is the top left corner, here and below.
    #[inline]
    pub fn coverage(&self, pixel: DVec2) -> Coverage {
        let at_corner = self.edges_at(pixel) - self.least;
        let lowest = at_corner + self.per_x.min(DVec3::ZERO) + self.per_y.min(DVec3::ZERO);
        let mut coverage = Coverage::MAX;
        for edge in 0..3 {
            if lowest[edge] < 0.0 && coverage != 0 {
                let slope = DVec2::new(self.per_x[edge], self.per_y[edge]);
                coverage &= samples_where(|sample| slope.dot(OFFSETS[sample].as_dvec2()) >= -at_corner[edge]);
            }
        }
        coverage
    }

    #[inline]
    pub fn nearness(&self, pixel: DVec2) -> [f32; SAMPLES] {
        let [at_corner, per_x, per_y] = [self.edges_at(pixel), self.per_x, self.per_y]
            .map(|edges| edges.dot(self.nearness_weights) as f32);
        // Where a mesh has both faces of a sheet, the front hides the back, whichever comes later.
        let at_corner = if self.is_front { at_corner } else { at_corner - 3.0 * COPLANAR };
        std::array::from_fn(|sample| at_corner + (per_x * OFFSETS[sample].x + per_y * OFFSETS[sample].y))
    }

    /// The samples inside that are within `pixels` of an edge.
    pub fn near_edges(&self, pixel: DVec2, pixels: f64) -> Coverage {
        let margin = (self.per_x * self.per_x + self.per_y * self.per_y).map(f64::sqrt) * pixels;
        !Self { least: margin, ..*self }.coverage(pixel)
    }
}
