//! Sharing a frame's work among Bevy's compute threads.

use bevy::ecs::batching::BatchingStrategy;
use bevy::tasks::{ComputeTaskPool, ParallelSliceMut};

/// Items differ in cost, so with one batch each, most threads would wait for the slowest.
const BATCHES_A_THREAD: usize = 8;
/// Fewer are done before another thread has woken.
const FEWEST_VERTICES: usize = 4096;

/// For a query whose entities are costly, but not equally so.
pub(crate) fn uneven() -> BatchingStrategy {
    BatchingStrategy::new().batches_per_thread(BATCHES_A_THREAD)
}

/// Does `work` on each item, on all threads if the items have enough `vertices` to repay that.
pub(crate) fn each<T: Send>(items: &mut [T], vertices: impl Fn(&T) -> usize, work: impl Fn(&mut T) + Sync) {
    let batch = |_, items: &mut [T]| items.iter_mut().for_each(&work);
    // A mesh that has yet to be made may be of any size.
    let guess = |item| Some(vertices(item)).filter(|&count| count > 0).unwrap_or(FEWEST_VERTICES);
    if items.len() < 2 || items.iter().map(guess).sum::<usize>() < FEWEST_VERTICES {
        return batch(0, items);
    }
    let (pool, mut items) = (ComputeTaskPool::get(), items);
    let size = items.len().div_ceil(BATCHES_A_THREAD * pool.thread_num());
    items.par_chunk_map_mut(pool, size, batch);
}
