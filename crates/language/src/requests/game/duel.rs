//! Requests about a duel, which is a match between two people.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::options::{is_against_bot, may_be_name, wished_terms};
use super::{MatchOptions, MatchRequest, OptionsError};
use crate::message::Message;
use crate::requests::names::{Name, proper_names};
use crate::{CommandName, Intent, quote, split_command};

const PREFIX: &str = "duel-";
const DIGITS: usize = 12;
/// The most words that are taken for the opponent's name.
const MAX_NAME_WORDS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelRequest {
    Challenge(MatchOptions),
    /// A challenge with words that may name the opponent. `written` has them as they were typed.
    ToNamed {
        options: MatchOptions,
        names: Vec<Name>,
        written: String,
    },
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
        let words: Vec<_> = text.split_whitespace().collect();
        let mut names = Vec::new();
        let mut terms = Vec::new();
        for (&word, previous) in words.iter().zip([""].into_iter().chain(words.iter().copied())) {
            if may_be_name(word, previous) { names.push(word) } else { terms.push(word) }
        }
        if (1..=MAX_NAME_WORDS).contains(&names.len()) {
            let written = names.join(" ");
            return match Self::of_terms(&terms.join(" ")) {
                Self::Challenge(options) => {
                    let written = written.trim_end_matches(|c: char| c.is_ascii_punctuation());
                    Self::ToNamed { options, names: Name::all_in(written), written: quote(written) }
                }
                unreadable => unreadable,
            };
        }
        Self::of_terms(text)
    }

    fn of_terms(text: &str) -> Self {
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
        has_terms
            .then(|| Self::read(found.rest))
            .filter(|request| matches!(request, Self::Challenge(_) | Self::ToNamed { .. }))
    }

    /// Reads a wish to play that has terms after it, such as «хочу сыграть до 5», which in a group is a challenge.
    pub(crate) fn in_wish(message: &Message) -> Option<Self> {
        let terms = wished_terms(message)?;
        match Self::read(terms) {
            Self::Challenge(options) if !options.need_bot() && !is_against_bot(message.text) => {
                Some(Self::Challenge(options))
            }
            _ => None,
        }
    }

    /// What a message in a group means, given that in private it would have this intent. A wish to play is a challenge
    /// there, unless it names the bot or its level, and it goes to whomever it names. `None` if the intent stands.
    pub(crate) fn in_group(intent: &Intent, text: &str) -> Option<Intent> {
        if let Intent::Duel(Self::Challenge(options)) = intent {
            return Self::to_whoever_is_named(options, text).map(Intent::Duel);
        }
        if is_against_bot(text) {
            return None;
        }
        if let Intent::Choose(texts) = intent {
            let as_duel = |text: &String| match split_command(text) {
                Some((name, terms)) if name == CommandName::Game.as_str() => CommandName::Duel.text_with(terms),
                _ => text.clone(),
            };
            let mut offered: Vec<_> = texts.iter().map(as_duel).collect();
            offered.dedup();
            return (offered != *texts).then_some(Intent::Choose(offered));
        }
        if !matches!(intent, Intent::Match(_) | Intent::Perhaps(CommandName::Game)) {
            return None;
        }
        let phrase =
            Message::new(text).find(CommandName::phrases().filter(|&(command, _)| command == CommandName::Game));
        let request = match (intent, phrase.map(|found| Self::read(found.rest))) {
            (Intent::Match(MatchRequest::Stop), _) => return None,
            (Intent::Match(MatchRequest::Start(options)), _) if options.need_bot() => return None,
            (_, Some(named @ Self::ToNamed { .. })) => named,
            (Intent::Match(MatchRequest::Start(options)), _) => {
                Self::to_whoever_is_named(options, text).unwrap_or_else(|| Self::Challenge(options.clone()))
            }
            (Intent::Match(_), Some(request)) => request,
            _ => return Some(Intent::Perhaps(CommandName::Duel)),
        };
        Some(Intent::Duel(request))
    }

    /// A challenge to the usernames and the capitalised names that stand anywhere in a text, if it has any.
    fn to_whoever_is_named(options: &MatchOptions, text: &str) -> Option<Self> {
        let written = proper_names(text).filter(|name| may_be_name(name, "")).collect::<Vec<_>>().join(" ");
        let names = Name::all_in(&written);
        (!names.is_empty()).then(|| Self::ToNamed { options: options.clone(), names, written: quote(&written) })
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
