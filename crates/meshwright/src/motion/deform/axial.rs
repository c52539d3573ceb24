//! Deformers that grow along an axis (Barr, "Global and Local Deformations of Solid Primitives", 1984).

use super::{Clock, Deform, Driven, Image, fixed, outer};
use crate::math::{max, min, trig};
use crate::parameters::{SIGNED, parameters};
use crate::{Error, Result};
use glam::{DMat3, DVec3};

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

#[derive(Clone, Copy)]
struct Span {
    origin: DVec3,
    axis: DVec3,
    start: f64,
    end: f64,
}

/// A point, measured from a [`Span`].
struct Place {
    /// Metres along the axis.
    along: f64,
    /// How many of them are within the span.
    within: f64,
    /// The derivative of `within`: 1 or 0.
    rate: f64,
    /// From the axis to the point.
    across: DVec3,
}

impl Span {
    fn new(
        clock: &mut Clock<'_>,
        origin: [Driven; 3],
        axis: [Driven; 3],
        ends: [Option<Driven>; 2],
    ) -> Result<Self> {
        let [start, end] = ends.map(|end| end.map(|end| clock.read(end)));
        let (start, end) = (start.unwrap_or(f64::NEG_INFINITY), end.unwrap_or(f64::INFINITY));
        if start > end && ends.iter().all(|end| matches!(end, Some(Driven::Fixed(_)))) {
            return Err(Error::parameter("end", "must be at least `start`"));
        }
        Ok(Self {
            origin: clock.vector(origin),
            axis: clock.direction("axis", axis)?,
            start,
            end: max(start, end),
        })
    }

    fn clamp(&self, along: f64) -> f64 {
        min(max(along, self.start), self.end)
    }

    #[inline(always)]
    fn place(&self, point: DVec3) -> Place {
        let along = (point - self.origin).dot(self.axis);
        let (clamped, across) = (self.clamp(along), point - self.origin - self.axis * along);
        Place { along, within: clamped - self.clamp(0.0), rate: f64::from(clamped == along), across }
    }
}

#[inline(always)]
fn sin_cos(degrees: f64) -> (f64, f64) {
    let (sin, cos) = trig::sin_cos_degrees(degrees);
    (sin.into(), cos.into())
}

impl Deform for Bend {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        let (span, angle, toward) =
            (self.span(clock)?, clock.read(self.angle), clock.direction("toward", self.toward)?);
        let (axis, inward) = (span.axis, toward.reject_from_normalized(span.axis));
        if inward.length_squared() < 1e-12 {
            return Err(Error::parameter("toward", "must not lie along `axis`"));
        }
        let (inward, curvature) = (inward.normalize(), angle.to_radians());
        Ok(move |point| {
            let Place { along, within, rate, across } = span.place(point);
            let (half_sin, half_cos) = sin_cos(0.5 * angle * within);
            let (sin, cos) = (2.0 * half_sin * half_cos, 1.0 - 2.0 * half_sin * half_sin);
            let (forward, side, height) =
                (axis * cos + inward * sin, inward * cos - axis * sin, across.dot(inward));
            let chord = if (curvature * within).abs() < 1e-4 { within } else { 2.0 * half_sin / curvature };
            let straight = span.clamp(0.0);
            let on_axis = axis * straight
                + (axis * half_cos + inward * half_sin) * chord
                + forward * (along - straight - within);
            let stretched = forward * (1.0 - rate * curvature * height);
            let derivative = DMat3::IDENTITY + outer(stretched - axis, axis) + outer(side - inward, inward);
            (span.origin + on_axis + across + (side - inward) * height, derivative)
        })
    }
}

impl Deform for Twist {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        let (span, angle) = (self.span(clock)?, clock.read(self.angle));
        let axis = span.axis;
        let quarter_turn = DMat3::from_cols(axis.cross(DVec3::X), axis.cross(DVec3::Y), axis.cross(DVec3::Z));
        let flatten = DMat3::IDENTITY - outer(axis, axis);
        Ok(move |point| {
            let Place { within, rate, across, .. } = span.place(point);
            let (sin, cos) = sin_cos(angle * within);
            let turned = across * cos + axis.cross(across) * sin;
            let drift = axis + axis.cross(turned) * (rate * angle.to_radians());
            (point + (turned - across), flatten * cos + quarter_turn * sin + outer(drift, axis))
        })
    }
}

impl Deform for Taper {
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<>> {
        let (span, amount) = (self.span(clock)?, clock.read(self.amount));
        let flatten = DMat3::IDENTITY - outer(span.axis, span.axis);
        Ok(move |point| {
            let Place { within, rate, across, .. } = span.place(point);
            let scale = max(1.0 - amount * within, 0.0);
            let slant = span.axis - across * (rate * amount);
            // A trace of width is left in the derivative, so that a tip keeps the normals of its sides.
            (point + across * (scale - 1.0), flatten * max(scale, 1e-9) + outer(slant, span.axis))
        })
    }
}
