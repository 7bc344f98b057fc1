//! What is remembered of people's recent messages, for when they are edited.

use jiff::Timestamp;

use super::{ChatId, Db, MessageId, Millis, PersonId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageRecord {
    /// A hash of its content.
    pub digest: i64,
    /// Whether it has changed anything, in this form or an earlier one.
    pub has_acted: bool,
}

impl Db<'_> {
    pub fn message_record(self, chat: ChatId, message: MessageId) -> Result<Option<MessageRecord>> {
        self.row("SELECT digest, has_acted FROM messages WHERE chat = ? AND message = ?", (chat, message), |row| {
            Ok(MessageRecord { digest: row.get(0)?, has_acted: row.get(1)? })
        })
    }

    pub fn save_message_record(
        self,
        chat: ChatId,
        message: MessageId,
        person: PersonId,
        record: MessageRecord,
        now: Timestamp,
    ) -> Result<()> {
        let row = (chat, message, person, record.digest, record.has_acted, Millis(now));
        self.run("REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)", row).map(drop)
    }
}
