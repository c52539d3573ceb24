//! Finding the vertices that are copies of one another, and merging them.

use super::gather::{StreamOperation, StreamValue, visit_streams};
use super::{Mesh, MeshParts, widen};
use crate::parameters::{LENGTH, Range, parameters};
use crate::{Parameters, Result};
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

const NONE: u32 = u32::MAX;
/// Keys that are looked up together.
const BLOCK: usize = 32;

parameters! {
    /// Merges vertices: by default, only those that are equal in every attribute.
    #[derive(Copy)]
    pub struct Weld {
        /// The farthest that a vertex may move to join another, in metres.
        tolerance: f32 = 0.0, in LENGTH;
        /// Attributes other than position count as equal when they round to the same multiple of this.
        attribute_step: f32 = 0.0, in Range::between(0.0, 0.5);
    }
}

impl Weld {
    /// [`Mesh::weld`], which returns only the old index of each vertex.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        Ok(mesh.weld(self)?.new_to_old)
    }
}

/// Vertices sorted into groups, which are numbered in the order of their first vertices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VertexGroups {
    /// The group of each vertex.
    pub old_to_new: Vec<u32>,
    /// The first vertex of each group.
    pub new_to_old: Vec<u32>,
}

impl VertexGroups {
    /// Groups equal positions, in linear time. +0 equals −0.
    ///
    /// ```
    /// use meshwright::mesh::VertexGroups;
    ///
    /// let groups = VertexGroups::by_position(&[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0], [-0.0, 1.0, 2.0]]);
    /// assert_eq!(groups.old_to_new, [0, 1, 0]);
    /// assert_eq!(groups.new_to_old, [0, 1]);
    /// ```
    pub fn by_position(positions: &[[f32; 3]]) -> Self {
        Self::by_key(positions.len(), |vertex| positions[vertex].map(bits))
    }

    /// The same triangles, with each vertex replaced by its group.
    ///
    /// # Panics
    /// If a triangle names a vertex that was not grouped.
    pub fn renumber(&self, triangles: &[[u32; 3]]) -> Vec<[u32; 3]> {
        triangles.iter().map(|triangle| triangle.map(|vertex| self.old_to_new[vertex as usize])).collect()
    }

    /// Groups `count` items by their keys.
    pub(crate) fn by_key<const N: usize>(count: usize, key: impl Fn(usize) -> [u32; N]) -> Self {
        // The result does not depend on the hash, so it can be random: then no input is always slow.
        let seed = RandomState::new().hash_one(0u8);
        let mask = (count + count / 2).next_power_of_two() - 1;
        // Each slot holds a group's first vertex, plus one, as zeroed memory costs nothing until it is used.
        let mut slots = vec![0u32; mask + 1];
        let mut groups = Self { old_to_new: Vec::with_capacity(count), new_to_old: Vec::new() };
        for start in (0..count).step_by(BLOCK) {
            // Loops with no branch in them wait for memory once for the whole block.
            let (mut homes, mut firsts) = ([0; BLOCK], [0; BLOCK]);
            for ((home, first), vertex) in homes.iter_mut().zip(&mut firsts).zip(start..count) {
                *home = hash(seed, key(vertex)) as usize & mask;
                *first = slots[*home];
            }
            for ((mut at, mut first), vertex) in homes.into_iter().zip(firsts).zip(start..count) {
                let wanted = key(vertex);
                if first == 0 {
                    first = slots[at];
                }
                while first != 0 && !is_same(key(first as usize - 1), wanted) {
                    at = (at + 1) & mask;
                    first = slots[at];
                }
                if first == 0 {
                    slots[at] = vertex as u32 + 1;
                }
                groups.push(first.checked_sub(1).map(|first| groups.old_to_new[first as usize]));
            }
        }
        groups
    }

    /// Puts the next vertex into `group`, or into a new one.
    #[inline]
    fn push(&mut self, group: Option<u32>) {
        let group = group.unwrap_or_else(|| {
            self.new_to_old.push(self.old_to_new.len() as u32);
            self.new_to_old.len() as u32 - 1
        });
        self.old_to_new.push(group);
    }

    /// Splits each group into clusters whose vertices lie within `tolerance` of the first.
    fn split_by_distance(&self, positions: &[[f32; 3]], tolerance: f64) -> Self {
        // First vertices are more than the tolerance apart, so a cell holds a bounded number of them.
        let cell =
            |point: glam::DVec3| ((point / (4.0 * tolerance)).floor() + 0.0).to_array().map(f64::to_bits);
        let mut last_in_cell: HashMap<(u32, [u64; 3]), u32> = HashMap::new();
        let mut earlier_in_cell = Vec::new();
        let mut clusters = Self::default();
        for (&group, &position) in self.old_to_new.iter().zip(positions) {
            let point = widen(position);
            let ends = [cell(point - tolerance), cell(point + tolerance)];
            let mut found = NONE;
            for corner in 0..8 {
                let sides = [0, 1, 2].map(|axis| corner >> axis & 1);
                if (0..3).any(|axis| sides[axis] == 1 && ends[0][axis] == ends[1][axis]) {
                    continue;
                }
                let near = [0, 1, 2].map(|axis| ends[sides[axis]][axis]);
                let mut cluster = last_in_cell.get(&(group, near)).copied().unwrap_or(NONE);
                while cluster != NONE {
                    let first = widen(positions[clusters.new_to_old[cluster as usize] as usize]);
                    if first.distance(point) <= tolerance {
                        found = found.min(cluster);
                    }
                    cluster = earlier_in_cell[cluster as usize];
                }
            }
            if found == NONE {
                let earlier = last_in_cell.insert((group, cell(point)), earlier_in_cell.len() as u32);
                earlier_in_cell.push(earlier.unwrap_or(NONE));
            }
            clusters.push((found != NONE).then_some(found));
        }
        clusters
    }
}

