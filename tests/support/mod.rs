//! What the tests and the benchmarks share: stand-ins for Telegram and VK, ways to run the bot against them, and played games.

pub mod bot;
pub mod games;
pub mod matches;
pub mod messenger;
mod rules;
pub mod server;
pub mod tls;
mod users;
pub mod vk;
