//! The fixed positions and plays of the rules and the lessons, which are written in each side's own numbers.

use language::{Defaults, Query};
use nardy::{BAR, Move, OFF, Point};

pub fn query(text: &str) -> Query {
    language::parse(text, Defaults::default()).expect("an example's position is legal").query
}

/// The moves of a text such as `bar/21 5/off`. They are taken as written, since an example may break a rule on purpose.
pub fn moves(text: &str) -> Vec<Move> {
    let point = |name: &str| -> Point {
        match name {
            "bar" => BAR,
            "off" => OFF,
            number => number.parse().expect("an example's point is a number"),
        }
    };
    let steps = text.split(' ').filter_map(|step| step.split_once('/'));
    steps.map(|(from, to)| Move { from: point(from), to: point(to) }).collect()
}

/// Whether a query that was shown is this example, in whatever numbering.
pub fn is_same(shown: Query, example: Query) -> bool {
    shown.subject.checkers == example.subject.checkers && shown.subject.dice == example.subject.dice
}
