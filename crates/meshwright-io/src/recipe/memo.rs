//! Work that many meshes need, done once.

use crate::storage::lock;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Results by their keys.
pub(super) struct Memo<K, V>(Mutex<BTreeMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Ord, V: Clone> Memo<K, V> {
    /// Threads that ask at the same time each do the work. Waiting could deadlock, since a thread of rayon's that
    /// is within `make` may take up another mesh.
    pub fn get<E>(&self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some(known) = lock(&self.0).get(&key) {
            return Ok(known.clone());
        }
        let made = make()?;
        Ok(lock(&self.0).entry(key).or_insert(made).clone())
    }
}
