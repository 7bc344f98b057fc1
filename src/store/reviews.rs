//! Reviewed matches, people's nicknames, and how they have played.

use jiff::Timestamp;
use nardy::Player;
use serde::{Deserialize, Serialize};

use super::{ChatId, Db, Json, Millis, PersonId, Result, ReviewId};
use crate::review::{Performance, Review, Takeaways};
use language::Query;

/// The most that are kept for one person.
const MAX_REVIEWS: u32 = 60;
const MAX_NICKNAMES: u32 = 20;
const MAX_PERFORMANCES: u32 = 1000;
/// The most bytes of reviews that are kept for one person, and for everybody. The oldest make room.
const MAX_BYTES_PER_PERSON: u32 = 8 << 20;
const MAX_BYTES_IN_ALL: u32 = 512 << 20;

/// Where the person who sent a match sat in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", from = "u8")]
pub enum Seat {
    Player(Player),
    Onlooker,
    Unknown,
}

impl Seat {
    pub fn player(self) -> Option<Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Player(player) => player.index() as u8,
            Seat::Onlooker => 2,
            Seat::Unknown => 3,
        }
    }
}

impl From<u8> for Seat {
    fn from(number: u8) -> Self {
        match number {
            0 => Self::Player(Player::First),
            1 => Self::Player(Player::Second),
            2 => Self::Onlooker,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub struct StoredReview {
    pub id: ReviewId,
    pub chat: ChatId,
    /// Who sent it.
    pub person: PersonId,
    pub seat: Seat,
    pub review: Review,
    /// The record of games that were played here, and so have no file yet.
    pub mat: Option<String>,
}

/// The page of a review that a person has seen last, and how things stood then.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub review: ReviewId,
    /// Whose mistakes, by [`Player::index`] or both, and the place among them. `None` for the summary.
    pub mistake: Option<(Option<usize>, u16)>,
    /// The person's last position.
    pub query: Option<Query>,
    /// The stamp of their board against the bot, and the steps of the game that they follow.
    pub played: (Option<u16>, usize),
}

impl Db<'_> {
    pub fn review_bookmark(self, person: PersonId) -> Result<Option<Bookmark>> {
        self.json("SELECT bookmark FROM review_bookmarks WHERE person = ?", [person])
    }

    pub fn save_review_bookmark(self, person: PersonId, bookmark: Bookmark) -> Result<()> {
        self.run("REPLACE INTO review_bookmarks VALUES (?, ?)", (person, Json(bookmark))).map(drop)
    }

    /// The name under which the person sat in their last review of this match.
    pub fn name_in_match(self, person: PersonId, fingerprint: i64) -> Result<Option<String>> {
        let sql = "SELECT review -> '$.names' ->> seat FROM reviews
                   WHERE person = ? AND takeaways ->> '$.fingerprint' = ? ORDER BY rowid DESC";
        Ok(self.value::<Option<String>>(sql, (person, fingerprint))?.flatten())
    }

    pub fn add_review(self, stored: &StoredReview, takeaways: &Takeaways, now: Timestamp) -> Result<()> {
        let StoredReview { id, chat, person, seat, review, mat } = stored;
        self.run(
            "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (id, chat, person, u8::from(*seat), Millis(now), Json(takeaways), Json(review), mat),
        )?;
        self.keep_latest("reviews", *person, MAX_REVIEWS)?;
        self.keep_reviews_within(Some(*person), MAX_BYTES_PER_PERSON)?;
        self.keep_reviews_within(None, MAX_BYTES_IN_ALL)
    }

    /// Deletes the oldest reviews, of one person or of everybody, until the rest take no more than `max_bytes`.
    pub fn keep_reviews_within(self, person: Option<PersonId>, max_bytes: u32) -> Result<()> {
        let sql = "DELETE FROM reviews WHERE rowid IN (
                       SELECT place FROM (
                           SELECT place, sum(size) OVER (ORDER BY place DESC) AS total FROM (
                               SELECT rowid AS place,
                                      octet_length(review) + octet_length(takeaways) + ifnull(octet_length(mat), 0) AS size
                               FROM reviews WHERE ?1 IS NULL OR person = ?1))
                       WHERE total > ?2)";
        self.run(sql, (person, max_bytes)).map(drop)
    }

