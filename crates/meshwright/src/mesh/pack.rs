//! Writing a mesh straight into memory that an engine owns.

use super::{Convention, Mesh};
use crate::math::simd::{self, LANES, vectorized};
use crate::{Error, Result};
use bytemuck::{NoUninit, bytes_of, cast_slice};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, u8x16, u32x8};
use std::fmt;

/// One vertex stream, as it is packed: in native byte order, as `f32` values except for joints.
/// The number picks a set or a morph target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// Three values.
    Position,
    /// Three values.
    Normal,
    /// Four values.
    Tangent,
    /// Two values.
    Uv(usize),
    /// Four values.
    Color(usize),
    /// Four `u16` values.
    Joints(usize),
    /// Four values.
    Weights(usize),
    /// Three values.
    MorphPosition(usize),
    /// Three values.
    MorphNormal(usize),
    /// Three values.
    MorphTangent(usize),
}

impl Attribute {
    /// Bytes per vertex.
    pub const fn size(self) -> usize {
        match self {
            Self::Uv(_) | Self::Joints(_) => 8,
            Self::Position | Self::Normal => 12,
            Self::MorphPosition(_) | Self::MorphNormal(_) | Self::MorphTangent(_) => 12,
            Self::Tangent | Self::Color(_) | Self::Weights(_) => 16,
        }
    }

    /// Bytes per vertex of an interleaved buffer.
    #[inline]
    pub fn stride(layout: &[Self]) -> usize {
        layout.iter().map(|attribute| attribute.size()).sum()
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position => write!(f, "positions"),
            Self::Normal => write!(f, "normals"),
            Self::Tangent => write!(f, "tangents"),
            Self::Uv(set) => write!(f, "UV set {set}"),
            Self::Color(set) => write!(f, "colour set {set}"),
            Self::Joints(set) | Self::Weights(set) => write!(f, "skin set {set}"),
            Self::MorphPosition(target) => write!(f, "positions in morph target {target}"),
            Self::MorphNormal(target) => write!(f, "normals in morph target {target}"),
            Self::MorphTangent(target) => write!(f, "tangents in morph target {target}"),
        }
    }
}

/// The width of an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexFormat {
    /// For up to 65,535 vertices: graphics APIs reserve the index 65,535.
    U16,
    /// For any mesh.
    U32,
}

impl IndexFormat {
    /// The narrowest format that can index `vertex_count` vertices.
    pub const fn for_vertex_count(vertex_count: usize) -> Self {
        if vertex_count <= u16::MAX as usize { Self::U16 } else { Self::U32 }
    }

    /// Bytes per index.
    pub const fn size(self) -> usize {
        match self {
            Self::U16 => 2,
            Self::U32 => 4,
        }
    }
}

/// Vertices packed at a time: few enough that the output stays in cache from one attribute to the next.
const BLOCK: usize = 256;

impl Mesh {
    /// The narrowest index format that fits this mesh.
    pub fn index_format(&self) -> IndexFormat {
        IndexFormat::for_vertex_count(self.vertex_count())
    }

    /// Whether the mesh has this stream. A mesh without vertices has all of them, so that an engine's layout
    /// survives a shape shrinking to nothing.
    #[inline]
    pub fn has(&self, attribute: Attribute) -> bool {
        let morph = |target: usize| self.morph_targets().get(target);
        self.vertex_count() == 0
            || match attribute {
                Attribute::Position => true,
                Attribute::Normal => !self.normals().is_empty(),
                Attribute::Tangent => !self.tangents().is_empty(),
                Attribute::Uv(set) => set < self.uv_sets().len(),
                Attribute::Color(set) => set < self.color_sets().len(),
                Attribute::Joints(set) | Attribute::Weights(set) => set < self.skin_sets().len(),
                Attribute::MorphPosition(target) => morph(target).is_some_and(|m| !m.positions.is_empty()),
                Attribute::MorphNormal(target) => morph(target).is_some_and(|m| !m.normals.is_empty()),
                Attribute::MorphTangent(target) => morph(target).is_some_and(|m| !m.tangents.is_empty()),
            }
    }

