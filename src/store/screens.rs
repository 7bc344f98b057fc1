//! The screens of messages that have more buttons than their platform shows at once.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{ChatId, Db, Json, Millis, PersonId, Result};

impl Db<'_> {
    pub fn screens<T: DeserializeOwned>(self, chat: ChatId, id: u32) -> Result<Option<T>> {
        self.json("SELECT content FROM screens WHERE chat = ? AND id = ?", (chat, id))
    }

    pub fn save_screens(
        self,
        chat: ChatId,
        id: u32,
        person: PersonId,
        content: &impl Serialize,
        now: Timestamp,
    ) -> Result<()> {
        let row = (chat, id, person, Json(content), Millis(now));
        self.run("REPLACE INTO screens VALUES (?, ?, ?, ?, ?)", row).map(drop)
    }
}