/// Equal for equal numbers: adding zero turns −0 into +0.
#[inline]
pub(super) fn bits(number: f32) -> u32 {
    (number + 0.0).to_bits()
}

/// `==` would call `memcmp`.
#[inline]
fn is_same<const N: usize>(a: [u32; N], b: [u32; N]) -> bool {
    a.iter().zip(b).fold(0, |difference, (a, b)| difference | a ^ b) == 0
}

#[inline]
fn hash<const N: usize>(seed: u64, key: [u32; N]) -> u64 {
    let mix = |state: u64| {
        let product = state.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 32
    };
    let pairs = key.chunks(2).map(|pair| pair.iter().fold(0, |both, &word| both << 32 | u64::from(word)));
    mix(pairs.fold(seed, |state, pair| mix(state ^ pair)))
}

/// Splits groups wherever a stream tells their vertices apart.
struct SplitByAttributes {
    groups: VertexGroups,
    step: f32,
    /// Positions are the first stream, and are grouped separately.
    past_positions: bool,
}

impl StreamOperation for SplitByAttributes {
    fn apply<T: StreamValue>(&mut self, source: &[T], _: &mut Vec<T>, _: T) {
        if !std::mem::replace(&mut self.past_positions, true) || source.is_empty() {
            return;
        }
        let Self { groups: VertexGroups { old_to_new, new_to_old }, step, .. } = &*self;
        let rounded = |number: f32| match f64::from(*step) {
            0.0 => number,
            step => ((f64::from(number) / step).round() * step) as f32,
        };
        let key = |vertex: usize| {
            let mut key = [old_to_new[vertex]; 9];
            key.iter_mut().zip(source[vertex].numbers()).for_each(|(word, n)| *word = bits(rounded(n)));
            key
        };
        let differs = |(&value, &group): (&T, &u32)| {
            let mut pairs = value.numbers().zip(source[new_to_old[group as usize] as usize].numbers());
            pairs.any(|(own, first)| own != first && rounded(own) != rounded(first))
        };
        if source.iter().zip(old_to_new).any(differs) {
            self.groups = VertexGroups::by_key(source.len(), key);
        }
    }
}

impl Mesh {
    /// Merges vertices that agree in every attribute, skin and morphs included, into the first of them.
    /// Returns the maps between old and new vertices.
    ///
    /// Triangles keep their order, even those that a tolerance collapses, so data kept per triangle still fits.
    ///
    /// ```
    /// use meshwright::{FlatShape, Rectangle, mesh::Weld};
    ///
    /// let mut mesh = Rectangle::default().mesh(&Default::default())?;
    /// mesh.unweld()?;
    /// mesh.weld(&Weld::default())?;
    /// assert_eq!(mesh.vertex_count(), 4);
    /// # Ok::<(), meshwright::Error>(())
    /// ```
    pub fn weld(&mut self, weld: &Weld) -> Result<VertexGroups> {
        weld.validate()?;
        let groups = self.split_by_attributes(VertexGroups::by_position(self.positions()), weld);
        let welded = self.remapped(&groups.new_to_old, groups.renumber(self.triangles()))?;
        if weld.tolerance == 0.0 {
            *self = welded;
            return Ok(groups);
        }
        // Exact copies would all join the same vertex, and finding it costs far more than finding them.
        let all = VertexGroups::by_key(welded.vertex_count(), |_| []);
        let near = welded
            .split_by_attributes(all, weld)
            .split_by_distance(welded.positions(), weld.tolerance.into());
        *self = welded.remapped(&near.new_to_old, near.renumber(welded.triangles()))?;
        let through = |first: &[u32], second: &[u32]| first.iter().map(|&at| second[at as usize]).collect();
        Ok(VertexGroups {
            old_to_new: through(&groups.old_to_new, &near.old_to_new),
            new_to_old: through(&near.new_to_old, &groups.new_to_old),
        })
    }

    fn split_by_attributes(&self, groups: VertexGroups, weld: &Weld) -> VertexGroups {
        let mut split = SplitByAttributes { groups, step: weld.attribute_step, past_positions: false };
        visit_streams(&self.parts, &mut MeshParts::default(), &mut split);
        split.groups
    }
}
