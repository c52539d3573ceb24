//! The same work for many flags. Each is independent, so threads cannot change a result.

/// Calls `work` with each item and its index.
pub(super) fn each<T: Send>(items: &mut [T], work: impl Fn(usize, &mut T) + Sync) {
    #[cfg(feature = "rayon")]
    use rayon::prelude::*;
    #[cfg(feature = "rayon")]
    let items = items.par_iter_mut();
    #[cfg(not(feature = "rayon"))]
    let items = items.iter_mut();
    items.enumerate().for_each(|(index, item)| work(index, item));
}
