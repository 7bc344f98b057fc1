//! A match against the bot, as plain data: its dice, its levels, the tutor and the counting pauses.

mod aids;
mod contest;
mod dice;
mod entry;
mod level;
mod session;
mod setup;
mod stored;

pub use aids::{Aid, Aids, Moment};
pub use contest::Match;
pub use dice::Seed;
pub use entry::{Entry, Extension, moves_of, pairs_of};
#[cfg(feature = "internals")]
pub use level::choose;
pub use level::{Level, typical_pr};
pub use session::{Depths, Screen, Session, Stop};
pub use setup::{LONGEST_MATCH, Setting, Setup};
