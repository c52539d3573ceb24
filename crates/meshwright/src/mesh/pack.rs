//! Writing a mesh straight into memory that an engine owns.

use super::sink::{Alone, Block, Conversion, Sink, narrow};
use super::{Convention, Mesh};
use crate::math::simd::{LANES, vectorized};
use crate::{Error, Result};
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
    #[inline]
    pub fn index_format(&self) -> IndexFormat {
        IndexFormat::for_vertex_count(self.vertex_count())
    }

    /// Whether the mesh has this stream. A mesh without vertices has all of them, so that an engine's layout
    /// survives a shape shrinking to nothing.
    #[inline(always)]
    pub fn has(&self, attribute: Attribute) -> bool {
        let morph = |target: usize| self.morph_targets().get(target);
        self.vertex_count() == 0
            || match attribute {
                Attribute::Position => true,
                Attribute::Normal => !self.normals().is_empty(),
                Attribute::Tangent => !self.tangents().is_empty(),
                Attribute::Uv(set) => self.parts.uvs.get(set).is_some_and(|uvs| !uvs.is_empty()),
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
    // Inlined so that a layout known at compile time prunes the checks.
    #[inline(always)]
    pub fn pack_vertices(&self, layout: &[Attribute], to: Convention, buffer: &mut [u8]) -> Result<()> {
        to.validate()?;
        for &attribute in layout {
            if !self.has(attribute) {
                return Err(Error::MissingAttribute(attribute));
            }
        }
        let stride = Attribute::stride(layout);
        Error::check_length("buffer", buffer.len(), self.vertex_count().saturating_mul(stride))?;
        match *layout {
            _ if buffer.is_empty() => {}
            [attribute] => self.send(attribute, to, &mut Alone(buffer)),
            _ => self.interleave(layout, to, buffer),
        }
        Ok(())
    }

    fn interleave(&self, layout: &[Attribute], to: Convention, buffer: &mut [u8]) {
        let stride = Attribute::stride(layout);
        vectorized!(simd => for (index, bytes) in buffer.chunks_mut(BLOCK * stride).enumerate() {
            let mut block = Block { simd, bytes, stride, first_vertex: index * BLOCK, offset: 0 };
            for &attribute in layout {
                self.send(attribute, to, &mut block);
            }
        });
    }

    #[inline(always)]
    fn send(&self, attribute: Attribute, to: Convention, out: &mut impl Sink) {
        let parts = &self.parts;
        let point =
            || Conversion::of(|point: [f32; 3]| to.direction(point.map(|it| it * to.units_per_metre)));
        let direction = || Conversion::of(|direction| to.direction(direction));
        match attribute {
            Attribute::Position => out.convert(&parts.positions, &point()),
            Attribute::Normal => out.convert(&parts.normals, &direction()),
            Attribute::Tangent => {
                out.convert(&parts.tangents, &Conversion::of(|tangent| to.tangent(tangent)))
            }
            Attribute::Uv(set) => out.convert(&parts.uvs[set], &Conversion::of(|uv| to.uv(uv))),
            Attribute::Color(set) => out.write(&parts.colors[set], |color| color),
            Attribute::Joints(set) => out.write(&parts.skin[set], |entry| entry.joints),
            Attribute::Weights(set) => out.write(&parts.skin[set], |entry| entry.weights),
            Attribute::MorphPosition(target) => out.convert(&parts.morph_targets[target].positions, &point()),
            Attribute::MorphNormal(target) => out.convert(&parts.morph_targets[target].normals, &direction()),
            Attribute::MorphTangent(target) => {
                out.convert(&parts.morph_targets[target].tangents, &direction())
            }
        }
    }

    /// Writes the triangles into `buffer`, which holds exactly three indices per triangle. Allocates nothing.
    #[inline(always)]
    pub fn pack_indices(&self, format: IndexFormat, to: Convention, buffer: &mut [u8]) -> Result<()> {
        if format.size() < self.index_format().size() {
            let problem = format!("is 16 bits wide, too narrow for {} vertices", self.vertex_count());
            return Err(Error::parameter("format", problem));
        }
        let triangles = self.triangles();
        Error::check_length("buffer", buffer.len(), triangles.len() * 3 * format.size())?;
        let wound = |[a, b, c]: [u32; 3]| if to.reverse_winding { [a, c, b] } else { [a, b, c] };
        match format {
            IndexFormat::U16 if triangles.len() >= LANES => narrow(triangles, to.reverse_winding, buffer),
            IndexFormat::U16 => Alone(buffer).write(triangles, |corners| wound(corners).map(|i| i as u16)),
            IndexFormat::U32 => Alone(buffer).write(triangles, wound),
        }
        Ok(())
    }
}
