//! Which events are let in: those meant for the bot, from its own club, at a civil pace.

use super::pace::{Rate, RateLimiter};
use super::{Event, EventKind, Request};
use crate::store::{ChatId, PersonId};

const IN_PRIVATE: Rate = Rate::new(60, 1000);
const IN_GROUP: Rate = Rate::new(10, 6000);
/// Telegram lets a bot send 20 messages a minute to a group.
const WHOLE_GROUP: Rate = Rate::new(30, 3000);
const NOTICES: Rate = Rate::new(1, 600_000);

/// The chats and people that a private installation serves. Empty means everybody.
#[derive(Clone, Debug, Default)]
pub struct AllowList(pub Vec<i64>);

impl AllowList {
    pub fn admits(&self, chat: ChatId) -> bool {
        self.0.is_empty() || self.0.contains(&chat.0)
    }
}

pub struct Gate {
    name: String,
    club: AllowList,
    people: RateLimiter<(ChatId, PersonId)>,
    groups: RateLimiter<ChatId>,
    notices: RateLimiter<ChatId>,
}

impl Gate {
    pub fn new(name: &str, club: AllowList) -> Self {
        Self {
            name: name.to_owned(),
            club,
            people: RateLimiter::default(),
            groups: RateLimiter::default(),
            notices: RateLimiter::default(),
        }
    }

    /// The event to handle in this one's place: itself, a notice, or nothing.
    /// The pace is judged by when events happened, so a backlog after an outage is no flood.
    pub fn admit(&mut self, event: Event) -> Option<Event> {
        let Event { chat, person, at, .. } = event;
        match &event.kind {
            EventKind::Message(message) => drop(Request::of(message, chat, &self.name)?),
            EventKind::Wordless if chat.is_group() => return None,
            EventKind::Removed | EventKind::Migrated(_) => return Some(event),
            _ => {}
        }
        let calm = || match chat.is_group() {
            true => {
                self.people.take((chat, person), IN_GROUP, at).and_then(|()| self.groups.take(chat, WHOLE_GROUP, at))
            }
            false => self.people.take((chat, person), IN_PRIVATE, at),
        };
        let kind = match self.club.admits(chat).then(calm) {
            Some(Ok(())) => return Some(event),
            Some(Err(_)) => EventKind::Flooded,
            None => EventKind::Stranger,
        };
        self.notices.take(chat, NOTICES, at).is_ok().then_some(Event { kind, ..event })
    }
}
