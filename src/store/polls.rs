//! Which quiz a poll belongs to. When a poll is posted but the answer is lost, the retry posts a twin, and the first
//! one's id is known only from the votes and the news that come for it.

use jiff::Timestamp;

use super::league::Vote;
use super::quizzes::{ON_BUTTONS, Quiz};
use super::{Db, MessageId, Millis, QuizId, Result};

fn wording(question: &str, options: &[String]) -> String {
    format!("{question}\n{}", options.join("\n"))
}

impl Db<'_> {
    /// Notes that a quiz's poll is about to be sent, perhaps once more.
    pub fn try_poll(self, quiz: QuizId, question: &str, options: &[String]) -> Result<()> {
        let sql = "UPDATE quizzes SET wording = ?, tries = tries + 1 WHERE id = ?";
        self.run(sql, (wording(question, options), quiz)).map(drop)
    }

    /// Records that a quiz has been asked, by a poll or else with buttons. Its clock starts now, when people can see it.
    pub fn attach_poll(self, quiz: QuizId, poll: Option<&str>, message: MessageId, now: Timestamp) -> Result<()> {
        let poll = poll.map_or_else(|| format!("{ON_BUTTONS}{}", quiz.0), str::to_owned);
        let sql = "UPDATE quizzes SET poll = ?2, message = ?3, closes_at = closes_at + ?4 - opened_at, opened_at = ?4
                   WHERE id = ?1";
        self.run(sql, (quiz, &poll, message, Millis(now)))?;
        self.run("DELETE FROM twin_polls WHERE poll = ?", [&poll])?;
        self.count_early_votes(&poll)?;
        let sql =
            "SELECT poll FROM twin_polls WHERE quiz IS NULL AND wording = (SELECT wording FROM quizzes WHERE id = ?)";
        self.rows(sql, [quiz], |row| row.get::<_, String>(0))?.iter().try_for_each(|twin| self.tie(twin))
    }

    /// Takes news of one of the bot's polls.
    pub fn see_poll(self, poll: &str, question: &str, options: &[String], now: Timestamp) -> Result<()> {
        if self.quiz_of(poll)?.is_some() {
            return Ok(());
        }
        let sql = "INSERT OR IGNORE INTO twin_polls VALUES (?, ?, NULL, ?)";
        self.run(sql, (poll, wording(question, options), Millis(now)))?;
        self.tie(poll)
    }

    /// Counts a vote in a poll, or keeps it until the poll's quiz is known.
    pub fn vote(self, poll: &str, vote: &Vote) -> Result<()> {
        if let Some(quiz) = self.quiz_of(poll)? {
            return self.answer_quiz(quiz, vote);
        }
        let Vote { person, name, option, at } = vote;
        self.run(
            "INSERT OR IGNORE INTO early_votes VALUES (?, ?, ?, ?, ?)",
            (poll, person, name, option, Millis(*at)),
        )?;
        self.tie(poll)
    }

    fn quiz_of(self, poll: &str) -> Result<Option<QuizId>> {
        let sql = "SELECT id FROM quizzes WHERE poll = ?1
                   UNION ALL SELECT quiz FROM twin_polls WHERE poll = ?1 AND quiz IS NOT NULL";
        self.value(sql, [poll])
    }

    /// Ties a twin to the one open quiz that has its wording and a send unaccounted for. Several chats may be asked in
    /// the same words; then its voters have to tell which it is in.
    fn tie(self, twin: &str) -> Result<()> {
        let sql = "SELECT id, EXISTS (SELECT 1 FROM early_votes v WHERE v.poll = ?1 AND (v.person = q.chat
                                      OR v.person IN (SELECT person FROM players WHERE chat = q.chat)))
                   FROM quizzes q
                   WHERE is_open AND wording = (SELECT wording FROM twin_polls WHERE poll = ?1)
                     AND tries > (q.poll IS NOT NULL) + (SELECT count(*) FROM twin_polls WHERE quiz = q.id)";
        let mut candidates: Vec<(QuizId, bool)> = self.rows(sql, [twin], |row| row.try_into())?;
        if candidates.len() > 1 {
            candidates.retain(|&(_, has_known_voter)| has_known_voter);
        }
        // Until a quiz's poll is recorded, this may be that very poll.
        if let [(quiz, _)] = candidates[..]
            && matches!(self.open_quiz_by_id(quiz)?, Some(Quiz { is_posted: true, .. }))
        {
            self.run("UPDATE twin_polls SET quiz = ? WHERE poll = ?", (quiz, twin))?;
            self.count_early_votes(twin)?;
        }
        Ok(())
    }

    fn count_early_votes(self, poll: &str) -> Result<()> {
        let read = |row: &rusqlite::Row| {
            let (person, name, option, Millis(at)) = row.try_into()?;
            Ok(Vote { person, name, option, at })
        };
        let sql = "DELETE FROM early_votes WHERE poll = ? RETURNING person, name, choice, at";
        self.rows(sql, [poll], read)?.iter().try_for_each(|vote| self.vote(poll, vote))
    }
}
