//! From accepted terms to the first roll of a match against the bot.

use super::showing::{page, show_board, table};
use crate::chat::core::{Exchange, Keyboard};
use crate::chat::services::matches;
use crate::game::{Screen, Session};
use crate::render::{Page, game};
use crate::store::Result;

/// Closes the old match, and begins the one that has been set up. The hash of its dice comes before its board.
pub fn start(exchange: &mut Exchange, mut old: Session) -> Result<()> {
    let is_on_board = exchange.pressed().is_some_and(|pressed| pressed.has_picture);
    let is_on_result = is_on_board && old.screen != Screen::Setup;
    if old.played().has_begun() && (old.is_on() || is_on_result) {
        show_result(exchange, &mut old)?;
    } else {
        exchange.in_place();
    }
    let seed = old.next_seed.take().map_or_else(|| matches::draw_seed(exchange), Ok)?;
    let mut session = Session::new(old.next, old.aids, seed, exchange.depth);
    session.usual = matches::usual(exchange);
    session.shown = old.shown;
    let text = game::introduction(exchange.language(), &session);
    // A picture cannot be taken off a message, so the introduction keeps the bare board of the terms.
    let is_over_picture = exchange.replaces.is_some() && is_on_board;
    let bare = Session::proposed(old.next, old.aids, matches::fresh_seed(exchange));
    let introduction = if is_over_picture { table(exchange, &bare).with_text(text) } else { Page::from(text) };
    exchange.show(introduction, Keyboard::new(), None);
    show_board(exchange, session)
}

/// Gives up a match if it is still on, and shows how it has ended, with its seed and no buttons.
fn show_result(exchange: &mut Exchange, old: &mut Session) -> Result<()> {
    old.screen = Screen::Board;
    let mut result = None;
    if old.is_on() {
        old.concede();
        result = matches::count(exchange, old);
    }
    let mut page = page(exchange, old, result)?;
    if !exchange.pressed().is_some_and(|pressed| pressed.has_picture) {
        page.picture = None;
    }
    exchange.in_place();
    exchange.show(page, Keyboard::new(), None);
    Ok(())
}
