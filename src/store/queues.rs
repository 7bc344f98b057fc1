//! The inbox and the outbox: work that must survive a crash.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, Json, Millis, Result};

/// The inbox's lane for rollouts. Every other lane is a chat's id, which is never 0.
pub const SLOW_LANE: i64 = 0;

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

impl Db<'_> {
    /// Notes an update's id. Returns whether it is new.
    pub fn first_sight(self, update: i64, now: Timestamp) -> Result<bool> {
        Ok(self.run("INSERT OR IGNORE INTO updates VALUES (?, ?)", (update, Millis(now)))? == 1)
    }

    pub fn push(self, queue: Queue, lane: i64, item: &impl Serialize) -> Result<()> {
        self.run(&format!("INSERT INTO {} (lane, item) VALUES (?, ?)", queue.table()), (lane, Json(item))).map(drop)
    }

    /// A lane's oldest item with its id; the item is `None` if it cannot be read.
    pub fn front<T: DeserializeOwned>(self, queue: Queue, lane: i64) -> Result<Option<(i64, Option<T>)>> {
        let sql = format!("SELECT id, item FROM {} WHERE lane = ? ORDER BY id LIMIT 1", queue.table());
        self.row(&sql, [lane], |row| Ok((row.get(0)?, row.get(1).ok().map(|Json(item)| item))))
    }

    pub fn remove(self, queue: Queue, id: i64) -> Result<()> {
        self.run(&format!("DELETE FROM {} WHERE id = ?", queue.table()), [id]).map(drop)
    }

    pub fn clear_lane(self, queue: Queue, lane: i64) -> Result<()> {
        self.run(&format!("DELETE FROM {} WHERE lane = ?", queue.table()), [lane]).map(drop)
    }

    /// The lanes that hold anything.
    pub fn lanes(self, queue: Queue) -> Result<Vec<i64>> {
        self.rows(&format!("SELECT DISTINCT lane FROM {}", queue.table()), [], |row| row.get(0))
    }

    pub fn lane_length(self, queue: Queue, lane: i64) -> Result<u32> {
        Ok(self.value(&format!("SELECT count(*) FROM {} WHERE lane = ?", queue.table()), [lane])?.unwrap_or(0))
    }
}
