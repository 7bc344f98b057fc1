//! The messengers, each with its wire format and nothing else.

pub mod telegram;
pub mod terminal;
