//! The rules of both games: checkers, dice, cube, score, legal plays, and a game in progress.
//!
//! A part of pipbot, and not a stable API.

mod action;
mod cube;
mod dice;
mod history;
mod illegal;
mod plays;
mod position;
mod rules;
mod score;
mod side;
mod situation;
mod state;

pub use action::{Action, Ending, Outcome, Player, Refusal, Win};
pub use cube::{Cube, Owner};
pub use dice::{Dice, PIPS_IN_ALL_ROLLS, ROLL_PIPS};
pub use history::History;
pub use illegal::Illegal;
pub use plays::{Move, Play, Plays};
pub use position::{Game, Position, PositionError, Who};
pub use rules::{Doubling, Finish, Rules};
pub use score::{Score, ScoreError, Stakes};
pub use side::{BAR, CHECKERS, HEAD, HOME, OFF, Point, Points, Side};
pub use situation::Situation;
pub use state::{Phase, State};
