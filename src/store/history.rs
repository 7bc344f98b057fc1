//! What a person has played and had reviewed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Db, Json, Millis, PersonId, Result, ReviewId};
use crate::game::{DuelId, Match};

/// The finished matches against the bot that are kept for one person.
const MAX_PAST_MATCHES: u32 = 30;

/// A finished match against the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMatchId(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryEntry {
    Duel(DuelId),
    AgainstBot(PastMatchId),
    /// A review of anything but a duel, whose own entry leads to its review.
    Review(ReviewId),
}

impl Db<'_> {
    pub fn add_past_match(self, person: PersonId, played: &Match, now: Timestamp) -> Result<()> {
        self.run(
            "INSERT INTO past_matches (person, played, at) VALUES (?, ?, ?)",
            (person, Json(played), Millis(now)),
        )?;
        self.keep_latest("past_matches", person, MAX_PAST_MATCHES)
    }

    pub fn past_match(self, person: PersonId, id: PastMatchId) -> Result<Option<Match>> {
        self.json("SELECT played FROM past_matches WHERE person = ? AND id = ?", (person, id.0))
    }

    /// Up to `most` entries of a person's history after the first `skipped`, the latest first, each with its time.
    pub fn history(self, person: PersonId, skipped: u32, most: u32) -> Result<Vec<(HistoryEntry, Timestamp)>> {
        let sql = "SELECT 'duel', id, at FROM duel_seats JOIN duels ON id = duel WHERE person = ?1 AND is_over
                   UNION ALL SELECT 'bot', id, at FROM past_matches WHERE person = ?1
                   UNION ALL SELECT 'review', id, at FROM reviews WHERE person = ?1 AND chat = ?1
                       AND id NOT IN (SELECT review FROM duel_seats WHERE person = ?1 AND review IS NOT NULL)
                   ORDER BY 3 DESC, 2 DESC LIMIT ?2 OFFSET ?3";
        self.rows(sql, (person, most, skipped), |row| {
            let (kind, id, Millis(at)): (String, i64, Millis) = row.try_into()?;
            let entry = match kind.as_str() {
                "duel" => HistoryEntry::Duel(DuelId(id)),
                "bot" => HistoryEntry::AgainstBot(PastMatchId(id)),
                _ => HistoryEntry::Review(ReviewId(id)),
            };
            Ok((entry, at))
        })
    }
}
