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
            // Numbered afresh, so that a small submesh of a large mesh costs little.
            let (local, used) = by_first_use(&mesh.triangles()[range.clone()], &mut numbers);
            let order = cache_order(&local, used.len());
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
    let mut number = |vertex: u32| {
        if numbers[vertex as usize] == UNUSED {
            numbers[vertex as usize] = used.len() as u32;
            used.push(vertex);
        }
        numbers[vertex as usize]
    };
    let triangles = triangles.iter().map(|triangle| triangle.map(&mut number)).collect();
    used.iter().for_each(|&vertex| numbers[vertex as usize] = UNUSED);
    (triangles, used)
}

/// Draws all that is left around one vertex, then moves to the neighbour that has been in the cache longest and
/// will still be there when its own fan is done.
fn cache_order(triangles: &[[u32; 3]], vertex_count: usize) -> Vec<u32> {
    let mut around = Buckets::default();
    around.fill(
        vertex_count,
        (0..).zip(triangles).flat_map(|(at, corners)| corners.map(|vertex| (vertex, at))),
    );
    let mut left: Vec<_> = (0..vertex_count).map(|vertex| around.get(vertex).len() as u32).collect();
    let (mut entered, mut time) = (vec![0; vertex_count], CACHE + 1);
    let (mut is_drawn, mut order) = (vec![false; triangles.len()], Vec::with_capacity(triangles.len()));
    // Where to go on from a dead end: the latest vertices first, and then any.
    let mut pending: Vec<_> = (0..vertex_count).rev().collect();
    let mut hub = pending.pop();
    while let Some(vertex) = hub {
        let neighbours = pending.len();
        for &triangle in around.get(vertex) {
            if std::mem::replace(&mut is_drawn[triangle as usize], true) {
                continue;
            }
            order.push(triangle);
            for corner in triangles[triangle as usize].map(|corner| corner as usize) {
                pending.push(corner);
                left[corner] -= 1;
                if time - entered[corner] > CACHE {
                    (entered[corner], time) = (time, time + 1);
                }
            }
        }
        let age =
            |&vertex: &usize| Some(time - entered[vertex]).filter(|age| age + 2 * left[vertex] <= CACHE);
        let best =
            pending[neighbours..].iter().rev().copied().filter(|&vertex| left[vertex] > 0).max_by_key(age);
        hub = best.or_else(|| std::iter::from_fn(|| pending.pop()).find(|&vertex| left[vertex] > 0));
    }
    order
}
