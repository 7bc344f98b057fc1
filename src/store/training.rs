//! Private training: each person's state and record.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::{Day, Db, Json, Millis, PersonId, Result};
use crate::quiz::{Kind, KindStats, Streak, Trainee};

/// The answers kept for each person.
const MAX_ATTEMPTS: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub at: Timestamp,
    pub day: Date,
    pub kind: Kind,
    pub fingerprint: i64,
    pub right: bool,
    pub took: Option<SignedDuration>,
}

impl Db<'_> {
    pub fn trainee(self, person: PersonId) -> Result<Trainee> {
        Ok(self.json("SELECT state FROM trainees WHERE person = ?", [person])?.unwrap_or_default())
    }

    pub fn save_trainee(self, person: PersonId, trainee: &Trainee) -> Result<()> {
        self.run("REPLACE INTO trainees VALUES (?, ?)", (person, Json(trainee))).map(drop)
    }

    pub fn save_attempt(self, person: PersonId, attempt: Attempt) -> Result<()> {
        let Attempt { at, day, kind, fingerprint, right, took } = attempt;
        let millis = took.map(|took| took.as_millis() as i64);
        self.run(
            "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
            (person, Millis(at), day.to_string(), Json(kind), fingerprint, right, millis),
        )?;
        let sql = "DELETE FROM attempts WHERE rowid IN (SELECT rowid FROM attempts WHERE person = ? ORDER BY at DESC LIMIT -1 OFFSET ?)";
        self.run(sql, (person, MAX_ATTEMPTS)).map(drop)
    }

    pub fn was_trained(self, person: PersonId, fingerprint: i64) -> Result<bool> {
        Ok(self
            .value::<i32>("SELECT 1 FROM attempts WHERE person = ? AND fingerprint = ?", (person, fingerprint))?
            .is_some())
    }

    pub fn streak(self, person: PersonId, today: Date) -> Result<Streak> {
        let sql = "SELECT DISTINCT day FROM attempts WHERE person = ? AND day <= ? ORDER BY day DESC";
        let trained = self.rows(sql, (person, today.to_string()), |row| row.get(0).map(|Day(day)| day))?;
        Ok(Streak::of(&trained, today))
    }

    pub fn stats_by_kind(self, person: PersonId) -> Result<Vec<KindStats>> {
        let sql = "SELECT kind, count(*), sum(correct), avg(iif(correct, millis, NULL)) / 1000 FROM attempts WHERE person = ? GROUP BY kind";
        let mut stats = self.rows(sql, [person], |row| {
            let (Json(kind), answered, right, seconds) = row.try_into()?;
            Ok(KindStats { kind, answered, right, seconds })
        })?;
        stats.sort_by_key(|stats| stats.kind as u8);
        Ok(stats)
    }

    /// For each of the last `most` days of training, oldest first: the day, the share right, the mean seconds.
    pub fn stats_by_day(self, person: PersonId, most: u32) -> Result<Vec<(String, f32, f32)>> {
        let sql =
            "SELECT * FROM (SELECT day, avg(correct), coalesce(avg(millis), 0.0) / 1000 FROM attempts WHERE person = ?
                   GROUP BY day ORDER BY day DESC LIMIT ?) ORDER BY day";
        self.rows(sql, (person, most), |row| row.try_into())
    }
}
