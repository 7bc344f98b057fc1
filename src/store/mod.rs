//! SQLite and its migrations. One file holds everything that must outlive the process.

mod addresses;
mod alarms;
mod app;
mod ballots;
mod challenges;
mod chats;
mod claims;
mod clubs;
mod duels;
mod file;
mod focus;
mod history;
mod jobs;
mod league;
mod matches;
mod members;
mod messages;
mod milestones;
mod misread;
mod moves;
mod polls;
mod queues;
mod quizzes;
mod results;
mod reviews;
mod schedules;
mod screens;
mod set_aside;
mod stored;
mod training;
mod upgrade;

use std::sync::{Mutex, PoisonError};

pub use addresses::Address;
pub use alarms::Alarm;
pub use app::{Secret, SecretKind};
pub use ballots::Ballot;
pub use challenges::Challenge;
pub use chats::{Card, Settings};
pub use claims::{Claim, Member};
pub use clubs::{Club, Queued, Venue};
pub use duels::{DuelSeat, StoredDuel};
pub use file::{Lock, OpenError, backup, check};
pub use focus::{Activity, Choices, StoredFocus};
pub use history::{HistoryEntry, PastMatchId};
use jiff::Timestamp;
pub use jobs::StoredJob;
pub use league::{Record, Vote};
pub use matches::{MatchVersion, Results};
pub use messages::MessageRecord;
pub use milestones::Milestone;
pub use queues::{Queue, Waiting};
pub use quizzes::Quiz;
pub use results::{ClubResults, Competitor, MatchResult, NewResult, RatedPlayer, ResultSource};
pub use reviews::{Bookmark, Seat, StoredReview};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use set_aside::{StoredPart, is_unreadable};
pub use training::Attempt;

pub type Error = rusqlite::Error;
pub type Result<T> = std::result::Result<T, Error>;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl ToSql for $name {
            fn to_sql(&self, parameter: Assign) -> Result<()> {
                self.0.to_sql(parameter)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                <$inner>::column_result(value).map(Self)
            }
        }
    };
}

id!(
    /// The bot's own id of a chat, whatever its platform. Positive for a private chat, where it equals the person's id,
    /// and negative for a group.
    ChatId(i64)
);
id!(PersonId(i64));
id!(MessageId(i32));
id!(QuizId(i64));
id!(BallotId(i64));
id!(ClaimId(i64));
id!(
    /// A person among the rated players of one club.
    PlayerId(i64)
);
id!(JobId(i64));
id!(ReviewId(i64));

impl ChatId {
    pub fn is_group(self) -> bool {
        self.0 < 0
    }

    /// Whoever writes under this chat's address.
    pub fn person(self) -> PersonId {
        PersonId(self.0)
    }
}

impl PersonId {
    /// The person's private chat.
    pub fn chat(self) -> ChatId {
        ChatId(self.0)
    }

    /// Whether this is a group or a channel in whose name somebody writes.
    pub fn is_anonymous(self) -> bool {
        self.0 < 0
    }
}

/// Whether an error lies with the machine or the file, so that the same work may succeed later. A damaged file counts,
/// because waiting for the operator loses nothing. Any other error is a bug, and would come again at every try.
pub fn is_outage(error: &Error) -> bool {
    use rusqlite::ErrorCode::*;
    matches!(
        error.sqlite_error_code(),
        Some(
            DiskFull
                | SystemIoFailure
                | OutOfMemory
                | DatabaseBusy
                | FileLockingProtocolFailed
                | CannotOpen
                | PermissionDenied
                | ReadOnly
                | DatabaseCorrupt
                | NotADatabase
        )
    )
}

