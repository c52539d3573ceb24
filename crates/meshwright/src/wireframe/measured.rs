//! Sharing vertices between the triangles of larger faces, wherever their distances nearly agree.

use super::atlas::{Label, in_open_corner};
use super::outlines::ABSENT;

/// Labels are shared if their distances differ by less than this part.
const SHARING_TOLERANCE: f32 = 0.03;
/// How many of a vertex's latest labels are searched for one to share.
const SHARING_DEPTH: usize = 8;

/// The labels that each vertex has in the larger faces.
pub(super) struct Measured {
    /// Each vertex's latest copy.
    latest: Vec<u32>,
    copies: Vec<MeasuredCopy>,
}

#[derive(Clone, Copy)]
struct MeasuredCopy {
    measures: [f32; 2],
    /// How many copies the vertex had before, and the latest of those.
    age: u32,
    earlier: u32,
}

impl Measured {
    pub fn new(vertex_count: usize) -> Self {
        Self { latest: vec![u32::MAX; vertex_count], copies: Vec::new() }
    }

    /// Labels a triangle by its corners' distances from two lines, in whichever order shares more.
    /// Returns how many copies each corner's vertex had before its own.
    pub fn add(&mut self, vertices: [u32; 3], straight: [[f32; 2]; 3]) -> [u32; 3] {
        let swapped = straight.map(|[first, second]| [second, first]);
        let shared = |measures: [[f32; 2]; 3]| {
            (0..3).filter(|&i| self.find(vertices[i], measures[i]).is_some()).count()
        };
        let measures =
            if straight != swapped && shared(swapped) > shared(straight) { swapped } else { straight };
        [0, 1, 2].map(|corner| {
            let (vertex, measures) = (vertices[corner], measures[corner]);
            self.find(vertex, measures).unwrap_or_else(|| {
                let age = self.of(vertex).next().map_or(0, |latest| latest.age + 1);
                let earlier = std::mem::replace(&mut self.latest[vertex as usize], self.copies.len() as u32);
                self.copies.push(MeasuredCopy { measures, age, earlier });
                age
            })
        })
    }

    /// A vertex's labels, latest first.
    pub fn labels(&self, vertex: u32) -> impl Iterator<Item = Label> {
        self.of(vertex).map(|copy| in_open_corner(copy.measures))
    }

    fn of(&self, vertex: u32) -> impl Iterator<Item = &MeasuredCopy> {
        let copy = |index: u32| self.copies.get(index as usize);
        std::iter::successors(copy(self.latest[vertex as usize]), move |later| copy(later.earlier))
    }

    fn find(&self, vertex: u32, wanted: [f32; 2]) -> Option<u32> {
        // A line that is absent must be equally far from all corners, or a shader would find it by its slope.
        let fits = |held: f32, wanted: f32| {
            held == wanted || (wanted != ABSENT && (held - wanted).abs() < SHARING_TOLERANCE * wanted)
        };
        let mut latest = self.of(vertex).take(SHARING_DEPTH);
        latest
            .find(|copy| fits(copy.measures[0], wanted[0]) && fits(copy.measures[1], wanted[1]))
            .map(|copy| copy.age)
    }
}
