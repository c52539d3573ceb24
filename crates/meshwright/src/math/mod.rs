//! Small value types, and arithmetic that gives the same bits on every platform.

mod affine;
mod angle;
mod bounds;
pub(crate) mod box_tree;
mod plane;
pub(crate) mod random;
pub(crate) mod simd;
pub(crate) mod trig;
pub(crate) mod vectors;

pub use affine::Affine;
pub use angle::{Angle, degrees, radians};
pub use bounds::Bounds;
pub use plane::Plane;

/// The smaller value, or `b` on a tie. Native minimum instructions disagree on the sign of zero.
#[inline(always)]
pub(crate) fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// The larger value, or `b` on a tie.
#[inline(always)]
pub(crate) fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}
