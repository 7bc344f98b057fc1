//! The messengers, each with its wire format and nothing else.

mod http;
pub mod server;
pub mod telegram;
pub mod terminal;
pub mod vk;

pub use http::{Route, UNKNOWN_AUTHORITY};
