//! `/score`: what a score means with no position, and the buttons that set a position's score or show its cube
//! decision at other scores.

use language::{CommandName, Query};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Change, Command, Exchange, Feature, Offered, Receipt, Topic, View, Viewed,
};
use crate::chat::services::terms::{self, SetTerms};
use crate::chat::services::{analyse, links, positions};
use crate::render::picture::Board;
use crate::render::{Page, score, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Position), ..Command::new(CommandName::Score) }],
    callbacks: &[CallbackKind::of::<OtherScores>(), CallbackKind::of::<SetTerms>()],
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
        exchange.in_place();
        let back = links::way_back(exchange, View::Cube, query);
        let receipt = Receipt::Card(exchange.card(Some(query)));
        exchange.show(Page { text: score::variations(language, &report), picture }, vec![vec![back]], Some(receipt));
        Ok(())
    }
}

impl Callback for SetTerms {
    const NAME: &'static str = "set_terms";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let language = exchange.language();
        if !analyse::admit(exchange, query)? {
            return Ok(());
        }
        exchange.in_place();
        let offers_cube = terms::offers_cube(exchange, query);
        let mut buttons = terms::buttons(exchange, query, |label, set| Button::new(label, Change(View::Card, set)));
        buttons.push(vec![links::way_back(exchange, View::Card, query)]);
        let picture = Board::new(positions::style_of(exchange, query)?, query).picture();
        let receipt = Receipt::Card(exchange.card(Some(query)));
        exchange.show(Page { text: t!(language, "which-score", cube = offers_cube), picture }, buttons, Some(receipt));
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
