//! Keeps each chat's work in order. A lane is one chat's items of a queue.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::store::ChatId;

/// For each lane that has a task, whether more has come since the task last looked.
#[derive(Default)]
pub struct Lanes(Mutex<HashMap<ChatId, bool>>);

impl Lanes {
    /// Notes that a lane has work. Returns whether it needs a task.
    pub fn wake(&self, lane: ChatId) -> bool {
        !*self.lock().entry(lane).and_modify(|more| *more = true).or_insert(false)
    }

    /// For a task that has found its lane empty. Returns whether it may end.
    pub fn rest(&self, lane: ChatId) -> bool {
        let mut lanes = self.lock();
        let more = lanes.remove(&lane) == Some(true);
        if more {
            lanes.insert(lane, false);
        }
        !more
    }

    pub fn busy(&self) -> usize {
        self.lock().len()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<ChatId, bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A first come, first served queue for each key, which exists only while somebody is in it.
pub struct Turns<K> {
    /// How many may have their turn at once.
    width: usize,
    queues: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K> Default for Turns<K> {
    fn default() -> Self {
        Self::with_width(1)
    }
}

impl<K> Turns<K> {
    pub fn with_width(width: usize) -> Self {
        Self { width, queues: Mutex::default() }
    }
}

impl<K: Hash + Eq> Turns<K> {
    pub async fn take(&self, key: K) -> OwnedSemaphorePermit {
        self.queue(key).acquire_owned().await.expect("the semaphore is never closed")
    }

    /// Takes a turn only if one is free at once.
    pub fn try_take(&self, key: K) -> Option<OwnedSemaphorePermit> {
        self.queue(key).try_acquire_owned().ok()
    }

    fn queue(&self, key: K) -> Arc<Semaphore> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| Semaphore::new(self.width).into());
        queues.insert(key, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_comes_while_a_task_is_ending_is_not_missed() {
        let lanes = Lanes::default();
        let chat = ChatId(1);
        assert_eq!([lanes.wake(chat), lanes.wake(chat)], [true, false]);
        assert_eq!([lanes.rest(chat), lanes.rest(chat)], [false, true]);
        assert!(lanes.wake(chat));
    }
}
