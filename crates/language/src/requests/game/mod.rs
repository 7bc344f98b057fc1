//! Requests about a match against the bot or another person.

mod board;
mod duel;
mod options;

pub(crate) use board::inputs;
pub use board::{BoardWord, MatchInput};
pub use duel::{ChallengeCode, DuelRequest};
use nardy::Game;
pub use options::{LONGEST_MATCH, MatchOptions, OptionsError};
pub(crate) use options::{invitation, knows, terms_among, wish};
use serde::{Deserialize, Serialize};

use crate::vocabulary::is_off;

/// How well the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Amateur,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Amateur, Self::Expert, Self::Master];

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Amateur => "amateur",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }
}

/// One of the terms of a match. Buttons carry it, so its names may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Game(Game),
    Length(Option<u32>),
    Level(Level),
    Cube(bool),
    Beavers(bool),
    Draws(bool),
    Koks(bool),
}

/// A help that the person can switch on. Buttons carry it, so its names may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Tutor,
    Pauses,
    Roll,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::Tutor, Self::Pauses, Self::Roll];

    pub fn name(self) -> &'static str {
        ["tutor", "pauses", "roll"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchRequest {
    /// Starts a match, or goes back to the one that is on.
    Start(MatchOptions),
    Stop,
    Unreadable(OptionsError),
}

impl MatchRequest {
    /// Reads the text after `/game`.
    pub(crate) fn read(text: &str) -> Self {
        if is_off(text) { Self::Stop } else { MatchOptions::read(text).map_or_else(Self::Unreadable, Self::Start) }
    }
}
