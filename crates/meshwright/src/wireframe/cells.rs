//! Giving triangles and quads the corners of the atlas's triangle and square, with few copies of vertices.
//!
//! A cell can be laid on its shape in six or eight ways. Labels spread breadth first to every cell that has
//! a way to agree with all its labelled vertices. Only when none is left does a cell get a way that needs a
//! copy, which keeps the seams between disagreeing patches short.

use super::atlas::{SQUARE, TRIANGLE};
use crate::mesh::Buckets;
use std::collections::VecDeque;

/// The fourth vertex of a triangle.
pub(super) const NO_FOURTH: u32 = u32::MAX;
/// The fourth vertex of half a quad whose other half has vertices of its own.
pub(super) const ELSEWHERE: u32 = u32::MAX - 1;

/// For a triangle and for a quad, each way's labels, as indices of the atlas's corners.
const WAYS: [[[u8; 4]; 8]; 2] = [ways(TRIANGLE), ways(SQUARE)];
/// For each shape, corner and set of labels that its vertex has, a byte for each way: 1 if it uses one of them.
static AGREEMENTS: [[[u64; 32]; 4]; 2] = [agreements(WAYS[0]), agreements(WAYS[1])];
const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// Labels spread through this many consecutive vertices at a time, whose cells then stay in the cache.
const BLOCK: usize = 4096;

const WAITING: u8 = 8;
const UNSEEN: u8 = 9;

/// The turns of `shape`, then those of its mirror image.
const fn ways<const N: usize>(shape: [u8; N]) -> [[u8; 4]; 8] {
    let (mut ways, mut at) = ([[0; 4]; 8], 0);
    while at < 32 {
        let (way, corner) = (at / 4, at % 4);
        ways[way][corner] = shape[(way + if way < N { corner } else { (N - 1) * corner }) % N];
        at += 1;
    }
    ways
}

const fn agreements(ways: [[u8; 4]; 8]) -> [[u64; 32]; 4] {
    let (mut table, mut at) = ([[0; 32]; 4], 0);
    while at < 4 * 32 * 8 {
        let (corner, set, way) = (at / 256, at / 8 % 32, at % 8);
        table[corner][set] |= (set as u64 >> ways[way][corner] & 1) << (8 * way);
        at += 1;
    }
    table
}

/// The labels of a list of cells, each of which is a triangle's or a quad's vertices in turn.
pub(super) struct CellLabels<'a, const N: usize> {
    cells: &'a [[u32; N]],
    ways: Vec<u8>,
    /// A bit for each of the atlas's corners that a vertex needs a copy for.
    pub label_sets: Vec<u8>,
}

impl<'a, const N: usize> CellLabels<'a, N> {
    pub fn choose(cells: &'a [[u32; N]], vertex_count: usize) -> Self {
        let mut around = Buckets::default();
        let corners =
            (0..).zip(cells).flat_map(|(cell, vertices)| vertices.iter().map(move |&vertex| (vertex, cell)));
        around.fill(vertex_count, corners.filter(|&(vertex, _)| N == 3 || vertex < ELSEWHERE));
        let mut labels = Self { cells, ways: vec![UNSEEN; cells.len()], label_sets: vec![0; vertex_count] };
        let mut frontier = Frontier {
            by_block: vec![VecDeque::new(); vertex_count.div_ceil(BLOCK)],
            blocks: VecDeque::new(),
        };
        for seed in 0..cells.len() {
            labels.lay_at_least_cost(seed, &mut frontier);
            while let Some(block) = frontier.blocks.pop_front() {
                labels.spread(block, &around, &mut frontier);
            }
        }
        labels
    }

    /// Lays the cells around a block's reached vertices, until it has no more of those.
    fn spread(&mut self, block: usize, around: &Buckets<u32>, frontier: &mut Frontier) {
        let mut waiting = VecDeque::new();
        loop {
            while let Some(vertex) = frontier.by_block[block].pop_front() {
                for cell in around.get(vertex as usize).iter().map(|&cell| cell as usize) {
                    if self.ways[cell] < WAITING {
                        continue;
                    }
                    let (agreements, known @ 2..) = self.agreements(cell) else { continue };
                    if let Some(way) = way_with(agreements, known) {
                        self.lay(cell, way, frontier);
                    } else if std::mem::replace(&mut self.ways[cell], WAITING) == UNSEEN {
                        waiting.push_back(cell);
                    }
                }
            }
            let Some(cell) = waiting.pop_front() else { return };
            self.lay_at_least_cost(cell, frontier);
        }
    }

    #[inline]
    fn lay_at_least_cost(&mut self, cell: usize, frontier: &mut Frontier) {
        if self.ways[cell] >= WAITING {
            let (agreements, known) = self.agreements(cell);
            let best = (1..known + 1).rev().find_map(|count| way_with(agreements, count));
            self.lay(cell, best.unwrap_or(0), frontier);
        }
    }

    /// Each corner's label, as an index of the atlas's corners.
    #[inline]
    pub fn of(&self, cell: usize) -> [u8; 4] {
        WAYS[self.shape(cell)][usize::from(self.ways[cell] & 7)]
    }

    #[inline]
    fn shape(&self, cell: usize) -> usize {
        usize::from(N == 4 && self.cells[cell][N - 1] != NO_FOURTH)
    }

    /// How many labelled vertices each way agrees with, a byte each, and how many there are.
    #[inline]
    fn agreements(&self, cell: usize) -> (u64, u64) {
        let corners = self.cells[cell].iter().zip(&AGREEMENTS[self.shape(cell)]);
        corners.fold((0, 0), |(sum, known), (&vertex, table)| {
            let set = self.label_sets.get(vertex as usize).map_or(0, |set| set & 31);
            (sum + table[usize::from(set)], known + u64::from(set != 0))
        })
    }

    #[inline(always)]
    fn lay(&mut self, cell: usize, way: u8, frontier: &mut Frontier) {
        self.ways[cell] = way;
        for (vertex, label) in self.cells[cell].into_iter().zip(self.of(cell)) {
            let Some(set) = self.label_sets.get_mut(vertex as usize) else { continue };
            if *set == 0 {
                frontier.push(vertex);
            }
            *set |= 1 << label;
        }
    }
}

/// The first way that agrees with at least `count` vertices.
#[inline]
fn way_with(agreements: u64, count: u64) -> Option<u8> {
    let carries = (agreements + (0x80 - count) * EACH_BYTE) & (0x80 * EACH_BYTE);
    (carries != 0).then(|| carries.trailing_zeros() as u8 / 8)
}

/// Vertices that have a label but whose cells have yet to be seen to.
struct Frontier {
    by_block: Vec<VecDeque<u32>>,
    /// Every block that holds some, and perhaps others.
    blocks: VecDeque<usize>,
}

impl Frontier {
    #[inline]
    fn push(&mut self, vertex: u32) {
        let block = vertex as usize / BLOCK;
        if self.by_block[block].is_empty() {
            self.blocks.push_back(block);
        }
        self.by_block[block].push_back(vertex);
    }
}
