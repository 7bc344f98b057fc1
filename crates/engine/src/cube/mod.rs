//! From chances to cube decisions, for money and at a match score.

mod decision;
mod match_table;
mod states;

pub use decision::{Action, Assessment, Decision, NoCube, TakePoint};
pub use match_table::{LONGEST_MATCH, MatchTable};
pub use states::{CubeStates, Equities, MAX_CUBE_STATES, StateSet, efficiency};
