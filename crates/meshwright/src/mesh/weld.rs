//! Finding the vertices that are copies of one another, and merging them.

use super::gather::{StreamOperation, StreamValue, visit_streams};
use super::{Mesh, MeshParts, widen};
use crate::parameters::{LENGTH, Range, parameters};
use crate::{Parameters, Result};
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

const NONE: u32 = u32::MAX;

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
        for vertex in 0..count {
            let wanted = key(vertex);
            let mut at = hash(seed, wanted) as usize & mask;
            while slots[at] != 0 && key(slots[at] as usize - 1) != wanted {
                at = (at + 1) & mask;
            }
            let group = slots[at].checked_sub(1).map(|first| groups.old_to_new[first as usize]);
            if group.is_none() {
                slots[at] = vertex as u32 + 1;
            }
            groups.push(group);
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

#[inline]
fn hash<const N: usize>(seed: u64, key: [u32; N]) -> u64 {
    let mix = |state: u64| {
        let product = state.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 32
    };
    mix(key.into_iter().fold(seed, |state, word| mix(state ^ u64::from(word))))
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
        let first_of = |vertex: usize| new_to_old[old_to_new[vertex] as usize] as usize;
        if (0..source.len()).any(|vertex| key(vertex) != key(first_of(vertex))) {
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
        let exact = weld.tolerance == 0.0;
        let groups = match exact {
            true => VertexGroups::by_position(self.positions()),
            false => VertexGroups::by_key(self.vertex_count(), |_| []),
        };
        let mut split = SplitByAttributes { groups, step: weld.attribute_step, past_positions: false };
        visit_streams(&self.parts, &mut MeshParts::default(), &mut split);
        let groups = match exact {
            true => split.groups,
            false => split.groups.split_by_distance(self.positions(), weld.tolerance.into()),
        };
        *self = self.remapped(&groups.new_to_old, groups.renumber(self.triangles()))?;
        Ok(groups)
    }
}
