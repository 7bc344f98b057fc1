//! A message with no command: it is read once, and its intent goes to the feature that it is for.

use super::features::{self, analyse, help, play, settings, train};
use super::{Command, Exchange, Key, View};
use crate::notation::{self, Context, Error, Fault, Intent, Query, Subject};
use crate::render::t;
use crate::store::Result;

/// A request is looked for at this many words of a message that is not understood.
const MOST_WORDS: usize = 12;

/// Text that is certainly meant for the bot.
pub fn addressed(exchange: &mut Exchange, text: &str) -> Result<()> {
    if let Some(command) = Command::recognising(text) {
        return command.call(exchange, text);
    }
    for awaits in features::ALL.iter().filter_map(|feature| feature.awaits) {
        if awaits(exchange, text)? {
            return Ok(());
        }
    }
    let last = exchange.implied()?;
    match read(exchange, text, last)? {
        Intent::Unclear(..) | Intent::Courtesy(_) if !looks_like_a_position(text) && train::remind(exchange)? => Ok(()),
        intent => answer(exchange, text, last, intent),
    }
}

/// A reply to the bot in a group. Members talk to each other that way too, so only what is plainly a request is answered.
pub fn remark(exchange: &mut Exchange, text: &str) -> Result<()> {
    let quoted = exchange.quoted()?;
    let is_quizzed = quoted.map_or(Ok(false), |quoted| exchange.is_quizzed(quoted))?;
    let last = quoted.filter(|_| !is_quizzed);
    let intent = read(exchange, text, last)?;
    let is_for_the_bot = match &intent {
        Intent::Request(command, rest) => command.only_shows && rest.is_empty(),
        Intent::Position(reading) | Intent::Question(reading) => {
            !matches!(reading.query.subject, Subject::OneSide(..)) || looks_like_a_position(text)
        }
        Intent::Turns => last.is_some() || Command::spoken(text).is_some_and(|(command, _)| *command == play::PLAY),
        Intent::Change(_) | Intent::WhatIf | Intent::PlayOr(..) => true,
        Intent::Courtesy(_) => false,
        Intent::Unclear(..) => looks_like_a_position(text),
    };
    if is_for_the_bot { answer(exchange, text, last, intent) } else { Ok(()) }
}

fn read<'a>(exchange: &Exchange, text: &'a str, last: Option<Query>) -> Result<Intent<'a, &'static Command>> {
    let is_seen = last.map_or(Ok(None), |last| exchange.seen_as(last))?.is_some();
    Ok(notation::read(text, Context { defaults: exchange.defaults(), last, is_seen }, Command::phrases()))
}

fn answer(exchange: &mut Exchange, text: &str, last: Option<Query>, intent: Intent<&'static Command>) -> Result<()> {
    match intent {
        Intent::Request(command, rest) => command.call(exchange, rest)?,
        Intent::Position(reading) => analyse::stated(exchange, text, &reading)?,
        Intent::Question(reading) => analyse::asked(exchange, View::asked(&reading), &reading)?,
        Intent::Change(reading) => {
            let undo = Key::new(t!(exchange.language(), "key-undo-change"), play::Undo(reading.query));
            let before = last.unwrap_or(reading.query);
            let has_other_rules = ![before.rules, before.rules.flipped()].contains(&reading.query.rules);
            let adopt = settings::adopt_key(exchange, reading.query).filter(|_| has_other_rules);
            analyse::changed(exchange, None, before, reading, [undo].into_iter().chain(adopt).collect())?;
        }
        Intent::Turns => play::PLAY.call(exchange, text)?,
        Intent::WhatIf => Command::named("why").map_or(Ok(()), |why| why.call(exchange, text))?,
        Intent::PlayOr(play, others) => play::or_else(exchange, text, play, &others)?,
        Intent::Courtesy(courtesy) => help::courteous(exchange, courtesy)?,
        Intent::Unclear(error, _) if error.fault == Fault::OnlyOptions && settings::offer_rules(exchange, text) => {}
        Intent::Unclear(error, nearest) => unclear(exchange, text, &error, &nearest),
    }
    Ok(())
}

fn unclear(exchange: &mut Exchange, text: &str, error: &Error, nearest: &[Query]) {
    let language = exchange.language();
    let mut starts = text.match_indices(char::is_whitespace).take(MOST_WORDS);
    let mentioned = starts.find_map(|(at, _)| Command::spoken(&text[at..]).filter(|(command, _)| command.is_listed()));
    match mentioned.filter(|_| error.fault == Fault::NoPosition) {
        Some((command, _)) => {
            let key = Key::command(command.description(language), command.name);
            exchange.ask(t!(language, "perhaps-command"), vec![vec![key]]);
        }
        None => analyse::unclear(exchange, View::Card, error, nearest),
    }
}

fn looks_like_a_position(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count() >= 6
}
