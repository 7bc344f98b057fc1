//! Chances, cube decisions, plays, rollouts and grades for both games: a position in, plain data out.
//!
//! ```
//! use engine::{Depth, assess};
//! use nardy::{Game, Position, Side, Situation};
//!
//! // The mover's last checker on the 6-point comes off with 27 throws of 36, and the opponent's surely does.
//! let [mover, other] = [6, 1].map(|point| Side::new([(point, 1)]).unwrap());
//! let position = Position::new(Game::Short, mover, other).unwrap();
//! let assessment = assess(Situation::money(position), Depth::Full);
//! assert!(assessment.exact && (assessment.chances.win - 27.0 / 36.0).abs() < 1e-4);
//! ```
//!
//! A part of pipbot, and not a stable API.

mod chances;
pub mod cube;
pub mod evaluator;
mod games;
mod grade;
mod house;
pub mod inputs;
mod luck;
pub mod network;
pub mod quantized;
pub mod race;
pub mod rollout;
mod search;
#[cfg(feature = "train")]
pub mod train;

pub use chances::Chances;
pub use games::{Turn, self_play};
pub use grade::{BLUNDER, Basis, Choice, ERROR, Grade, grade, grade_quickly};
pub use luck::{Luck, luck};
pub use search::{Depth, Ranked, Search, assess, rank_plays};
