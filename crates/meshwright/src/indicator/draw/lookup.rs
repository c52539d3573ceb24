//! Numbering vertices so that those in almost the same place are one, through a hash of square cells.
//! Neighbouring polygons work out a shared corner by different routes, so it seldom has the same bits.

use glam::{UVec2, Vec2};

/// A vertex's x, y, height and progress. Floors above each other stay apart, and so do the two sides of a seam
/// in the progress.
pub(super) type Key = [f32; 4];

const VACANT: u32 = u32::MAX;
/// Cells are so much wider than the radius that a vertex seldom needs listing in more than one.
const RADII_PER_CELL: f32 = 512.0;
/// Collisions cost more than a larger table does.
const SLOTS_PER_VERTEX: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Lookup {
    keys: Vec<Key>,
    /// How far apart keys may be, in each component.
    margins: Key,
    cells_per_metre: f32,
    /// With linear probing. Each vertex is listed under every cell that is within the radius of it.
    slots: Vec<u32>,
}

impl Lookup {
    /// Forgets every vertex. From now on, those within `radius` of each other are one.
    pub fn reset(&mut self, radius: f32) {
        (self.margins, self.cells_per_metre) =
            ([radius, radius, 32.0 * radius, 1e-3], 1.0 / (RADII_PER_CELL * radius));
        self.empty_slots(self.keys.len());
        self.keys.clear();
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The number of the earliest vertex near `key`, so that the table's size, which the last frame decided, has
    /// no effect. Without one, the next number.
    #[inline(always)]
    pub fn find_or_add(&mut self, key: Key) -> u32 {
        let slot = self.slot(self.cell(Vec2::new(key[0], key[1])));
        match self.keys.get(self.slots[slot] as usize) {
            // An equal key found nothing near it when it was added, so it is the earliest.
            Some(known) if bytemuck::cast::<Key, u128>(*known) == bytemuck::cast(key) => self.slots[slot],
            Some(_) => self.search(slot, key),
            None => self.add(key),
        }
    }

    fn search(&mut self, mut slot: usize, key: Key) -> u32 {
        let mut earliest = VACANT;
        while let Some(known) = self.keys.get(self.slots[slot] as usize) {
            let is_near = (0..4).fold(true, |near, i| near & ((known[i] - key[i]).abs() <= self.margins[i]));
            earliest = earliest.min(if is_near { self.slots[slot] } else { VACANT });
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        if earliest == VACANT { self.add(key) } else { earliest }
    }

    #[inline(always)]
    fn add(&mut self, key: Key) -> u32 {
        if SLOTS_PER_VERTEX / 2 * self.keys.len() >= self.slots.len() {
            self.grow();
        }
        self.keys.push(key);
        self.list(self.keys.len() - 1);
        self.keys.len() as u32 - 1
    }

    #[cold]
    fn grow(&mut self) {
        self.empty_slots(self.keys.len());
        (0..self.keys.len()).for_each(|index| self.list(index));
    }

    fn empty_slots(&mut self, vertices: usize) {
        self.slots.clear();
        self.slots.resize((SLOTS_PER_VERTEX * vertices.max(16)).next_power_of_two(), VACANT);
    }

    #[inline(always)]
    fn list(&mut self, index: usize) {
        // Twice the radius allows for the rounding of these sums.
        let (point, margin) = (Vec2::new(self.keys[index][0], self.keys[index][1]), 2.0 * self.margins[0]);
        let (low, high) = (self.cell(point - margin), self.cell(point + margin));
        self.occupy(low, index);
        if low != high {
            for cell in [high, low.with_x(high.x), low.with_y(high.y)] {
                self.occupy(cell, index);
            }
        }
    }

    #[inline(always)]
    fn occupy(&mut self, cell: UVec2, index: usize) {
        let mut slot = self.slot(cell);
        while self.slots[slot] != VACANT && self.slots[slot] != index as u32 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = index as u32;
    }

    #[inline(always)]
    fn cell(&self, point: Vec2) -> UVec2 {
        // The sum rounds to a whole number, and its bits name that number.
        let rounded = point * self.cells_per_metre + crate::math::trig::ROUND_F32;
        UVec2::new(rounded.x.to_bits(), rounded.y.to_bits())
    }

    #[inline(always)]
    fn slot(&self, cell: UVec2) -> usize {
        let mixed = (u64::from(cell.x) << 32 | u64::from(cell.y)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.slots.len().trailing_zeros())) as usize
    }
}
