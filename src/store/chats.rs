//! A chat's settings, its recent cards, and each person's last position in it.

use jiff::Timestamp;
use nardy::{Game, Rules};

use super::{Activity, ChatId, Db, Json, MessageId, Millis, PersonId, Result};
use crate::follow::Followed;
use language::{Defaults, Numbering, Query};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub game: Game,
    pub numbering: Numbering,
    /// A language's code; anything unknown means the default.
    pub language: String,
    pub home_left: bool,
    pub counts_only: bool,
    /// The chat plays with no cube.
    pub hide_cube: bool,
    pub beavers: bool,
    pub draws: bool,
    pub koks: bool,
}

impl Settings {
    /// What holds where a text does not say.
    pub fn defaults(&self) -> Defaults {
        Defaults { game: self.game, numbering: self.numbering, rules: self.rules() }
    }

    /// A query takes them by [`Query::playing_by`].
    pub fn rules(&self) -> Rules {
        Rules::agreed(!self.hide_cube, self.beavers, self.draws, self.koks)
    }
}

/// One of the bot's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The message that it answers.
    pub source: Option<MessageId>,
    pub person: PersonId,
    pub query: Option<Query>,
    pub has_picture: bool,
    /// The focus that a reply to the answer brings back.
    pub activity: Activity,
}

impl Db<'_> {
    pub fn settings(self, chat: ChatId) -> Result<Option<Settings>> {
        self.json("SELECT settings FROM chats WHERE chat = ?", [chat])
    }

    pub fn save_settings(self, chat: ChatId, settings: &Settings) -> Result<()> {
        self.run("REPLACE INTO chats VALUES (?, ?)", (chat, Json(settings))).map(drop)
    }

    /// A person's positions in one chat.
    pub fn followed(self, person: PersonId, chat: ChatId) -> Result<Option<Followed>> {
        self.json("SELECT game FROM games WHERE person = ? AND chat = ?", (person, chat))
    }

    /// Saves a person's positions in one chat. What they send in a group also becomes their last position in private,
    /// but nothing ever goes the other way.
    pub fn save_followed(self, person: PersonId, chat: ChatId, game: &Followed) -> Result<()> {
        let save = |chat: ChatId, game: &Followed| {
            self.run("REPLACE INTO games VALUES (?, ?, ?)", (person, chat, Json(game))).map(drop)
        };
        if chat.is_group() && !person.is_anonymous() {
            let mut private = self.followed(person, person.chat())?.unwrap_or_else(|| game.clone());
            private.catch_up_with(game);
            save(person.chat(), &private)?;
        }
        save(chat, game)
    }

    pub fn save_card(self, chat: ChatId, message: MessageId, card: Card, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET query = excluded.query, has_picture = excluded.has_picture, at = excluded.at,
                   activity = excluded.activity";
        self.run(
            sql,
            (
                chat,
                message,
                card.source,
                card.person,
                card.query.map(Query::token),
                card.has_picture,
                Millis(now),
                Json(card.activity),
            ),
        )
        .map(drop)
    }

    /// The query that one of the bot's messages shows.
    pub fn card_query(self, chat: ChatId, message: MessageId) -> Result<Option<Query>> {
        let token: Option<Option<String>> =
            self.value("SELECT query FROM cards WHERE chat = ? AND message = ?", (chat, message))?;
        Ok(token.flatten().and_then(|token| Query::from_token(&token)))
    }

    /// The bot's latest answer to a message, one that shows a query if there is any, and whether it has a picture.
    pub fn answer_to(self, chat: ChatId, source: MessageId) -> Result<Option<(MessageId, bool)>> {
        let sql =
            "SELECT message, has_picture FROM cards WHERE chat = ? AND source = ? ORDER BY query IS NULL, message DESC";
        self.row(sql, (chat, source), |row| row.try_into())
    }
}
