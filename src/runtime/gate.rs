//! Which events are let in: those from the chats that are served, at a civil pace.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::platform::IncomingEvent;
use super::service::locked;
use crate::chat::{EventKind, Rate, RateLimiter};
use crate::store::Address;

const IN_PRIVATE: Rate = Rate::new(60, 1000);
const IN_GROUP: Rate = Rate::new(10, 6000);
/// About as many as a bot may answer in a group.
const WHOLE_GROUP: Rate = Rate::new(30, 3000);
const NOTICES: Rate = Rate::new(1, 600_000);
/// The albums whose later parts are still expected.
const MAX_ALBUMS: usize = 100;

/// The platform's ids of the chats and people that a private installation serves. Empty means everybody.
#[derive(Clone, Debug, Default)]
pub struct AllowList(pub Vec<String>);

impl AllowList {
    pub fn admits(&self, chat: &Address) -> bool {
        self.0.is_empty() || self.0.contains(&chat.id)
    }
}

/// What an event asks of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The event is talk among the members.
    Nothing,
    /// The event puts no message into the chat, so a whole group may do it at once.
    Toast,
    Answer,
}

pub struct Gate {
    allowed: AllowList,
    is_trusted: bool,
    recent: Mutex<Recent>,
}

/// What the gate has let in lately.
#[derive(Default)]
struct Recent {
    people: RateLimiter<(Address, Option<Address>)>,
    groups: RateLimiter<Address>,
    notices: RateLimiter<Address>,
    albums: VecDeque<String>,
}

impl Gate {
    pub fn new(allowed: AllowList, is_trusted: bool) -> Self {
        Self { allowed, is_trusted, recent: Mutex::default() }
    }

    pub fn allowed(&self) -> &AllowList {
        &self.allowed
    }

    /// What to handle in this event's place: itself, a notice, or nothing. An album is judged once, by its first part.
    pub fn admit(&self, incoming: &IncomingEvent, demand: Demand) -> Option<EventKind> {
        let mut recent = locked(&self.recent);
        let album = incoming.kind.album();
        if album.is_some_and(|album| recent.albums.iter().any(|known| known == album)) {
            return Some(incoming.kind.clone());
        }
        let notice = if demand == Demand::Nothing {
            return None;
        } else if !self.allowed.admits(&incoming.chat) {
            EventKind::Stranger
        } else if !self.is_trusted && !recent.is_calm(incoming, demand) {
            EventKind::Flooded
        } else {
            if let Some(album) = album {
                recent.albums.push_front(album.to_owned());
                recent.albums.truncate(MAX_ALBUMS);
            }
            return Some(incoming.kind.clone());
        };
        // A reader's presses must not put a notice before a whole club.
        let may_tell =
            demand == Demand::Answer && (!incoming.is_in_channel() || matches!(incoming.kind, EventKind::Message(_)));
        (may_tell && recent.notices.take(incoming.chat.clone(), NOTICES, incoming.at).is_ok()).then_some(notice)
    }
}

impl Recent {
    /// The pace is judged by when events happened, so a backlog after an outage is no flood.
    fn is_calm(&mut self, IncomingEvent { chat, sender, at, .. }: &IncomingEvent, demand: Demand) -> bool {
        let rate = if chat.is_group { IN_GROUP } else { IN_PRIVATE };
        let fills_the_group = chat.is_group && demand == Demand::Answer;
        self.people.take((chat.clone(), sender.clone()), rate, *at).is_ok()
            && (!fills_the_group || self.groups.take(chat.clone(), WHOLE_GROUP, *at).is_ok())
    }
}
