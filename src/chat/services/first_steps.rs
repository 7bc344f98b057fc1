//! What a newcomer is asked once, which is their game and whether it has a cube, and how far they have come since.

use language::Query;
use language::rulebook::RuleTopic;
use nardy::Game;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange};
use crate::render::{Doc, t};
use crate::store::{Milestone, Result};

/// A press on the way from `/start` to a first answer.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstStep {
    /// Asks which game the person plays.
    Ask,
    Game(Game),
    /// Whether the person's long nardy has a cube.
    Cube(bool),
    /// Whether the person's long nardy has a cube, as they answer it under the card of this query.
    Card(bool, Query),
    /// The person has never played, and will learn this game.
    Learn(Game),
}

/// Shows the screen of `/rules` about a topic, or with no topic the list of the game's screens.
#[derive(Serialize, Deserialize)]
pub struct OpenRule(pub Game, pub Option<RuleTopic>);

/// Shows the lessons of a game in their order.
#[derive(Serialize, Deserialize)]
pub struct OpenPath(pub Game);

/// Asks for a game of this kind against the bot's easiest level.
#[derive(Serialize, Deserialize)]
pub struct FirstGame(pub Game);

pub fn has_reached(exchange: &Exchange, milestone: Milestone) -> Result<bool> {
    exchange.read(|db| db.has_reached(exchange.event.person, milestone))
}

pub fn reach(exchange: &mut Exchange, milestone: Milestone) {
    let person = exchange.event.person;
    if !person.is_anonymous() {
        exchange.note_aside(move |db| db.reach(person, milestone));
    }
}

/// Whether it is known which game the chat plays. A group's game is for its admins to set, so nobody is asked there.
pub fn knows_game(exchange: &Exchange) -> Result<bool> {
    Ok(exchange.in_group()
        || exchange.settings.game != Game::default()
        || has_reached(exchange, Milestone::GameChosen)?)
}

/// A question that goes under a card.
#[derive(Default)]
pub struct Footnote {
    pub text: Doc,
    pub buttons: Vec<Button>,
}

/// The question about the cube, if this is the first long nardy card of somebody who has not been asked it.
pub fn question_under(exchange: &mut Exchange, query: Query) -> Result<Footnote> {
    let language = exchange.language();
    let has_said = exchange.settings.hide_cube || exchange.settings.beavers;
    if exchange.in_group() || query.game() != Game::Long || has_said || has_reached(exchange, Milestone::CubeAsked)? {
        return Ok(Footnote::default());
    }
    reach(exchange, Milestone::CubeAsked);
    let button =
        |has_cube: bool| Button::new(t!(language, "key-start-long", cube = has_cube), FirstStep::Card(has_cube, query));
    Ok(Footnote { text: t!(language, "start-under-card"), buttons: [false, true].map(button).into() })
}
