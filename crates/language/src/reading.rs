//! What a text about a position comes to: a query, the question that it asks, and any warnings.

use nardy::{CHECKERS, Cube, Position, Who};

use super::Query;

/// What a reply should lead with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Pips,
    Double,
    Take,
    Play,
    Count,
    /// Of a win or of a gammon.
    Chances,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A position of short backgammon is answered as typed, but this reading in the other numbering is likelier.
    CheckNumbering(Query),
    /// A position of long nardy may as well be one of these, in other numberings. The likeliest is first.
    WhichNumbering(Vec<Query>),
    /// The position is illegal in the numbering that was expected, and has been read in the query's.
    Renumbered,
    MissingCheckers(Who, u8),
    /// An XGID does not say who is on roll.
    NoTurn,
    /// A diagram has a score, and does not say whether it is of a match.
    NoLength,
    /// A piece of a diagram that has a number in it and was not understood.
    Unread(String),
    /// The pip counts beside a diagram are not those of its checkers. Each pair has the side on roll first.
    PipsDiffer {
        written: [u32; 2],
        drawn: [u32; 2],
    },
    /// The Crawford game has a turned cube, or both sides one point from the end.
    OddCrawford,
    /// Only the learned reader has understood the text, so the person should check how it was read.
    FromWords,
}

/// A text, understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub query: Query,
    pub question: Option<Question>,
    pub warnings: Vec<Warning>,
}

impl Reading {
    /// The other positions that the text may as well be, in other numberings. The chat asks before it answers.
    pub fn other_numberings(&self) -> &[Query] {
        let found = self.warnings.iter().find_map(|warning| match warning {
            Warning::WhichNumbering(others) => Some(&others[..]),
            _ => None,
        });
        found.unwrap_or_default()
    }

    pub(super) fn with_board_warnings(mut self) -> Self {
        let sides = self.query.position().map(Position::sides).into_iter().flatten().zip(Who::BOTH);
        let short = sides.filter(|(side, _)| side.checkers() < CHECKERS && !side.is_home());
        self.warnings.extend(short.map(|(side, who)| Warning::MissingCheckers(who, side.checkers())));
        self
    }

    pub(super) fn with_term_warnings(mut self) -> Self {
        let crawford = self.query.subject.stakes.score().filter(|score| score.is_crawford());
        let is_odd = crawford.is_some_and(|score| {
            self.query.subject.cube != Cube::CENTERED || score.away() == [1, 1] && score.length() > 1
        });
        self.warnings.extend(is_odd.then_some(Warning::OddCrawford));
        self
    }
}

impl From<Query> for Reading {
    fn from(query: Query) -> Self {
        Self { query, question: None, warnings: Vec::new() }
    }
}

impl Query {
    /// Whether the board, if there is one, would get no warning of a typo.
    pub(super) fn has_sound_board(self) -> bool {
        Reading::from(self).with_board_warnings().warnings.is_empty()
    }
}
