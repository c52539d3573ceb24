//! A mesh's counts and streams, to and from the caller's memory.

use crate::arguments::{Array, Buffer, Choice, Mut, Out, Ref, Room, Text, Value, Words, export};
use crate::convention::{Box3, Float2, Float3};
use crate::mesh::{Mesh, nth};
use crate::status::{Result, Status, c_string};
use bytemuck::{Contiguous, Pod, Zeroable};
use meshwright::mesh::{Attribute, IndexFormat};
use meshwright::{AnyShape, Bounds, MeshParts, ShapeOptions};

/// Channels in one layout: as many as graphics APIs promise to take.
const MOST_CHANNELS: usize = 16;

/// What a channel holds for each vertex.
#[derive(Clone, Copy, Contiguous)]
#[repr(u32)]
#[expect(dead_code, reason = "only callers make these")]
pub enum ChannelKind {
    /// Three floats.
    Position,
    /// Three floats.
    Normal,
    /// Four floats.
    Tangent,
    /// Two floats.
    Uv,
    /// Four floats of linear RGBA.
    Color,
    /// Four 16-bit joint indices.
    Joints,
    /// Four floats.
    Weights,
    /// Three floats that a morph target adds to the position.
    MorphPosition,
    /// Three floats that a morph target adds to the normal.
    MorphNormal,
    /// Three floats that a morph target adds to the tangent.
    MorphTangent,
}

/// One stream of a mesh's vertices.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct VertexChannel {
    /// What it holds.
    kind: Choice<ChannelKind>,
    /// Which set or morph target, from 0.
    index: u32,
}

impl VertexChannel {
    #[inline]
    fn attribute(self) -> Result<Attribute> {
        let index = self.index as usize;
        Ok(match self.kind.get("kind")? {
            ChannelKind::Position => Attribute::Position,
            ChannelKind::Normal => Attribute::Normal,
            ChannelKind::Tangent => Attribute::Tangent,
            ChannelKind::Uv => Attribute::Uv(index),
            ChannelKind::Color => Attribute::Color(index),
            ChannelKind::Joints => Attribute::Joints(index),
            ChannelKind::Weights => Attribute::Weights(index),
            ChannelKind::MorphPosition => Attribute::MorphPosition(index),
            ChannelKind::MorphNormal => Attribute::MorphNormal(index),
            ChannelKind::MorphTangent => Attribute::MorphTangent(index),
        })
    }
}

/// All that is needed to size an engine's buffers.
#[repr(C)]
pub struct MeshInfo {
    /// How many vertices there are.
    vertex_count: u32,
    /// Three for each triangle.
    index_count: u32,
    /// Bytes in the narrowest index that fits: 2 or 4.
    index_size: u32,
    /// At least 1. A submesh may be empty.
    submesh_count: u32,
    /// How many sets of UVs there are.
    uv_sets: u32,
    /// How many sets of colours there are.
    color_sets: u32,
    /// How many sets of four joints and weights there are.
    skin_sets: u32,
    /// How many morph targets there are.
    morph_targets: u32,
    /// The box around the vertices.
    bounds: Box3,
    /// Whether there are normals.
    has_normals: bool,
    /// Whether there are tangents.
    has_tangents: bool,
}

/// How much of each array a shape filled.
#[repr(C)]
pub struct MeshCounts {
    /// How many vertices there are.
    vertex_count: u32,
    /// Three for each triangle.
    index_count: u32,
}

/// The triangles that one material draws.
#[repr(C)]
pub struct Submesh {
    /// Where its indices start.
    first_index: u32,
    /// Three for each triangle.
    index_count: u32,
    /// It uses no earlier vertex.
    first_vertex: u32,
    /// Vertices from the first that it uses to the last.
    vertex_count: u32,
    /// A box around those that it uses.
    bounds: Box3,
}

