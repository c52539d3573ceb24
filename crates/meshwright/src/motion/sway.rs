use super::flag::copy_to_back;
use super::{Cut, Ease, Flag, Looping, MorphLoop, Tween};
use crate::math::simd::vectorized;
use crate::math::{max, min, trig};
use crate::parameters::{POSITIVE, SIGNED, parameters};
use crate::shape::kernel::{Placement, grid};
use crate::{Bounds, Error, Mesh, Parameters, Plane, Result};
use glam::Vec2;

parameters! {
    /// A banner that hangs from its top edge and swings in its own plane. A vertex `d` metres below the top
    /// moves along +X by `amplitude × sin(rate × d)`, while the rate goes back and forth.
    #[derive(Copy)]
    pub struct Sway {
        /// Farthest that a vertex can move, in metres.
        amplitude: f32 = 1.0, in SIGNED;
        /// The rate at time 0, in degrees per metre.
        rate_from: f32 = -1.0, in SIGNED;
        /// The rate halfway through the period, in degrees per metre.
        rate_to: f32 = 6.0, in SIGNED;
        /// Seconds for the rate to go there and back.
        period: f32 = 4.0, in POSITIVE;
        /// How the rate speeds up and slows down.
        ease: Ease = Ease::InOutSine;
    }
}

impl Sway {
    /// The tween that drives the rate.
    pub fn rate(&self) -> Tween {
        let Self { rate_from: from, rate_to: to, ease, .. } = *self;
        Tween { from, to, duration: 0.5 * self.period, ease, looping: Looping::Yoyo, ..Tween::default() }
    }

    /// Moves the vertices of `mesh`, made by [`Flag::mesh`], to where they are at `time`. Only positions
    /// change, since the banner stays in its plane. Allocates nothing.
    ///
    /// ```
    /// use meshwright::{Flag, Sway};
    ///
    /// let banner = Flag { width: 10.0, height: 10.0, ..Default::default() };
    /// let mut mesh = banner.mesh()?;
    /// Sway::default().pose(&banner, 2.0, &mut mesh)?;
    /// assert!((mesh.bounds().unwrap().max[0] - 10.866).abs() < 1e-3);
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn pose(&self, flag: &Flag, time: f64, mesh: &mut Mesh) -> Result<()> {
        self.check(flag)?;
        let rate = f64::from(self.rate().value(time)?);
        if mesh.is_empty() {
            return Ok(());
        }
        Error::check_length("mesh", mesh.vertex_count(), flag.vertex_count())?;
        let shift = |depth: f32| self.amplitude * trig::sin_cos_degrees(rate * f64::from(depth)).0;
        let sheet = &mut mesh.parts_mut().positions[..flag.sheet_len()];
        if flag.cut == Cut::Rectangle {
            let placement = Placement::new(Plane::Xy, Vec2::ZERO);
            vectorized!(simd => grid::write_positions(simd, &flag.grid(), placement, sheet, shift));
        } else {
            for (position, Vec2 { x, y }) in sheet.iter_mut().zip(flag.points()) {
                *position = [x + shift(flag.height - y), y, 0.0];
            }
        }
        copy_to_back(mesh, flag.sheet_len());
        Ok(())
    }

    /// A box that holds every vertex at any time.
    pub fn bounds(&self, flag: &Flag) -> Result<Bounds> {
        self.check(flag)?;
        // No ease overshoots by more than twice the whole way, and a sine is less than its angle.
        let rate =
            max(self.rate_from.abs(), self.rate_to.abs()) + 2.0 * (self.rate_to - self.rate_from).abs();
        let reach = self.amplitude.abs() * min((rate * flag.height).to_radians(), 1.0);
        Ok(Bounds { min: [-reach, 0.0, 0.0], max: [flag.width + reach, flag.height, 0.0] })
    }

    pub(crate) fn check(&self, flag: &Flag) -> Result<()> {
        self.validate()?;
        flag.validate()?;
        if flag.pins.is_some() && !flag.hangs() || flag.pin_points.iter().any(|&[_, y]| y != 1.0) {
            return Err(Error::parameter("pins", "must be along the top edge for a banner to sway"));
        }
        Ok(())
    }

    /// One period as morph targets, sampled at `frames` evenly spaced times.
    pub fn bake(&self, flag: &Flag, frames: u32) -> Result<MorphLoop> {
        MorphLoop::bake(flag.mesh()?, self.period, frames, |time, mesh| self.pose(flag, time, mesh))
    }
}
