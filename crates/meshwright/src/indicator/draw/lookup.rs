//! Finding the points near a point, through a hash of square cells.

use glam::{UVec2, Vec2};

const VACANT: u32 = u32::MAX;
/// Cells are so much wider than the radius that a point seldom needs listing in more than one.
const RADII_PER_CELL: f32 = 128.0;

/// The indices of points that are kept elsewhere. Each is listed in every cell within `radius` of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookup {
    pub radius: f32,
    cells_per_metre: f32,
    /// With linear probing, and never more than about a quarter full.
    slots: Vec<u32>,
    used: usize,
}

impl Lookup {
    pub fn reset(&mut self, radius: f32, expected: usize) {
        (self.radius, self.cells_per_metre, self.used) = (radius, 1.0 / (RADII_PER_CELL * radius), 0);
        self.slots.clear();
        self.slots.resize((4 * expected.max(16)).next_power_of_two(), VACANT);
    }

    /// Every point within the radius along both axes, and some others, in an order that must not matter.
    #[inline]
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = u32> {
        let first = self.slot(self.cell(point));
        (first..).map(|slot| self.slots[slot & (self.slots.len() - 1)]).take_while(|&index| index != VACANT)
    }

    /// Lists the last of `count` points.
    #[inline]
    pub fn add_last(&mut self, count: usize, point: impl Fn(usize) -> Vec2) {
        if 4 * self.used >= self.slots.len() {
            self.reset(self.radius, 2 * self.used);
            (0..count - 1).for_each(|index| self.add(index, point(index)));
        }
        self.add(count - 1, point(count - 1));
    }

    #[inline]
    fn add(&mut self, index: usize, point: Vec2) {
        // Twice the radius allows for the rounding of these sums.
        let (low, high) = (self.cell(point - 2.0 * self.radius), self.cell(point + 2.0 * self.radius));
        self.occupy(low, index);
        if low != high {
            for cell in [high, low.with_x(high.x), low.with_y(high.y)] {
                self.occupy(cell, index);
            }
        }
    }

    #[inline]
    fn occupy(&mut self, cell: UVec2, index: usize) {
        let mut slot = self.slot(cell);
        while self.slots[slot] != VACANT {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = index as u32;
        self.used += 1;
    }

    #[inline]
    fn cell(&self, point: Vec2) -> UVec2 {
        // The sum rounds to a whole number, and its bits name that number.
        let rounded = point * self.cells_per_metre + (3u32 << 22) as f32;
        UVec2::new(rounded.x.to_bits(), rounded.y.to_bits())
    }

    #[inline]
    fn slot(&self, cell: UVec2) -> usize {
        let mixed = (u64::from(cell.x) << 32 | u64::from(cell.y)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.slots.len().trailing_zeros())) as usize
    }
}
