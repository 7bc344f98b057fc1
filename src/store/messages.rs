//! What is remembered of people's recent messages, for when they are edited.

use jiff::Timestamp;

use super::{ChatId, Db, MessageId, Millis, PersonId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heard {
    /// A hash of its content, which format 1 did not store.
    pub digest: Option<i64>,
    /// Whether it has changed anything, in this form or an earlier one.
    pub has_acted: bool,
}

impl Db<'_> {
    pub fn heard(self, chat: ChatId, message: MessageId) -> Result<Option<Heard>> {
        self.row("SELECT digest, has_acted FROM messages WHERE chat = ? AND message = ?", (chat, message), |row| {
            Ok(Heard { digest: row.get(0)?, has_acted: row.get(1)? })
        })
    }

    pub fn save_heard(
        self,
        chat: ChatId,
        message: MessageId,
        person: PersonId,
        heard: Heard,
        now: Timestamp,
    ) -> Result<()> {
        let row = (chat, message, person, heard.digest, heard.has_acted, Millis(now));
        self.run("REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)", row).map(drop)
    }
}
