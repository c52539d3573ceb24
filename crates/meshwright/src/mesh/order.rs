//! The order of triangles and vertices that a GPU draws fastest. Triangles are ordered by Tipsify (Sander, Nehab
//! and Barczak, "Fast Triangle Reordering for Vertex Locality and Reduced Overdraw", 2007), in linear time.

use super::{Buckets, Mesh};
use crate::Result;
use crate::parameters::parameters;

/// Vertices that every GPU's cache can be counted on to hold.
const CACHE: u32 = 16;
const UNUSED: u32 = u32::MAX;

parameters! {
    /// Reorders triangles and vertices to draw faster. Submeshes stay as they are.
    #[derive(Copy)]
    pub struct Optimize {
        /// Orders triangles so that fewer vertices are shaded twice. Turn it off where their order is the order
        /// in which they must blend.
        vertex_cache: bool = true;
        /// Orders vertices as triangles first use them, and drops those that none uses.
        vertex_fetch: bool = true;
    }
}

impl Optimize {
    /// Returns the old index of each vertex.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        let mut numbers = vec![UNUSED; mesh.vertex_count()];
        for range in mesh.submeshes().filter(|_| self.vertex_cache).collect::<Vec<_>>() {
            let triangles = &mesh.triangles()[range.clone()];
            // A small submesh of a large mesh is numbered afresh, so that it costs little. That would scatter a large one.
            let order = if 3 * triangles.len() < numbers.len() {
                let (local, used) = by_first_use(triangles, &mut numbers);
                cache_order(&local, used.len())
            } else {
                cache_order(triangles, numbers.len())
            };
            reorder(&mut mesh.parts.triangles[range.clone()], &order);
            mesh.parts.authored_edges.get_mut(range).into_iter().for_each(|edges| reorder(edges, &order));
        }
        if !self.vertex_fetch {
            return Ok((0..mesh.vertex_count() as u32).collect());
        }
        let (triangles, new_to_old) = by_first_use(mesh.triangles(), &mut numbers);
        *mesh = mesh.remapped(&new_to_old, triangles)?;
        Ok(new_to_old)
    }
}

fn reorder<T: Copy>(items: &mut [T], order: &[u32]) {
    let old = items.to_vec();
    items.iter_mut().zip(order).for_each(|(item, &at)| *item = old[at as usize]);
}

/// The renumbered triangles, and the old index of each vertex. `numbers` is all [`UNUSED`], before and after.
fn by_first_use(triangles: &[[u32; 3]], numbers: &mut [u32]) -> (Vec<[u32; 3]>, Vec<u32>) {
    let mut used = Vec::new();
    let mut triangles = triangles.to_vec();
    for vertex in triangles.as_flattened_mut() {
        let number = &mut numbers[*vertex as usize];
        if *number == UNUSED {
            *number = used.len() as u32;
            used.push(*vertex);
        }
        *vertex = *number;
    }
    used.iter().for_each(|&vertex| numbers[vertex as usize] = UNUSED);
    (triangles, used)
}

#[derive(Clone, Copy)]
struct Vertex {
    triangles_left: u32,
    /// When it last came into the cache, counted in vertices shaded.
    entered: u32,
}

/// Draws all that is left around one vertex, then moves to the neighbour that has been in the cache longest and
/// will still be there when its own fan is done.
fn cache_order(triangles: &[[u32; 3]], vertex_count: usize) -> Vec<u32> {
    let mut around = Buckets::default();
    around.fill(
        vertex_count,
        triangles.as_flattened().iter().zip(0..).map(|(&vertex, corner)| (vertex, corner / 3)),
    );
    let state = |vertex| Vertex { triangles_left: around.get(vertex).len() as u32, entered: 0 };
    let (mut vertices, mut time): (Vec<_>, _) = ((0..vertex_count).map(state).collect(), CACHE + 1);
    let (mut is_drawn, mut order) = (vec![false; triangles.len()], Vec::with_capacity(triangles.len()));
    // Where to go on from a dead end: the latest vertices first, and then any.
    let (mut pending, mut any) = (Vec::new(), triangles.as_flattened().iter().copied());
    let mut hub = any.next();
    while let Some(center) = hub {
        let neighbours = pending.len();
        for &triangle in around.get(center as usize) {
            if std::mem::replace(&mut is_drawn[triangle as usize], true) {
                continue;
            }
            order.push(triangle);
            for corner in triangles[triangle as usize] {
                let vertex = &mut vertices[corner as usize];
                vertex.triangles_left -= 1;
                if time - vertex.entered > CACHE {
                    (vertex.entered, time) = (time, time + 1);
                }
                if corner != center && vertex.triangles_left > 0 {
                    pending.push(corner);
                }
            }
        }
        let mut best = 0;
        hub = None;
        for &corner in &pending[neighbours..] {
            let Vertex { triangles_left, entered } = vertices[corner as usize];
            let age = time - entered;
            let worth = if age + 2 * triangles_left <= CACHE { 1 + age } else { 1 };
            if triangles_left > 0 && worth > best {
                (best, hub) = (worth, Some(corner));
            }
        }
        let is_left = |&corner: &u32| vertices[corner as usize].triangles_left > 0;
        hub = hub.or_else(|| std::iter::from_fn(|| pending.pop()).find(is_left));
        if hub.is_none() && order.len() < triangles.len() {
            hub = any.find(is_left);
        }
    }
    order
}