export! {
    /// Counts and measures the mesh.
    fn mesh_info(mesh: Ref<Mesh>, info: Out<MeshInfo>) {
        info.set(mesh.info());
    }

    /// Measures one submesh.
    fn mesh_submesh(mesh: Ref<Mesh>, index: u32, submesh: Out<Submesh>) {
        let triangles = nth(mesh.inner.submeshes(), index)?;
        let (indices, positions) = (mesh.inner.triangles()[triangles.clone()].as_flattened(), mesh.inner.positions());
        let end = indices.iter().fold(0, |end, &index| end.max(index + 1));
        let vertices = indices.iter().fold(end, |first, &index| first.min(index))..end;
        submesh.set(Submesh {
            first_index: 3 * triangles.start as u32,
            index_count: indices.len() as u32,
            first_vertex: vertices.start,
            vertex_count: vertices.len() as u32,
            bounds: mesh.convention.bounds(Bounds::around(&positions[vertices.start as usize..end as usize])),
        });
    }

    /// Whether the mesh has a channel. An empty mesh has them all, so that a layout survives a shape shrinking away.
    fn mesh_has(mesh: Ref<Mesh>, channel: Value<VertexChannel>, has: Out<bool>) {
        has.set(mesh.inner.has(channel.attribute()?));
    }

    /// Bytes for each vertex in a channel.
    fn channel_size(channel: Value<VertexChannel>, size: Out<u32>) {
        size.set(channel.attribute()?.size() as u32);
    }

    /// The name of a morph target, which may be empty. It lasts until the next is asked for.
    fn mesh_morph_name(mesh: Mut<Mesh>, index: u32, name: Out<Text>) {
        mesh.morph_name = c_string(&nth(mesh.inner.morph_targets().iter(), index)?.name);
        name.set(Text::of(&mesh.morph_name));
    }

    /// Writes the channels of `layout`, interleaved in that order with no padding.
    fn mesh_pack_vertices(mesh: Ref<Mesh>, layout: Array<VertexChannel>, vertices: Buffer<u8>) {
        mesh.pack_vertices(layout, vertices)?;
    }

    /// Writes the triangles, with `index_size` bytes for each index: 2 or 4.
    fn mesh_pack_indices(mesh: Ref<Mesh>, index_size: u32, indices: Buffer<u8>) {
        mesh.pack_indices(index_size, indices)?;
    }

    /// Sets a shape and writes it into separate arrays, all in one call: for where a call costs as much as
    /// a small shape. A shape without UVs leaves `uvs` alone. If the packing fails, the mesh still holds the shape.
    fn mesh_pack_shape(
        mesh: Mut<Mesh>,
        shape: Words<AnyShape>,
        options: Words<ShapeOptions>,
        positions: Buffer<Float3>,
        normals: Buffer<Float3>,
        uvs: Buffer<Float2>,
        index_size: u32,
        indices: Buffer<u8>,
        counts: Out<MeshCounts>,
    ) {
        shape.mesh_into(&options, &mut mesh.inner)?;
        mesh.pack_stream(Attribute::Position, positions)?;
        if mesh.inner.has(Attribute::Uv(0)) {
            mesh.pack_stream(Attribute::Uv(0), uvs)?;
        }
        mesh.pack_stream(Attribute::Normal, normals)?;
        mesh.pack_indices(index_size, indices)?;
        let (vertices, triangles) = (mesh.inner.vertex_count() as u32, mesh.inner.triangles().len() as u32);
        counts.set(MeshCounts { vertex_count: vertices, index_count: 3 * triangles });
    }

    /// Adds or replaces the normals, the tangents, or a set of UVs or colours. Sets are added in order.
    fn mesh_set_channel(mesh: Mut<Mesh>, channel: Value<VertexChannel>, values: Array<f32>) {
        mesh.set_channel(channel.attribute()?, values)?;
    }
}

