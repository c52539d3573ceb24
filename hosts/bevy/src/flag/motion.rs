//! Motions that run in the vertex shader.
//!
//! Changing a material makes Bevy revisit every entity that uses it, and Bevy's own shader clock loses precision and
//! jumps each hour. So each motion has a uniform buffer that lives in the render world, and is rewritten there.

use crate::convert::{ATTRIBUTE_UV_2, UV_SETS};
use bevy::asset::embedded_asset;
use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::{SRes, SResMut};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{ExtendedMaterial, MaterialExtension, MaterialExtensionKey, MaterialExtensionPipeline};
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{texture_2d, uniform_buffer_sized};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderSystems};
use bevy::shader::ShaderRef;
use meshwright::motion::{VertexTexture, WavingFlag};
use meshwright::{Bounds, Flag, Sway};
use std::sync::{Arc, Weak};

const SHADER: &str = "embedded://bevy_meshwright/flag/motion.wgsl";
const UNIFORMS: u32 = 100;
const TEXELS: u32 = 101;

/// The most that any motion needs, then the last frame's length and a short step along the sheet.
type Rows = [[f32; 4]; 14];

/// A standard material whose vertices move, in shadows and prepasses too.
pub type MotionMaterial = ExtendedMaterial<StandardMaterial, VertexMotion>;

/// Moves any material's vertices on the GPU. [`ProceduralFlag`](crate::ProceduralFlag) sets this up for you. Use it
/// yourself to play any loop, with [`mesh`](Self::mesh) and a [`MotionInstance`](crate::MotionInstance).
///
/// It takes the place of the vertex shader, so skins and morph targets do not move. The default is still.
#[derive(Asset, TypePath, Clone, Debug, Default)]
pub struct VertexMotion(Arc<Motion>);

#[derive(Debug, Default)]
enum Motion {
    #[default]
    Still,
    Sway {
        sway: Sway,
        flag: Flag,
        rest: meshwright::Mesh,
        bounds: Bounds,
    },
    Wave(WavingFlag),
    Playback(VertexTexture),
}

impl From<WavingFlag> for VertexMotion {
    fn from(waving: WavingFlag) -> Self {
        Self(Arc::new(Motion::Wave(waving)))
    }
}

impl From<VertexTexture> for VertexMotion {
    fn from(texture: VertexTexture) -> Self {
        Self(Arc::new(Motion::Playback(texture)))
    }
}

impl VertexMotion {
    /// A banner that sways.
    pub fn sway(sway: Sway, flag: &Flag) -> meshwright::Result<Self> {
        let (bounds, rest) = (sway.bounds(flag)?, flag.mesh()?);
        Ok(Self(Arc::new(Motion::Sway { sway, flag: flag.clone(), rest, bounds })))
    }

    /// The mesh to move: at rest, but with bounds that hold the whole motion, so that Bevy never culls it too soon.
    pub fn mesh(&self) -> Mesh {
        let (rest, bounds) = match &*self.0 {
            Motion::Still => return crate::to_bevy(&default()),
            Motion::Wave(waving) => (waving.mesh(), waving.bounds()),
            Motion::Playback(texture) => (&texture.mesh, texture.bounds),
            Motion::Sway { rest, bounds, .. } => (rest, *bounds),
        };
        let mut mesh = crate::to_bevy(rest);
        if let (Motion::Playback(_), Some(texels)) = (&*self.0, rest.uv_sets().last()) {
            mesh.insert_attribute(ATTRIBUTE_UV_2, texels.clone());
        }
        mesh.final_aabb = Some(bevy::math::bounding::Aabb3d::from_min_max(bounds.min, bounds.max));
        mesh
    }
}

impl Motion {
    fn uniforms(&self, time: &Time) -> meshwright::Result<Rows> {
        let (mut rows, seconds) = (Rows::default(), time.elapsed_secs_f64());
        let mut put = |own: &[[f32; 4]]| rows[..own.len()].copy_from_slice(own);
        match self {
            Self::Still => {}
            Self::Sway { sway, flag, .. } => put(&sway.uniforms(flag, seconds)?),
            Self::Wave(waving) => put(&waving.uniforms(seconds)?),
            Self::Playback(texture) => put(&texture.uniforms(seconds)?),
        }
        rows[13][0] = time.delta_secs();
        if let Self::Wave(waving) = self {
            rows[13][1] = 3e-4 * Vec3::from(waving.bounds().size()).length();
        }
        Ok(rows)
    }

