//! Deformers: smooth maps of space. Each gives a point's image and the map's derivative there, from which normals,
//! tangents and morph targets follow exactly, with hard edges and seams as they were.

mod axial;
mod displace;

pub use axial::{Bend, Taper, Twist};
pub use displace::{Dent, Noise, Ripple};

use super::{Driven, MorphLoop, TIME, Tween};
use crate::limits::MAX_LENGTH;
use crate::mesh::{MeshParts, MorphTarget};
use crate::parameters::any_of;
use crate::{Error, Mesh, Parameters, Result};
use glam::{DMat3, DVec3, Vec3};

/// A point's image, and the derivative there.
type Image = (DVec3, DMat3);

/// The parameters of a deformer.
trait Deform: Parameters {
    /// The map at the clock's time.
    fn map(&self, clock: &mut Clock<'_>) -> Result<impl Fn(DVec3) -> Image + use<Self>>;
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
}

const fn fixed([x, y, z]: [f32; 3]) -> [Driven; 3] {
    [Driven::Fixed(x), Driven::Fixed(y), Driven::Fixed(z)]
}

/// The derivative of `direction × f`, where `f` has this gradient.
fn outer(direction: DVec3, gradient: DVec3) -> DMat3 {
    DMat3::from_cols(direction * gradient.x, direction * gradient.y, direction * gradient.z)
}

macro_rules! deformers {
    ($($name:ident),*) => {
        any_of! {
            /// Any deformer, for stacks of them.
            #[derive(Copy)]
            pub enum Deformer { $($name,)* }
        }

        impl Deformer {
            /// Checks the parameters at the clock's time and, given a mesh, deforms it.
            fn run(&self, clock: &mut Clock<'_>, mesh: Option<&mut Mesh>) -> Result<()> {
                match self {
                    $(Self::$name(deformer) => {
                        deformer.validate()?;
                        let map = deformer.map(clock)?;
                        #[cfg(meshwright_small)]
                        let map: &dyn Fn(DVec3) -> Image = &map;
                        mesh.into_iter().for_each(|mesh| carry(mesh.parts_mut(), &map));
                    })*
                }
                Ok(())
            }
        }
    };
}
deformers!(Bend, Twist, Taper, Ripple, Noise, Dent);

impl Deformer {
    /// The period of each tween that drives it. With none, it does not move.
    pub fn periods(&self) -> Result<Vec<f32>> {
        let mut periods = Vec::new();
        self.run(&mut Clock { time: 0.0, on_tween: &mut |tween| periods.push(tween.period()) }, None)?;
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
        deformer.run(&mut Clock { time, on_tween: &mut |_| () }, mesh.as_deref_mut())
    })
}

/// Moves each vertex, and each vertex as each morph target has it.
fn carry(parts: &mut MeshParts, map: &impl Fn(DVec3) -> Image) {
    let MeshParts { positions, normals, tangents, morph_targets, .. } = parts;
    for target in morph_targets.iter_mut().filter(|target| !target.positions.is_empty()) {
        // A vertex that is elsewhere is also turned differently.
        target.normals.resize(normals.len(), [0.0; 3]);
        target.tangents.resize(tangents.len(), [0.0; 3]);
    }
    let read = |values: Option<&[f32]>| values.map_or(DVec3::ZERO, |values| Vec3::from_slice(values).into());
    let write = |values: Option<&mut [f32]>, value: DVec3| {
        values.into_iter().for_each(|values| value.as_vec3().write_to_slice(values));
    };
    for vertex in 0..positions.len() {
        let mut streams = [Some(&mut positions[vertex][..]), entry(normals, vertex), entry(tangents, vertex)];
        let before = streams.each_ref().map(|stream| read(stream.as_deref()));
        let has = [streams[1].is_some(), streams[2].is_some()];
        let after = carry_vertex(before, has, map);
        streams.iter_mut().zip(after).for_each(|(stream, value)| write(stream.take(), value));
        for MorphTarget { positions, normals, tangents, name: _ } in morph_targets.iter_mut() {
            let streams = [positions, normals, tangents].map(|stream| entry(stream, vertex));
            let morphed =
                carry_vertex([0, 1, 2].map(|at| before[at] + read(streams[at].as_deref())), has, map);
            streams.into_iter().zip(0..).for_each(|(stream, at)| write(stream, morphed[at] - after[at]));
        }
    }
}

#[inline(always)]
fn entry<const N: usize>(stream: &mut [[f32; N]], vertex: usize) -> Option<&mut [f32]> {
    stream.get_mut(vertex).map(|entry| &mut entry[..])
}

/// A direction that the map flattens away is left as it was.
#[inline(always)]
fn carry_vertex(
    [position, normal, tangent]: [DVec3; 3],
    has: [bool; 2],
    map: &impl Fn(DVec3) -> Image,
) -> [DVec3; 3] {
    let (image, derivative) = map(position);
    let DMat3 { x_axis: x, y_axis: y, z_axis: z } = derivative;
    // Half the largest `f32`, so that the difference of two positions is finite too.
    let largest = DVec3::splat(0.5 * f64::from(f32::MAX));
    let cofactors = DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    [
        image.clamp(-largest, largest),
        if has[0] { (cofactors * normal).normalize_or(normal) } else { normal },
        if has[1] { (derivative * tangent).normalize_or(tangent) } else { tangent },
    ]
}
