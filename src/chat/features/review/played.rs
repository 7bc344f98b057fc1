//! The games that the bot has a record of itself.

use nardy::{Action, Game};

use crate::chat::Exchange;
use crate::records::Record;
use crate::store::Result;

/// The game that the person has been following.
pub fn last(exchange: &Exchange) -> Result<Option<Record>> {
    let Some(history) = exchange.followed()?.and_then(|followed| followed.history()) else { return Ok(None) };
    let has_double = history.steps().iter().any(|&(_, action)| action == Action::Double);
    let is_cube_usual = history.start().position().game() == Game::Short && !exchange.settings.hide_cube;
    Ok(Record::of_games(&[history], Default::default(), has_double || is_cube_usual))
}
