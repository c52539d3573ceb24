use super::HalfEdges;

/// Which of a triangle's edges were authored, and which came from cutting a face into triangles.
/// Edge `i` runs from corner `i` to the next corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct AuthoredEdges(u8);

impl AuthoredEdges {
    /// The triangle is a face of its own.
    pub const ALL: Self = Self(0b111);
    /// The triangle came from a source that does not record faces. All its edges count as authored.
    pub const UNKNOWN: Self = Self(0b1111);

    /// From a flag for each edge.
    #[inline]
    pub const fn new([first, second, third]: [bool; 3]) -> Self {
        Self(first as u8 | (second as u8) << 1 | (third as u8) << 2)
    }

    /// A flag for each edge.
    #[inline]
    pub const fn get(self) -> [bool; 3] {
        [self.0 & 1 != 0, self.0 & 2 != 0, self.0 & 4 != 0]
    }

    /// For `triangles` that are all one face, whose edges are those with no neighbour.
    pub(crate) fn of_one_face(triangles: &[[u32; 3]]) -> Vec<Self> {
        let mut half_edges = HalfEdges::default();
        half_edges.connect(triangles);
        let of_triangle = |at: u32| Self::new([0, 1, 2].map(|edge| half_edges.twin(3 * at + edge).is_none()));
        (0..triangles.len() as u32).map(of_triangle).collect()
    }

    /// The flag of edge 0, 1 or 2.
    #[inline]
    pub(crate) const fn has(self, edge: u32) -> bool {
        self.0 >> edge & 1 != 0
    }

    /// The flags of the same triangle once its last two corners are swapped.
    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        Self(self.0 & 0b1010 | (self.0 & 1) << 2 | (self.0 >> 2) & 1)
    }
}
