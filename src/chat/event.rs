//! What can happen in a chat. Events wait in the inbox as JSON, so their names are part of the stored format.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::notation::Query;
use crate::store::{ChatId, MessageId, PersonId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub chat: ChatId,
    pub topic: Option<i32>,
    /// For somebody who writes in the name of a group or a channel, that chat's id.
    pub person: PersonId,
    pub at: Timestamp,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Message(Message),
    /// A sticker, a photo or anything else with no text.
    Wordless,
    /// `id` is what the platform wants back with the answer to the press.
    Press {
        id: String,
        on: Option<SentMessage>,
        data: String,
    },
    /// A query from the board editor.
    Editor(String),
    Joined,
    Removed,
    /// The group has become this supergroup.
    Migrated(ChatId),
    /// The person has gone over the limit on messages.
    Flooded,
    /// The chat is not one of those that this installation serves.
    Stranger,
    /// A quiz may be due to open or to close.
    Tick,
    Rollout {
        on: SentMessage,
        query: Query,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub text: String,
    pub edited: bool,
    pub reply_to: Option<Quote>,
}

/// The message that another replies to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote {
    pub id: MessageId,
    /// `None` for one of the bot's own.
    pub text: Option<String>,
}

/// One of the bot's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentMessage {
    pub id: MessageId,
    pub has_picture: bool,
}

impl Event {
    /// Something that nobody in particular did.
    pub fn impersonal(chat: ChatId, at: Timestamp, kind: EventKind) -> Self {
        Self { chat, topic: None, person: PersonId::default(), at, kind }
    }

    pub fn message(&self) -> Option<&Message> {
        if let EventKind::Message(message) = &self.kind { Some(message) } else { None }
    }

    /// Whether somebody is waiting for the answer.
    pub fn is_urgent(&self) -> bool {
        self.kind != EventKind::Tick
    }
}
