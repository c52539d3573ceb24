//! Where the level has changed, so that only the indicators there are worked out again.

use bevy::prelude::*;

/// Testing more boxes than this would cost each indicator more than it may save.
const MOST_BOXES: usize = 256;

/// Boxes in plan view.
#[derive(Debug, Default)]
pub(super) struct Disturbed(Vec<Rect>);

impl Disturbed {
    pub const EVERYWHERE: Rect = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };

    pub fn add(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.0.extend(boxes);
        if self.0.len() > MOST_BOXES {
            self.0 = vec![Self::EVERYWHERE];
        }
    }

    /// A box without area counts, as that of a straight wall.
    pub fn touches(&self, area: Rect) -> bool {
        self.0.iter().any(|changed| changed.min.cmple(area.max).all() && changed.max.cmpge(area.min).all())
    }
}
