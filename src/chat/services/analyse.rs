//! The one way to the engine. It withholds what would answer an open question, and notes help in a match.

use language::Query;

use super::matches;
use crate::chat::core::Exchange;
use crate::render::t;
use crate::report::Report;
use crate::store::Result;

/// Whether an answer about a query would give away an open quiz of any group, or the person's own.
pub fn is_withheld(exchange: &Exchange, query: Query) -> Result<bool> {
    let person = exchange.event.person;
    exchange.read(|db| {
        let quizzes = db.open_quizzes(exchange.event.chat)?.into_iter().chain(db.open_quizzes(person.chat())?);
        let drill = db.trainee(person)?.open.map(|(question, _)| question);
        let mut own = quizzes.map(|quiz| quiz.question).chain(drill);
        Ok(own.any(|question| question.is_repeated_by(query))
            || db.secrets(query)?.iter().any(|question| question.is_given_away_by(query)))
    })
}

/// Whether the person may be told about a query. If they may not, this says why. If they may, and it is the board of
/// their match against the bot, their next choice there counts as made with help.
pub fn admit(exchange: &mut Exchange, query: Query) -> Result<bool> {
    if is_withheld(exchange, query)? {
        exchange.refuse(t!(exchange.language(), "quiz-is-open"));
        return Ok(false);
    }
    matches::note_help(exchange, query)?;
    Ok(true)
}

/// All that can be said about a query, for an answer that is about to be shown. `None` if [`admit`] has refused it.
pub fn report(exchange: &mut Exchange, query: Query) -> Result<Option<Report>> {
    Ok(admit(exchange, query)?.then(|| Report::new(query, exchange.depth)))
}

/// A report for a caller that has its own way to do without one, so nothing is said or noted.
pub fn report_quietly(exchange: &Exchange, query: Query) -> Result<Option<Report>> {
    Ok((!is_withheld(exchange, query)?).then(|| Report::new(query, exchange.depth)))
}
