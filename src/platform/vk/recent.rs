//! A bounded memory for what can be asked of VK again.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

const GENERATION: usize = 5000;

/// The latest generation of entries, and the one before.
pub struct Recent<K, V>(Mutex<[HashMap<K, V>; 2]>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Recent<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().find_map(|entries| entries.get(key).cloned())
    }

    pub fn insert(&self, key: K, value: V) {
        let [latest, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.len() >= GENERATION {
            *older = std::mem::take(latest);
        }
        latest.insert(key, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_entries_go() {
        let recent = Recent::default();
        (0..=2 * GENERATION).for_each(|key| recent.insert(key, ()));
        assert_eq!([0, GENERATION, 2 * GENERATION].map(|key| recent.get(&key)), [None, Some(()), Some(())]);
    }
}
