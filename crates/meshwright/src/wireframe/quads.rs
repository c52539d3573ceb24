//! Finding the quads in a mesh that has only triangles.
//!
//! Each edge is weighed by how much its two triangles look like a modelled quad. No triangle is in two
//! quads, so an edge's chance also depends on its rivals, and on theirs: belief propagation estimates it.
//! Any triangles can be paired off somehow, so a pair then has to look right in its neighbourhood too.
//! All edges are updated at once, so the order of the triangles has no say.

use super::surface::Surface;
use crate::mesh::{next_in_triangle, previous_in_triangle};
use glam::{DVec3, Vec2};

/// The logarithm of the odds that two triangles which form a rectangle are a quad. It is high so that the
/// quads around a misshapen one can vouch for it.
const RECTANGLE: f32 = 14.0;
/// Taken from that for each unit of the sum of the corners' squared cosines.
const SKEW_COST: f64 = 2.0;
/// For a fold of a right angle along the diagonal.
const FOLD_COST: f64 = 2.0;
const CONCAVE_COST: f64 = 3.0;
/// For a diagonal along a seam in the attributes.
const SEAM_COST: f64 = 3.0;
/// How far, in triangles, beliefs travel at most.
const ROUNDS: u32 = 32;
/// The least odds for hiding an edge. They are more than even, so no triangle is sure of two.
const SURE_ODDS: f32 = 1.25;

/// How often the traits of neighbourhoods are blurred.
const BLURS: u32 = 8;
/// Triangles that are on average this near to equilateral, which is 1, were meant as triangles. Half a square
/// is 0.87.
const EQUILATERAL: f32 = 0.93;
/// Where fewer vertices than this part have four edges, the quads form no grid.
const GRID: f32 = 0.6;
/// The highest cost of a quad outside a grid.
const CONVINCING: f32 = 2.5;

/// Which half-edges are diagonals, among those of triangles that are `unknown`. Empty if there are no such.
pub(super) fn diagonals(surface: &Surface, unknown: impl Fn(u32) -> bool) -> Vec<bool> {
    if !surface.edges().step_by(3).any(&unknown) {
        return Vec::new();
    }
    let twin = |edge| surface.half_edges.twin(edge).filter(|&twin| unknown(edge) && unknown(twin));
    let twins: Vec<u32> = surface.edges().map(|edge| twin(edge).unwrap_or(edge)).collect();
    let mut weights = vec![0.0; twins.len()];
    for (edge, &twin) in (0..).zip(&twins).filter(|&(edge, &twin)| edge < twin) {
        let weight = libm::expf(RECTANGLE - cost(surface, edge, twin));
        (weights[edge as usize], weights[twin as usize]) = (weight, weight);
    }
    let candidates = Candidates { twins, weights };
    let mut is_diagonal = candidates.likely();
    let traits = candidates.neighbourhoods(surface, &is_diagonal);
    let convincing = libm::expf(RECTANGLE - CONVINCING);
    for (edge, is_diagonal) in is_diagonal.iter_mut().enumerate() {
        let [evenness, regularity] =
            traits[edge / 3].midpoint(traits[candidates.twins[edge] as usize / 3]).into();
        *is_diagonal &=
            evenness < EQUILATERAL && (regularity > GRID || candidates.weights[edge] > convincing);
    }
    is_diagonal
}

/// Each half-edge's twin and odds. One that cannot be a diagonal is its own twin, and weighs nothing.
struct Candidates {
    twins: Vec<u32>,
    weights: Vec<f32>,
}

impl Candidates {
    /// Which half-edges both of their triangles are sure of.
    fn likely(&self) -> Vec<bool> {
        // For each half-edge, the chance that its triangle's other two edges leave the triangle free.
        let mut free = vec![[1.0_f32; 3]; self.twins.len() / 3];
        let mut next = free.clone();
        for _ in 0..ROUNDS {
            for (next, [a, b, c]) in next.iter_mut().zip(self.claims(&free)) {
                *next = [1.0 / (1.0 + (b + c)), 1.0 / (1.0 + (c + a)), 1.0 / (1.0 + (a + b))];
            }
            std::mem::swap(&mut free, &mut next);
        }
        let beats = |claim: f32, rivals: f32| claim > SURE_ODDS * (1.0 + rivals);
        let sure = self.claims(&free).map(|[a, b, c]| [beats(a, b + c), beats(b, c + a), beats(c, a + b)]);
        let sure = sure.collect::<Vec<_>>().into_flattened();
        sure.iter().zip(&self.twins).map(|(&this, &twin)| this && sure[twin as usize]).collect()
    }

