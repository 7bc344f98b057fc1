//! The engine: networks, look-ahead and rollouts, for both games.

pub mod evaluator;
mod games;
pub mod rollout;
mod search;

pub use games::{Turn, self_play};
pub use search::{Depth, Ranked, Search, assess, rank_plays};
