//! `/score`: what a score means with no position, and the button for a position's cube decision at other scores.

use language::{CommandName, Query};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Offered, Receipt, Show, Topic, View, Viewed,
};
use crate::chat::services::{analyse, positions};
use crate::render::picture::Board;
use crate::render::{Page, score, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Position), ..Command::new(CommandName::Score) }],
    callbacks: &[CallbackKind::of::<OtherScores>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct OtherScores(Query);

impl Callback for OtherScores {
    const NAME: &'static str = "scores";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let language = exchange.language();
        let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
        let picture = Board::new(positions::style_of(exchange, query)?, query).picture();
        let back = Button::new(t!(language, "key-card"), Show(View::Cube, query));
        let receipt = Receipt::Card(exchange.card(Some(query)));
        exchange.show(Page { text: score::variations(language, &report), picture }, vec![vec![back]], Some(receipt));
        Ok(())
    }
}

fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    if viewed.view == View::Cube && query.has_cube() && query.pips().is_some() {
        offered.details.push(Button::new(t!(exchange.language(), "key-scores"), OtherScores(query)));
    }
}

/// Answers about the score of `query`, or says how to give one.
pub fn run(exchange: &mut Exchange, query: Option<Query>) {
    let language = exchange.language();
    match query {
        Some(query) => exchange.say(score::outlook(language, query)),
        None => exchange.refuse(t!(language, "score-usage")),
    }
}
