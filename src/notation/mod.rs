//! Text and IDs to and from a query.

mod board;
mod draft;
mod error;
pub mod ids;
mod lexer;
mod options;
mod phrases;
pub mod play;
mod query;
mod token;
mod words;

pub use error::{Error, Fault, quote};
pub use query::{Query, Question, Reading, Subject, Warning, position_text, side_text};

use nardy::Game;

/// The longest query, in characters: as long as a Telegram message.
pub const LONGEST: usize = 4096;

/// What holds where a query does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub game: Game,
    /// Whether both sides are in one numbering.
    pub shared: bool,
}

/// Reads a query as people type it, or from an ID anywhere in the text.
pub fn parse(text: &str, defaults: Defaults) -> Result<Reading, Error> {
    if text.len() > LONGEST && text.chars().count() > LONGEST {
        return Err(Error::bare(Fault::TooLong));
    }
    phrases::read(text).and_then(|draft| board::assemble(&draft, defaults)).or_else(|typed_error| {
        let (mut reading, around) = ids::find(text).unwrap_or(Err(typed_error))?;
        // Options beside an ID count; the rest of a pasted export does not.
        if let Some(draft) = phrases::read(&around).ok().filter(draft::Draft::has_no_checkers) {
            let Reading { query, question, .. } = draft.amend(reading.query)?;
            (reading.query, reading.question) = (query, question.or(reading.question));
        }
        Ok(reading.with_board_warnings())
    })
}

/// Reads a text that has only options or a question, such as `зары 52`, as a change to `query`.
/// `None` if the text is anything else.
pub fn amend(text: &str, query: Query) -> Option<Result<Reading, Error>> {
    let draft = phrases::read(text).ok().filter(|draft| draft.has_no_checkers() && draft.says_something())?;
    Some(draft.amend(query).map(Reading::with_board_warnings))
}
