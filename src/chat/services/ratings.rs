//! A club's results and ratings, for every feature that shows them.

use language::CommandName;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange, Keyboard};
use crate::render::ratings::Book;
use crate::render::{Doc, Language, t};
use crate::store::{ChatId, NewResult, Result};

/// The results on one page of the list.
pub const RESULTS_A_PAGE: usize = 8;

/// A page that the `rating` feature shows. Pages are counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RatingPage {
    /// The top of each game's table.
    Tables,
    Table(nardy::Game, u16),
    /// The presser's own places, and their record against each opponent.
    Mine,
    /// The results, the latest first.
    Results(u16),
}

pub fn button(language: Language) -> Button {
    Button::new(t!(language, "key-rating"), RatingPage::Tables)
}

/// Reads a club's results, and has `write` put them into words.
pub fn with_book<T>(exchange: &Exchange, club: ChatId, write: impl FnOnce(&Book) -> T) -> Result<T> {
    let (results, schedule) = exchange.read(|db| Ok((db.club_results(club)?, db.schedule(club)?)))?;
    Ok(write(&Book { language: exchange.language(), club: &results, schedule: &schedule }))
}

/// The line that gives both players' ratings after a result that is about to be recorded. It is empty outside a club.
pub fn preview(exchange: &Exchange, result: &NewResult) -> Result<Doc> {
    if result.chat.is_group() {
        with_book(exchange, result.chat, |book| book.changes(result))
    } else {
        Ok(Doc::default())
    }
}

/// Shows a page of the chat's results, and how to report one.
pub fn list_results(exchange: &mut Exchange, page: u16) -> Result<()> {
    let language = exchange.language();
    let skipped = usize::from(page) * RESULTS_A_PAGE;
    let (lines, count) = with_book(exchange, exchange.event.chat, |book| {
        let shown = book.club.results.iter().rev().skip(skipped).take(RESULTS_A_PAGE);
        (Doc::lines(shown.map(|result| book.result(result))), book.club.results.len())
    })?;
    let mut row = Vec::new();
    if count > skipped + RESULTS_A_PAGE {
        row.push(Button::new(t!(language, "key-results-earlier"), RatingPage::Results(page.saturating_add(1))));
    }
    let mut text = t!(language, "result-how");
    if count > 0 {
        row.push(Button::command(t!(language, "key-strike"), CommandName::Strike));
        text = Doc::paragraphs([Doc::lines([t!(language, "results-title"), lines]), text]);
    }
    exchange.show(text, if row.is_empty() { Keyboard::new() } else { vec![row] }, None);
    Ok(())
}
