//! What a chat is woken for besides its quizzes, and the series that runs in it.

use jiff::Timestamp;

use super::{ChatId, Db, Json, Millis, Result};
use crate::quiz::{Series, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The next question of a series.
    Series,
    /// A person's reminder to train.
    Reminder,
}

impl Alarm {
    fn name(self) -> &'static str {
        if self == Self::Series { "series" } else { "reminder" }
    }
}

impl Db<'_> {
    pub fn alarm(self, chat: ChatId, alarm: Alarm) -> Result<Option<Timestamp>> {
        let at: Option<Millis> =
            self.value("SELECT at FROM alarms WHERE chat = ? AND name = ?", (chat, alarm.name()))?;
        Ok(at.map(|at| at.0))
    }

    pub fn is_ringing(self, chat: ChatId, alarm: Alarm, now: Timestamp) -> Result<bool> {
        Ok(self.alarm(chat, alarm)?.is_some_and(|at| at <= now))
    }

    pub fn set_alarm(self, chat: ChatId, alarm: Alarm, at: Option<Timestamp>) -> Result<()> {
        self.set_named_alarm(chat, alarm.name(), at)
    }

    pub(super) fn set_named_alarm(self, chat: ChatId, name: &str, at: Option<Timestamp>) -> Result<()> {
        match at {
            Some(at) => self.run("REPLACE INTO alarms VALUES (?, ?, ?)", (chat, name, Millis(at))),
            None => self.run("DELETE FROM alarms WHERE chat = ? AND name = ?", (chat, name)),
        }
        .map(drop)
    }

    /// The series that runs in a chat: one with a question open, or about to be.
    pub fn series(self, chat: ChatId) -> Result<Option<Series>> {
        let sql = "SELECT state FROM series WHERE chat = ?1
                   AND (EXISTS (SELECT 1 FROM alarms WHERE chat = ?1 AND name = 'series')
                        OR EXISTS (SELECT 1 FROM quizzes q WHERE chat = ?1 AND is_open AND q.series = state ->> 'id'))";
        self.json(sql, [chat])
    }

    /// `next` is when its next question is due, unless one is open.
    pub fn save_series(self, chat: ChatId, series: &Series, next: Option<Timestamp>) -> Result<()> {
        self.run("REPLACE INTO series VALUES (?, ?)", (chat, Json(series)))?;
        self.set_alarm(chat, Alarm::Series, next)
    }

    pub fn end_series(self, chat: ChatId) -> Result<()> {
        self.run("DELETE FROM series WHERE chat = ?", [chat])?;
        self.set_alarm(chat, Alarm::Series, None)
    }

    /// The first `most` places of a series, in the order of a league.
    pub fn series_table(self, series: i64, most: u32) -> Result<Vec<Standing>> {
        let sql = "SELECT name, sum(points), sum(points > 0), count(*)
                   FROM quizzes JOIN answers ON id = quiz JOIN players USING (chat, person) WHERE series = ?
                   GROUP BY person ORDER BY sum(points) DESC, sum(points = 0), max(at * (points > 0)), person LIMIT ?";
        self.rows(sql, (series, most), |row| {
            let (name, points, right, answered) = row.try_into()?;
            Ok(Standing { name, points, right, answered, streak: 0 })
        })
    }
}
