//! Repeatable random inputs.

use std::hash::{DefaultHasher, Hash, Hasher};

/// `N` numbers from −1 to 1, the same for the same `index`.
pub fn scatter<const N: usize>(index: u32) -> [f32; N] {
    std::array::from_fn(|component| {
        let mut hasher = DefaultHasher::new();
        (index, component).hash(&mut hasher);
        (hasher.finish() >> 40) as f32 / (1 << 23) as f32 - 1.0
    })
}
