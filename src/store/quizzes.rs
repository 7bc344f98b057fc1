//! Quizzes.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;

use super::{ChatId, Day, Db, Json, MessageId, Millis, QuizId, Result};
use crate::quiz::{Mode, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub id: QuizId,
    pub chat: ChatId,
    pub topic: Option<i32>,
    /// The message that its posts reply to, so as to stay in a thread.
    pub thread: Option<MessageId>,
    /// The number of a daily quiz in its chat.
    pub daily: Option<u32>,
    /// The id of the series that it belongs to.
    pub series: Option<i64>,
    /// The chat's local day, which decides the week and the month that the points go to.
    pub day: Date,
    pub question: Question,
    /// Whether its question has been sent.
    pub is_posted: bool,
    /// Whether that has buttons in place of a poll.
    pub is_on_buttons: bool,
    /// The poll's message, unless that stayed behind when the group became a supergroup.
    pub message: Option<MessageId>,
    pub opened_at: Timestamp,
    pub closes_at: Option<Timestamp>,
}

const COLUMNS: &str = "id, chat, topic, daily, day, question, message, opened_at, closes_at, poll, thread, series";
/// What stands before a quiz's id, in place of a poll's, where it was asked with buttons.
pub(super) const ON_BUTTONS: &str = "buttons:";

impl Quiz {
    pub fn mode(&self) -> Mode {
        if self.daily.is_some() { Mode::Daily } else { Mode::Round }
    }

    fn from_row(row: &Row) -> Result<Self> {
        let poll: Option<String> = row.get(9)?;
        Ok(Self {
            id: row.get(0)?,
            chat: row.get(1)?,
            topic: row.get(2)?,
            daily: row.get(3)?,
            series: row.get(11)?,
            day: row.get::<_, Day>(4)?.0,
            question: row.get::<_, Json<_>>(5)?.0,
            thread: row.get(10)?,
            is_posted: poll.is_some(),
            is_on_buttons: poll.is_some_and(|poll| poll.starts_with(ON_BUTTONS)),
            message: row.get(6)?,
            opened_at: row.get::<_, Millis>(7)?.0,
            closes_at: row.get::<_, Option<Millis>>(8)?.map(|at| at.0),
        })
    }
}

impl Db<'_> {
    pub fn open_quiz(self, quiz: &Quiz) -> Result<()> {
        let Quiz { id, chat, topic, thread, daily, series, question, .. } = quiz;
        let day = quiz.day.to_string();
        let opened = Millis(quiz.opened_at);
        let closes = quiz.closes_at.map(Millis);
        let sql = "INSERT INTO quizzes (id, chat, topic, thread, daily, series, day, question, fingerprint, opened_at, closes_at, is_open)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)";
        let row = (id, chat, topic, thread, daily, series, day, Json(question), question.fingerprint(), opened, closes);
        self.run(sql, row).map(drop)
    }

    pub(super) fn quiz(self, quiz: QuizId) -> Result<Option<Quiz>> {
        self.row(&format!("SELECT {COLUMNS} FROM quizzes WHERE id = ?"), [quiz], Quiz::from_row)
    }

    /// Undoes a quiz whose question could not be posted. Its series ends, and its daily number goes to the next daily
    /// quiz, so that nobody's streak is broken by it.
    pub fn withdraw_quiz(self, id: QuizId) -> Result<()> {
        let Some(quiz) = self.quiz(id)? else { return Ok(()) };
        if quiz.series.is_some() && self.series(quiz.chat)?.map(|series| series.id) == quiz.series {
            self.end_series(quiz.chat)?;
        }
        let mut schedule = self.schedule(quiz.chat)?;
        if quiz.daily == Some(schedule.posted) {
            schedule.posted -= 1;
            self.run("UPDATE schedules SET schedule = ? WHERE chat = ?", (Json(&schedule), quiz.chat))?;
        }
        self.run("DELETE FROM quizzes WHERE id = ?", [id]).map(drop)
    }

    /// `None` once it is closed.
    pub fn open_quiz_by_id(self, quiz: QuizId) -> Result<Option<Quiz>> {
        self.row(&format!("SELECT {COLUMNS} FROM quizzes WHERE id = ? AND is_open"), [quiz], Quiz::from_row)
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
        self.exists("SELECT 1 FROM quizzes WHERE chat = ? AND fingerprint = ?", (chat, fingerprint))
    }

    /// The board of the quiz whose poll is `message`.
    pub fn poll_question(self, chat: ChatId, message: MessageId) -> Result<Option<Question>> {
        self.json("SELECT question FROM quizzes WHERE chat = ? AND message = ?", (chat, message))
    }
}
