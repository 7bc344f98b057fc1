//! Schedules and quizzes.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;

use super::{ChatId, Db, Error, Json, MessageId, Millis, QuizId, Result};
use crate::quiz::{Mode, Question, Schedule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub id: QuizId,
    pub chat: ChatId,
    pub topic: Option<i32>,
    /// The number of a daily quiz in its chat.
    pub daily: Option<u32>,
    /// The chat's local day, which decides the week and the month that the points go to.
    pub day: Date,
    pub question: Question,
    /// Whether its poll has been sent.
    pub is_posted: bool,
    /// The poll's message, unless that stayed behind when the group became a supergroup.
    pub message: Option<MessageId>,
    pub opened_at: Timestamp,
    pub closes_at: Option<Timestamp>,
}

pub(super) const COLUMNS: &str =
    "id, chat, topic, daily, day, question, message, opened_at, closes_at, poll IS NOT NULL";

impl Quiz {
    pub fn mode(&self) -> Mode {
        if self.daily.is_some() { Mode::Daily } else { Mode::Round }
    }

    pub(super) fn from_row(row: &Row) -> Result<Self> {
        let day: String = row.get(4)?;
        Ok(Self {
            id: row.get(0)?,
            chat: row.get(1)?,
            topic: row.get(2)?,
            daily: row.get(3)?,
            day: day.parse().map_err(|error: jiff::Error| {
                Error::FromSqlConversionFailure(4, rusqlite::types::Type::Text, error.into())
            })?,
            question: row.get::<_, Json<_>>(5)?.0,
            is_posted: row.get(9)?,
            message: row.get(6)?,
            opened_at: row.get::<_, Millis>(7)?.0,
            closes_at: row.get::<_, Option<Millis>>(8)?.map(|at| at.0),
        })
    }
}

impl Db<'_> {
    pub fn schedule(self, chat: ChatId) -> Result<Schedule> {
        Ok(self.json("SELECT schedule FROM schedules WHERE chat = ?", [chat])?.unwrap_or_default())
    }

    /// Saves a schedule, to be looked at again at its first quiz after `now`.
    pub fn save_schedule(self, chat: ChatId, schedule: &Schedule, now: Timestamp) -> Result<()> {
        self.run("REPLACE INTO schedules VALUES (?, ?, ?)", (chat, Json(schedule), schedule.next(now).map(Millis)))
            .map(drop)
    }

    /// When the schedule is next to be looked at; never while the bot is out of the chat.
    pub fn wakes_at(self, chat: ChatId) -> Result<Option<Timestamp>> {
        Ok(self
            .value::<Option<Millis>>("SELECT next_at FROM schedules WHERE chat = ?", [chat])?
            .flatten()
            .map(|at| at.0))
    }

    /// Stops all that the bot would send to a chat unasked. The schedule and the scores are kept for its return.
    pub fn leave(self, chat: ChatId) -> Result<()> {
        self.run("UPDATE schedules SET next_at = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE quizzes SET is_open = 0 WHERE chat = ? AND is_open", [chat])?;
        self.clear_lane(super::Queue::Outbox, chat.0)
    }

    /// Up to `most` chats in which a quiz is due to open or close, and which have no work waiting.
    pub fn due_chats(self, now: Timestamp, most: u32) -> Result<Vec<ChatId>> {
        let idle = "chat NOT IN (SELECT lane FROM inbox) AND chat NOT IN (SELECT lane FROM outbox)";
        let sql = format!(
            "SELECT chat FROM quizzes WHERE is_open AND closes_at <= ?1 AND {idle}
             UNION ALL SELECT chat FROM schedules WHERE next_at <= ?1 AND {idle} LIMIT ?2"
        );
        self.rows(&sql, (Millis(now), most), |row| row.get(0))
    }

    pub fn open_quiz(self, quiz: &Quiz) -> Result<()> {
        let Quiz { id, chat, topic, daily, question, .. } = quiz;
        let (opened, closes) = (Millis(quiz.opened_at), quiz.closes_at.map(Millis));
        let sql = "INSERT INTO quizzes VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?, 1)";
        self.run(
            sql,
            (id, chat, topic, daily, quiz.day.to_string(), Json(question), question.fingerprint(), opened, closes),
        )
        .map(drop)
    }

    /// Records a quiz's poll. Its clock starts now, when people can first see it.
    pub fn attach_poll(self, quiz: QuizId, poll: &str, message: MessageId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE quizzes SET poll = ?2, message = ?3, closes_at = closes_at + ?4 - opened_at, opened_at = ?4 WHERE id = ?1";
        self.run(sql, (quiz, poll, message, Millis(now)))?;
        self.count_early_votes(poll)
    }

    pub fn open_quizzes(self, chat: ChatId) -> Result<Vec<Quiz>> {
        self.rows(
            &format!("SELECT {COLUMNS} FROM quizzes WHERE chat = ? AND is_open ORDER BY opened_at"),
            [chat],
            Quiz::from_row,
        )
    }

    pub fn close_quiz(self, quiz: QuizId) -> Result<()> {
        self.run("UPDATE quizzes SET is_open = 0 WHERE id = ?", [quiz]).map(drop)
    }

    pub fn was_asked(self, chat: ChatId, fingerprint: i64) -> Result<bool> {
        Ok(self
            .value::<i32>("SELECT 1 FROM quizzes WHERE chat = ? AND fingerprint = ?", (chat, fingerprint))?
            .is_some())
    }

    /// The board of the quiz whose poll is `message`.
    pub fn poll_question(self, chat: ChatId, message: MessageId) -> Result<Option<Question>> {
        self.json("SELECT question FROM quizzes WHERE chat = ? AND message = ?", (chat, message))
    }
}
