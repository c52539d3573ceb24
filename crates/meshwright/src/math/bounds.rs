use super::simd::{LANES, vectorized};
use super::{max, min};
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
        let (blocks, tail) = points.as_chunks::<LANES>();
        let (mut low, mut high) = ([Self::EMPTY.min; LANES], [Self::EMPTY.max; LANES]);
        vectorized!(_ => for block in blocks {
            let extremes = low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut());
            for ((low, high), &value) in extremes.zip(block.as_flattened()) {
                (*low, *high) = (min(*low, value), max(*high, value));
            }
        });
        let lanes = low.into_iter().zip(high).map(|(min, max)| Self { min, max });
        let in_blocks = lanes.fold(Self::EMPTY, Self::union);
        tail.iter().fold(in_blocks, |bounds, &point| bounds.including(point)).non_empty()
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
