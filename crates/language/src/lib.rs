//! Reads what backgammon and long nardy players type, and writes positions back as text and IDs.
//!
//! [`understand`] turns a message and its [`Context`] into ranked [`Intent`]s:
//!
//! ```
//! use language::{Context, Intent, understand};
//!
//! let first = understand("у меня 92, у него 100", &Context::default());
//! let Some(Intent::Position(reading)) = first.best() else { panic!("two pip counts are a position") };
//! assert_eq!(reading.query.pips(), Some([92, 100]));
//!
//! // A follow-up is read against the last position.
//! let context = Context { last: Some(reading.query), ..Context::default() };
//! let second = understand("а если у него 102?", &context);
//! let Some(Intent::Change(changed)) = second.best() else { panic!("one count changes the position") };
//! assert_eq!(changed.query.to_string(), "92 / 102");
//! ```
//!
//! | Step | Modules | Data |
//! | --- | --- | --- |
//! | A text becomes tokens, with typos and the keyboard layout corrected | `lexer`, `lexicon`, `spelling`, `anchors` | `lexicon.txt`, `endings.txt` |
//! | Phrases and checkers become a draft | `grammar`, `options`, `checkers`, `draft` | `grammar.txt` |
//! | The draft becomes a [`Query`], or a change to one | `board`, `follow_up`, `terms`, `house`, `doubt` | |
//! | The numbering that the text is in is found | `renumbering`, `habits` | `habits.txt` |
//! | That reading is weighed against a turn and a command's phrase | `reader`, `moves`, `rivals`, `spoken` | `commands.txt` |
//! | A command's arguments and the answers to a [`Focus`] are read | `intent`, `requests` | the other files |
//! | A network reads a message in words again, and the two readings are compared | `learned` | `learned/` |
//! | A guess is checked against the message's negations, and against topics that the network lacks | `negation`, `topics` | `negation.txt`, `topics.txt` |
//!
//! [`trace`] shows which rule has read which words.

mod anchors;
mod board;
mod checkers;
mod context;
mod correction;
mod doubt;
mod draft;
mod edit;
mod endings;
mod error;
mod follow_up;
mod grammar;
mod habits;
mod house;
pub mod ids;
mod intent;
mod keyword;
mod learned;
mod lexer;
mod lexicon;
mod message;
mod moves;
mod negation;
mod numbering;
mod options;
mod pattern;
pub mod play;
mod position;
mod query;
mod reader;
mod reading;
mod remarks;
mod renumbering;
mod requests;
mod rivals;
mod spelling;
mod spoken;
mod terms;
mod token;
mod topics;
mod trace;
mod understand;
mod vocabulary;
mod words;

pub use board::broken_rule;
pub use context::{Attached, Audience, Context, Focus};
pub use edit::Edit;
pub use error::{Clash, Error, Fault, quote};
pub use intent::{CommandName, Intent};
pub use learned::{Rewrite, marked, token_features};
pub use message::Courtesy;
use nardy::{Game, Position, Rules};
pub use numbering::Numbering;
pub use position::{amend, caption, parse};
pub use query::text::{position_text, side_text};
pub use query::{Checkers, Query, Subject, Viewpoint};
pub use reading::{Question, Reading, Warning};
pub use requests::{
    answers, attachment, counting, game, glossary, odds, queue, quiz, results, review, rulebook, schedule, settings,
    show, steering, training, why, zone,
};
pub use spoken::leading_command;
pub use trace::trace;
pub use understand::{Candidate, Understanding, parse_words, split_command, understand, understand_exactly};

/// The longest query, in characters: as long as a Telegram message.
pub const LONGEST: usize = 4096;

/// What holds where a query does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub game: Game,
    pub numbering: Numbering,
    pub rules: Rules,
}

impl Defaults {
    /// The first position of a game, the writer on roll.
    pub fn opening(self) -> Query {
        let start = Query::about(Checkers::Board(Position::start(self.game)));
        start.numbered(self.numbering).playing_by(self.rules)
    }
}