    /// For each triangle, how strongly the neighbour across each edge wants it.
    #[inline]
    fn claims(&self, free: &[[f32; 3]]) -> impl Iterator<Item = [f32; 3]> {
        let triangles = self.twins.as_chunks::<3>().0.iter().zip(self.weights.as_chunks::<3>().0);
        triangles.map(|(twins, weights)| {
            let claim = |edge: usize| weights[edge] * free.as_flattened()[twins[edge] as usize];
            [claim(0), claim(1), claim(2)]
        })
    }

    /// Around each triangle, how near to equilateral triangles are, and the part of vertices that fit a grid.
    fn neighbourhoods(&self, surface: &Surface, is_diagonal: &[bool]) -> Vec<Vec2> {
        // Any number of edges fits on the rim.
        let mut valences = vec![Some(0_u32); surface.mesh.vertex_count()];
        for (edge, &vertex) in surface.welded.as_flattened().iter().enumerate() {
            let valence = &mut valences[vertex as usize];
            let inner = valence.filter(|_| self.twins[edge] as usize != edge);
            *valence = inner.map(|edges| edges + u32::from(!is_diagonal[edge]));
        }
        let own_traits = |(triangle, welded): (&[u32; 3], &[u32; 3])| {
            let [a, b, c] = surface.mesh.corners(*triangle);
            let squares = a.distance_squared(b) + b.distance_squared(c) + c.distance_squared(a);
            let evenness =
                (12.0 * (b - a).cross(c - a).length_squared()).sqrt() / (squares + f64::MIN_POSITIVE);
            let fitting =
                welded.iter().filter(|&&vertex| matches!(valences[vertex as usize], None | Some(4)));
            Vec2::new(evenness as f32, fitting.count() as f32 / 3.0)
        };
        let mut traits: Vec<_> =
            surface.mesh.triangles().iter().zip(&surface.welded).map(own_traits).collect();
        let mut next = traits.clone();
        for _ in 0..BLURS {
            for ((next, &own), twins) in next.iter_mut().zip(&traits).zip(self.twins.as_chunks::<3>().0) {
                let across = |edge: usize| traits[twins[edge] as usize / 3];
                *next = 0.25 * ((own + across(0)) + (across(1) + across(2)));
            }
            std::mem::swap(&mut traits, &mut next);
        }
        traits
    }
}

/// How unlike a modelled quad the triangles of two twins are. Swapping the twins gives the same bits.
fn cost(surface: &Surface, edge: u32, twin: u32) -> f32 {
    let corners = [edge, previous_in_triangle(twin), twin, previous_in_triangle(edge)];
    let [a, b, c, d] = corners.map(|corner| surface.position(corner));
    let [ab, bc, cd, da] = [b - a, c - b, d - c, a - d];
    let cosine = |p: DVec3, q: DVec3| p.dot(q) / (p.length_squared() * q.length_squared()).sqrt();
    let squared = |p: DVec3, q: DVec3| p.dot(q) * p.dot(q) / (p.length_squared() * q.length_squared());
    let skew = (squared(da, ab) + squared(bc, cd)) + (squared(ab, bc) + squared(cd, da));
    // The root makes this grow about as the angle does.
    let fold = (1.0 - cosine(ab.cross(bc), cd.cross(da))).abs().sqrt();
    let is_concave = da.cross(ab).dot(bc.cross(cd)) <= 0.0;
    // A seam tells nothing where every edge is one.
    let is_joined =
        |edge: u32| surface.half_edges.twin(edge).is_some_and(|twin| surface.is_seamless(edge, twin));
    let mut sides =
        [edge, twin].into_iter().flat_map(|edge| [next_in_triangle(edge), previous_in_triangle(edge)]);
    let is_seam = !surface.is_seamless(edge, twin) && sides.any(is_joined);
    let cost = SKEW_COST * skew
        + FOLD_COST * fold
        + CONCAVE_COST * f64::from(is_concave)
        + SEAM_COST * f64::from(is_seam);
    // A triangle without area has no normal.
    if cost.is_nan() { f32::INFINITY } else { cost as f32 }
}
