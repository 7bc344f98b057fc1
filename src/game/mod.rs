//! A match against the bot, as plain data: its dice, its levels, the tutor and the counting pauses.

mod aids;
mod contest;
mod dice;
mod entry;
mod level;
mod round;
mod session;
mod setup;

pub use aids::{Aid, Aids, Moment};
pub use contest::Match;
pub use dice::Seed;
pub use entry::{Entry, Extension};
pub use level::{Level, choose, typical_pr};
#[cfg(feature = "internals")]
pub use round::Credit;
pub use round::{BOT, Deed, PERSON, Round, moves_of, pairs_of};
pub use session::{Depths, Screen, Session, Stop};
pub use setup::{LONGEST_MATCH, Setting, Setup};
