//! What players call rolls, points and cube actions.

use engine::cube::Action;
use nardy::{Dice, Owner, Point, Who};

use super::{Doc, Language, t};
use language::Query;

/// `6-4`, which cannot be taken for a number.
pub fn dice(dice: Dice) -> String {
    format!("{}-{}", dice.high(), dice.low())
}

/// `8, 6, 5`, in the query's numbering.
pub fn points(query: Query, who: Who, points: impl Iterator<Item = Point>) -> String {
    points.map(|point| query.number(who, point).to_string()).collect::<Vec<_>>().join(", ")
}

/// A person's name in at most `width` characters, of which the last is an ellipsis if the name was cut.
pub fn shortened(name: &str, width: usize) -> String {
    if name.chars().count() <= width { name.to_owned() } else { name.chars().take(width - 1).chain(['…']).collect() }
}

/// The template selector of a cube action.
pub fn selector(action: Action) -> &'static str {
    match action {
        Action::NoDouble => "no",
        Action::DoubleTake => "take",
        Action::DoublePass => "pass",
        Action::TooGood => "good",
    }
}

pub fn is_redouble(query: Query) -> bool {
    query.subject.cube.owner() != Owner::Center
}

/// «дабл, тейк»
pub fn action(language: Language, query: Query, action: Action) -> Doc {
    t!(language, "action", action = selector(action), again = is_redouble(query))
}
