//! `/shots`: the rolls that hit in a position, and the standard odds that need none.

mod question;

use question::Asked;
use serde::{Deserialize, Serialize};

use super::analyse;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Receipt, Show, Topic, View};
use crate::notation::{self, Query, Reading};
use crate::render::{Html, Page, card, shots, t};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["удары", "шоты", "сколько ударов", "сколько шотов", "вероятности", "odds"],
        recognises: Some(|text| question::read(text).is_some()),
        menu: Menu::Everywhere,
        help: Some(Topic::Position),
        only_shows: true,
        ..Command::new("shots", run)
    }],
    buttons: &[ButtonKind::of::<Tables>()],
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Tables;

impl Button for Tables {
    const NAME: &'static str = "odds";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.say(shots::tables(exchange.language()));
        Ok(())
    }
}

fn tables_key(exchange: &Exchange) -> Key {
    Key::new(t!(exchange.language(), "key-odds"), Tables)
}

fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    match (question::read(text).or_else(|| question::distance(text)), notation::parse(text, exchange.defaults())) {
        (Some(Asked::Odds(odds)), _) => tell(exchange, shots::odds(exchange.language(), odds)),
        (Some(Asked::Against(odds)), _) => tell(exchange, shots::odds_against(exchange.language(), odds)),
        (Some(Asked::Unclear), _) => Tables.press(exchange)?,
        (None, Ok(reading)) if reading.query.position().is_none() => {
            exchange.refuse(t!(exchange.language(), "error-needs-board"));
        }
        (None, Ok(reading)) => {
            show(exchange, &reading, false)?;
            exchange.follow(None, reading.query)?;
        }
        (None, Err(error)) if has_digits => analyse::unreadable(exchange, View::Card, &error),
        (asked, _) => match exchange.implied()?.filter(|query: &Query| query.position().is_some()) {
            Some(query) => show(exchange, &query.into(), asked == Some(Asked::EnteringHere))?,
            None => Tables.press(exchange)?,
        },
    }
    Ok(())
}

fn tell(exchange: &mut Exchange, text: Html) {
    let keys = vec![vec![tables_key(exchange)]];
    exchange.show(text, keys, Some(Receipt::Card(exchange.card(None))));
}

fn show(exchange: &mut Exchange, reading: &Reading, is_about_entering: bool) -> Result<()> {
    let language = exchange.language();
    let query = reading.query;
    if exchange.is_quizzed(query)? {
        exchange.refuse(t!(language, "quiz-is-open"));
        return Ok(());
    }
    let report = Report::new(query, exchange.depth);
    let page = shots::page(exchange.style_of(query)?, &report);
    let entering = Some(shots::entering(language, &report)).filter(|text| is_about_entering && !text.is_empty());
    let page = Page { text: entering.unwrap_or(page.text), ..page };
    let keys = vec![vec![tables_key(exchange), Key::new(t!(language, "key-card"), Show(View::Card, query))]];
    let receipt = Receipt::Card(exchange.card(Some(query)));
    exchange.show(card::with_warnings(exchange.style(), reading, page), keys, Some(receipt));
    Ok(())
}
