//! Motions baked to loops, as morph targets or as textures.

use crate::arguments::{Array, Buffer, Choice, List, Mut, New, Out, Ref, ValueOrNull, Words, export};
use crate::cloth::{ClothTemplate, surroundings};
use crate::convention::{Box3, Convention, Float3};
use crate::flag::WavingFlag;
use crate::mesh::{Mesh, deform_into};
use crate::status::Status;
use meshwright::motion::{self, Collider, Deformer, Flag, Sway};

/// Frames of a baked loop that look smooth, and stay well within what phones can morph.
pub const DEFAULT_FRAMES: u32 = 64;
const _: () = assert!(DEFAULT_FRAMES == motion::MorphLoop::DEFAULT_FRAMES);

/// A mesh at rest, and the morph target to show at each of some evenly spaced times.
pub struct MorphLoop {
    inner: motion::MorphLoop,
    frames: Vec<u32>,
}

impl From<motion::MorphLoop> for MorphLoop {
    fn from(inner: motion::MorphLoop) -> Self {
        Self { frames: inner.frames.iter().map(|&target| target as u32).collect(), inner }
    }
}

/// A loop as textures, which a vertex shader reads to play it on any number of instances.
pub struct VertexTexture {
    pub inner: motion::VertexTexture,
    pub convention: Convention,
}

/// The size and timing of a vertex animation texture.
#[repr(C)]
pub struct VertexTextureInfo {
    /// Texels in a row.
    width: u32,
    /// Rows.
    height: u32,
    /// Evenly spaced frames.
    frames: u32,
    /// Seconds until the loop repeats.
    period: f32,
    /// A box around the whole motion.
    bounds: Box3,
    /// Whether there is a texture of normals.
    has_normals: bool,
}

export! {
    /// Seconds until all of the deformers' tweens repeat together, or 0 if they have none. It fails if that is long.
    fn deformers_period(deformers: List<Deformer>, period: Out<f32>) {
        let (mut stack, mut periods) = (Vec::new(), Vec::new());
        deformers.read_into(&mut stack)?;
        stack.iter().try_for_each(|deformer| deformer.periods().map(|own| periods.extend(own)))?;
        let apart = || Status::BadParameter.because(format!("motions of {periods:?} seconds do not repeat together"));
        period.set(motion::MorphLoop::shared_period(&periods).or(periods.is_empty().then_some(0.0)).ok_or_else(apart)?);
    }

    /// Bakes one period of a swaying banner.
    fn loop_from_sway(sway: Words<Sway>, flag: Words<Flag>, frames: u32, baked: New<MorphLoop>) {
        baked.make(sway.bake(&flag, frames)?.into());
    }

    /// Bakes one period of a waving flag.
    fn loop_from_wave(waving: Ref<WavingFlag>, frames: u32, baked: New<MorphLoop>) {
        baked.make(waving.0.bake(frames)?.into());
    }

    /// Bakes one period of settled cloth. `wind`, unless null, replaces the cloth's own.
    fn loop_from_cloth(
        convention: Choice<Convention>,
        prepared: Ref<ClothTemplate>,
        frames: u32,
        colliders: List<Collider>,
        wind: ValueOrNull<Float3>,
        baked: New<MorphLoop>,
    ) {
        let mut kept = Vec::new();
        baked.make(prepared.0.bake(frames, &surroundings(convention, colliders, wind, &mut kept)?, |_| ())?.into());
    }

    /// Bakes the first `period` seconds of the deformers' motion, in the convention of `rest`.
    fn loop_from_deformers(rest: Ref<Mesh>, deformers: List<Deformer>, period: f32, frames: u32, baked: New<MorphLoop>) {
        let mut stack = Vec::new();
        deformers.read_into(&mut stack)?;
        let pose = |time, mesh: &mut _| deform_into(rest.convention, &rest.inner, &stack, time, mesh);
        baked.make(motion::MorphLoop::bake(rest.inner.clone(), period, frames, pose)?.into());
    }

    /// Seconds until the loop repeats.
    fn loop_period(baked: Ref<MorphLoop>, period: Out<f32>) {
        period.set(baked.inner.period);
    }

    /// The morph target at full weight in each frame. Blend linearly, and from the last back to the first.
    fn loop_frames(baked: Ref<MorphLoop>, targets: Out<Array<u32>>) {
        targets.set(Array::of(&baked.frames));
    }

    /// Replaces `mesh` with the rest pose and the loop's morph targets.
    fn loop_morph_mesh(baked: Ref<MorphLoop>, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(&baked.inner.mesh);
    }

    /// Replaces `mesh` with the rest pose alone, to pose.
    fn loop_rest_mesh(baked: Ref<MorphLoop>, mesh: Mut<Mesh>) {
        mesh.inner = baked.inner.rest_mesh();
    }

    /// Moves `mesh`, which holds the rest pose's vertices, to what a player shows at `time`.
    fn loop_pose(baked: Ref<MorphLoop>, time: f64, mesh: Mut<Mesh>) {
        baked.inner.pose(time, &mut mesh.inner)?;
    }

    /// The loop as textures `width` texels wide or, with 0, as wide as suits it.
    fn vertex_texture_new(convention: Choice<Convention>, baked: Ref<MorphLoop>, width: u32, texture: New<VertexTexture>) {
        texture.make(VertexTexture { inner: baked.inner.to_vertex_texture((width > 0).then_some(width))?, convention });
    }

    /// Its size and timing.
    fn vertex_texture_info(texture: Ref<VertexTexture>, info: Out<VertexTextureInfo>) {
        let motion::VertexTexture { width, height, frames, period, bounds, ref normals, .. } = texture.inner;
        let bounds = texture.convention.bounds(Some(bounds));
        info.set(VertexTextureInfo { width, height, frames, period, bounds, has_normals: !normals.is_empty() });
    }

    /// Replaces `mesh` with the rest pose. Its last UV set finds each vertex's texel.
    fn vertex_texture_mesh(texture: Ref<VertexTexture>, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(&texture.inner.mesh);
    }

    /// Writes the texture of offsets, row 0 first, as four 16-bit values for each texel. It is for Meshwright's
    /// shader functions, so it is in their axes whatever the convention.
    fn vertex_texture_offsets(texture: Ref<VertexTexture>, texels: Buffer<u16>) {
        write_texels(&texture.inner.offsets, texels.take(4 * texture.inner.offsets.len())?);
    }

    /// Writes the texture of normals in the same way, if there is one.
    fn vertex_texture_normals(texture: Ref<VertexTexture>, texels: Buffer<u16>) {
        write_texels(&texture.inner.normals, texels.take(4 * texture.inner.normals.len())?);
    }
}

/// With alpha, since GPUs have no format of three 16-bit channels.
fn write_texels(texels: &[[u16; 3]], out: &mut [u16]) {
    for (out, &[x, y, z]) in out.as_chunks_mut().0.iter_mut().zip(texels) {
        *out = [x, y, z, u16::MAX];
    }
}
