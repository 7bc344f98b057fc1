//! `/shots`: the rolls that hit in a position, and the standard odds that need none.

use language::odds::OddsQuestion;
use language::{CommandName, Reading};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, CallbackKind, Command, Exchange, Feature, Receipt, Topic, View};
use crate::chat::services::{analyse, links, misreadings, positions};
use crate::render::{Doc, Page, card, shots, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Position), ..Command::new(CommandName::Shots) }],
    callbacks: &[CallbackKind::of::<Tables>()],
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Tables;

impl Callback for Tables {
    const NAME: &'static str = "odds";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.say(shots::tables(exchange.language()));
        Ok(())
    }
}

fn tables_button(exchange: &Exchange) -> Button {
    Button::new(t!(exchange.language(), "key-odds"), Tables)
}

pub fn run(exchange: &mut Exchange, question: OddsQuestion) -> Result<()> {
    let language = exchange.language();
    match question {
        OddsQuestion::For(odds) => tell(exchange, shots::odds(language, odds)),
        OddsQuestion::Against(odds) => tell(exchange, shots::odds_against(language, odds)),
        OddsQuestion::Tables => Tables.press(exchange)?,
        OddsQuestion::ShotsIn(Ok(reading)) if reading.query.position().is_none() => {
            exchange.refuse(t!(language, "error-needs-board"));
        }
        OddsQuestion::ShotsIn(Ok(reading)) => {
            show(exchange, &reading, false)?;
            positions::follow(exchange, None, reading.query)?;
        }
        OddsQuestion::ShotsIn(Err(error)) => misreadings::unreadable(exchange, View::Card, &error),
        OddsQuestion::Shots | OddsQuestion::Entering => match positions::implied(exchange)? {
            Some(query) if query.position().is_some() => {
                show(exchange, &query.into(), question == OddsQuestion::Entering)?
            }
            _ => Tables.press(exchange)?,
        },
    }
    Ok(())
}

fn tell(exchange: &mut Exchange, text: Doc) {
    let buttons = vec![vec![tables_button(exchange)]];
    exchange.show(text, buttons, Some(Receipt::Card(exchange.card(None))));
}

fn show(exchange: &mut Exchange, reading: &Reading, is_about_entering: bool) -> Result<()> {
    let language = exchange.language();
    let query = reading.query;
    let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
    let page = shots::page(positions::style_of(exchange, query)?, &report);
    let entering = Some(shots::entering(language, &report)).filter(|text| is_about_entering && !text.is_empty());
    let page = Page { text: entering.unwrap_or(page.text), ..page };
    let buttons = vec![vec![tables_button(exchange), links::way_back(exchange, View::Card, query)]];
    let receipt = Receipt::Card(exchange.card(Some(query)));
    exchange.show(card::with_warnings(exchange.style(), reading, page), buttons, Some(receipt));
    Ok(())
}
