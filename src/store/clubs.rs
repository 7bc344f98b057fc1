//! Groups and channels as their admins see them from a private chat, and each one's queue of questions.

use jiff::Timestamp;

use super::{ChatId, Db, Json, Millis, PersonId, QuizId, Result, ReviewId};
use crate::quiz::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    pub chat: ChatId,
    /// Empty where the platform tells none.
    pub title: String,
}

/// What a platform tells of a group or a channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    pub title: String,
    /// Only its admins write in it, and its polls are anonymous.
    pub is_channel: bool,
}

/// A question that waits for its day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queued {
    pub id: u32,
    pub question: Question,
    pub comment: String,
}

impl Db<'_> {
    pub fn name_club(self, chat: ChatId, Venue { title, is_channel }: &Venue) -> Result<()> {
        let sql = "INSERT INTO clubs VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET title = ?2 WHERE title != ?2";
        self.run(sql, (chat, title, is_channel)).map(drop)
    }

    pub fn club(self, chat: ChatId) -> Result<Club> {
        Ok(Club { chat, title: self.value("SELECT title FROM clubs WHERE chat = ?", [chat])?.unwrap_or_default() })
    }

    pub fn is_channel(self, chat: ChatId) -> Result<bool> {
        self.exists("SELECT 1 FROM clubs WHERE chat = ? AND is_channel", [chat])
    }

    /// Makes a club the one that a person's private commands are about. It gives them no rights.
    pub fn tend(self, person: PersonId, chat: ChatId) -> Result<()> {
        self.run("REPLACE INTO club_admins VALUES (?, ?)", (person, chat)).map(drop)
    }

    /// A person's clubs, the latest first.
    pub fn tended(self, person: PersonId) -> Result<Vec<ChatId>> {
        self.rows("SELECT chat FROM club_admins WHERE person = ? ORDER BY rowid DESC LIMIT 20", [person], |row| {
            row.get(0)
        })
    }

    /// The people who have asked to run a club from their private chat.
    pub fn known_admins(self, chat: ChatId) -> Result<Vec<PersonId>> {
        self.rows("SELECT person FROM club_admins WHERE chat = ? ORDER BY rowid DESC LIMIT 20", [chat], |row| {
            row.get(0)
        })
    }

    /// In the order in which they will be asked.
    pub fn queued(self, chat: ChatId) -> Result<Vec<Queued>> {
        self.rows("SELECT id, question, comment FROM queued WHERE chat = ? ORDER BY place, id", [chat], |row| {
            let (id, Json(question), comment) = row.try_into()?;
            Ok(Queued { id, question, comment })
        })
    }

    pub fn enqueue(self, chat: ChatId, Queued { id, question, comment }: &Queued) -> Result<()> {
        let sql = "INSERT INTO queued SELECT ?1, ?2, coalesce(max(place), 0) + 1, ?3, ?4 FROM queued WHERE chat = ?1";
        self.run(sql, (chat, id, Json(question), comment)).map(drop)
    }

    pub fn dequeue(self, chat: ChatId, id: u32) -> Result<()> {
        self.run("DELETE FROM queued WHERE chat = ? AND id = ?", (chat, id)).map(drop)
    }

    /// Takes the question of a quiz that has just been posted out of its club's queue, if it came from there.
    pub fn dequeue_asked(self, quiz: QuizId) -> Result<()> {
        let Some(quiz) = self.quiz(quiz)? else { return Ok(()) };
        let asked = self.queued(quiz.chat)?.into_iter().find(|item| item.question.is_same_as(&quiz.question));
        asked.map_or(Ok(()), |item| self.dequeue(quiz.chat, item.id))
    }

    pub fn requeue(self, chat: ChatId, Queued { id, question, comment }: &Queued) -> Result<()> {
        let sql = "UPDATE queued SET question = ?, comment = ? WHERE chat = ? AND id = ?";
        self.run(sql, (Json(question), comment, chat, id)).map(drop)
    }

    pub fn reorder(self, chat: ChatId, ids: &[u32]) -> Result<()> {
        let sql = "UPDATE queued SET place = ? WHERE chat = ? AND id = ?";
        ids.iter().zip(1_u32..).try_for_each(|(id, place)| self.run(sql, (place, chat, id)).map(drop))
    }

    /// Has the clock close a chat's daily quiz, which only an event in that chat can do.
    pub fn end_daily(self, chat: ChatId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE quizzes SET closes_at = ? WHERE chat = ? AND is_open AND daily IS NOT NULL";
        self.run(sql, (Millis(now), chat)).map(drop)
    }

    pub fn latest_review(self, person: PersonId) -> Result<Option<ReviewId>> {
        self.value("SELECT id FROM reviews WHERE person = ? ORDER BY rowid DESC", [person])
    }
}
