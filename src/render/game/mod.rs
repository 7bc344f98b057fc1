//! A match against the bot, in words and on the board.

mod board;
mod results;

pub use board::{Table, moves_name};
pub use results::{dice, introduction, named_log, record, refusal, score, setting, terms};
