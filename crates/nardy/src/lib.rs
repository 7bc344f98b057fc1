//! The rules of both games: checkers, dice, cube, score and legal plays.
//!
//! A part of pipbot, and not a stable API.

mod cube;
mod dice;
mod illegal;
mod plays;
mod position;
mod score;
mod side;
mod situation;

pub use cube::{Cube, Owner};
pub use dice::{Dice, PIPS_IN_ALL_ROLLS, ROLL_PIPS};
pub use illegal::{Illegal, Move};
pub use plays::{Play, Plays};
pub use position::{Game, Position, PositionError, Who};
pub use score::{Score, ScoreError, Stakes};
pub use side::{BAR, CHECKERS, HEAD, HOME, OFF, Point, Points, Side};
pub use situation::Situation;
