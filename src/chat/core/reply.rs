//! What the conversation wants done.

use jiff::Timestamp;
use language::CommandName;
use serde::Serialize;

use super::{Callback, DuelNotice, Event, EventKind, SentMessage, callback};
use crate::follow::Followed;
use crate::render::{Doc, Language, Picture};
use crate::store::{self, Card, ChatId, Db, JobId, MessageId, PersonId, Queue, QuizId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// What a press sends back, or else the address of a Mini App.
    pub data: String,
}

impl Button {
    pub fn new(label: Doc, callback: impl Callback) -> Self {
        Self { label: label.plain(), data: callback.data() }
    }

    /// A button that gives a command with no arguments.
    pub fn command(label: Doc, name: CommandName) -> Self {
        Self { label: label.plain(), data: callback::data(name.as_str(), serde_json::Value::Null) }
    }

    /// A button that opens a page inside the messenger. `None` unless the address is HTTPS, as Telegram demands.
    pub fn mini_app(label: Doc, url: String) -> Option<Self> {
        let button = Self { label: label.plain(), data: url };
        button.mini_app_url().is_some().then_some(button)
    }

    /// No callback's data can be taken for an address, since it begins with a digit.
    pub fn mini_app_url(&self) -> Option<&str> {
        self.data.starts_with("https://").then_some(&self.data)
    }

    /// A button of a set of choices, marked if it is the one in force.
    pub fn choice(label: Doc, chosen: bool, callback: impl Callback) -> Self {
        Self { label: format!("{}{}", if chosen { "✓ " } else { "" }, label.plain()), data: callback.data() }
    }
}

/// Rows of buttons under a message.
pub type Keyboard = Vec<Vec<Button>>;

pub fn rows(buttons: impl IntoIterator<Item = Button>, width: usize) -> Keyboard {
    buttons.into_iter().collect::<Vec<_>>().chunks(width).map(<[Button]>::to_vec).collect()
}

/// A message. In a [`Reply`] it fits the platform's limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Post {
    pub text: Doc,
    pub picture: Option<Picture>,
    pub buttons: Keyboard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Send {
        post: Post,
        reply_to: Option<MessageId>,
    },
    /// A post with no picture leaves the message's own in place.
    Edit {
        post: Post,
        on: SentMessage,
    },
    Poll {
        question: String,
        options: Vec<String>,
        right: u8,
        open_seconds: Option<u16>,
    },
    ClosePoll(MessageId),
    File {
        name: String,
        content: String,
        caption: Doc,
        /// What to say after the caption if the file cannot go.
        if_unsent: Doc,
        /// In a group, the person who gets the file in private if the group could not open it.
        asker: Option<Asker>,
    },
    /// A message with a button that opens the board editor.
    Editor {
        text: Doc,
        label: String,
        url: String,
    },
}

/// The person who has asked for a file, and the language of the group that they asked in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asker {
    pub person: PersonId,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub topic: Option<i32>,
    /// See [`Event::thread`](super::Event::thread).
    pub thread: Option<MessageId>,
    pub reply: Reply,
    pub receipt: Option<Receipt>,
    /// Somebody is waiting for it, so it goes before scheduled posts.
    pub urgent: bool,
    /// A job's report, which is tried once: the next would outdate it.
    pub is_progress: bool,
}

impl Outgoing {
    /// The person whose data is stored once this is delivered.
    pub fn owner(&self) -> Option<PersonId> {
        self.receipt?.owner()
    }

    /// Another reply in this one's place.
    pub(in crate::chat) fn with(&self, reply: Reply) -> Self {
        Self { reply, ..*self }
    }
}

