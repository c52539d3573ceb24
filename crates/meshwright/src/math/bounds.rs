use super::simd::{LANES, greater, lesser, vectorized};
use super::{max, min};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8};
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

    /// The smallest box around `points`, none of which may be NaN, or `None` without points.
    pub fn around(points: &[[f32; N]]) -> Option<Self> {
        let bounds = match points.last_chunk::<LANES>() {
            Some(last) if N == 2 || N == 3 => vectorized!(simd => {
                let (mut low, mut high) = (load(simd, last), load(simd, last));
                for block in points.as_chunks().0 {
                    for (index, &values) in load(simd, block).iter().enumerate() {
                        (low[index], high[index]) = (lesser(low[index], values), greater(high[index], values));
                    }
                }
                Self { min: across_points::<_, N, false>(low), max: across_points::<_, N, true>(high) }
            }),
            _ => points.iter().fold(Self::EMPTY, |bounds, &point| bounds.including(point)),
        };
        // Adding zero makes −0 into 0, which CPUs choose between differently.
        Self { min: bounds.min.map(|value| value + 0.0), max: bounds.max.map(|value| value + 0.0) }
            .non_empty()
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

/// The points as they lie in memory.
#[inline(always)]
fn load<S: Simd, const N: usize>(simd: S, points: &[[f32; N]; LANES]) -> [f32x8<S>; N] {
    let mut vectors = [f32x8::splat(simd, 0.0); N];
    for (vector, values) in vectors.iter_mut().zip(points.as_flattened().as_chunks().0) {
        *vector = f32x8::load_array_ref(simd, values);
    }
    vectors
}

/// Folds eight points of two or three components, as [`load`] gives them, into one.
#[inline(always)]
fn across_points<S: Simd, const N: usize, const GREATEST: bool>(vectors: [f32x8<S>; N]) -> [f32; N] {
    let choose = |a: f32x4<S>, b| if GREATEST { greater(a, b) } else { lesser(a, b) };
    let (a, b, c) = (vectors[0].split(), vectors[1].split(), vectors[N - 1].split());
    let folded = if N == 2 {
        let pair = choose(choose(a.0, a.1), choose(b.0, b.1));
        choose(pair, pair.slide::<2>(pair))
    } else {
        let (xyzx, yzxy, zxyz) = (choose(a.0, b.1), choose(a.1, c.0), choose(b.0, c.1));
        choose(choose(xyzx, xyzx.slide::<3>(yzxy)), choose(yzxy.slide::<2>(zxyz), zxyz.slide::<1>(zxyz)))
    };
    from_fn(|axis| folded[axis])
}
