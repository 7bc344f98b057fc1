//! The bot does not answer an open question.

use super::Exchange;
use crate::notation::Query;
use crate::store::Result;

impl Exchange<'_> {
    /// Whether an answer about a query would give away an open quiz of any group, or the person's own.
    pub fn is_quizzed(&self, query: Query) -> Result<bool> {
        let person = self.event.person;
        self.read(|db| {
            let quizzes = db.open_quizzes(self.event.chat)?.into_iter().chain(db.open_quizzes(person.chat())?);
            let drill = db.trainee(person)?.open.map(|(question, _)| question);
            let mut own = quizzes.map(|quiz| quiz.question).chain(drill);
            Ok(own.any(|question| question.is_repeated_by(query))
                || db.secrets(query)?.iter().any(|question| question.is_given_away_by(query)))
        })
    }
}
