//! Why a cube decision is what it is.

mod advice;
mod case;
mod market;
mod score;
mod window;
mod worth;

pub use advice::{Advice, Asset, Ground};
pub use case::{AtScore, Case, ScoreEffect};
pub use market::losers as market_losers;
pub use score::{ScoreOutlook, Variation};
pub use worth::MatchWorth;
