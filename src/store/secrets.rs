//! Finding, among all groups, the open quizzes that an answer might give away.

use super::quizzes::Quiz;
use super::{Db, Json, Result};
use crate::notation::{Query, Subject};
use crate::quiz::Question;

impl Db<'_> {
    /// Closing the quiz undoes this.
    pub(super) fn keep_secret(self, quiz: &Quiz) -> Result<()> {
        for board in quiz.question.boards() {
            let sides = board.sides().map(|side| side.fingerprint() as i64);
            for mark in sides.into_iter().chain([Question::fingerprint_of(board)]) {
                self.run("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (mark, quiz.id))?;
            }
        }
        Ok(())
    }

    /// The groups' open questions that have a query's board or side.
    pub fn secrets(self, query: Query) -> Result<Vec<Question>> {
        let mark = match query.subject {
            Subject::Board(position) => Question::fingerprint_of(position),
            Subject::OneSide(_, side) => side.fingerprint() as i64,
            Subject::Pips(..) => return Ok(Vec::new()),
        };
        let sql = "SELECT question FROM secrets JOIN quizzes ON id = quiz WHERE mark = ?";
        self.rows(sql, [mark], |row| row.get(0).map(|Json(question)| question))
    }
}
