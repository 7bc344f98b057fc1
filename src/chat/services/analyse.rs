//! The one way to the engine's answers: for cards, hints, grades, inline mode, and reviews with their pages.
//! It keeps the [`secrets`], and notes when an answer is help in the person's match against the bot.

use language::Query;

use super::matches;
use super::secrets;
pub use super::secrets::{Secrets, is_withheld};
use crate::chat::core::Exchange;
use crate::follow::Turn;
use crate::render::{Doc, t};
use crate::report::Report;
use crate::review::Review;
use crate::store::{Result, ReviewId, StoredReview};

/// Whether the person may be told about a query. If they may not, this says why. If they may, and it is the board of
/// their match against the bot, their next choice there counts as made with help.
pub fn admit(exchange: &mut Exchange, query: Query) -> Result<bool> {
    if is_withheld(exchange, query)? {
        exchange.refuse(secrets::reason(exchange, query)?);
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
        queries.extend(turn.rolls.iter().map(|&dice| turn.before.with_dice(Some(dice))));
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

/// Takes the grades of secret positions out of a review that is about to be shown. The stored review keeps them.
pub fn withhold_turns(exchange: &Exchange, review: &mut Review) -> Result<()> {
    let secrets = Secrets::of_clubs(exchange)?;
    let language = exchange.language();
    review.withhold(|query| secrets.cover(query), &t!(language, "quiz-is-open").plain());
    review.withhold(|query| secrets.is_in_duel(query), &t!(language, "duel-is-live").plain());
    Ok(())
}

/// The line that tells how many turns of a review are withheld; empty if none is.
pub fn note_on_withheld(exchange: &Exchange, review: &Review) -> Result<Doc> {
    let secrets = Secrets::of_clubs(exchange)?;
    let language = exchange.language();
    let withheld: Vec<_> = review.turns().filter(|turn| secrets.cover(turn.query)).collect();
    Ok(if withheld.is_empty() {
        Doc::default()
    } else if withheld.iter().all(|turn| secrets.is_in_duel(turn.query)) {
        t!(language, "duel-turns-withheld", turns = withheld.len())
    } else {
        t!(language, "review-withheld", turns = withheld.len())
    })
}
