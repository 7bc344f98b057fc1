//! The inbox and the outbox: work that must survive a crash. Each chat has a lane in both.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{ChatId, Db, Json, Millis, PersonId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    Inbox,
    Outbox,
}

impl Queue {
    fn table(self) -> &'static str {
        if self == Self::Inbox { "inbox" } else { "outbox" }
    }
}

/// A row of a queue.
#[derive(Debug)]
pub struct Waiting<T> {
    /// Never used for another row.
    pub id: i64,
    /// `None` if it cannot be read.
    pub item: Option<T>,
    /// When it was queued, if that is known.
    pub at: Option<Timestamp>,
}

impl Db<'_> {
    /// Notes an update's key. Returns whether it is new.
    pub fn record_update(self, update: i64, now: Timestamp) -> Result<bool> {
        Ok(self.run("INSERT OR IGNORE INTO updates VALUES (?, ?)", (update, Millis(now)))? == 1)
    }

    /// How far a platform's updates have been read, in its own terms.
    pub fn bookmark(self, platform: &str) -> Result<Option<String>> {
        self.value("SELECT value FROM marks WHERE name = 'bookmark ' || ?", [platform])
    }

    pub fn set_bookmark(self, platform: &str, bookmark: &str) -> Result<()> {
        self.run("REPLACE INTO marks VALUES ('bookmark ' || ?, ?)", [platform, bookmark]).map(drop)
    }

    /// `owner` is the person whose data the item would store.
    pub fn push(
        self,
        queue: Queue,
        lane: ChatId,
        owner: Option<PersonId>,
        item: &impl Serialize,
        now: Timestamp,
    ) -> Result<()> {
        let sql = format!("INSERT INTO {} (lane, owner, item, at) VALUES (?, ?, ?, ?)", queue.table());
        self.run(&sql, (lane, owner, Json(item), Millis(now))).map(drop)
    }

    /// A lane's oldest `most` rows.
    pub fn waiting<T: DeserializeOwned>(self, queue: Queue, lane: ChatId, most: u32) -> Result<Vec<Waiting<T>>> {
        let sql = format!("SELECT id, item, at FROM {} WHERE lane = ? ORDER BY id LIMIT {most}", queue.table());
        self.rows(&sql, [lane], |row| {
            Ok(Waiting {
                id: row.get(0)?,
                item: row.get(1).ok().map(|Json(item)| item),
                at: row.get(2).ok().map(|Millis(at)| at),
            })
        })
    }

    pub fn owner(self, queue: Queue, id: i64) -> Result<Option<PersonId>> {
        Ok(self.value(&format!("SELECT owner FROM {} WHERE id = ?", queue.table()), [id])?.flatten())
    }

    pub fn remove(self, queue: Queue, id: i64) -> Result<()> {
        self.run(&format!("DELETE FROM {} WHERE id = ?", queue.table()), [id]).map(drop)
    }

    /// Removes answered events from a chat's inbox. Returns false if they have moved to another chat meanwhile, which
    /// then answers them.
    pub fn claim_events(self, lane: ChatId, ids: &[i64]) -> Result<bool> {
        let mut removed = 0;
        for id in ids {
            removed += self.run("DELETE FROM inbox WHERE id = ? AND lane = ?", (id, lane))?;
        }
        Ok(removed > 0)
    }

    /// A platform's lanes that hold anything.
    pub fn lanes(self, queue: Queue, platform: &str) -> Result<Vec<ChatId>> {
        let lanes = format!("SELECT lane FROM {}", queue.table());
        self.rows(&format!("SELECT id FROM addresses WHERE id IN ({lanes}) AND +platform = ?"), [platform], |row| {
            row.get(0)
        })
    }

    pub fn lane_length(self, queue: Queue, lane: ChatId) -> Result<u32> {
        Ok(self.value(&format!("SELECT count(*) FROM {} WHERE lane = ?", queue.table()), [lane])?.unwrap_or(0))
    }
}
