//! Vectors in space, one to a lane.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use glam::Vec3;
use std::ops::{Add, Mul, Sub};

/// A vector for each lane.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<S: Simd>(pub f32x8<S>, pub f32x8<S>, pub f32x8<S>);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, Vec3 { x, y, z }: Vec3) -> Self {
        Self(f32x8::splat(simd, x), f32x8::splat(simd, y), f32x8::splat(simd, z))
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> f32x8<S> {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    /// Never quite zero, so that it can divide.
    #[inline(always)]
    pub(crate) fn length_squared(self) -> f32x8<S> {
        self.dot(self) + 1e-30
    }

    #[inline(always)]
    pub(crate) fn cross(self, Self(x, y, z): Self) -> Self {
        Self(self.1 * z - self.2 * y, self.2 * x - self.0 * z, self.0 * y - self.1 * x)
    }

    /// `self` where `mask` is set, and `other` elsewhere.
    #[inline(always)]
    pub(crate) fn if_else(self, mask: mask32x8<S>, other: Self) -> Self {
        Self(mask.select(self.0, other.0), mask.select(self.1, other.1), mask.select(self.2, other.2))
    }
}

impl<S: Simd> From<Vectors<S>> for [f32x8<S>; 3] {
    #[inline(always)]
    fn from(Vectors(x, y, z): Vectors<S>) -> Self {
        [x, y, z]
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1, self.2 - other.2)
    }
}

impl<S: Simd, T: Copy> Mul<T> for Vectors<S>
where
    f32x8<S>: Mul<T, Output = f32x8<S>>,
{
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}
