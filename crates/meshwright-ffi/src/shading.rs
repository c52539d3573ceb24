//! The uniforms of the shader functions.

use crate::arguments::{Buffer, Out, Ref, Room, Words, export};
use crate::baking::VertexTexture;
use crate::convention::Float4;
use crate::flag::WavingFlag;
use crate::status::Result;
use meshwright::motion::{Flag, Sway};
use meshwright::shading::{IndicatorShading, WireShading};

export! {
    /// Writes what the shader function `mw_indicator` takes at `time`, and counts the vectors.
    fn indicator_uniforms(shading: Words<IndicatorShading>, time: f64, uniforms: Buffer<Float4>, count: Out<u32>) {
        count.set(write(&shading.uniforms(time)?, uniforms)?);
    }

    /// Writes what the shader function `mw_wire` takes, and counts the vectors.
    fn wire_uniforms(shading: Words<WireShading>, uniforms: Buffer<Float4>, count: Out<u32>) {
        count.set(write(&shading.uniforms()?, uniforms)?);
    }

    /// Writes what the shader function `mw_sway` takes at `time`, and counts the vectors.
    fn sway_uniforms(sway: Words<Sway>, flag: Words<Flag>, time: f64, uniforms: Buffer<Float4>, count: Out<u32>) {
        count.set(write(&sway.uniforms(&flag, time)?, uniforms)?);
    }

    /// Writes what the shader function `mw_wave` takes at `time`, and counts the vectors.
    fn waving_flag_uniforms(waving: Ref<WavingFlag>, time: f64, uniforms: Buffer<Float4>, count: Out<u32>) {
        count.set(write(&waving.0.uniforms(time)?, uniforms)?);
    }

    /// Writes what the shader function `mw_playback` takes at `time`, and counts the vectors.
    fn vertex_texture_uniforms(texture: Ref<VertexTexture>, time: f64, uniforms: Buffer<Float4>, count: Out<u32>) {
        count.set(write(&texture.inner.uniforms(time)?, uniforms)?);
    }
}

fn write(uniforms: &[Float4], room: Room<'_, Float4>) -> Result<u32> {
    room.take(uniforms.len())?.copy_from_slice(uniforms);
    Ok(uniforms.len() as u32)
}
