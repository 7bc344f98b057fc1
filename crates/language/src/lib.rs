//! What people type or paste, to a query or to another intent; and a query back to text and IDs.
//!
//! A text goes through `lexer` (with `lexicon` and `spelling`), then `options` (with `grammar`) and `checkers` to a
//! `draft`. `board` makes a position of that, or `follow_up` a change to one, and `terms` adds the turn, cube and score,
//! and the rules of the `house`.
//! `reader` weighs those against a play (`moves`, `rivals`) and a `request`.

mod board;
mod checkers;
mod doubt;
mod draft;
mod edit;
mod error;
mod follow_up;
mod grammar;
mod house;
pub mod ids;
mod lexer;
mod lexicon;
mod moves;
mod options;
mod pattern;
pub mod play;
mod position;
mod query;
mod reader;
mod request;
mod requests;
mod rivals;
mod spelling;
mod terms;
mod token;
mod words;

pub use edit::Edit;
pub use error::{Clash, Error, Fault, quote};
use nardy::{Game, Position, Rules, Who};
pub use position::{amend, caption, parse};
pub use query::{Query, Question, Reading, Subject, Warning, position_text, side_text};
pub use reader::{Context, Intent, read};
pub use request::{Courtesy, plain, spoken};
pub use requests::{counting, game, odds, quiz, zone};

/// The longest query, in characters: as long as a Telegram message.
pub const LONGEST: usize = 4096;

/// What holds where a query does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub game: Game,
    /// Whether both sides are in one numbering.
    pub shared: bool,
    pub rules: Rules,
}

impl Defaults {
    /// The first position of a game, the writer on roll.
    pub fn opening(self) -> Query {
        let start = Query::about(Subject::Board(Position::start(self.game)));
        Query { shared: self.shared.then_some(Who::Mover), ..start }.playing_by(self.rules)
    }
}
