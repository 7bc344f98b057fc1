//! `pipbot understand`: how a message is read, for somebody who is teaching the bot a word or a phrase.

use std::io::Write;

use language::{Context, Defaults};

use super::Outcome;
use crate::render::{Language, errors};

/// Prints a message's intents, best first. `last` is the position that the message follows.
pub fn run(message: &str, last: Option<&str>, with_trace: bool, speech: Language) -> Outcome {
    let last = last.map(|text| language::parse(text, Defaults::default())).transpose();
    let last = last.map_err(|error| errors::error(speech, &error))?;
    let context = Context { last: last.map(|reading| reading.query), ..Context::default() };
    let lines = if with_trace {
        language::trace(message, &context)
    } else {
        language::understand(message, &context).intents().map(|intent| format!("{intent:?}\n")).collect()
    };
    let _ = write!(std::io::stdout(), "{lines}");
    Ok(())
}
