//! Keeps each chat's work in order. A lane is one chat's items of a queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;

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

/// Lets one thing at a time read and change a chat's data: an event, or the result of a job.
#[derive(Default)]
pub struct Turns(Mutex<HashMap<ChatId, Weak<tokio::sync::Mutex<()>>>>);

impl Turns {
    pub async fn take(&self, chat: ChatId) -> OwnedMutexGuard<()> {
        let turn = {
            let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            turns.retain(|_, turn| turn.strong_count() > 0);
            let turn = turns.get(&chat).and_then(Weak::upgrade).unwrap_or_default();
            turns.insert(chat, Arc::downgrade(&turn));
            turn
        };
        turn.lock_owned().await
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
