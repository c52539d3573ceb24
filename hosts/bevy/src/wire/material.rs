//! The look of a wireframe.

use crate::shading::Checked;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, ColorWrites, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use meshwright::Parameters;
use meshwright::shading::{WireMode, WireShading};

/// Draws the edges of a mesh whose first UV set holds wire labels, as one under a
/// [`ProceduralWireframe`](crate::ProceduralWireframe) does.
#[derive(Asset, AsBindGroup, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Default)]
#[uniform(0, Uniforms)]
pub struct WireMaterial {
    /// Colours, width and mode.
    pub shading: WireShading,
    /// How many times its own colours are added to it, up to 10,000. With an HDR camera and bloom, it shines.
    pub glow: f32,
}

impl WireMaterial {
    /// Whether its own faces hide what is behind them.
    pub(super) fn is_opaque(&self) -> bool {
        self.shading.mode == WireMode::HiddenLine && self.shading.fill_color[3] == 1.0
    }
}

impl From<WireShading> for WireMaterial {
    fn from(shading: WireShading) -> Self {
        Self { shading, ..default() }
    }
}

type Uniforms = crate::shading::Uniforms<4>;

impl From<&WireMaterial> for Uniforms {
    fn from(material: &WireMaterial) -> Self {
        Self::of((&material.shading, material.glow), WireShading::uniforms)
    }
}

impl Checked for WireMaterial {
    fn parameters(&self) -> (&impl Parameters, f32) {
        (&self.shading, self.glow)
    }
}

impl Material for WireMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://bevy_meshwright/wire/material.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.is_opaque() { AlphaMode::Opaque } else { AlphaMode::Premultiplied }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        // Bevy's error names the attribute, where the shader's would not.
        layout.0.get_layout(&[Mesh::ATTRIBUTE_UV_0.at_shader_location(0)])?;
        descriptor.primitive.cull_mode = None;
        // Another pipeline has drawn the same triangles, and may have rounded their depth differently.
        descriptor.depth_stencil.iter_mut().for_each(|depth| depth.bias.constant = 16);
        Ok(())
    }
}

/// Writes only depth, so that clear faces hide the lines behind them. It is drawn after all that is opaque, which
/// therefore shows through, and before all that blends.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
pub(super) struct WireDepth {}

impl Material for WireDepth {
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }

    fn depth_bias(&self) -> f32 {
        -1e9
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        descriptor.depth_stencil.iter_mut().for_each(|depth| depth.depth_write_enabled = Some(true));
        let targets = descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
        targets.flatten().for_each(|target| target.write_mask = ColorWrites::empty());
        Ok(())
    }
}
