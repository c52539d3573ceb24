//! Items filed under small whole numbers, by a counting sort.

/// A list of items for each key, in two buffers that can be reused.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buckets<T> {
    /// Where each key's items start, and where the last key's end.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Buckets<T> {
    /// Files each item under its key, which is below `key_count`. Items keep their order.
    #[inline]
    pub(crate) fn fill(&mut self, key_count: usize, entries: impl Iterator<Item = (u32, T)> + Clone) {
        self.starts.clear();
        self.starts.resize(key_count + 1, 0);
        // A key's cursor is the next key's start, which is where filing leaves it.
        let cursors = &mut self.starts[1..];
        entries.clone().for_each(|(key, _)| cursors[key as usize] += 1);
        let total = cursors.iter_mut().fold(0, |total, cursor| total + std::mem::replace(cursor, total));
        self.items.clear();
        self.items.resize(total as usize, T::default());
        let items = self.items.as_mut_slice();
        entries.for_each(|(key, item)| {
            let cursor = &mut cursors[key as usize];
            items[*cursor as usize] = item;
            *cursor += 1;
        });
    }

    #[inline]
    pub(crate) fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, key: usize) -> &mut [T] {
        &mut self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
