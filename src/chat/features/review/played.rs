//! The games that the bot has a record of itself.

use nardy::{Action, Doubling};

use crate::chat::Exchange;
use crate::game::Session;
use crate::records::Record;
use crate::render::game;
use crate::store::Result;

/// The game that the person has been following, unless the last board that they saw was of a match against the bot.
pub fn last(exchange: &Exchange) -> Result<Option<Record>> {
    let followed = exchange.followed()?;
    let history = followed.as_ref().and_then(|followed| followed.history());
    // A match against the bot is played in private, so no group is shown its review.
    let session = if exchange.in_group() { None } else { exchange.read(|db| db.session(exchange.event.person))? };
    let is_meant = |session: &Session| {
        let is_last_seen = session.shown.map(|(query, _)| query) == followed.as_ref().map(|followed| followed.query);
        session.played().has_begun() && (is_last_seen || history.is_none())
    };
    if let Some(session) = session.filter(is_meant) {
        return Ok(session.played().record(game::players(exchange.language())));
    }
    let Some(history) = history else { return Ok(None) };
    let has_double = history.steps().iter().any(|&(_, action)| action == Action::Double);
    let is_cube_usual = match history.start().rules().doubling {
        Doubling::Usual => !exchange.settings.hide_cube,
        Doubling::Beavers => true,
        Doubling::Off => false,
    };
    Ok(Record::of_games(&[history], Default::default(), has_double || is_cube_usual))
}
