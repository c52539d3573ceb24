//! Boxes to search by place, for items that lie near those before and after them, as along an outline.

use super::Bounds;
use std::ops::Range;

/// A binary tree in an array, with a leaf for each item. The items' own order is good enough, so nothing is sorted,
/// and refilling it allocates nothing.
#[derive(Default)]
pub(crate) struct BoxTree(Vec<Bounds<2>>);

impl BoxTree {
    pub fn fill(&mut self, count: usize, bounds: impl Fn(usize) -> Bounds<2>) {
        self.0.resize(2 * count, Bounds::EMPTY);
        for node in (1..2 * count).rev() {
            self.0[node] = match node.checked_sub(count) {
                Some(item) => bounds(item),
                None => self.0[2 * node].union(self.0[2 * node + 1]),
            };
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len() / 2
    }

    #[inline]
    pub fn bounds(&self, item: usize) -> Bounds<2> {
        self.0[self.len() + item]
    }

    /// Whether `test` holds for any of `items` whose box meets `bounds`. Later ones are tried first.
    #[inline]
    pub fn any_near(&self, items: Range<usize>, bounds: Bounds<2>, test: impl FnMut(usize) -> bool) -> bool {
        self.any_where(items, |other| meet(&bounds, other), test)
    }

    /// [`any_near`](Self::any_near) for any area, which says whether it `may_meet` a box.
    pub fn any_where(
        &self,
        items: Range<usize>,
        may_meet: impl Fn(&Bounds<2>) -> bool,
        mut test: impl FnMut(usize) -> bool,
    ) -> bool {
        let (first, mut end) = (self.len() + items.start, self.len() + items.end);
        while end > first {
            // The largest node that ends here and starts in range.
            let height = end.trailing_zeros().min((end - first).ilog2());
            let top = (end >> height) - 1;
            let mut node = top;
            loop {
                if may_meet(&self.0[node]) {
                    match node.checked_sub(self.len()) {
                        Some(item) if test(item) => return true,
                        Some(_) => {}
                        None => {
                            node = 2 * node + 1;
                            continue;
                        }
                    }
                }
                while node != top && node.is_multiple_of(2) {
                    node /= 2;
                }
                if node == top {
                    break;
                }
                node -= 1;
            }
            end -= 1 << height;
        }
        false
    }
}

/// Whether two boxes overlap or touch.
#[inline]
pub(crate) fn meet(a: &Bounds<2>, b: &Bounds<2>) -> bool {
    (a.min[0] <= b.max[0]) & (a.min[1] <= b.max[1]) & (b.min[0] <= a.max[0]) & (b.min[1] <= a.max[1])
}