/// What to note once a reply has been delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Card(Card),
    /// The board of a game against the bot, which gives no advice unasked.
    Board(Card),
    /// A training question, whose clock starts when it is seen.
    Drill(Card),
    /// A quiz's question, as a poll or with buttons.
    Poll(QuizId),
    /// A job's progress line.
    Job(JobId),
    /// The last that a forgotten person's address is needed for.
    Farewell(PersonId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivered {
    pub message: SentMessage,
    pub poll: Option<String>,
}

impl Receipt {
    pub fn owner(self) -> Option<PersonId> {
        match self {
            Self::Card(card) | Self::Board(card) | Self::Drill(card) => Some(card.person),
            _ => None,
        }
    }

    pub fn record(self, db: Db, chat: ChatId, delivered: &Delivered, now: Timestamp) -> store::Result<()> {
        let SentMessage { id, has_picture } = delivered.message;
        match self {
            Self::Card(card) | Self::Board(card) => db.save_card(chat, id, Card { has_picture, ..card }, now),
            Self::Poll(quiz) => db.attach_poll(quiz, delivered.poll.as_deref(), id, now).and(db.dequeue_asked(quiz)),
            Self::Job(job) => db.set_line(job, id, has_picture),
            Self::Farewell(person) => db.forget_address(person),
            Self::Drill(card) => {
                let mut trainee = db.trainee(card.person)?;
                if let Some((_, shown)) = trainee.open.as_mut().filter(|(open, _)| Some(open.query) == card.query) {
                    *shown = now;
                    db.save_trainee(card.person, &trainee)?;
                }
                Self::Card(card).record(db, chat, delivered, now)
            }
        }
    }

    /// Notes that the reply will never be delivered. Returns the chats in which this has put an event.
    pub fn record_loss(self, db: Db, chat: ChatId, now: Timestamp) -> store::Result<Vec<ChatId>> {
        match self {
            Self::Poll(quiz) => {
                db.withdraw_quiz(quiz)?;
                let tell = |person: PersonId| {
                    let event =
                        Event { person, ..Event::impersonal(person.chat(), now, EventKind::QuizUnposted(chat)) };
                    db.push(Queue::Inbox, event.chat, Some(person), &event, now).map(|_| event.chat)
                };
                db.known_admins(chat)?.into_iter().map(tell).collect()
            }
            Self::Farewell(person) => db.forget_address(person).map(|()| Vec::new()),
            _ => Ok(Vec::new()),
        }
    }
}

type Change = Box<dyn Fn(Db) -> store::Result<()> + Send + Sync>;

/// What a reply does for the person who asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OutcomeKind {
    #[default]
    Answer,
    /// The bot asks what was meant, and has changed nothing.
    Question,
    Refusal,
}

/// All that comes of one event. Nothing has been changed yet: the runtime commits it in one transaction.
#[derive(Default)]
pub struct Outcome {
    pub kind: OutcomeKind,
    /// For the event's own chat, in order.
    pub replies: Vec<Outgoing>,
    /// What other chats, on any platform, are to be told. Each becomes an event of its chat in this outcome's transaction.
    pub notices: Vec<(ChatId, DuelNotice)>,
    /// For each match that the outcome saves, the version that it was worked out from.
    pub match_versions: Vec<store::MatchVersion>,
    /// An admin of this chat would get another answer. If the person is one, this outcome is to be dropped, and the event
    /// answered again with [`Context::admin_of`](super::Context::admin_of) set.
    pub needs_admin_of: Option<ChatId>,
    /// A short note for the person who pressed a button.
    pub toast: Option<String>,
    /// One of the changes adds a job.
    pub starts_job: bool,
    /// Somebody's data has been erased, and no trace of it should stay on the disk.
    pub erases: bool,
    pub(in crate::chat) changes: Vec<Change>,
    /// Changes that are no step, such as a move of the focus, so that an edit of the message may still take one.
    pub(in crate::chat) notes: Vec<Change>,
    /// What the changes will make of the person's positions.
    pub(in crate::chat) followed: Option<Followed>,
}

impl Outcome {
    /// Whether the outcome may still be committed: no other chat has changed its match since that was read.
    pub fn is_current(&self, db: Db) -> store::Result<bool> {
        self.match_versions.iter().try_fold(true, |is_current, &version| Ok(is_current && db.is_unchanged(version)?))
    }

    pub fn commit(&self, db: Db) -> store::Result<()> {
        self.notes.iter().chain(&self.changes).try_for_each(|change| change(db))
    }
}
