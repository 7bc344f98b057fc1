//! A message with no command: an answer in training, a play, a position, or a plain word for a command.

use super::features::{analyse, play, train};
use super::{Command, Exchange, View};
use crate::notation::{self, Fault, Subject};
use crate::store::Result;

/// Text that is certainly meant for the bot.
pub fn addressed(exchange: &mut Exchange, text: &str) -> Result<()> {
    if let Some(command) = Command::recognising(text) {
        return command.call(exchange, text);
    }
    let spoken = Command::spoken(text);
    if train::answer(exchange, text)? || play::meant(exchange, text)? {
        return Ok(());
    }
    let error = match (spoken, notation::parse(text, exchange.defaults())) {
        (Some((command, "")), _) => return command.call(exchange, ""),
        (_, Ok(reading)) => return analyse::typed(exchange, View::asked(&reading), &reading),
        (_, Err(error)) => error,
    };
    if analyse::amended(exchange, None, text)? || play::unannounced(exchange, text)? {
        return Ok(());
    }
    // «куб 3 мой» is a mistake in an option, but «куб 6:2 / 5:2» is a command with a position.
    let is_command = |&(command, rest): &(&Command, &str)| {
        command.name != "cube" || notation::parse(rest, exchange.defaults()).is_ok()
    };
    match spoken.filter(is_command).filter(|_| error.fault != Fault::OnlyOptions) {
        Some((command, rest)) => command.call(exchange, rest),
        None if !looks_like_a_position(text) && train::remind(exchange)? => Ok(()),
        None => {
            analyse::unreadable(exchange, View::Card, &error);
            Ok(())
        }
    }
}

/// A reply to the bot in a group. Members talk to each other that way too, so only what is plainly a request is answered.
pub fn remark(exchange: &mut Exchange, text: &str) -> Result<()> {
    if play::meant(exchange, text)? {
        return Ok(());
    }
    match (Command::spoken(text), notation::parse(text, exchange.defaults())) {
        (Some((command, "")), _) if command.only_shows => command.call(exchange, "")?,
        (_, Ok(reading)) if !matches!(reading.query.subject, Subject::OneSide(..)) || looks_like_a_position(text) => {
            analyse::typed(exchange, View::asked(&reading), &reading)?;
        }
        (_, Err(error)) if looks_like_a_position(text) => analyse::unreadable(exchange, View::Card, &error),
        _ => {
            if let Some(quoted) = exchange.quoted()?
                && !exchange.is_quizzed(quoted)?
            {
                analyse::amended(exchange, None, text)?;
            }
        }
    }
    Ok(())
}

fn looks_like_a_position(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count() >= 6
}
