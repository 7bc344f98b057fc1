//! Chances, cube decisions, plays, rollouts and grades for both games: a position in, plain data out.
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
pub mod race;
pub mod rollout;
pub mod rounded;
mod search;
#[cfg(feature = "train")]
pub mod train;

pub use chances::Chances;
pub use games::{Turn, self_play};
pub use grade::{BLUNDER, Basis, Choice, ERROR, Grade, grade, grade_quickly};
pub use luck::{Luck, luck};
pub use search::{Depth, Ranked, Search, assess, rank_plays};