    pub fn review(self, id: ReviewId) -> Result<Option<StoredReview>> {
        self.row("SELECT chat, person, seat, review, mat FROM reviews WHERE id = ?", [id], |row| {
            let (chat, person, seat, Json(review), mat): (_, _, u8, _, _) = row.try_into()?;
            Ok(StoredReview { id, chat, person, seat: seat.into(), review, mat })
        })
    }

    pub fn has_review(self, id: ReviewId) -> Result<bool> {
        self.exists("SELECT 1 FROM reviews WHERE id = ?", [id])
    }

    /// Takes one player's name out of a review, and gives it a record that lacks the name too.
    pub fn erase_name_in_review(self, id: ReviewId, player: Player, mat: &str) -> Result<()> {
        let sql = "UPDATE reviews SET review = json_set(review, '$.names[' || ?2 || ']', ''), mat = ?3 WHERE id = ?1";
        self.run(sql, (id, player.index() as u8, mat)).map(drop)
    }

    pub fn takeaways(self, id: ReviewId) -> Result<Option<Takeaways>> {
        self.json("SELECT takeaways FROM reviews WHERE id = ?", [id])
    }

    /// In the order in which they were sent.
    pub fn reviews_with_no_seat(self, person: PersonId) -> Result<Vec<(ReviewId, Takeaways)>> {
        let sql = "SELECT id, takeaways FROM reviews WHERE person = ? AND seat = ? ORDER BY rowid";
        self.rows(sql, (person, u8::from(Seat::Unknown)), |row| {
            let (id, Json(takeaways)) = row.try_into()?;
            Ok((id, takeaways))
        })
    }

    pub fn set_seat(self, id: ReviewId, seat: Seat) -> Result<()> {
        self.run("UPDATE reviews SET seat = ? WHERE id = ?", (u8::from(seat), id)).map(drop)
    }

    pub fn nicknames(self, person: PersonId) -> Result<Vec<String>> {
        self.rows("SELECT name FROM nicknames WHERE person = ?", [person], |row| row.get(0))
    }

    pub fn add_nickname(self, person: PersonId, name: &str) -> Result<()> {
        self.run("REPLACE INTO nicknames VALUES (?, ?)", (person, name))?;
        self.keep_latest("nicknames", person, MAX_NICKNAMES)
    }

    pub fn remove_nickname(self, person: PersonId, name: &str) -> Result<()> {
        self.run("DELETE FROM nicknames WHERE person = ? AND name = ?", (person, name)).map(drop)
    }

    /// Keeps a match's result, or replaces one that covered fewer of its rolls. Returns whether it did either.
    pub fn save_performance(
        self,
        person: PersonId,
        fingerprint: i64,
        performance: &Performance,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "INSERT INTO performances VALUES (?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET performance = excluded.performance
                   WHERE excluded.performance ->> '$.rolls' > performance ->> '$.rolls'";
        let saved = self.run(sql, (person, fingerprint, Millis(now), Json(performance)))?;
        self.keep_latest("performances", person, MAX_PERFORMANCES)?;
        Ok(saved > 0)
    }

    pub fn remove_performance(self, person: PersonId, fingerprint: i64) -> Result<()> {
        self.run("DELETE FROM performances WHERE person = ? AND fingerprint = ?", (person, fingerprint)).map(drop)
    }

    /// Oldest first, each with the time at which it was counted.
    pub fn performances(self, person: PersonId) -> Result<Vec<(Timestamp, Performance)>> {
        self.rows("SELECT at, performance FROM performances WHERE person = ? ORDER BY rowid", [person], |row| {
            let (Millis(at), Json(performance)) = row.try_into()?;
            Ok((at, performance))
        })
    }

    pub(super) fn keep_latest(self, table: &str, person: PersonId, most: u32) -> Result<()> {
        let older = format!("SELECT rowid FROM {table} WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?");
        self.run(&format!("DELETE FROM {table} WHERE rowid IN ({older})"), (person, most)).map(drop)
    }
}
