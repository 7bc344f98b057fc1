//! `pipbot understand` and `pipbot misread`: how messages are read, for somebody who is teaching the bot a word or a phrase.

use language::{Context, Defaults};

use super::environment::Environment;
use super::{Outcome, problems, settings};
use crate::render::{Language, errors, t};
use crate::store::Store;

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
    problems::print(speech, &lines)
}

/// Prints the messages that people have handed over, in the trainer's format and with the marks that the reader gives them.
pub fn print_misread(environment: &Environment, speech: Language) -> Outcome {
    let path = settings::database(environment);
    if !path.exists() {
        return Err(t!(speech, "backup-no-database", path = path.display().to_string()));
    }
    let texts = Store::open(&path).and_then(|store| Ok(store.read(|db| db.misread())?));
    let texts = texts.map_err(|error| problems::database(speech, &path, error))?;
    problems::print(speech, &texts.iter().map(|text| language::marked(text) + "\n").collect::<String>())
}
