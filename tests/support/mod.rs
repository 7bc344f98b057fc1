//! What the tests and the benchmarks share: a stand-in Bot API, ways to run the bot against it, and played games.

pub mod bot;
pub mod games;
pub mod matches;
mod rules;
pub mod server;
mod users;