impl Mesh {
    fn info(&self) -> MeshInfo {
        let inner = &self.inner;
        MeshInfo {
            vertex_count: inner.vertex_count() as u32,
            index_count: 3 * inner.triangles().len() as u32,
            index_size: inner.index_format().size() as u32,
            submesh_count: inner.submeshes().len() as u32,
            uv_sets: inner.uv_sets().len() as u32,
            color_sets: inner.color_sets().len() as u32,
            skin_sets: inner.skin_sets().len() as u32,
            morph_targets: inner.morph_targets().len() as u32,
            bounds: self.convention.bounds(inner.bounds()),
            has_normals: !inner.normals().is_empty(),
            has_tangents: !inner.tangents().is_empty(),
        }
    }

    #[inline]
    fn pack_vertices(&self, layout: &[VertexChannel], room: Room<'_, u8>) -> Result {
        let mut attributes = [Attribute::Position; MOST_CHANNELS];
        let too_long =
            || Status::TooLarge.because(format!("`layout` has more than {MOST_CHANNELS} channels"));
        let attributes = attributes.get_mut(..layout.len()).ok_or_else(too_long)?;
        for (attribute, channel) in attributes.iter_mut().zip(layout) {
            *attribute = channel.attribute()?;
        }
        let vertices = room.take(self.inner.vertex_count().saturating_mul(Attribute::stride(attributes)))?;
        Ok(self.inner.pack_vertices(attributes, self.convention.core(), vertices)?)
    }

    #[inline(always)]
    fn pack_stream<T: Pod>(&self, attribute: Attribute, room: Room<'_, T>) -> Result {
        let bytes = bytemuck::cast_slice_mut(room.take(self.inner.vertex_count())?);
        Ok(self.inner.pack_vertices(&[attribute], self.convention.core(), bytes)?)
    }

    #[inline(always)]
    fn pack_indices(&self, index_size: u32, room: Room<'_, u8>) -> Result {
        let format = match index_size {
            2 => IndexFormat::U16,
            4 => IndexFormat::U32,
            _ => {
                return Err(
                    Status::BadParameter.because(format!("`index_size` must be 2 or 4, not {index_size}"))
                );
            }
        };
        let indices = room.take(self.inner.triangles().len() * 3 * format.size())?;
        Ok(self.inner.pack_indices(format, self.convention.core(), indices)?)
    }

    fn set_channel(&mut self, attribute: Attribute, values: &[f32]) -> Result {
        let expected = self.inner.vertex_count() * attribute.size() / size_of::<f32>();
        if values.len() != expected {
            return Err(meshwright::Error::Length { stream: "values", len: values.len(), expected }.into());
        }
        // On its own first, so that it is checked and converted before the mesh changes.
        let mut alone = MeshParts { positions: self.inner.positions().into(), ..Default::default() };
        match attribute {
            Attribute::Normal => alone.normals = values.as_chunks().0.into(),
            Attribute::Tangent => alone.tangents = values.as_chunks().0.into(),
            Attribute::Uv(set) if set <= self.inner.uv_sets().len() => {
                alone.uvs = vec![values.as_chunks().0.into()]
            }
            Attribute::Color(set) if set <= self.inner.color_sets().len() => {
                alone.colors = vec![values.as_chunks().0.into()];
            }
            _ => {
                let allowed = "normals, tangents, or a set of UVs or colours up to the next";
                return Err(
                    Status::BadParameter.because(format!("`channel` must be {allowed}, not {attribute}"))
                );
            }
        }
        let alone = meshwright::Mesh::unpack(alone, self.convention.core())?.into_parts();
        let mut parts = std::mem::take(&mut self.inner).into_parts();
        match attribute {
            Attribute::Uv(set) => drop(parts.uvs.splice(set..parts.uvs.len().min(set + 1), alone.uvs)),
            Attribute::Color(set) => {
                drop(parts.colors.splice(set..parts.colors.len().min(set + 1), alone.colors))
            }
            Attribute::Tangent => parts.tangents = alone.tangents,
            _ => parts.normals = alone.normals,
        }
        self.inner = meshwright::Mesh::from_parts(parts)?;
        Ok(())
    }
}
