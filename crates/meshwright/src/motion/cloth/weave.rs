//! The particles of a mesh, and the threads between them.

use crate::Mesh;
use crate::mesh::{AuthoredEdges, VertexGroups};
use glam::Vec3;

/// The most threads at one particle among which straight runs are sought. It bounds a quadratic search.
const MOST_THREADS: usize = 32;

pub(super) struct Weave {
    /// The particle of each vertex. Vertices at one position share it, which holds seams together.
    pub particle_of: Vec<u32>,
    /// Where each particle lies at rest.
    pub points: Vec<Vec3>,
    /// Once each, however many sides the mesh gives them.
    pub triangles: Vec<[u32; 3]>,
    /// Edges, the lower particle first.
    pub threads: Vec<[u32; 2]>,
    /// Both diagonals of each quad.
    pub diagonals: Vec<[u32; 2]>,
    /// A particle, then the two between which a thread runs nearly straight through it.
    pub runs: Vec<[u32; 3]>,
}

fn sorted<const N: usize>(mut particles: [u32; N]) -> [u32; N] {
    particles.sort_unstable();
    particles
}

impl Weave {
    /// Positions are multiplied by `scale`.
    pub(super) fn new(mesh: &Mesh, scale: f32) -> Self {
        let groups = VertexGroups::by_position(mesh.positions());
        let points: Vec<Vec3> = groups
            .new_to_old
            .iter()
            .map(|&vertex| Vec3::from(mesh.positions()[vertex as usize]) * scale)
            .collect();
        let mut faces: Vec<([u32; 3], usize)> =
            groups.renumber(mesh.triangles()).into_iter().zip(0..).collect();
        faces.retain(|&([a, b, c], _)| a != b && b != c && c != a);
        faces.sort_by_key(|&(corners, _)| sorted(corners));
        faces.dedup_by_key(|&mut (corners, _)| sorted(corners));

        // Each edge of each face, the corner opposite, and whether it looks like the diagonal of a quad.
        let mut sides: Vec<([u32; 2], u32, bool)> = Vec::with_capacity(3 * faces.len());
        for &([a, b, c], triangle) in &faces {
            let edges = [[a, b, c], [b, c, a], [c, a, b]];
            let lengths =
                edges.map(|[from, to, _]| points[from as usize].distance_squared(points[to as usize]));
            let authored =
                mesh.authored_edges().get(triangle).filter(|&&edges| edges != AuthoredEdges::UNKNOWN);
            for (edge, [from, to, opposite]) in edges.into_iter().enumerate() {
                let longest =
                    lengths[edge] > lengths[(edge + 1) % 3] && lengths[edge] > lengths[(edge + 2) % 3];
                sides.push((
                    sorted([from, to]),
                    opposite,
                    authored.map_or(longest, |edges| !edges.get()[edge]),
                ));
            }
        }
        sides.sort_unstable();
        let (mut threads, mut diagonals) = (Vec::new(), Vec::new());
        for shared in sides.chunk_by(|a, b| a.0 == b.0) {
            match *shared {
                [(edge, first, true), (_, second, true)] => diagonals.extend([edge, [first, second]]),
                _ => threads.push(shared[0].0),
            }
        }
        diagonals.sort_unstable();
        diagonals.dedup();

        let triangles = faces.into_iter().map(|(corners, _)| corners).collect();
        let runs = straight_runs(&points, &threads);
        Self { particle_of: groups.old_to_new, points, triangles, threads, diagonals, runs }
    }

    pub(super) fn length(&self, [from, to]: [u32; 2]) -> f32 {
        self.points[from as usize].distance(self.points[to as usize])
    }

    /// The share of a run's first end in the point that stands for its middle on the line between its ends, and
    /// how far the middle is from that point.
    pub(super) fn bow(&self, [middle, first, second]: [u32; 3]) -> (f32, f32) {
        let (to_first, to_second) = (self.length([middle, first]), self.length([middle, second]));
        let share = to_second / (to_first + to_second);
        let [middle, first, second] = [middle, first, second].map(|particle| self.points[particle as usize]);
        (share, (middle - second - (first - second) * share).length())
    }
}

/// The particles that `links` join to each of `count` particles.
pub(super) fn neighbours<'a>(count: usize, links: impl IntoIterator<Item = &'a [u32; 2]>) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); count];
    for &[from, to] in links {
        neighbours[from as usize].push(to);
        neighbours[to as usize].push(from);
    }
    neighbours
}

/// Pairs the threads at each particle that continue each other best, and turn by less than 60°.
fn straight_runs(points: &[Vec3], threads: &[[u32; 2]]) -> Vec<[u32; 3]> {
    let mut runs = Vec::new();
    for (middle, around) in (0..).zip(neighbours(points.len(), threads)) {
        let toward = |end: u32| (points[end as usize] - points[middle as usize]).normalize_or_zero();
        let opposite = |end: u32| {
            let cosines = around.iter().map(|&other| (toward(end).dot(toward(other)), other));
            cosines.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 < -0.5).map(|(_, other)| other)
        };
        for &first in around.iter().filter(|_| around.len() <= MOST_THREADS) {
            let second = opposite(first).filter(|&second| first < second && opposite(second) == Some(first));
            runs.extend(second.map(|second| [middle, first, second]));
        }
    }
    runs
}
