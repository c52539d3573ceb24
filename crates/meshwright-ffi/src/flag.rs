//! Flags that move by a formula, and tweens.

use crate::arguments::{Choice, Mut, New, Out, Ref, Words, export};
use crate::convention::{Box3, Convention};
use crate::mesh::Mesh;
use meshwright::motion::{self, Flag, Pole, Sway, Tween, Wave, WaveInstance};

/// A wave prepared for one flag. It never changes, so any number of instances and threads can share it.
pub struct WavingFlag(pub motion::WavingFlag);

export! {
    /// The tween's value at `time`, in seconds.
    fn tween_value(tween: Words<Tween>, time: f64, value: Out<f32>) {
        value.set(tween.value(time)?);
    }

    /// Replaces the mesh with a flag at rest.
    fn mesh_set_flag(mesh: Mut<Mesh>, flag: Words<Flag>) {
        mesh.inner = flag.mesh()?;
    }

    /// Replaces the mesh with the pole of `flag`.
    fn mesh_set_pole(mesh: Mut<Mesh>, pole: Words<Pole>, flag: Words<Flag>) {
        mesh.inner = pole.mesh(&flag)?;
    }

    /// Moves the vertices of a mesh that was set to `flag` to where they have swayed at `time`.
    fn mesh_sway(mesh: Mut<Mesh>, sway: Words<Sway>, flag: Words<Flag>, time: f64) {
        sway.pose(&flag, time, &mut mesh.inner)?;
    }

    /// A box that holds every vertex of a swaying `flag` at any time.
    fn sway_bounds(sway: Words<Sway>, flag: Words<Flag>, convention: Choice<Convention>, bounds: Out<Box3>) {
        bounds.set(convention.bounds(Some(sway.bounds(&flag)?)));
    }

    /// Works out all that depends on neither time nor wind.
    fn waving_flag_new(flag: Words<Flag>, wave: Words<Wave>, waving: New<WavingFlag>) {
        waving.make(WavingFlag(motion::WavingFlag::new(&flag, &wave)?));
    }

    /// Replaces `mesh` with the flag at rest, to pose or to give to a shader.
    fn waving_flag_mesh(waving: Ref<WavingFlag>, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(waving.0.mesh());
    }

    /// Sets the positions and normals of `mesh`, which holds this flag, for `time`.
    fn waving_flag_pose(waving: Ref<WavingFlag>, time: f64, instance: Words<WaveInstance>, mesh: Mut<Mesh>) {
        waving.0.pose(time, instance, &mut mesh.inner)?;
    }

    /// A box that holds every vertex at any time, phase and wind.
    fn waving_flag_bounds(waving: Ref<WavingFlag>, convention: Choice<Convention>, bounds: Out<Box3>) {
        bounds.set(convention.bounds(Some(waving.0.bounds())));
    }
}
