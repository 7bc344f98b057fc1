//! Requests about a club's queue of its own questions.

use serde::Deserialize;

use super::quiz::own_position;
use crate::vocabulary::{folded, vocabulary};
use crate::{Context, Error, Reading};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueRequest {
    pub subject: QueueSubject,
    /// The admin's comment on a question, which follows `//`.
    pub comment: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueueSubject {
    /// The position that the message replies to, or the queue itself.
    Unnamed,
    /// The blunders of the latest review.
    Blunders,
    /// The question at a place in the queue, counted from 1.
    Item(usize, ItemAction),
    Position(Reading),
    /// Words that are no position. With a picture, they are its caption.
    Unreadable {
        error: Error,
        caption: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemAction {
    Show,
    Remove,
    First,
    Up,
    Down,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Blunders,
    Remove,
    First,
    Up,
    Down,
    Question,
}

vocabulary!(WORDS: Class = "queue.txt");

impl QueueRequest {
    pub(crate) fn read(text: &str, context: &Context) -> Self {
        // An ID may have two slashes inside it, so only those that begin a word begin the comment.
        let starts_word = |&(at, _): &(usize, &str)| text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let (text, comment) = match text.match_indices("//").find(starts_word) {
            Some((at, _)) => (text[..at].trim(), Some(text[at + 2..].trim().to_owned())),
            None => (text.trim(), None),
        };
        let subject = if text.is_empty() {
            QueueSubject::Unnamed
        } else if WORDS.is(&folded(text), Class::Blunders) {
            QueueSubject::Blunders
        } else if let Some((place, action)) = item(text) {
            QueueSubject::Item(place, action)
        } else {
            match own_position(text, context.club_defaults.unwrap_or(context.defaults)) {
                Ok(reading) => QueueSubject::Position(reading),
                Err(error) => QueueSubject::Unreadable { error, caption: text.to_owned() },
            }
        };
        Self { subject, comment }
    }
}

/// Reads `3`, `убери 3` or `3 первой`.
fn item(text: &str) -> Option<(usize, ItemAction)> {
    let text = folded(text).replace('№', " ");
    let action = |word| match WORDS.class_of(word)? {
        Class::Remove => Some(ItemAction::Remove),
        Class::First => Some(ItemAction::First),
        Class::Up => Some(ItemAction::Up),
        Class::Down => Some(ItemAction::Down),
        Class::Blunders | Class::Question => None,
    };
    match text.split_whitespace().filter(|word| !WORDS.is(word, Class::Question)).collect::<Vec<_>>()[..] {
        [place] => Some((place.parse().ok()?, ItemAction::Show)),
        [first, second] => [(first, second), (second, first)]
            .into_iter()
            .find_map(|(place, word)| Some((place.parse().ok()?, action(word)?))),
        _ => None,
    }
}
