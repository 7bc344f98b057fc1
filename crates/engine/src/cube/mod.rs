//! From chances to cube decisions, for money and at a match score.

mod decision;
mod ladder;
mod match_table;

pub use decision::{Action, Assessment, Decision, NoCube, TakePoint};
pub use ladder::{Equities, Ladder, RUNGS, efficiency};
pub use match_table::{LONGEST_MATCH, MatchTable};
