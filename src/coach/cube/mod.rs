//! Why a cube decision is what it is.

mod advice;
mod case;
mod market;
mod window;

pub use advice::{Advice, Asset, Ground};
pub use case::{AtScore, Case, ScoreEffect};
