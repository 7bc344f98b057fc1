//! A match against the bot or another person, in words and on the board.

mod board;
mod duel;
mod results;

pub use board::{Table, moves_name};
pub use duel::{
    ChallengeView, accepted, challenge, claim_refusal, duel_terms, invitation, report, review_line, rival_name, status,
    status_of,
};
pub use results::{dice, introduction, named_log, record, refusal, rules_of, score, setting, terms};
