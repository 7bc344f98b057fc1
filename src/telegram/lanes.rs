//! Which lanes of a queue have a task working on them. A lane is one chat's items, taken in order.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// For each busy lane, whether more has come since its task last looked.
#[derive(Default)]
pub struct Lanes(Mutex<HashMap<i64, bool>>);

impl Lanes {
    /// Notes that a lane has work. Returns whether it needs a task.
    pub fn wake(&self, lane: i64) -> bool {
        !*self.lock().entry(lane).and_modify(|more| *more = true).or_insert(false)
    }

    /// For a task that has found its lane empty. Returns whether it may end.
    pub fn rest(&self, lane: i64) -> bool {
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

    pub fn is_busy(&self, lane: i64) -> bool {
        self.lock().contains_key(&lane)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<i64, bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn work_that_comes_while_a_task_is_ending_is_not_missed() {
        let lanes = super::Lanes::default();
        assert_eq!([lanes.wake(1), lanes.wake(1)], [true, false]);
        assert_eq!([lanes.rest(1), lanes.rest(1)], [false, true]);
        assert!(lanes.wake(1));
    }
}
