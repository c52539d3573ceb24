//! Deformers: smooth maps of space. Each gives a point's image and the map's derivative there, from which normals,
//! tangents and morph targets follow exactly, with hard edges and seams as they were.

mod axial;
mod carry;
mod displace;

pub use axial::{Bend, Taper, Twist};
pub use displace::{Dent, Noise, Ripple};

use super::{Driven, MorphLoop, TIME, Tween};
use crate::limits::MAX_LENGTH;
use crate::math::trig;
use crate::math::vectors::Vectors;
use crate::parameters::any_of;
use crate::{Error, Mesh, Parameters, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec3, Vec3};

/// A derivative in each lane, as the images of X, Y and Z.
type Derivative<S> = [Vectors<S>; 3];
/// The images of some points, and the derivatives there.
type Image<S> = (Vectors<S>, Derivative<S>);

/// The parameters of a deformer.
trait Deform: Parameters {
    /// The numbers of its map at one time.
    type Map;

    fn map(&self, clock: &mut Clock<'_>) -> Result<Self::Map>;

    fn at<S: Simd>(simd: S, map: &Self::Map, points: Vectors<S>) -> Image<S>;
}

/// Reads parameters at one time, and tells of each tween among them.
struct Clock<'a> {
    time: f64,
    on_tween: &'a mut dyn FnMut(&Tween),
}

impl Clock<'_> {
    fn read(&mut self, driven: Driven) -> f64 {
        match driven {
            Driven::Fixed(value) => value.into(),
            Driven::Tween(tween) => {
                (self.on_tween)(&tween);
                tween.precise_value(self.time).clamp((-MAX_LENGTH).into(), MAX_LENGTH.into())
            }
        }
    }

    /// For a length that divides. An ease may carry it past zero.
    fn positive(&mut self, driven: Driven) -> f64 {
        crate::math::max(self.read(driven), 1e-12)
    }

    fn vector(&mut self, driven: [Driven; 3]) -> DVec3 {
        driven.map(|part| self.read(part)).into()
    }

    fn direction(&mut self, name: &'static str, driven: [Driven; 3]) -> Result<DVec3> {
        self.vector(driven).try_normalize().ok_or_else(|| Error::parameter(name, "must not be zero"))
    }

    /// For a phase in turns, of which `f32` could not hold many.
    fn fraction(&mut self, driven: Driven) -> f64 {
        libm::fmod(self.read(driven), 1.0)
    }
}

const fn fixed([x, y, z]: [f32; 3]) -> [Driven; 3] {
    [Driven::Fixed(x), Driven::Fixed(y), Driven::Fixed(z)]
}

#[inline(always)]
fn identity<S: Simd>(simd: S) -> Derivative<S> {
    [Vectors::splat(simd, Vec3::X), Vectors::splat(simd, Vec3::Y), Vectors::splat(simd, Vec3::Z)]
}

/// Adds the derivative of `direction × f`, where `f` has this gradient.
#[inline(always)]
fn plus_outer<S: Simd>(
    [x, y, z]: Derivative<S>,
    direction: Vectors<S>,
    gradient: Vectors<S>,
) -> Derivative<S> {
    [x + direction * gradient.0, y + direction * gradient.1, z + direction * gradient.2]
}

#[inline(always)]
fn at_least<S: Simd>(values: f32x8<S>, least: f32) -> f32x8<S> {
    values.simd_gt(least).select(values, f32x8::splat(values.simd, least))
}

/// Of angles in quarter turns. One so large that it has no fraction counts as 0.
#[inline(always)]
fn sin_cos<S: Simd>(quarters: f32x8<S>) -> (f32x8<S>, f32x8<S>) {
    let quarters = quarters.abs().simd_lt(4e6).select(quarters, f32x8::splat(quarters.simd, 0.0));
    let whole = (quarters + trig::ROUND_F32) - trig::ROUND_F32;
    trig::sin_cos_split((whole, quarters - whole))
}

macro_rules! deformers {
    ($($name:ident),*) => {
        any_of! {
            /// Any deformer, for stacks of them.
            #[derive(Copy)]
            pub enum Deformer { $($name,)* }
        }

        enum Map {
            $($name(<$name as Deform>::Map),)*
        }

        impl Deformer {
            /// Checks the parameters, and works out the map at the clock's time.
            fn map(&self, clock: &mut Clock<'_>) -> Result<Map> {
                match self {
                    $(Self::$name(deformer) => deformer.validate().and_then(|()| deformer.map(clock)).map(Map::$name),)*
                }
            }
        }

        impl Map {
            #[inline(always)]
            fn at<S: Simd>(&self, simd: S, points: Vectors<S>) -> Image<S> {
                match self {
                    $(Self::$name(map) => $name::at(simd, map, points),)*
                }
            }
        }
    };
}
deformers!(Bend, Twist, Taper, Ripple, Noise, Dent);

impl Deformer {
    /// The period of each tween that drives it. With none, it does not move.
    pub fn periods(&self) -> Result<Vec<f32>> {
        let mut periods = Vec::new();
        self.map(&mut Clock { time: 0.0, on_tween: &mut |tween| periods.push(tween.period()) })?;
        Ok(periods)
    }
}

impl Mesh {
    /// Applies each deformer in turn, with its tweens as they are at `time`. Only vertices move, so a mesh needs
    /// enough of them to show the curves.
    pub fn deform(&mut self, stack: &[Deformer], time: f64) -> Result<()> {
        run_all(stack, time, None)?;
        run_all(stack, time, Some(self))
    }

    /// [`deform`](Self::deform) into a mesh that you reuse, which allocates nothing once it is warm.
    ///
    /// ```
    /// use meshwright::motion::{Bend, Looping, Tween, Twist};
    /// use meshwright::{FlatShape, Grid, Mesh};
    ///
    /// let (leaf, mut mesh) = (Grid::default().mesh(&Default::default())?, Mesh::new());
    /// let nodding = Tween { from: -40.0, to: 40.0, looping: Looping::Yoyo, ..Default::default() };
    /// let stack = [Twist::default().into(), Bend { angle: nodding.into(), ..Default::default() }.into()];
    /// leaf.deform_into(&stack, 0.25, &mut mesh)?;
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn deform_into(&self, stack: &[Deformer], time: f64, target: &mut Mesh) -> Result<()> {
        run_all(stack, time, None)?;
        self.copy_into(target);
        run_all(stack, time, Some(target))
    }

    /// The first `period` seconds of a stack's motion as morph targets, at `frames` evenly spaced times.
    pub fn bake_deformed(&self, stack: &[Deformer], period: f32, frames: u32) -> Result<MorphLoop> {
        MorphLoop::bake(self.clone(), period, frames, |time, mesh| self.deform_into(stack, time, mesh))
    }
}

fn run_all(stack: &[Deformer], time: f64, mut mesh: Option<&mut Mesh>) -> Result<()> {
    TIME.check("time", &time)?;
    stack.iter().try_for_each(|deformer| {
        let map = deformer.map(&mut Clock { time, on_tween: &mut |_| () })?;
        mesh.iter_mut().for_each(|mesh| carry::carry(mesh.parts_mut(), &map));
        Ok(())
    })
}
