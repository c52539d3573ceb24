//! How many vertices labelling adds, and how well quads are recovered.

use super::meshes;
use anyhow::Result;
use meshwright::mesh::{AuthoredEdges, VertexGroups};
use meshwright::wireframe::Edges;
use meshwright::{Mesh, MeshParts, Wireframe};
use meshwright_io::Scene;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

/// Three columns, each of two ratios, kept as counts so that models can be added up.
#[derive(Clone, Copy, Default)]
pub struct Score([[[usize; 2]; 2]; 3]);

impl Score {
    fn count(&mut self, column: usize, ratio: usize, [part, whole]: [usize; 2]) {
        let sums = &mut self.0[column][ratio];
        *sums = [sums[0] + part, sums[1] + whole];
    }

    pub fn plus(mut self, other: &Self) -> Self {
        (0..6).for_each(|at| self.count(at / 2, at % 2, other.0[at / 2][at % 2]));
        self
    }

    /// Each is NaN where nothing was counted.
    pub fn ratios(&self) -> [[f64; 2]; 3] {
        self.0.map(|column| column.map(|[part, whole]| part as f64 / whole as f64))
    }
}

impl Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.ratios().iter().try_for_each(|[first, second]| match first.is_nan() {
            true => write!(out, "{:>15}", "-"),
            false => write!(out, "{first:>9.3} {second:.3}"),
        })
    }
}

pub const GROWTH_COLUMNS: [&str; 3] = ["all", "authored", "recovered"];

/// New vertices over old ones, with the triangles as they were read and shuffled.
pub fn growth(scene: &Scene) -> Result<Score> {
    let mut score = Score::default();
    for mesh in meshes(scene) {
        let faces = if mesh.authored_edges().is_empty() { 2 } else { 1 };
        for (order, mesh) in [mesh, &shuffled(skeleton(mesh))?].into_iter().enumerate() {
            for (column, edges) in [(0, Edges::All), (faces, Edges::Faces)] {
                let labelling = Wireframe { edges: Some(edges), ..Default::default() }.label(mesh)?;
                score.count(column, order, [labelling.labels.len(), mesh.vertex_count()]);
            }
        }
    }
    Ok(score)
}

pub const RECOVERY_COLUMNS: [&str; 3] = ["with seams", "welded", "welded, recut"];

/// The parts of authored quads' diagonals that are hidden, and of all authored edges that are kept, once the
/// faces are forgotten. Seams are a clue, and so might be the way that quads were cut, so both are then removed.
pub fn recovery(scene: &Scene) -> Result<Option<Score>> {
    let mut score = Score::default();
    for mesh in meshes(scene).filter(|mesh| !quads(&skeleton(mesh)).is_empty()) {
        let groups = VertexGroups::by_position(mesh.positions());
        let firsts = |parts: &MeshParts| {
            let triangles = groups.renumber(&parts.triangles).into_iter();
            triangles.map(|corners| corners.map(|group| groups.new_to_old[group as usize])).collect()
        };
        let welded = |parts: MeshParts| MeshParts { triangles: firsts(&parts), ..parts };
        let inputs = [skeleton(mesh), welded(skeleton(mesh)), recut(welded(skeleton(mesh)))];
        for (column, parts) in inputs.into_iter().enumerate() {
            let truth = welded(parts.clone());
            let diagonals = quads(&truth).into_keys().collect();
            let real = flagged(&truth, true).map(|(ends, _)| ends).collect();
            let triangles_only = shuffled(MeshParts { authored_edges: Vec::new(), ..parts })?;
            let authored_edges = Wireframe::default().drawn_edges(&triangles_only)?;
            let found = welded(MeshParts { authored_edges, ..triangles_only.into_parts() });
            let drawn: BTreeSet<_> = flagged(&found, true).map(|(ends, _)| ends).collect();
            score.count(column, 0, [BTreeSet::difference(&diagonals, &drawn).count(), diagonals.len()]);
            score.count(column, 1, [drawn.intersection(&real).count(), real.len()]);
        }
    }
    Ok(Some(score).filter(|score| !score.ratios()[0][0].is_nan()))
}

/// All that labelling reads.
fn skeleton(mesh: &Mesh) -> MeshParts {
    let (positions, triangles) = (mesh.positions().to_vec(), mesh.triangles().to_vec());
    MeshParts { positions, triangles, authored_edges: mesh.authored_edges().to_vec(), ..Default::default() }
}

/// The ends, lower first, and the triangle and corner of each edge that is authored, or of each that is not.
fn flagged(parts: &MeshParts, wanted: bool) -> impl Iterator<Item = ([u32; 2], [usize; 2])> {
    parts.triangles.iter().zip(&parts.authored_edges).enumerate().flat_map(move |(at, (corners, edges))| {
        let ends = |edge: usize| [corners[edge], corners[(edge + 1) % 3]];
        let chosen = (0..3).filter(move |&edge| edges.get()[edge] == wanted);
        chosen.map(move |edge| (ends(edge), [at, edge])).map(|([a, b], place)| ([a.min(b), a.max(b)], place))
    })
}

/// Each quad's two halves, by its diagonal.
fn quads(parts: &MeshParts) -> BTreeMap<[u32; 2], Vec<[usize; 2]>> {
    let mut halves = BTreeMap::<_, Vec<_>>::new();
    flagged(parts, false).for_each(|(ends, place)| halves.entry(ends).or_default().push(place));
    let has_two_sides =
        |&[at, _]: &[usize; 2]| parts.authored_edges[at].get().iter().filter(|&&is| is).count() == 2;
    halves.retain(|_, halves| halves.len() == 2 && halves.iter().all(has_two_sides));
    halves
}

/// Cuts about half of the quads along their other diagonal.
fn recut(mut parts: MeshParts) -> MeshParts {
    for (halves, _) in quads(&parts).into_values().zip(noise()).filter(|(_, noise)| noise >> 63 == 0) {
        let corner =
            |half: usize, step: usize| parts.triangles[halves[half][0]][(halves[half][1] + step) % 3];
        let [a, b, c, d] = [corner(0, 1), corner(0, 2), corner(0, 0), corner(1, 2)];
        for (&[at, _], corners) in halves.iter().zip([[b, c, d], [d, a, b]]) {
            (parts.triangles[at], parts.authored_edges[at]) =
                (corners, AuthoredEdges::new([true, true, false]));
        }
    }
    parts
}

/// With its triangles in another order, each starting at any corner.
fn shuffled(parts: MeshParts) -> Result<Mesh> {
    let mut order: Vec<_> = noise().zip(0..parts.triangles.len()).collect();
    order.sort();
    fn turned<T: Copy>(items: [T; 3], noise: u64) -> [T; 3] {
        [0, 1, 2].map(|at| items[(at + noise as usize % 3) % 3])
    }
    let triangles = order.iter().map(|&(noise, at)| turned(parts.triangles[at], noise)).collect();
    let edges = |&(noise, at): &(u64, usize)| {
        Some(AuthoredEdges::new(turned(parts.authored_edges.get(at)?.get(), noise)))
    };
    let authored_edges = order.iter().filter_map(edges).collect();
    Ok(Mesh::from_parts(MeshParts { triangles, authored_edges, ..parts })?)
}

/// The same pseudo-random numbers on every run.
fn noise() -> impl Iterator<Item = u64> {
    let step = |&state: &u64| Some((state ^ state >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1));
    std::iter::successors(Some(0x2027_0102), step)
}
