//! Which triangles meet along which edges. Half-edge `3t + i` runs from corner `i` of triangle `t` to the next.

use super::Buckets;

/// Of a half-edge on the rim of the surface.
const OPEN: u32 = u32::MAX;
/// Of a half-edge where three or more triangles meet, or two that face opposite ways.
const TANGLED: u32 = u32::MAX - 1;
/// Of a half-edge of a triangle that names one vertex twice.
const COLLAPSED: u32 = u32::MAX - 2;

/// The twin of each half-edge, in buffers that can be reused.
#[derive(Clone, Debug, Default)]
pub(crate) struct HalfEdges {
    twins: Vec<u32>,
    /// Under its lower vertex, each half-edge's higher vertex and its own number.
    by_lower: Buckets<[u32; 2]>,
    visited: Vec<bool>,
}

/// The next half-edge of the same triangle.
#[inline]
pub(crate) fn next_in_triangle(edge: u32) -> u32 {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

/// The half-edge before, in the same triangle. It starts at the corner opposite `edge`.
#[inline]
pub(crate) fn previous_in_triangle(edge: u32) -> u32 {
    if edge.is_multiple_of(3) { edge + 2 } else { edge - 1 }
}

impl HalfEdges {
    /// Pairs half-edges that join the same two vertices in opposite directions. A surface that is there
    /// twice, as a two-sided sheet is, stays two surfaces.
    pub(crate) fn connect(&mut self, triangles: &[[u32; 3]]) {
        let starts = triangles.as_flattened();
        let vertex_count = starts.iter().max().map_or(0, |&last| last as usize + 1);
        let proper = (0..).zip(triangles).filter(|&(_, &[a, b, c])| a != b && b != c && c != a);
        let entry = |from: u32, to: u32, edge: u32| (from.min(to), [from.max(to), edge]);
        self.by_lower.fill(
            vertex_count,
            proper.flat_map(|(t, &[a, b, c])| {
                [entry(a, b, 3 * t), entry(b, c, 3 * t + 1), entry(c, a, 3 * t + 2)]
            }),
        );
        self.twins.clear();
        self.twins.resize(starts.len(), COLLAPSED);
        for lower in 0..vertex_count {
            let bucket = self.by_lower.get_mut(lower);
            bucket.sort_unstable_by_key(|&[higher, edge]| u64::from(higher) << 32 | u64::from(edge));
            bucket.chunk_by(|a, b| a[0] == b[0]).for_each(|run| pair(run, starts, &mut self.twins));
        }
    }

    /// The half-edge that runs the other way, if the surface carries on in just one way.
    #[inline]
    pub(crate) fn twin(&self, edge: u32) -> Option<u32> {
        Some(self.twins[edge as usize]).filter(|&twin| twin < COLLAPSED)
    }

    /// Whether no other triangle lies beyond the edge.
    #[inline]
    pub(crate) fn is_open(&self, edge: u32) -> bool {
        self.twins[edge as usize] == OPEN
    }

    /// Whether the edge's triangle names one vertex twice, and so meets no other.
    #[inline]
    pub(crate) fn is_collapsed(&self, edge: u32) -> bool {
        self.twins[edge as usize] == COLLAPSED
    }

    /// The half-edge that follows `edge` around a patch of triangles. `across` gives the twin of each edge
    /// inside the patch. Turning about the vertex keeps apart loops that only touch there.
    #[inline]
    pub(crate) fn next_around(edge: u32, across: impl Fn(u32) -> Option<u32>) -> u32 {
        let mut next = next_in_triangle(edge);
        while let Some(twin) = across(next) {
            next = next_in_triangle(twin);
        }
        next
    }

    /// Visits each half-edge of the boundary, loop by loop, saying whether it is the last of its loop.
    pub(crate) fn walk_boundary(&mut self, mut visit: impl FnMut(u32, bool)) {
        self.visited.clear();
        self.visited.extend(self.twins.iter().map(|&twin| twin <= COLLAPSED));
        for mut edge in 0..self.twins.len() as u32 {
            while !std::mem::replace(&mut self.visited[edge as usize], true) {
                let next = Self::next_around(edge, |edge| self.twin(edge));
                visit(edge, self.visited[next as usize]);
                edge = next;
            }
        }
    }
}

/// Sets the twins of the half-edges that join one pair of vertices.
#[inline]
fn pair(run: &[[u32; 2]], starts: &[u32], twins: &mut [u32]) {
    let edges = || run.iter().map(|&[_, edge]| edge);
    let opposite = |edge: u32| starts[previous_in_triangle(edge) as usize];
    // Nearly every run is this one.
    if let [[higher, a], [_, b]] = *run
        && (starts[a as usize] == higher) != (starts[b as usize] == higher)
        && opposite(a) != opposite(b)
    {
        (twins[a as usize], twins[b as usize]) = (b, a);
        return;
    }
    let near = opposite(run[0][1]);
    let far = edges().map(opposite).find(|&vertex| vertex != near);
    edges().for_each(|edge| twins[edge as usize] = if far.is_some() { TANGLED } else { OPEN });
    let Some(far) = far.filter(|&far| edges().map(opposite).all(|vertex| vertex == near || vertex == far))
    else {
        return;
    };
    for rises in [false, true] {
        let side = |apex: u32, rises: bool| {
            edges()
                .filter(move |&edge| opposite(edge) == apex && (starts[edge as usize] != run[0][0]) == rises)
        };
        for (a, b) in side(near, rises).zip(side(far, !rises)) {
            (twins[a as usize], twins[b as usize]) = (b, a);
        }
    }
}
