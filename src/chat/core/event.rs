//! What can happen in a chat.

use std::borrow::Cow;

use jiff::Timestamp;
use language::game::ChallengeCode;

use crate::game::DuelId;
use crate::store::{ChatId, Member, MessageId, PersonId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub chat: ChatId,
    pub topic: Option<i32>,
    /// In a thread that is no topic, a message that answers must reply to, or they land outside it.
    pub thread: Option<MessageId>,
    /// For somebody who writes in the name of a group or a channel, that chat's id.
    pub person: PersonId,
    /// The person's name; empty if it is not known.
    pub name: String,
    pub at: Timestamp,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventKind {
    Message(Message),
    /// A sticker or anything else with neither text nor a file.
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
    /// In private: the person has made the bot an admin of this channel.
    AddedTo(ChatId),
    /// In private: a quiz could not be posted in this club, which the person runs.
    QuizUnposted(ChatId),
    /// The person has gone over the limit on messages.
    Flooded,
    /// The chat is not one of those that this installation serves.
    Stranger,
    /// Another chat has something for this one.
    Notice(DuelNotice),
    /// A quiz may be due to open or to close.
    Tick,
}

/// News of a duel. The chat that gets it words it, so each player reads it in their own language and numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelNotice {
    /// The last opponent offers a rematch.
    Challenged(ChallengeCode),
    /// The last opponent has turned a rematch down.
    Declined,
    /// The person has now started the bot, which this challenge was waiting for.
    Agreed(ChallengeCode),
    /// For a club: the challenge in this message has become a duel.
    Accepted {
        duel: DuelId,
        message: MessageId,
    },
    Begun(DuelId),
    /// It is the person's turn, or a game has ended.
    Moved(DuelId),
    /// The silence has grown: the silent player is to be reminded, or the other told that the win can be claimed.
    Overdue(DuelId),
    /// The duel is to be reviewed.
    Ended(DuelId),
    /// Its review is ready, for a player or for the club.
    Reviewed(DuelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: MessageId,
    /// With attachments, their caption, which may be empty.
    pub text: String,
    pub edited: bool,
    pub reply_to: Option<Quote>,
    pub attachments: Vec<Attachment>,
    /// What the parts of an album share. The conversation gets them as one message.
    pub album: Option<String>,
}

/// The message that another replies to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub id: MessageId,
    /// `None` for one of the bot's own.
    pub text: Option<String>,
    pub attachments: Vec<Attachment>,
    /// Who wrote it, if that was a person and the message is in the same group.
    pub author: Option<Member>,
}

/// A file that has come with a message. Its bytes stay with the platform until a job fetches them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub kind: AttachmentKind,
    /// What the platform finds it by.
    pub handle: String,
    pub name: Option<String>,
    pub size: Option<u64>,
}

/// By the sender's word, which the content may belie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachmentKind {
    /// A photo, or an image sent as a file.
    Picture,
    File,
    /// A video or the like, which cannot be fetched.
    Other,
}

/// One of the bot's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentMessage {
    pub id: MessageId,
    pub has_picture: bool,
}

impl Event {
    /// Something that nobody in particular did.
    pub fn impersonal(chat: ChatId, at: Timestamp, kind: EventKind) -> Self {
        Self { chat, topic: None, thread: None, person: PersonId::default(), name: String::new(), at, kind }
    }

    /// The event as it is answered. A notice in a private chat is for that chat's person, whoever has caused it.
    pub fn addressed(&self) -> Cow<'_, Self> {
        if matches!(self.kind, EventKind::Notice(_)) && !self.chat.is_group() {
            Cow::Owned(Self { person: self.chat.person(), ..self.clone() })
        } else {
            Cow::Borrowed(self)
        }
    }

    pub fn message(&self) -> Option<&Message> {
        if let EventKind::Message(message) = &self.kind { Some(message) } else { None }
    }

    /// Whether somebody is waiting for the answer.
    pub fn is_urgent(&self) -> bool {
        self.kind != EventKind::Tick
    }
}

impl EventKind {
    pub fn album(&self) -> Option<&str> {
        if let Self::Message(message) = self { message.album.as_deref() } else { None }
    }
}

impl Message {
    pub fn new(id: MessageId, text: &str) -> Self {
        Self { id, text: text.to_owned(), edited: false, reply_to: None, attachments: Vec::new(), album: None }
    }

    /// Takes in a later part of the same album. The first caption stands for all.
    pub fn absorb(&mut self, part: Self) {
        self.attachments.extend(part.attachments);
        if self.text.is_empty() {
            self.text = part.text;
        }
    }
}

impl Quote {
    pub fn of_bot(id: MessageId) -> Self {
        Self { id, text: None, attachments: Vec::new(), author: None }
    }

    pub fn of_text(id: MessageId, text: String) -> Self {
        Self { id, text: Some(text), attachments: Vec::new(), author: None }
    }
}

impl AttachmentKind {
    pub fn of_file(name: Option<&str>, media_type: Option<&str>) -> Self {
        const PICTURES: [&str; 10] = ["jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "avif"];
        let ending = name.and_then(|name| name.rsplit_once('.')).map(|(_, ending)| ending.to_lowercase());
        let is_picture = media_type.is_some_and(|kind| kind.starts_with("image/"))
            || ending.is_some_and(|ending| PICTURES.contains(&ending.as_str()));
        if is_picture { Self::Picture } else { Self::File }
    }
}
