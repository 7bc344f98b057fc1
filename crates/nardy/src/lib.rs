//! The rules of both games: checkers, dice, cube, score, legal plays, and a game in progress.
//!
//! A part of pipbot, and not a stable API.
//!
//! A [`State`] is one moment of a game, and only a legal [`Action`] leads to the next. A play as somebody wrote it
//! is a [`WrittenAction`], which is matched to a legal [`Play`] first. A [`GameLog`] keeps all the actions of a game.
//!
//! ```
//! use nardy::{Action, Dice, Game, Move, Player, Points, Rules, Stakes, State};
//!
//! let start = State::opening(Game::Short, Stakes::MONEY, Player::First, Rules::default());
//! let rolled = start.apply(Action::Roll(Dice::new(3, 1).unwrap()))?;
//! assert_eq!(rolled.plays().len(), 16);
//!
//! // 8/5 6/5, in the mover's own numbers.
//! let moves = [Move { from: 8, to: 5 }, Move { from: 6, to: 5 }];
//! let (play, _rolls) = rolled.position().find_play(&moves, Points(0), rolled.dice()).unwrap();
//! let next = rolled.apply(Action::Play(play))?;
//!
//! // A position is always seen by the side on roll, which is now the second player.
//! assert_eq!((next.turn(), next.position().pips()), (Player::Second, [167, 163]));
//! # Ok::<(), nardy::Refusal>(())
//! ```

mod action;
mod cube;
mod dice;
mod illegal;
mod log;
mod plays;
mod position;
mod rules;
mod score;
mod side;
mod situation;
mod state;

pub use action::{Action, Ending, Outcome, Player, Refusal, Win, WrittenAction};
pub use cube::{Cube, Owner};
pub use dice::{Dice, PIPS_IN_ALL_ROLLS, ROLL_PIPS};
pub use illegal::Illegal;
pub use log::{Cost, Credit, GameLog, GameStep, MatchLog, Occupant, Seat, Victory};
pub use plays::{Move, Play, Plays};
pub use position::{Game, Position, PositionError, Who};
pub use rules::{Doubling, Finish, Rules};
pub use score::{Score, ScoreError, Stakes};
pub use side::{BAR, CHECKERS, HEAD, HOME, OFF, Point, Points, Side};
pub use situation::Situation;
pub use state::{Phase, State};
