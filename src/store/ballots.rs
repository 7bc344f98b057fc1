//! Positions that members have put to their club's vote. A ballot is kept only while it is open.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Row;

use super::{BallotId, ChatId, Db, Json, MessageId, Millis, PersonId, Result};
use crate::quiz::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub id: BallotId,
    pub chat: ChatId,
    pub author: PersonId,
    pub topic: Option<i32>,
    /// The message that its posts reply to, so as to stay in a thread.
    pub thread: Option<MessageId>,
    pub question: Question,
    pub closes_at: Timestamp,
}

impl Ballot {
    /// How long a vote stays open, unless it is closed early.
    pub const OPEN: SignedDuration = SignedDuration::from_hours(3);
}

impl Db<'_> {
    pub fn open_ballot(self, Ballot { id, chat, author, topic, thread, question, closes_at }: &Ballot) -> Result<()> {
        let row = (id, chat, author, topic, thread, Json(question), Millis(*closes_at));
        self.run("INSERT INTO ballots VALUES (?, ?, ?, ?, ?, ?, ?)", row).map(drop)
    }

    /// A chat's ballots, the first to close first.
    pub fn ballots(self, chat: ChatId) -> Result<Vec<Ballot>> {
        let read = |row: &Row| {
            let (id, author, topic, thread, Json(question), Millis(closes_at)) = row.try_into()?;
            Ok(Ballot { id, chat, author, topic, thread, question, closes_at })
        };
        let sql =
            "SELECT id, person, topic, thread, question, closes_at FROM ballots WHERE chat = ? ORDER BY closes_at";
        self.rows(sql, [chat], read)
    }

    /// Stores a person's choice, by its place from 0, in place of any earlier one.
    pub fn cast_vote(self, ballot: BallotId, person: PersonId, choice: u8) -> Result<()> {
        self.run("REPLACE INTO ballot_votes SELECT id, ?, ? FROM ballots WHERE id = ?", (person, choice, ballot))
            .map(drop)
    }

    /// How many have chosen each of a ballot's options.
    pub fn tally(self, ballot: &Ballot) -> Result<Vec<u32>> {
        let count = |choice: u8| {
            let sql = "SELECT count(*) FROM ballot_votes WHERE ballot = ? AND choice = ?";
            Ok(self.value(sql, (ballot.id, choice))?.unwrap_or(0))
        };
        (0..).take(ballot.question.options.len()).map(count).collect()
    }

    pub fn remove_ballot(self, id: BallotId) -> Result<()> {
        self.run("DELETE FROM ballots WHERE id = ?", [id]).map(drop)
    }
}
