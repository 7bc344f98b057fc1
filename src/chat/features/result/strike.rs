//! An admin strikes a result out, or lets it count again.

use language::results::StrikeRequest;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Access, Button, Callback, Exchange, rows};
use crate::chat::services::ratings::{self, RESULTS_A_PAGE};
use crate::render::{Doc, t};
use crate::store::{MatchResult, Result};

/// A result's number, and whether it is to be struck out.
#[derive(Serialize, Deserialize)]
pub struct StrikeButton(u32, bool);

impl Callback for StrikeButton {
    const NAME: &'static str = "strike";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        set_struck(exchange, self.0, self.1)
    }
}

pub fn run(exchange: &mut Exchange, StrikeRequest { number, is_struck }: StrikeRequest) -> Result<()> {
    match number {
        Some(number) => set_struck(exchange, number, is_struck),
        None => offer(exchange, is_struck),
    }
}

/// Lists the latest results that the request can apply to, with a button for each.
fn offer(exchange: &mut Exchange, is_struck: bool) -> Result<()> {
    let language = exchange.language();
    let (lines, buttons): (Vec<_>, Vec<_>) = ratings::with_book(exchange, exchange.event.chat, |book| {
        let latest = book.club.results.iter().rev().filter(|result| result.is_struck != is_struck);
        let button =
            |number| Button::new(t!(language, "key-result-number", number = number), StrikeButton(number, is_struck));
        latest.take(RESULTS_A_PAGE).map(|result| (book.result(result), button(result.number))).unzip()
    })?;
    if lines.is_empty() {
        exchange.refuse(t!(language, "strike-nothing"));
    } else {
        let question = t!(language, "strike-which", strike = is_struck);
        exchange.ask(Doc::paragraphs([question, Doc::lines(lines)]), rows(buttons, 4));
    }
    Ok(())
}

fn set_struck(exchange: &mut Exchange, number: u32, is_struck: bool) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let found = ratings::with_book(exchange, chat, |book| {
        let result = *book.club.results.iter().find(|result| result.number == number)?;
        Some((result.is_struck, book.result(&MatchResult { is_struck, ..result })))
    })?;
    match found {
        None => exchange.refuse(t!(language, "strike-unknown")),
        Some((was_struck, _)) if was_struck == is_struck => {
            exchange.refuse(t!(language, "strike-already", strike = is_struck))
        }
        Some((_, line)) => {
            let undo =
                Button::new(t!(language, "key-strike-undo", strike = is_struck), StrikeButton(number, !is_struck));
            let text = Doc::lines([t!(language, "strike-done", strike = is_struck), line]);
            exchange.show(text, vec![vec![ratings::button(language), undo]], None);
            exchange.change(move |db| db.set_struck(chat, number, is_struck));
        }
    }
    Ok(())
}
