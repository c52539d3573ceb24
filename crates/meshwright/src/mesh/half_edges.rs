//! Which triangles meet along which edges. Half-edge `3t + i` runs from corner `i` of triangle `t` to the next.

/// The twin of each half-edge, in buffers that can be reused.
#[derive(Clone, Debug, Default)]
pub(crate) struct HalfEdges {
    twins: Vec<Option<u32>>,
    sorted: Vec<([u32; 2], u32)>,
    visited: Vec<bool>,
}

/// The next half-edge of the same triangle.
#[inline]
pub(crate) fn next_in_triangle(edge: u32) -> u32 {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

impl HalfEdges {
    /// Pairs half-edges that join the same two vertices in opposite directions.
    pub(crate) fn connect(&mut self, triangles: &[[u32; 3]]) {
        let starts = triangles.as_flattened();
        self.sorted.clear();
        self.sorted.extend((0..starts.len() as u32).map(|edge| {
            let (from, to) = (starts[edge as usize], starts[next_in_triangle(edge) as usize]);
            ([from.min(to), from.max(to)], edge)
        }));
        self.sorted.sort_unstable();
        self.twins.clear();
        self.twins.resize(starts.len(), None);
        for run in self.sorted.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, a), (_, b)] = *run
                && starts[a as usize] != starts[b as usize]
            {
                (self.twins[a as usize], self.twins[b as usize]) = (Some(b), Some(a));
            }
        }
    }

    /// The half-edge that runs the other way, or `None` on the boundary.
    #[inline]
    pub(crate) fn twin(&self, edge: u32) -> Option<u32> {
        self.twins[edge as usize]
    }

    /// Visits each half-edge of the boundary, loop by loop, saying whether it is the last of its loop.
    pub(crate) fn walk_boundary(&mut self, mut visit: impl FnMut(u32, bool)) {
        self.visited.clear();
        self.visited.extend(self.twins.iter().map(Option::is_some));
        for mut edge in 0..self.twins.len() as u32 {
            while !std::mem::replace(&mut self.visited[edge as usize], true) {
                // Turning about the vertex keeps apart loops that only touch there.
                let mut next = next_in_triangle(edge);
                while let Some(twin) = self.twin(next) {
                    next = next_in_triangle(twin);
                }
                visit(edge, self.visited[next as usize]);
                edge = next;
            }
        }
    }
}
