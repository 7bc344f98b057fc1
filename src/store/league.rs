//! Votes, points and league tables.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{ChatId, Day, Db, Json, Millis, PersonId, Quiz, QuizId, Result};
use crate::quiz::{Hardest, Kind, Mode, Period, Place, Question, Series, Standing};

#[derive(Clone, Debug)]
pub struct Vote {
    pub person: PersonId,
    pub name: String,
    pub option: u8,
    pub at: Timestamp,
}

/// One answer, for export.
#[derive(Clone, Debug)]
pub struct Record {
    pub day: String,
    pub mode: Mode,
    pub kind: Kind,
    /// The person's id on their platform.
    pub person: String,
    pub name: String,
    pub points: u32,
}

impl Db<'_> {
    /// Counts a vote, once however often it is told, and only until the quiz's answer is out.
    pub fn answer_quiz(self, quiz: QuizId, vote: &Vote) -> Result<()> {
        let Vote { person, name, option, at } = vote;
        let Some(quiz) = self.open_quiz_by_id(quiz)? else { return Ok(()) };
        let right = usize::from(*option) == quiz.question.right_option();
        let points = if right { quiz.mode().points(at.duration_since(quiz.opened_at)) } else { 0 };
        let row = (quiz.id, person, points, Millis(*at), option);
        if self.run("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?)", row)? == 0 {
            return Ok(());
        }
        let sql =
            "INSERT INTO players (chat, person, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name";
        self.run(sql, (quiz.chat, person, name))?;
        if quiz.chat.is_group() {
            self.add_member(quiz.chat, *person)?;
        }
        if let Some(number) = quiz.daily {
            let sql = "UPDATE players SET streak = ?3 * (1 + streak * (last_daily = ?4 - 1)), last_daily = ?4
                       WHERE chat = ?1 AND person = ?2 AND last_daily < ?4";
            self.run(sql, (quiz.chat, person, right, number))?;
        }
        for period in Period::ALL {
            let sql = "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7) ON CONFLICT DO UPDATE
                       SET points = points + ?5, correct = correct + ?6, answered = answered + 1, reached_at = iif(?6, ?7, reached_at)";
            self.run(sql, (quiz.chat, period.key(quiz.day), quiz.daily.is_some(), person, points, right, Millis(*at)))?;
        }
        // Alone in a private chat, there is nobody else to wait for.
        if !quiz.chat.is_group() {
            self.run("UPDATE quizzes SET closes_at = ? WHERE id = ?", (Millis(*at), quiz.id))?;
        } else if self.have_all_answered(&quiz)? {
            let closes_at = Millis((*at).max(quiz.opened_at + Series::SHORTEST_QUESTION));
            self.run("UPDATE quizzes SET closes_at = min(closes_at, ?) WHERE id = ?", (closes_at, quiz.id))?;
        }
        Ok(())
    }

    /// Whether a series' question has been answered by everybody who answered either of the two before it. No messenger
    /// tells who is present, so that is the nearest thing. It is false if nobody answered those.
    fn have_all_answered(self, quiz: &Quiz) -> Result<bool> {
        let Some(series) = quiz.series else { return Ok(false) };
        let sql = "SELECT coalesce(min(person IN (SELECT person FROM answers WHERE quiz = ?1)), 0) FROM answers
                   WHERE quiz IN (SELECT id FROM quizzes WHERE series = ?2 AND id != ?1 ORDER BY opened_at DESC LIMIT 2)";
        Ok(self.value(sql, (quiz.id, series))?.unwrap_or(false))
    }

    /// Whether a person's answer was right, if they have given one.
    pub fn was_right(self, quiz: QuizId, person: PersonId) -> Result<Option<bool>> {
        self.value("SELECT points > 0 FROM answers WHERE quiz = ? AND person = ?", (quiz, person))
    }

    /// How many chose each of a quiz's `options`. Empty if some choices are not known.
    pub fn votes(self, quiz: QuizId, options: usize) -> Result<Vec<u32>> {
        let sql = "SELECT choice, count(*) FROM answers WHERE quiz = ? GROUP BY choice";
        let counts: Vec<(Option<u8>, u32)> = self.rows(sql, [quiz], |row| row.try_into())?;
        let are_known = counts.iter().all(|(choice, _)| choice.is_some());
        let count = |place| counts.iter().find(|(choice, _)| *choice == Some(place)).map_or(0, |&(_, count)| count);
        Ok(if are_known { (0..).take(options).map(count).collect() } else { Vec::new() })
    }

    /// Among the questions from one day to another that somebody got wrong. Daily ones come before rounds, of which
    /// none that is open is told.
    pub fn hardest(self, chat: ChatId, days: [Date; 2]) -> Result<Option<Hardest>> {
        let [first, last] = days.map(|day| day.to_string());
        let sql = "SELECT question, day, sum(points > 0), count(*) FROM quizzes JOIN answers ON id = quiz
                   WHERE chat = ? AND day BETWEEN ? AND ? AND (daily IS NOT NULL OR NOT is_open)
                   GROUP BY id HAVING min(points) = 0 ORDER BY daily IS NULL, avg(points > 0), count(*) DESC, opened_at";
        self.row(sql, (chat, first, last), |row| {
            let (Json(question), Day(day), right, answered) = row.try_into()?;
            Ok(Hardest { question, day, right, answered })
        })
    }

    /// A person's place in the league of daily quizzes, in the order of [`Self::standings`].
    pub fn place(self, chat: ChatId, period: &str, person: PersonId) -> Result<Option<Place>> {
        let sql = "SELECT place, players, points FROM (
                       SELECT person, points, count(*) OVER () AS players,
                              row_number() OVER (ORDER BY points DESC, answered - correct, reached_at, person) AS place
                       FROM standings WHERE chat = ? AND period = ? AND is_daily
                   ) WHERE person = ?";
        self.row(sql, (chat, period, person), |row| {
            let (rank, players, points) = row.try_into()?;
            Ok(Place { rank, players, points })
        })
    }

    /// The names of those who got a quiz right, the quickest first, and how many answered.
    pub fn solvers(self, quiz: QuizId) -> Result<(Vec<String>, u32)> {
        let sql = "SELECT name FROM answers JOIN quizzes ON id = quiz JOIN players USING (chat, person) WHERE quiz = ? AND points > 0 ORDER BY at";
        let answered = self.value("SELECT count(*) FROM answers WHERE quiz = ?", [quiz])?;
        Ok((self.rows(sql, [quiz], |row| row.get(0))?, answered.unwrap_or(0)))
    }

    /// The first `most` places: by points, then fewer wrong answers, then who got there first.
    /// A streak is alive if it reaches the daily quiz `latest` or the one before.
    pub fn standings(self, chat: ChatId, period: &str, mode: Mode, latest: u32, most: u32) -> Result<Vec<Standing>> {
        let sql = "SELECT name, points, correct, answered, streak * (last_daily + 1 >= ?4)
                   FROM (SELECT * FROM standings WHERE chat = ?1 AND period = ?2 AND is_daily = ?3
                         ORDER BY points DESC, answered - correct, reached_at, person LIMIT ?5)
                   JOIN players USING (chat, person) ORDER BY points DESC, answered - correct, reached_at, person";
        let read = |row: &rusqlite::Row| {
            let (name, points, right, answered, streak) = row.try_into()?;
            Ok(Standing { name, points, right, answered, streak })
        };
        self.rows(sql, (chat, period, mode == Mode::Daily, latest, most), read)
    }

    /// A chat's latest `most` answers, newest first.
    pub fn records(self, chat: ChatId, most: u32) -> Result<Vec<Record>> {
        let sql = "SELECT day, daily IS NOT NULL, question,
                          coalesce((SELECT address FROM addresses a WHERE a.id = person), ''), name, points
                   FROM quizzes JOIN answers ON id = quiz JOIN players USING (chat, person) WHERE chat = ? ORDER BY at DESC LIMIT ?";
        self.rows(sql, (chat, most), |row| {
            let (day, daily, Json::<Question>(question), person, name, points) = row.try_into()?;
            Ok(Record {
                day,
                mode: if daily { Mode::Daily } else { Mode::Round },
                kind: question.kind,
                person,
                name,
                points,
            })
        })
    }
}
