//! Questions about a score with no position: «тейкпойнт при 2-away 4-away?».

use serde::Deserialize;

use crate::vocabulary::{begins_with, folded, vocabulary};
use crate::{Context, Query, parse};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    TakePoint,
    Chances,
    Filler,
}

vocabulary!(WORDS: Class = "score.txt");

/// A longer message is no question about a score alone.
const MAX_WORDS: usize = 24;

/// Reads the text after `/score`: the opening position at the score that it gives, or else at the last position's.
pub(crate) fn after_command(text: &str, context: &Context) -> Option<Query> {
    let (_, rest) = without_question(text)?;
    if rest.is_empty() {
        context.last.filter(|last| last.subject.stakes.score().is_some())
    } else {
        opening_at(&rest, context)
    }
}

/// Reads a question with no command. `None` unless it has a topic and a score, and no position.
pub(crate) fn in_words(text: &str, context: &Context) -> Option<Query> {
    let (topics, rest) = without_question(text)?;
    let is_asked = topics.contains(&Class::TakePoint) || topics.contains(&Class::Chances) && context.last.is_none();
    if is_asked { opening_at(&rest, context) } else { None }
}

/// The opening position at the score that is all of `text`.
fn opening_at(text: &str, context: &Context) -> Option<Query> {
    let query = parse(&format!("start {text}"), context.defaults).ok()?.query;
    (query.subject.stakes.score().is_some() && query.subject.dice.is_none()).then_some(query)
}

/// The classes of the question's own words, and what is left of the text without them.
fn without_question(text: &str) -> Option<(Vec<Class>, String)> {
    let typed: Vec<_> = text.split_whitespace().take(MAX_WORDS + 1).collect();
    if typed.len() > MAX_WORDS {
        return None;
    }
    let words: Vec<_> = typed.iter().map(|word| folded(word.trim_matches([',', ':']))).collect();
    let mut classes = Vec::new();
    let mut rest = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let found = WORDS.entries().find(|(_, phrase)| begins_with(&words[at..], phrase));
        classes.extend(found.map(|(class, _)| class));
        rest.extend(found.is_none().then_some(typed[at]));
        at += found.map_or(1, |(_, phrase)| phrase.split(' ').count());
    }
    Some((classes, rest.join(" ")))
}