    fn texels(&self) -> (UVec2, Vec<[u32; 4]>) {
        let Self::Playback(texture) = self else { return (UVec2::ONE, vec![[0; 4]]) };
        (UVec2::new(texture.width, texture.height), super::texels::pack(texture))
    }
}

/// What each motion has on the GPU, for as long as a material has the motion.
#[derive(Resource, Default)]
#[doc(hidden)]
pub struct MotionBindings(Vec<(Weak<Motion>, Buffer, TextureView)>);

impl MotionBindings {
    fn of(
        &mut self,
        motion: &Arc<Motion>,
        device: &RenderDevice,
        queue: &RenderQueue,
    ) -> (Buffer, TextureView) {
        if let Some((_, buffer, view)) =
            self.0.iter().find(|(known, ..)| known.as_ptr() == Arc::as_ptr(motion))
        {
            return (buffer.clone(), view.clone());
        }
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some(VertexMotion::label()),
            size: size_of::<Rows>() as u64,
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let (size, texels) = motion.texels();
        let descriptor = TextureDescriptor {
            label: Some(VertexMotion::label()),
            size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: TextureFormat::Rgba32Uint,
            usage: TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let texture =
            device.create_texture_with_data(queue, &descriptor, default(), bytemuck::cast_slice(&texels));
        let view = texture.create_view(&default());
        self.0.push((Arc::downgrade(motion), buffer.clone(), view.clone()));
        (buffer, view)
    }
}

fn write_uniforms(mut bindings: ResMut<MotionBindings>, queue: Res<RenderQueue>, time: Res<Time>) {
    bindings.0.retain(|(motion, buffer, _)| {
        let Some(motion) = motion.upgrade() else { return false };
        if let Ok(rows) = motion.uniforms(&time) {
            queue.write_buffer(buffer, 0, bytemuck::cast_slice(&rows));
        }
        true
    });
}

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "motion.wgsl");
    app.add_plugins(MaterialPlugin::<MotionMaterial>::default());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_gpu_resource::<MotionBindings>()
            .add_systems(Render, write_uniforms.in_set(RenderSystems::PrepareResources));
    }
}

impl AsBindGroup for VertexMotion {
    /// The shader's name for the motion.
    type Data = &'static str;
    type Param = (SResMut<MotionBindings>, SRes<RenderQueue>);

    fn label() -> &'static str {
        "meshwright_motion"
    }

    fn bind_group_data(&self) -> Self::Data {
        match *self.0 {
            Motion::Still => "STILL",
            Motion::Sway { .. } => "SWAY",
            Motion::Wave(_) => "WAVE",
            Motion::Playback(_) => "PLAYBACK",
        }
    }

    fn unprepared_bind_group(
        &self,
        _: &BindGroupLayout,
        device: &RenderDevice,
        (bindings, queue): &mut SystemParamItem<'_, '_, Self::Param>,
        _: bool,
    ) -> Result<UnpreparedBindGroup, AsBindGroupError> {
        let (buffer, view) = bindings.of(&self.0, device, queue);
        let texels = OwnedBindingResource::TextureView(TextureViewDimension::D2, view);
        let bindings = vec![(UNIFORMS, OwnedBindingResource::Buffer(buffer)), (TEXELS, texels)];
        Ok(UnpreparedBindGroup { bindings: BindingResources(bindings) })
    }

    fn bind_group_layout_entries(_: &RenderDevice, _: bool) -> Vec<BindGroupLayoutEntry> {
        vec![
            uniform_buffer_sized(false, None).build(UNIFORMS, ShaderStages::VERTEX),
            texture_2d(TextureSampleType::Uint).build(TEXELS, ShaderStages::VERTEX),
        ]
    }
}

impl MaterialExtension for VertexMotion {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn prepass_vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn deferred_vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(
        _: &MaterialExtensionPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialExtensionKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.shader_defs.push(key.bind_group_data.into());
        if key.bind_group_data == "PLAYBACK" {
            let last_set =
                UV_SETS.into_iter().rfind(|set| layout.0.contains(set.id)).unwrap_or(ATTRIBUTE_UV_2);
            let texel = layout.0.get_layout(&[last_set.at_shader_location(10)])?;
            descriptor.vertex.buffers[0].attributes.extend(texel.attributes);
        }
        Ok(())
    }
}