    /// Converts and interleaves the attributes of `layout`, in that order, into `buffer`, which holds exactly
    /// [`Attribute::stride`] bytes per vertex and needs no alignment. Allocates nothing.
    ///
    /// ```
    /// use meshwright::mesh::Attribute::{self, Normal, Position, Uv};
    /// use meshwright::{Convention, Disc, FlatShape};
    ///
    /// let mesh = Disc::new(1.0).mesh(&Default::default())?;
    /// let layout = [Position, Normal, Uv(0)];
    /// let mut vertices = vec![0; mesh.vertex_count() * Attribute::stride(&layout)];
    /// mesh.pack_vertices(&layout, Convention::UNITY, &mut vertices)?;
    ///
    /// let format = mesh.index_format();
    /// let mut indices = vec![0; mesh.triangles().len() * 3 * format.size()];
    /// mesh.pack_indices(format, Convention::UNITY, &mut indices)?;
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn pack_vertices(&self, layout: &[Attribute], to: Convention, buffer: &mut [u8]) -> Result<()> {
        to.validate()?;
        if let Some(&missing) = layout.iter().find(|&&attribute| !self.has(attribute)) {
            return Err(Error::MissingAttribute(missing));
        }
        let stride = Attribute::stride(layout);
        Error::check_length("buffer", buffer.len(), self.vertex_count().saturating_mul(stride))?;
        let parts = &self.parts;
        let point = |point: [f32; 3]| to.direction(point.map(|value| value * to.units_per_metre));
        let direction = |direction: [f32; 3]| to.direction(direction);
        vectorized!(simd => for (index, bytes) in buffer.chunks_mut(BLOCK * stride.max(1)).enumerate() {
            let mut block = Block { bytes, stride, first_vertex: index * BLOCK, offset: 0 };
            for &attribute in layout {
                match attribute {
                    Attribute::Position => block.convert(simd, &parts.positions, point),
                    Attribute::Normal => block.convert(simd, &parts.normals, direction),
                    Attribute::Tangent => block.convert(simd, &parts.tangents, |tangent| to.tangent(tangent)),
                    Attribute::Uv(set) => block.convert(simd, &parts.uvs[set], |uv| to.uv(uv)),
                    Attribute::Color(set) => block.write(&parts.colors[set], |color| color),
                    Attribute::Joints(set) => block.write(&parts.skin[set], |entry| entry.joints),
                    Attribute::Weights(set) => block.write(&parts.skin[set], |entry| entry.weights),
                    Attribute::MorphPosition(i) => block.convert(simd, &parts.morph_targets[i].positions, point),
                    Attribute::MorphNormal(i) => block.convert(simd, &parts.morph_targets[i].normals, direction),
                    Attribute::MorphTangent(i) => block.convert(simd, &parts.morph_targets[i].tangents, direction),
                }
            }
        });
        Ok(())
    }

    /// Writes the triangles into `buffer`, which holds exactly three indices per triangle. Allocates nothing.
    pub fn pack_indices(&self, format: IndexFormat, to: Convention, buffer: &mut [u8]) -> Result<()> {
        if format.size() < self.index_format().size() {
            let problem = format!("is 16 bits wide, too narrow for {} vertices", self.vertex_count());
            return Err(Error::parameter("format", problem));
        }
        let stride = 3 * format.size();
        Error::check_length("buffer", buffer.len(), self.triangles().len() * stride)?;
        let wound = |[a, b, c]: [u32; 3]| if to.reverse_winding { [a, c, b] } else { [a, b, c] };
        let mut block = Block { bytes: buffer, stride, first_vertex: 0, offset: 0 };
        match format {
            IndexFormat::U16 if self.triangles().len() >= LANES => {
                vectorized!(simd => narrow(simd, self.triangles(), wound([0, 1, 2]), block.bytes));
            }
            IndexFormat::U16 => block.write(self.triangles(), |corners| wound(corners).map(|i| i as u16)),
            IndexFormat::U32 => block.write(self.triangles(), wound),
        }
        Ok(())
    }
}

