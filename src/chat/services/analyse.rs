//! The one way to the engine's answers: for cards, hints, grades, inline mode, and reviews with their pages.
//!
//! A club's open question is withheld in that club's chat and from its known members, and from nobody else. A person's
//! own question, in a private quiz or in training, is withheld from them alone.

use language::Query;

use super::matches;
use crate::chat::core::Exchange;
use crate::follow::Turn;
use crate::quiz::Secret;
use crate::render::{Doc, t};
use crate::report::Report;
use crate::review::Review;
use crate::store::{Result, ReviewId, StoredReview};

/// The open questions of the event's chat, if it is a club, and of the clubs that the event's person belongs to.
pub struct Secrets(Vec<Secret>);

impl Secrets {
    pub fn of_clubs(exchange: &Exchange) -> Result<Self> {
        let questions = exchange.read(|db| db.open_club_questions(exchange.event.chat, exchange.event.person))?;
        Ok(Self(questions.into_iter().map(Secret::new).collect()))
    }

    /// Whether an answer about a query would give one of the questions away.
    pub fn cover(&self, query: Query) -> bool {
        self.0.iter().any(|secret| secret.is_given_away_by(query))
    }
}

/// Whether an answer about a query would give away a club's question, or one that is open in this very chat or in the
/// person's private chat.
pub fn is_withheld(exchange: &Exchange, query: Query) -> Result<bool> {
    let person = exchange.event.person;
    let own: Vec<_> = exchange.read(|db| {
        let quizzes = db.open_quizzes(exchange.event.chat)?.into_iter().chain(db.open_quizzes(person.chat())?);
        let drill = db.trainee(person)?.open.map(|(question, _)| question);
        Ok(quizzes.map(|quiz| quiz.question).chain(drill).collect())
    })?;
    Ok(own.into_iter().any(|question| Secret::new(question).is_repeated_by(query))
        || Secrets::of_clubs(exchange)?.cover(query))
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

/// Whether the turns of a followed game may be graded, each with every roll that it may have been played with.
/// If they may not, this says why.
pub fn admit_turns(exchange: &mut Exchange, turns: &[Turn]) -> Result<bool> {
    let secrets = Secrets::of_clubs(exchange)?;
    let mut queries = Vec::new();
    for turn in turns {
        queries.push(turn.before);
        queries.extend(turn.rolls.iter().map(|&dice| Query { dice: Some(dice), ..turn.before }));
    }
    let telling = queries.iter().find(|&&query| secrets.cover(query)).or(queries.first());
    telling.map_or(Ok(true), |&query| admit(exchange, query))
}

/// A stored review as the person may see it now.
pub fn review(exchange: &Exchange, id: ReviewId) -> Result<Option<StoredReview>> {
    let Some(mut stored) = exchange.read(|db| db.review(id))? else { return Ok(None) };
    withhold_turns(exchange, &mut stored.review)?;
    Ok(Some(stored))
}

/// Takes the grades of clubs' open questions out of a review that is about to be shown. The stored review keeps them.
pub fn withhold_turns(exchange: &Exchange, review: &mut Review) -> Result<()> {
    let secrets = Secrets::of_clubs(exchange)?;
    review.withhold(|query| secrets.cover(query), &t!(exchange.language(), "quiz-is-open").plain());
    Ok(())
}

/// The line that tells how many turns of a review are withheld; empty if none is.
pub fn note_on_withheld(exchange: &Exchange, review: &Review) -> Result<Doc> {
    let secrets = Secrets::of_clubs(exchange)?;
    let turns = review.turns().filter(|turn| secrets.cover(turn.query)).count();
    Ok(if turns == 0 { Doc::default() } else { t!(exchange.language(), "review-withheld", turns = turns) })
}
