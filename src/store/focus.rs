//! What each person is in the middle of in each chat, and the readings that they have been asked to choose among.

use jiff::Timestamp;

use super::{ChatId, Db, Json, MessageId, Millis, PersonId, Result};
use language::Query;

/// What a message of the bot's is a part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// Looking at a position, or following a game by its moves.
    #[default]
    Position,
    Match,
    Drill,
    Exercise,
    Review,
    LastRoll,
}

/// An activity, and the position at which it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StoredFocus {
    pub activity: Activity,
    pub query: Option<Query>,
}

/// The clean texts that the buttons of one question stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub person: PersonId,
    pub texts: Vec<String>,
    /// The position that the unclear message replied to.
    pub about: Option<Query>,
}

fn query_of(token: Option<String>) -> Option<Query> {
    Query::from_token(&token?)
}

impl Db<'_> {
    /// A person's focus in a chat, and when it was set.
    pub fn focus(self, chat: ChatId, person: PersonId) -> Result<Option<(StoredFocus, Timestamp)>> {
        self.row("SELECT activity, query, at FROM focus WHERE chat = ? AND person = ?", (chat, person), |row| {
            let (Json(activity), token, Millis(at)) = row.try_into()?;
            Ok((StoredFocus { activity, query: query_of(token) }, at))
        })
    }

    pub fn save_focus(self, chat: ChatId, person: PersonId, focus: StoredFocus, now: Timestamp) -> Result<()> {
        let row = (chat, person, Json(focus.activity), focus.query.map(Query::token), Millis(now));
        self.run("REPLACE INTO focus VALUES (?, ?, ?, ?, ?)", row).map(drop)
    }

    pub fn card_activity(self, chat: ChatId, message: MessageId) -> Result<Option<Activity>> {
        self.json("SELECT activity FROM cards WHERE chat = ? AND message = ?", (chat, message))
    }

    pub fn choices(self, chat: ChatId, id: u32) -> Result<Option<Choices>> {
        self.row("SELECT person, texts, about FROM choices WHERE chat = ? AND id = ?", (chat, id), |row| {
            let (person, Json(texts), token) = row.try_into()?;
            Ok(Choices { person, texts, about: query_of(token) })
        })
    }

    pub fn save_choices(self, chat: ChatId, id: u32, choices: &Choices, now: Timestamp) -> Result<()> {
        let row = (chat, id, choices.person, Json(&choices.texts), choices.about.map(Query::token), Millis(now));
        self.run("REPLACE INTO choices VALUES (?, ?, ?, ?, ?, ?)", row).map(drop)
    }
}