/// Writes eight or more triangles with 16-bit indices, and their corners in `order`.
#[inline(always)]
fn narrow<S: Simd>(simd: S, triangles: &[[u32; 3]], order: [u32; 3], bytes: &mut [u8]) {
    // A vector holds two triangles. Its spare lanes are overwritten by the next pair, and the last pair is
    // loaded early so as to stay in its block.
    let from = |byte: usize| 2 * (order[byte / 2 % 3] as u8 + 3 * (byte as u8 / 6 % 2)) + byte as u8 % 2;
    let shuffle = u8x16::from_fn(simd, from);
    for first in simd::blocks(triangles.len()) {
        let (indices, bytes) =
            (triangles[first..][..LANES].as_flattened(), &mut bytes[6 * first..][..6 * LANES]);
        for (pair, early, length) in [(0, 0, 16), (1, 0, 16), (2, 0, 16), (3, 2, 12)] {
            let (low, high) = u32x8::from_slice(simd, &indices[6 * pair - early..][..LANES]).split();
            let wound = low.narrow(high).swizzle_dyn_within_blocks(shuffle + 2 * early as u8).to_array();
            bytes[12 * pair..][..length].copy_from_slice(&bytes_of(&wound)[..length]);
        }
    }
}

/// A run of interleaved vertices, filled one attribute after another.
struct Block<'a> {
    bytes: &'a mut [u8],
    stride: usize,
    first_vertex: usize,
    offset: usize,
}

impl Block<'_> {
    #[inline(always)]
    fn write<T: Copy, P: NoUninit>(&mut self, stream: &[T], convert: impl Fn(T) -> P) {
        let field = self.offset..self.offset + size_of::<P>();
        for (vertex, &value) in self.bytes.chunks_exact_mut(self.stride).zip(&stream[self.first_vertex..]) {
            vertex[field.clone()].copy_from_slice(bytes_of(&convert(value)));
        }
        self.offset = field.end;
    }

    /// The same in vectors, for a conversion that only scales and shifts each component.
    #[inline(always)]
    fn convert<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stream: &[[f32; N]],
        convert: impl Fn([f32; N]) -> [f32; N],
    ) {
        const GROUP: usize = 4;
        // Adding −0 changes no bit, not even of a zero.
        let shift = widened(simd, convert([-0.0; N]));
        let scale = widened(simd, convert([1.0; N])) - shift;
        let (stride, offset, mut entries) = (self.stride, self.offset, &stream[self.first_vertex..]);
        let mut bytes = &mut *self.bytes;
        // Whole vectors are faster, where what they spill onto is written later.
        while offset + size_of::<[f32; 4]>() <= stride
            && bytes.len() >= GROUP * stride
            && let Some(floats) = entries.as_flattened().get(..(GROUP - 1) * N + 4)
        {
            let (group, rest) = bytes.split_at_mut(GROUP * stride);
            for vertex in 0..GROUP {
                let converted = f32x4::from_slice(simd, &floats[vertex * N..][..4]) * scale + shift;
                group[vertex * stride + offset..][..16].copy_from_slice(bytes_of(&converted.to_array()));
            }
            (bytes, entries) = (rest, &entries[GROUP..]);
        }
        self.offset += size_of::<[f32; N]>();
        for (vertex, &entry) in bytes.chunks_exact_mut(stride).zip(entries) {
            let converted = (widened(simd, entry) * scale + shift).to_array();
            vertex[offset..][..size_of::<[f32; N]>()].copy_from_slice(cast_slice(&converted[..N]));
        }
    }
}

#[inline(always)]
fn widened<S: Simd, const N: usize>(simd: S, entry: [f32; N]) -> f32x4<S> {
    let mut lanes = [0.0; 4];
    lanes[..N].copy_from_slice(&entry);
    f32x4::load_array(simd, lanes)
}
