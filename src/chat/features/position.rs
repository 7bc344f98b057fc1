//! `/pips`, `/cube`, `/count`, `/move`, `/block`, `/board`, `/share`, and a position with no command.

use language::show::Target;
use language::{Checkers, CommandName, Query, Question, Reading};

use crate::chat::core::{Button, Callback, CallbackKind, Change, Command, Exchange, Feature, Open, Show, Topic, View};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::links::{self, Undo};
use crate::chat::services::{misreadings, positions};
use crate::follow::same_turn;
use crate::render::{Doc, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Pips) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Cube) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Count) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Move) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Block) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Board) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Share) },
    ],
    callbacks: &[CallbackKind::of::<Show>(), CallbackKind::of::<Change>(), CallbackKind::of::<Open>()],
    ..Feature::EMPTY
};

impl Callback for Show {
    const NAME: &'static str = "";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        cards::show(exchange, self.0, &self.1.into(), Extras::default()).map(drop)
    }
}

impl Callback for Change {
    const NAME: &'static str = "c";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(view, query) = self;
        exchange.in_place();
        if let Some(game) = positions::followed(exchange)?.filter(|game| rolls_past_a_double(game.query, query)) {
            return cards::ask_take_or_pass(exchange, game.query);
        }
        if cards::show(exchange, view, &query.into(), Extras::default())? {
            positions::amend_followed(exchange, query)?;
        }
        Ok(())
    }
}

impl Callback for Open {
    const NAME: &'static str = "o";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        cards::typed(exchange, self.0, &self.1.into())
    }
}

/// Shows a view of the position that a command gives or implies.
pub fn run(exchange: &mut Exchange, view: View, target: Target) -> Result<()> {
    let language = exchange.language();
    match target {
        Target::Last => match positions::implied(exchange)? {
            Some(query) => asked(exchange, view, &query.into())?,
            None => exchange.refuse(t!(language, "no-last-position")),
        },
        Target::New(reading) => cards::typed(exchange, view.of_writer(reading.query.viewpoint.writer), &reading)?,
        Target::Changed(reading) => {
            let last = positions::implied(exchange)?.unwrap_or(reading.query);
            changed(exchange, Some(view), last, reading, Vec::new())?;
        }
        Target::Asked(reading) => asked(exchange, view, &reading)?,
        Target::Unreadable(error) => misreadings::unreadable(exchange, view, &error),
        Target::UnknownMethod(piece) => exchange.refuse(t!(language, "error-unknown-way", piece = piece)),
    }
    Ok(())
}

/// Answers a message that changes the last position, with a button that takes the change back.
pub fn follow_up(exchange: &mut Exchange, reading: Reading) -> Result<()> {
    let before = positions::implied(exchange)?.unwrap_or(reading.query);
    let mut buttons = vec![Button::new(t!(exchange.language(), "key-undo-change"), Undo(reading.query))];
    if ![before.subject.rules, before.subject.rules.flipped()].contains(&reading.query.subject.rules) {
        buttons.extend(links::adopt(exchange, reading.query));
    }
    changed(exchange, None, before, reading, buttons)
}

/// Answers a position in free words. Where no picture shows how they were taken, a line does.
pub fn stated(exchange: &mut Exchange, reading: &Reading) -> Result<()> {
    let query = reading.query;
    let understood = query.to_string();
    let has_terms = query != Query::about(query.subject.checkers).playing_by(exchange.settings.rules());
    let is_unshown = matches!(query.subject.checkers, Checkers::Pips(..)) && has_terms && !exchange.text_is_canonical;
    let lead = is_unshown.then(|| t!(exchange.language(), "understood", query = understood));
    cards::show_and_follow(
        exchange,
        View::asked(reading),
        None,
        reading,
        Extras { lead: lead.unwrap_or_default(), buttons: Vec::new() },
    )
}

/// Answers a question about a position that stands, and leaves that as it is.
pub fn asked(exchange: &mut Exchange, view: View, reading: &Reading) -> Result<()> {
    cards::show(exchange, view.of_writer(reading.query.viewpoint.writer), reading, Extras::default()).map(drop)
}

/// Answers about `last` with something changed. Unless that is only the roll, says what it has become, with `buttons`.
pub fn changed(
    exchange: &mut Exchange,
    view: Option<View>,
    last: Query,
    reading: Reading,
    buttons: Vec<Button>,
) -> Result<()> {
    let query = reading.query;
    if rolls_past_a_double(last, query) {
        return cards::ask_take_or_pass(exchange, last);
    }
    let reading = Reading { question: reading.question.or(query.subject.dice.map(|_| Question::Play)), ..reading };
    let view = view.unwrap_or(View::asked(&reading)).of_writer(query.viewpoint.writer);
    let extras = if !same_turn(last, query) {
        Extras { lead: t!(exchange.language(), "changed", query = query.to_string()), buttons }
    } else if exchange.is_what_if && last != query {
        Extras { lead: Doc::default(), buttons }
    } else {
        Extras::default()
    };
    cards::show_and_follow(exchange, view, Some(last), &reading, extras)
}

/// Whether `next` is a roll in the position where the double of `last` waits for its answer.
fn rolls_past_a_double(last: Query, next: Query) -> bool {
    last.subject.doubled
        && last.position().is_some()
        && next.subject.dice.is_some()
        && same_turn(last.with_double_offered(false), next)
}
