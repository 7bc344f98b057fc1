//! The latest messages that the bot was unsure of. They are held in memory only, in case their writers hand them over.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::store::PersonId;

const MAX_MESSAGES: usize = 500;

#[derive(Default)]
pub struct UnreadMessages(Mutex<VecDeque<UnreadMessage>>);

struct UnreadMessage {
    id: u32,
    person: PersonId,
    text: String,
}

impl UnreadMessages {
    /// Holds a message under an id, in place of the oldest one if there is no room.
    pub fn hold(&self, id: u32, person: PersonId, text: String) {
        let mut messages = self.messages();
        messages.truncate(MAX_MESSAGES - 1);
        messages.push_front(UnreadMessage { id, person, text });
    }

    /// The text of a message that this person has written, if it is still held.
    pub fn text(&self, id: u32, person: PersonId) -> Option<String> {
        self.messages().iter().find(|held| held.id == id && held.person == person).map(|held| held.text.clone())
    }

    pub fn forget(&self, person: PersonId) {
        self.messages().retain(|held| held.person != person);
    }

    fn messages(&self) -> MutexGuard<'_, VecDeque<UnreadMessage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
