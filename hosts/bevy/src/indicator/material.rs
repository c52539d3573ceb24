//! The look of an indicator.

use crate::ATTRIBUTE_UV_2;
use crate::shading::Checked;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::shader::ShaderRef;
use meshwright::Parameters;
use meshwright::shading::IndicatorShading;

const SHADER: &str = "embedded://bevy_meshwright/indicator/material.wgsl";

/// Paints a [`SkillIndicator`](crate::SkillIndicator) with a border, a fill, a soft edge, dashes and a pulse. Any
/// number of indicators can share one, each with its own [`CastProgress`].
#[derive(Asset, AsBindGroup, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Default)]
#[uniform(0, Uniforms)]
pub struct IndicatorMaterial {
    /// Colours, border and motion.
    pub shading: IndicatorShading,
    /// How many times its own colours are added to it, up to 10,000. With an HDR camera and bloom, it shines.
    pub glow: f32,
    /// Multiplies it all, and spans the shape's bounding box.
    #[texture(1)]
    #[sampler(2)]
    pub texture: Option<Handle<Image>>,
}

/// How far an indicator's fill has spread, from 0 to 1. Changing it rebuilds nothing. It is the entity's [`MeshTag`].
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(MeshTag)]
pub struct CastProgress(pub f32);

pub(super) fn tag_progress(mut changed: Query<(&CastProgress, &mut MeshTag), Changed<CastProgress>>) {
    for (&CastProgress(progress), mut tag) in &mut changed {
        tag.set_if_neq(MeshTag(if progress > 0.0 { progress.min(1.0).to_bits() } else { 0 }));
    }
}

impl From<IndicatorShading> for IndicatorMaterial {
    fn from(shading: IndicatorShading) -> Self {
        Self { shading, ..default() }
    }
}

type Uniforms = crate::shading::Uniforms<6>;

impl From<&IndicatorMaterial> for Uniforms {
    fn from(material: &IndicatorMaterial) -> Self {
        Self::of((&material.shading, material.glow), |shading| shading.uniforms(0.0))
    }
}

impl Checked for IndicatorMaterial {
    fn parameters(&self) -> (&impl Parameters, f32) {
        (&self.shading, self.glow)
    }
}

impl Material for IndicatorMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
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
        layout: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let mut attributes = vec![Mesh::ATTRIBUTE_POSITION.at_shader_location(0)];
        let sets =
            [(Mesh::ATTRIBUTE_UV_0, "UV"), (Mesh::ATTRIBUTE_UV_1, "CHANNELS"), (ATTRIBUTE_UV_2, "PERIMETER")];
        for (location, (set, name)) in (1..).zip(sets).filter(|(_, (set, _))| layout.0.contains(set.id)) {
            attributes.push(set.at_shader_location(location));
            descriptor.vertex.shader_defs.push(name.into());
        }
        descriptor.vertex.buffers = vec![layout.0.get_layout(&attributes)?];
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}
