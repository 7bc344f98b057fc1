//! The question whether a checker may go to a point, as in «почему нельзя на 13?».

use nardy::{HEAD, Point};
use serde::Deserialize;

use crate::vocabulary::{vocabulary, words_of};
use crate::{Context, Focus};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    May,
    Onto,
    Filler,
}

vocabulary!(WORDS: Class = "landing.txt");

/// The number of the point that a message asks about, if there is a board to ask about.
pub(crate) fn point(text: &str, context: &Context) -> Option<Point> {
    if context.focus == Focus::Position {
        context.last?.position()?;
    }
    let words = words_of(text);
    let (classes, unknown) = WORDS.segment(&words);
    let [number] = unknown[..] else { return None };
    let number = number.parse().ok().filter(|number| (1..=HEAD).contains(number))?;
    (classes.contains(&Class::May) && classes.contains(&Class::Onto)).then_some(number)
}
