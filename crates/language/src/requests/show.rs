//! Commands that show one page about a position: `/pips`, `/cube 92 100`, `/count по зонам`.

use serde::Deserialize;

use super::counting::Method;
use crate::vocabulary::{folded, vocabulary};
use crate::{CommandName, Context, Error, Fault, Intent, Reading, amend, parse, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Card,
    Pips,
    Cube,
    /// What the race formulas say.
    Formulas,
    Count(Method),
    Moves,
    Block,
    Board,
    Share,
}

/// The position that a command is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The command gives none, so it is the one replied to or the person's last.
    Last,
    New(Reading),
    /// The last position with something changed: `/move 65`.
    Changed(Reading),
    /// The last position with a question that changes nothing.
    Asked(Reading),
    Unreadable(Error),
    /// `/count` with a word that names no method.
    UnknownMethod(String),
}

impl Page {
    pub(crate) fn command(self) -> Option<CommandName> {
        match self {
            Self::Card | Self::Formulas => None,
            Self::Pips => Some(CommandName::Pips),
            Self::Cube => Some(CommandName::Cube),
            Self::Count(_) => Some(CommandName::Count),
            Self::Moves => Some(CommandName::Move),
            Self::Block => Some(CommandName::Block),
            Self::Board => Some(CommandName::Board),
            Self::Share => Some(CommandName::Share),
        }
    }
}

/// Reads the text after a page's command.
pub fn target(page: Page, text: &str, context: &Context) -> Target {
    if text.is_empty() {
        return Target::Last;
    }
    let parsed = parse(text, context.defaults);
    // `/move 65` is a roll, though the same text alone could be one side's checkers.
    let may_be_a_change = parsed.as_ref().map_or(true, |reading| page == Page::Moves && reading.query.pips().is_none());
    if may_be_a_change && let Some(amendment) = context.last.and_then(|last| amend(text, last)) {
        return match amendment {
            Ok(change) if change.only_asks => Target::Asked(change.reading),
            Ok(change) => Target::Changed(change.reading),
            Err(error) => Target::Unreadable(error),
        };
    }
    parsed.map_or_else(Target::Unreadable, Target::New)
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Cluster,
    Direct,
    Zones,
    Quadrants,
    Cancel,
    By,
}

vocabulary!(METHODS: Class = "methods.txt");

fn method(word: &str) -> Option<Method> {
    match METHODS.class_of(&folded(word))? {
        Class::Cluster => Some(Method::Cluster),
        Class::Direct => Some(Method::Direct),
        Class::Zones => Some(Method::Zones),
        Class::Quadrants => Some(Method::Quadrants),
        Class::Cancel => Some(Method::Cancel),
        Class::By => None,
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim()))
}

fn last_word(text: &str) -> (&str, &str) {
    text.rsplit_once(char::is_whitespace).map_or((text, ""), |(rest, last)| (last, rest.trim()))
}

/// Reads the text after `/count`, which may have a method's name first or last.
pub(crate) fn count(text: &str, context: &Context) -> Intent {
    let without_by = |text, split: fn(&str) -> (&str, &str)| {
        let (word, rest) = split(text);
        if METHODS.is(word, Class::By) { rest } else { text }
    };
    let text = without_by(text, first_word);
    let (first, after) = first_word(text);
    let (last, before) = last_word(text);
    let named = method(first).map(|found| (found, after));
    let named = named.or_else(|| method(last).map(|found| (found, without_by(before, last_word))));
    let has_unknown_word = || {
        parse(text, context.defaults).is_err_and(|error| matches!(error.fault, Fault::UnknownWord | Fault::NoPosition))
    };
    if named.is_none()
        && !text.is_empty()
        && has_unknown_word()
        && (after.is_empty() || parse(after, context.defaults).is_ok())
    {
        return Intent::Show(Page::Count(Method::Cluster), Target::UnknownMethod(quote(first)));
    }
    let (method, text) = named.unwrap_or((Method::Cluster, text));
    Intent::Show(Page::Count(method), target(Page::Count(method), text, context))
}
