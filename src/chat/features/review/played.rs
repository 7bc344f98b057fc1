//! The games that the bot has a record of itself.

use nardy::MatchLog;

use crate::chat::core::Exchange;
use crate::chat::services::{matches, positions};
use crate::game::{MatchId, Session};
use crate::render::game;
use crate::store::{Activity, Result};

/// The duel whose board the person is at.
pub fn duel_in_focus(exchange: &Exchange) -> Result<Option<Session>> {
    let is_at_board = exchange.focus.is_some_and(|focus| focus.activity == Activity::Match);
    Ok(if is_at_board { matches::load(exchange)?.filter(Session::is_duel) } else { None })
}

/// The game that the person has been following, unless the last board that they saw was of a match against the bot.
pub fn last(exchange: &Exchange) -> Result<Option<MatchLog>> {
    let followed = positions::followed(exchange)?;
    let log = followed.as_ref().and_then(|followed| followed.log());
    let session = matches::get(exchange, MatchId::Bot)?;
    let is_meant = |session: &Session| {
        let is_last_seen = session.shown.map(|(query, _)| query) == followed.as_ref().map(|followed| followed.query);
        session.played().has_begun() && (is_last_seen || log.is_none())
    };
    if let Some(session) = session.filter(is_meant) {
        return Ok(Some(game::named_log(exchange.language(), session.played())));
    }
    let Some(log) = log.cloned() else { return Ok(None) };
    // A chat with no cube was told of no missed doubles, whatever the rules of the position were.
    let log = if exchange.settings.hide_cube && !log.start().has_beavers() { log.without_cube() } else { log };
    Ok(Some(MatchLog::new(Default::default(), log)))
}
