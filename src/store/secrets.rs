//! Finding, among all groups, the open quizzes that an answer might give away.

use super::quizzes::Quiz;
use super::{Db, Json, Result};
use crate::notation::Query;
use crate::quiz::{Question, marks_of};

impl Db<'_> {
    /// Closing the quiz undoes this.
    pub(super) fn keep_secret(self, quiz: &Quiz) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO secrets SELECT value, ? FROM json_each(?)";
        self.run(sql, (quiz.id, Json(quiz.question.marks()))).map(drop)
    }

    /// The groups' open questions that have a board or a side like a query's.
    pub fn secrets(self, query: Query) -> Result<Vec<Question>> {
        let sql = "SELECT question FROM quizzes
                   WHERE id IN (SELECT quiz FROM secrets WHERE mark IN (SELECT value FROM json_each(?)))";
        self.rows(sql, [Json(marks_of(query))], |row| row.get(0).map(|Json(question)| question))
    }
}
