//! Deformers that grow along an axis (Barr, "Global and Local Deformations of Solid Primitives", 1984).

use super::{Clock, Deform, Derivative, Driven, Image, at_least, fixed, identity, plus_outer, sin_cos};
use crate::math::vectors::Vectors;
use crate::math::{max, min};
use crate::parameters::{SIGNED, parameters};
use crate::{Error, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;
use std::f32::consts::FRAC_PI_2;

/// Defines a deformer with its own fields, then those that place its axis.
macro_rules! axial {
    ($(#[doc = $doc:expr])* pub struct $name:ident { $($fields:tt)* }) => {
        parameters! {
            $(#[doc = $doc])*
            #[derive(Copy)]
            pub struct $name {
                $($fields)*
                /// The point of the axis at which nothing changes.
                origin: [Driven; 3] = fixed([0.0; 3]), in SIGNED;
                /// The direction of the axis.
                axis: [Driven; 3] = fixed([0.0, 1.0, 0.0]), in SIGNED;
                /// Metres along the axis at which it starts. What lies before is carried along unchanged.
                start: Option<Driven> = None, in SIGNED;
                /// Metres along the axis at which it ends. What lies beyond is carried along unchanged.
                end: Option<Driven> = None, in SIGNED;
            }
        }

        impl $name {
            fn span(&self, clock: &mut Clock<'_>) -> Result<Span> {
                Span::new(clock, self.origin, self.axis, [self.start, self.end])
            }
        }
    };
}

axial! {
    /// Curls the axis into an arc of the same length.
    pub struct Bend {
        /// Degrees that it turns in each metre.
        angle: Driven = Driven::Fixed(45.0), in SIGNED;
        /// The side that it curls toward.
        toward: [Driven; 3] = fixed([1.0, 0.0, 0.0]), in SIGNED;
    }
}

axial! {
    /// Turns the mesh about the axis, the more the farther along it.
    pub struct Twist {
        /// Degrees that it turns in each metre, counter-clockwise seen from the axis's positive end.
        angle: Driven = Driven::Fixed(90.0), in SIGNED;
    }
}

axial! {
    /// Narrows the mesh toward the axis, the more the farther along it.
    pub struct Taper {
        /// The share of its width that it loses in each metre, until none is left. Negative widens it.
        amount: Driven = Driven::Fixed(0.5), in SIGNED;
    }
}

/// The part of an axis along which a deformer acts.
pub(super) struct Span {
    origin: Vec3,
    axis: Vec3,
    start: f32,
    end: f32,
    /// Metres along the axis to the point of the span that is nearest to the origin.
    anchor: f32,
}

/// Points, measured from a [`Span`].
struct Place<S: Simd> {
    axis: Vectors<S>,
    /// Metres of the span between its anchor and the point.
    within: f32x8<S>,
    /// The derivative of `within`: 1 or 0.
    rate: f32x8<S>,
    /// Metres along the axis by which the point is outside the span.
    beyond: f32x8<S>,
    /// From the axis to the point.
    across: Vectors<S>,
}

impl Span {
    fn new(
        clock: &mut Clock<'_>,
        origin: [Driven; 3],
        axis: [Driven; 3],
        ends: [Option<Driven>; 2],
    ) -> Result<Self> {
        let [start, end] = ends.map(|end| end.map(|end| clock.read(end) as f32));
        let (start, end) = (start.unwrap_or(f32::NEG_INFINITY), end.unwrap_or(f32::INFINITY));
        if start > end && ends.iter().all(|end| matches!(end, Some(Driven::Fixed(_)))) {
            return Err(Error::parameter("end", "must be at least `start`"));
        }
        let (origin, axis, end) = (clock.vector(origin), clock.direction("axis", axis)?, max(start, end));
        Ok(Self {
            origin: origin.as_vec3(),
            axis: axis.as_vec3(),
            start,
            end,
            anchor: min(max(0.0, start), end),
        })
    }

    #[inline(always)]
    fn place<S: Simd>(&self, simd: S, points: Vectors<S>) -> Place<S> {
        let (axis, offset) = (Vectors::splat(simd, self.axis), points - Vectors::splat(simd, self.origin));
        let along = offset.dot(axis);
        let clamped = -at_least(-at_least(along, self.start), -self.end);
        Place {
            axis,
            within: clamped - self.anchor,
            rate: clamped.simd_eq(along).select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0)),
            beyond: along - clamped,
            across: offset - axis * along,
        }
    }

    /// What is left of X, Y and Z without their parts along the axis.
    fn flattened(&self) -> [Vec3; 3] {
        Vec3::AXES.map(|unit| unit.reject_from_normalized(self.axis))
    }
}

#[inline(always)]
fn scaled<S: Simd>([x, y, z]: [Vec3; 3], factor: f32x8<S>) -> Derivative<S> {
    let simd = factor.simd;
    [Vectors::splat(simd, x) * factor, Vectors::splat(simd, y) * factor, Vectors::splat(simd, z) * factor]
}

impl Deform for Bend {
    /// With its quarter turns in each metre, and the direction to the centre of the arc.
    type Map = (Span, f32, Vec3);

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map> {
        let (span, angle, toward) =
            (self.span(clock)?, clock.read(self.angle), clock.direction("toward", self.toward)?);
        let inward = toward.reject_from(span.axis.into());
        if inward.length_squared() < 1e-12 {
            return Err(Error::parameter("toward", "must not lie along `axis`"));
        }
        Ok((span, (angle / 90.0) as f32, inward.normalize().as_vec3()))
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, &(ref span, quarters, inward): &Self::Map, points: Vectors<S>) -> Image<S> {
        let Place { axis, within, rate, beyond, across } = span.place(simd, points);
        let (inward, curvature) = (Vectors::splat(simd, inward), quarters * FRAC_PI_2);
        let (half_sin, half_cos) = sin_cos(within * (0.5 * quarters));
        let (sin, cos_less_one) = (half_sin * half_cos * 2.0, half_sin * half_sin * -2.0);
        // How the two directions change.
        let (forward, side) = (axis * cos_less_one + inward * sin, inward * cos_less_one - axis * sin);
        let chord = (within * curvature).abs().simd_lt(1e-4).select(within, half_sin * (2.0 / curvature));
        let height = across.dot(inward);
        let shift = axis * (half_cos * chord - within) + inward * (half_sin * chord) + forward * beyond;
        let stretch = forward - (forward + axis) * (rate * height * curvature);
        (
            points + (shift + side * height),
            plus_outer(plus_outer(identity(simd), stretch, axis), side, inward),
        )
    }
}

impl Deform for Twist {
    /// With its quarter turns in each metre, and X, Y and Z flattened and turned by one.
    type Map = (Span, f32, [[Vec3; 3]; 2]);

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map> {
        let span = self.span(clock)?;
        let axes = [span.flattened(), Vec3::AXES.map(|unit| span.axis.cross(unit))];
        Ok((span, (clock.read(self.angle) / 90.0) as f32, axes))
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, (span, quarters, axes): &Self::Map, points: Vectors<S>) -> Image<S> {
        let Place { axis, within, rate, across, .. } = span.place(simd, points);
        let (sin, cos) = sin_cos(within * *quarters);
        let turned = across * cos + axis.cross(across) * sin;
        let drift = axis + axis.cross(turned) * (rate * (quarters * FRAC_PI_2));
        let ([a, b, c], [d, e, f]) = (scaled(axes[0], cos), scaled(axes[1], sin));
        (points + (turned - across), plus_outer([a + d, b + e, c + f], drift, axis))
    }
}

impl Deform for Taper {
    /// With its amount, and X, Y and Z flattened.
    type Map = (Span, f32, [Vec3; 3]);

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map> {
        let span = self.span(clock)?;
        let flattened = span.flattened();
        Ok((span, clock.read(self.amount) as f32, flattened))
    }

    #[inline(always)]
    fn at<S: Simd>(simd: S, &(ref span, amount, flattened): &Self::Map, points: Vectors<S>) -> Image<S> {
        let Place { axis, within, rate, across, .. } = span.place(simd, points);
        let growth = at_least(within * -amount, -1.0);
        // A trace of width is left in the derivative, so that a tip keeps the normals of its sides.
        let narrowed = scaled(flattened, at_least(growth + 1.0, 1e-3));
        (points + across * growth, plus_outer(narrowed, axis - across * (rate * amount), axis))
    }
}
