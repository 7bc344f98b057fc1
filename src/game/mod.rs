//! A match against the bot or between two people, as plain data: its dice, the bot's levels, the tutor and the
//! counting pauses.

mod action;
mod aids;
mod contest;
mod dice;
mod duel;
mod entry;
mod level;
mod session;
mod setup;
mod stored;

pub use action::TurnAction;
pub use aids::{Aid, Aids, Moment};
pub use contest::Match;
pub use dice::Seed;
pub use duel::{CLAIM_AFTER, Duel, DuelId, MatchId, REMIND_AFTER, SeatView, Silence};
pub use entry::{Entry, Extension, moves_of, pairs_of};
#[cfg(feature = "internals")]
pub use level::choose;
pub use level::{Level, typical_pr};
pub use session::{Depths, Screen, Session, Stop};
pub use setup::{LONGEST_MATCH, Setting, Setup};
