use super::simd::{self, LANES, vectorized};
use super::{max, min};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use std::array::from_fn;

/// An axis-aligned box in `N` dimensions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds<const N: usize = 3> {
    /// The lowest corner.
    pub min: [f32; N],
    /// The highest corner.
    pub max: [f32; N],
}

impl<const N: usize> Bounds<N> {
    /// Holds nothing: a union with it changes nothing.
    pub(crate) const EMPTY: Self = Self { min: [f32::INFINITY; N], max: [f32::NEG_INFINITY; N] };

    /// The smallest box around `points`, or `None` without points.
    pub fn around(points: &[[f32; N]]) -> Option<Self> {
        if points.len() < LANES {
            return points.iter().fold(Self::EMPTY, |bounds, &point| bounds.including(point)).non_empty();
        }
        vectorized!(simd => {
            let [mut low, mut high] = [[f32x8::splat(simd, f32::INFINITY); N], [f32x8::splat(simd, -f32::INFINITY); N]];
            for first in simd::blocks(points.len()) {
                let block = points[first..][..LANES].as_flattened();
                for index in 0..N {
                    let values = f32x8::from_slice(simd, &block[index * LANES..][..LANES]);
                    low[index] = low[index].simd_lt(values).select(low[index], values);
                    high[index] = high[index].simd_gt(values).select(high[index], values);
                }
            }
            let (mut lows, mut highs) = ([[0.0; N]; LANES], [[0.0; N]; LANES]);
            simd::store(lows.as_flattened_mut(), low);
            simd::store(highs.as_flattened_mut(), high);
            // By halves, since one long chain of comparisons would cost more than a small mesh's points.
            for half in [4, 2, 1] {
                for lane in 0..half {
                    for axis in 0..N {
                        lows[lane][axis] = min(lows[lane][axis], lows[lane + half][axis]);
                        highs[lane][axis] = max(highs[lane][axis], highs[lane + half][axis]);
                    }
                }
            }
            Self { min: lows[0], max: highs[0] }.non_empty()
        })
    }

    /// The smallest box around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: from_fn(|i| min(self.min[i], other.min[i])),
            max: from_fn(|i| max(self.max[i], other.max[i])),
        }
    }

    /// The smallest box around this one and `point`.
    #[inline]
    pub fn including(self, point: impl Into<[f32; N]>) -> Self {
        let point = point.into();
        self.union(Self { min: point, max: point })
    }

    /// Whether `point` is in the box or on its surface.
    pub fn contains(&self, point: impl Into<[f32; N]>) -> bool {
        let point = point.into();
        (0..N).all(|i| self.min[i] <= point[i] && point[i] <= self.max[i])
    }

    /// The length along each axis.
    #[inline]
    pub fn size(&self) -> [f32; N] {
        from_fn(|i| self.max[i] - self.min[i])
    }

    /// The middle.
    pub fn center(&self) -> [f32; N] {
        from_fn(|i| 0.5 * self.min[i] + 0.5 * self.max[i])
    }

    /// The point that is `fraction` of the way from the lowest corner to the highest, along each axis.
    #[inline]
    pub(crate) fn at(&self, fraction: [f32; N]) -> [f32; N] {
        from_fn(|i| self.min[i] + fraction[i] * (self.max[i] - self.min[i]))
    }

    pub(crate) fn non_empty(self) -> Option<Self> {
        (self.min[0] <= self.max[0]).then_some(self)
    }
}