/// A value kept as JSON text.
struct Json<T>(T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, parameter: Assign) -> Result<()> {
        serde_json::to_string(&self.0).map_err(|error| Error::ToSqlConversionFailure(error.into()))?.to_sql(parameter)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A time kept as Unix milliseconds.
struct Millis(Timestamp);

impl ToSql for Millis {
    fn to_sql(&self, parameter: Assign) -> Result<()> {
        self.0.as_millisecond().to_sql(parameter)
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Timestamp::from_millisecond(value.as_i64()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A local day, kept as `2027-03-01`.
struct Day(jiff::civil::Date);

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

/// The database, shared between threads.
pub struct Store(Mutex<Connection>);

impl Store {
    pub fn read<T>(&self, work: impl FnOnce(Db) -> Result<T>) -> Result<T> {
        work(Db(&self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Makes all of `work`'s changes, or none.
    pub fn write<T>(&self, work: impl FnOnce(Db) -> Result<T>) -> Result<T> {
        let mut connection = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        let result = work(Db(&transaction))?;
        transaction.commit().map(|()| result)
    }
}

/// The queries. Each file of this module adds those of its tables.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection);

impl Db<'_> {
    /// Returns the number of rows changed.
    fn run(self, sql: &str, parameters: impl Params) -> Result<usize> {
        self.0.prepare_cached(sql)?.execute(parameters)
    }

    fn row<T>(self, sql: &str, parameters: impl Params, read: impl FnOnce(&Row) -> Result<T>) -> Result<Option<T>> {
        self.0.prepare_cached(sql)?.query_row(parameters, read).optional()
    }

    fn rows<T>(self, sql: &str, parameters: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(parameters, read)?.collect()
    }

    fn value<T: FromSql>(self, sql: &str, parameters: impl Params) -> Result<Option<T>> {
        self.row(sql, parameters, |row| row.get(0))
    }

    fn json<T: DeserializeOwned>(self, sql: &str, parameters: impl Params) -> Result<Option<T>> {
        Ok(self.value(sql, parameters)?.map(|Json(value)| value))
    }

    fn exists(self, sql: &str, parameters: impl Params) -> Result<bool> {
        self.0.prepare_cached(sql)?.exists(parameters)
    }

    /// Within a transaction, makes all of `work`'s changes or none.
    pub fn all_or_nothing<T>(self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.run("SAVEPOINT part", [])?;
        let result = work();
        // After an outage SQLite may have ended the whole transaction, and the savepoint with it.
        if result.as_ref().is_err_and(is_outage) {
            return result;
        }
        if result.is_err() {
            self.run("ROLLBACK TO part", [])?;
        }
        self.run("RELEASE part", [])?;
        result
    }

    /// Drops what is only of use while it is recent.
    pub fn sweep(self, now: Timestamp) -> Result<()> {
        for (table, days, most) in EXPIRING {
            let kept = format!("SELECT at FROM {table} ORDER BY at DESC LIMIT 1 OFFSET {most}");
            let oldest = Millis(now - jiff::SignedDuration::from_hours(24 * days));
            let expired = format!("{table} WHERE at < max(?, coalesce(({kept}), 0))");
            if *table == "duels" {
                // A review has both players' names, and `/forget` finds the opponent's copy only through its duel.
                let reviews = format!("SELECT review FROM duel_seats WHERE duel IN (SELECT id FROM {expired})");
                self.run(&format!("DELETE FROM reviews WHERE id IN ({reviews})"), [&oldest])?;
            }
            self.run(&format!("DELETE FROM {expired}"), [&oldest])?;
        }
        Ok(())
    }
}

/// The tables whose rows expire by their column `at`: the days that a row is kept, and the most rows.
const EXPIRING: &[(&str, i64, u32)] = &[
    ("app_launches", 1, 1_000_000),
    ("app_secrets", 30, 200_000),
    ("cards", 14, 200_000),
    ("challenges", 2, 50_000),
    ("choices", 14, 50_000),
    ("claims", Claim::DAYS, 50_000),
    ("duels", 365, 100_000),
    ("early_votes", 1, 10_000),
    ("focus", 14, 200_000),
    ("messages", 14, 200_000),
    ("past_matches", 365, 20_000),
    ("reviews", 60, 5_000),
    ("screens", 14, 50_000),
    ("set_aside", 60, 1_000),
    ("twin_polls", 14, 10_000),
    ("updates", 2, 200_000),
];
