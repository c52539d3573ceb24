//! Which corners around a vertex share a value, and splitting the vertices where they do not.

use super::{HalfEdges, Mesh, VertexGroups, next_in_triangle, previous_in_triangle};
use crate::Result;

/// The class of a corner that is content with any value.
pub(super) const ANY: u32 = u32::MAX;

/// A number for each corner of each triangle. Corners with the same number share a value.
pub(super) struct Classes {
    pub of_corners: Vec<[u32; 3]>,
    pub count: usize,
}

impl Classes {
    /// Fans of triangles about a vertex. One starts at each corner of a triangle that `starts`, and spreads
    /// across an edge wherever `joins` the triangle before and the one beyond.
    pub fn fans(
        triangles: &[[u32; 3]],
        starts: impl Fn(usize) -> bool,
        mut joins: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut edges = HalfEdges::default();
        edges.connect(triangles);
        let (mut of_corners, mut count) = (vec![[ANY; 3]; triangles.len()], 0);
        let fans = of_corners.as_flattened_mut();
        for first in 0..fans.len() as u32 {
            if fans[first as usize] != ANY || !starts(first as usize / 3) {
                continue;
            }
            fans[first as usize] = count;
            for clockwise in [false, true] {
                let beyond = |corner: u32| match clockwise {
                    true => edges.twin(corner).map(next_in_triangle),
                    false => edges.twin(previous_in_triangle(corner)),
                };
                let mut corner = first;
                while let Some(next) = beyond(corner)
                    && fans[next as usize] == ANY
                    && joins(corner as usize / 3, next as usize / 3)
                {
                    (fans[next as usize], corner) = (count, next);
                }
            }
            count += 1;
        }
        Self { of_corners, count: count as usize }
    }
}

/// The vertices of a mesh after a split.
pub(super) struct Split {
    pub new_to_old: Vec<u32>,
    /// [`ANY`] for a vertex whose corners all were, or that has none.
    pub classes: Vec<u32>,
}

impl Mesh {
    /// Copies vertices until each has corners of one class. Copies go last, so the others keep their numbers.
    pub(super) fn split(&mut self, corners: &Classes) -> Result<Split> {
        let (count, mut classes, mut strays) =
            (self.vertex_count(), vec![ANY; self.vertex_count()], Vec::new());
        let (vertices, wanted) = (self.triangles().as_flattened(), corners.of_corners.as_flattened());
        for (corner, (&vertex, &class)) in vertices.iter().zip(wanted).enumerate() {
            let held = &mut classes[vertex as usize];
            if *held == ANY {
                *held = class;
            } else if *held != class && class != ANY {
                strays.push(corner);
            }
        }
        let mut new_to_old: Vec<_> = (0..count as u32).collect();
        if !strays.is_empty() {
            let copies = VertexGroups::by_key(strays.len(), |at| [vertices[strays[at]], wanted[strays[at]]]);
            let firsts = copies.new_to_old.iter().map(|&at| strays[at as usize]);
            new_to_old.extend(firsts.clone().map(|corner| vertices[corner]));
            classes.extend(firsts.map(|corner| wanted[corner]));
            let mut triangles = self.triangles().to_vec();
            for (&corner, &copy) in strays.iter().zip(&copies.old_to_new) {
                triangles.as_flattened_mut()[corner] = count as u32 + copy;
            }
            *self = self.remapped(&new_to_old, triangles)?;
        }
        Ok(Split { new_to_old, classes })
    }
}

impl Split {
    /// The entry of `sums` for each vertex, or zero for one of no class.
    pub fn spread<'a>(&'a self, sums: &'a [[f32; 3]]) -> impl Iterator<Item = [f32; 3]> {
        self.classes.iter().map(|&class| sums.get(class as usize).copied().unwrap_or_default())
    }
}

/// A stream with a morph target's changes, which may be absent, at full weight.
pub(super) fn morphed(stream: &[[f32; 3]], changes: &[[f32; 3]]) -> Vec<[f32; 3]> {
    let mut stream = stream.to_vec();
    for (value, change) in stream.as_flattened_mut().iter_mut().zip(changes.as_flattened()) {
        *value = (*value + change).clamp(f32::MIN, f32::MAX);
    }
    stream
}
