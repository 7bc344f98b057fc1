//! Questions about why a play or a cube decision is right.

use serde::Deserialize;

use crate::message::normalized;
use crate::play::WrittenTurn;
use crate::vocabulary::{vocabulary, words_of};
use crate::{Context, Error, Reading, parse};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Or,
    Double,
    Take,
    PlayStart,
}

vocabulary!(WORDS: Class = "why.txt");

/// A text with more digits than this is a position, even a wrong one, and not two plays.
const MAX_DIGITS_OF_PLAYS: usize = 11;

/// The numbers of a question may be plays or a position, and only the boards that it may be about can tell which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhyQuestion {
    /// The parts of the text that may each be a play.
    pub plays: Vec<WrittenTurn>,
    /// The whole text as a position. `None` if it is none and has no numbers.
    pub position: Option<Result<Reading, Error>>,
    /// The text is short enough to be a play or two.
    pub is_short: bool,
    pub mentions_double: bool,
    pub mentions_take: bool,
}

impl WhyQuestion {
    pub(crate) fn read(text: &str, context: &Context) -> Self {
        let plays = plays(text);
        let parsed = parse(text, context.defaults);
        let words = words_of(text);
        Self {
            position: (parsed.is_ok() || !plays.is_empty()).then_some(parsed),
            plays,
            is_short: text.matches(char::is_numeric).count() <= MAX_DIGITS_OF_PLAYS,
            mentions_double: WORDS.has(&words, Class::Double),
            mentions_take: WORDS.has(&words, Class::Take),
        }
    }
}

/// The parts of a text between its words for "or", each without the words of the question around it.
fn plays(text: &str) -> Vec<WrittenTurn> {
    let text = normalized(text).replace('?', " ");
    let text =
        WORDS.entries_of(Class::Or).fold(format!(" {text} "), |text, or| text.replace(&format!(" {or} "), " \n "));
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let play = |part: &str| {
        let words: Vec<_> = part.split_whitespace().collect();
        let first = words.iter().position(|word| has_digit(word) || WORDS.is(word, Class::PlayStart))?;
        let last = words.iter().rposition(has_digit)?;
        Some(WrittenTurn::new(words.get(first..=last)?.join(" ").trim_end_matches(',')))
    };
    text.split(" \n ").filter_map(play).collect()
}
