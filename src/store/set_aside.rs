//! Stored values that cannot be read. They are moved out of the way, so that one of them does not stop a whole chat.

use jiff::Timestamp;

use super::{ChatId, Db, Error, Millis, PersonId, Result};

/// A part of what is stored about a person in a chat, which the bot can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredPart {
    Match,
    Position,
    Training,
    Settings,
}

impl StoredPart {
    pub fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Position => "position",
            Self::Training => "training",
            Self::Settings => "settings",
        }
    }
}

/// Whether an error means that a value was found but could not be read.
pub fn is_unreadable(error: &Error) -> bool {
    matches!(error, Error::FromSqlConversionFailure(..))
}

impl Db<'_> {
    /// Logs each part that cannot be read and moves it to the table `set_aside`. Returns those parts.
    pub fn set_unreadable_aside(self, person: PersonId, chat: ChatId, now: Timestamp) -> Result<Vec<StoredPart>> {
        let mut parts = Vec::new();
        let mut check = |part: StoredPart, table: &str, column: &str, row: String, read: Result<()>| {
            let error = match read {
                Err(error) if is_unreadable(&error) => error,
                other => return other,
            };
            log::error!("the row of {table} where {row} cannot be read, and is moved to set_aside: {error}");
            let copy = format!("INSERT INTO set_aside SELECT ?, ?, {column}, ? FROM {table} WHERE {row}");
            self.run(&copy, (person, table, Millis(now)))?;
            self.run(&format!("DELETE FROM {table} WHERE {row}"), [])?;
            parts.push(part);
            Ok(())
        };
        let own = format!("person = {}", person.0);
        check(StoredPart::Match, "matches", "session", own.clone(), self.session(person).map(drop))?;
        for id in self.duels_of(person)? {
            check(StoredPart::Match, "duels", "played", format!("id = {}", id.0), self.duel(id).map(drop))?;
        }
        check(StoredPart::Training, "trainees", "state", own.clone(), self.trainee(person).map(drop))?;
        for chat in [chat, person.chat()] {
            let row = format!("{own} AND chat = {}", chat.0);
            check(StoredPart::Position, "games", "game", row, self.followed(person, chat).map(drop))?;
        }
        check(StoredPart::Settings, "chats", "settings", format!("chat = {}", chat.0), self.settings(chat).map(drop))?;
        parts.dedup();
        Ok(parts)
    }
}
