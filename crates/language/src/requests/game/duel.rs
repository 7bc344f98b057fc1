//! Requests about a duel, which is a match between two people.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MatchOptions, OptionsError};
use crate::CommandName;
use crate::message::Message;

const PREFIX: &str = "duel-";
const DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelRequest {
    Challenge(MatchOptions),
    /// Opens the challenge that a link or a pasted code stands for.
    Open(ChallengeCode),
    Unreadable(OptionsError),
}

/// The secret by which a challenge is found. It is written as `duel-` and twelve hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeCode(pub i64);

impl DuelRequest {
    /// Reads the text after `/duel`.
    pub(crate) fn read(text: &str) -> Self {
        if let Some(code) = ChallengeCode::find_in(text) {
            return Self::Open(code);
        }
        match MatchOptions::read(text) {
            Ok(options) => Self::Challenge(options),
            // A duel has no level, so a bare number is its length.
            Err(OptionsError::Number(_, [(_, as_length), _])) => Self::Challenge(as_length),
            Err(error) => Self::Unreadable(error),
        }
    }

    /// Reads a message that has a challenge's code in it, or is a phrase for `/duel` with terms after it. The general
    /// reading would take such terms for a change to the last position.
    pub(crate) fn in_words(message: &Message) -> Option<Self> {
        if let Some(code) = ChallengeCode::find_in(message.text) {
            return Some(Self::Open(code));
        }
        let found = message.find(CommandName::phrases().filter(|&(command, _)| command == CommandName::Duel))?;
        let has_terms = !found.is_last && !found.rest.is_empty();
        has_terms.then(|| Self::read(found.rest)).filter(|request| matches!(request, Self::Challenge(_)))
    }
}

impl ChallengeCode {
    pub fn of(random: [u8; DIGITS / 2]) -> Self {
        Self(random.into_iter().fold(0, |code, byte| code << 8 | i64::from(byte)))
    }

    /// The first code in a text, which may be a link or a whole forwarded challenge.
    pub fn find_in(text: &str) -> Option<Self> {
        let code = |rest: &str| {
            let digits = rest.split(|c: char| !c.is_ascii_hexdigit()).next().filter(|digits| digits.len() == DIGITS)?;
            i64::from_str_radix(digits, 16).ok().map(Self)
        };
        text.to_ascii_lowercase().split(PREFIX).skip(1).find_map(code)
    }
}

impl fmt::Display for ChallengeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:0DIGITS$x}", self.0)
    }
}
