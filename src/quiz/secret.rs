//! Which queries would give a question's answer away.

use nardy::{Game, Position, Side};

use super::{Kind, Question};
use crate::notation::{Query, Subject};

/// A board with no more checkers than this elsewhere has much the same answer.
const NEAR: u8 = 3;
/// Every game passes through the sides that have moved no more checkers than this.
const EARLY: u8 = 2;
/// With fewer pips than this on it, a board is near too many others.
const LATE: u32 = 60;

/// How many checkers have to move to make one side of the other.
fn distance(one: Side, other: Side) -> u8 {
    let spare = |from: Side, to: Side| from.stacks().map(|(point, count)| count.saturating_sub(to.on(point))).sum();
    u8::max(spare(one, other), spare(other, one))
}

fn is_early(game: Game, side: Side) -> bool {
    distance(side, Position::start(game).mover()) <= EARLY
}

/// Two sides that are at most a checker apart have one of these in common.
fn marks_of_side(side: Side) -> impl Iterator<Item = i64> {
    let lacking = side.stacks().filter_map(move |(point, _)| Some(side.without(Side::of_checkers([point])?)));
    lacking.chain([side]).map(|side| side.fingerprint() as i64)
}

/// A query shares one of its marks with the [`Question::marks`] of any question that it gives away.
pub fn marks_of(query: Query) -> Vec<i64> {
    match query.subject {
        Subject::Board(position) => {
            position.sides().into_iter().flat_map(marks_of_side).chain([Question::fingerprint_of(position)]).collect()
        }
        Subject::OneSide(_, side) => marks_of_side(side).collect(),
        Subject::Pips(..) => Vec::new(),
    }
}

impl Question {
    /// The board that is asked about, and those that the question's plays lead to.
    fn boards(&self) -> Vec<Position> {
        let position = self.position();
        let offered =
            self.options.iter().filter(|_| self.kind == Kind::Play).filter_map(|&option| self.play_of(option));
        let after = offered.map(|play| play.applied_to(position)).chain(self.after.and_then(Query::position));
        std::iter::once(position).chain(after).collect()
    }

    pub fn marks(&self) -> Vec<i64> {
        let of_board = |board: Position| {
            board.sides().map(|side| side.fingerprint() as i64).into_iter().chain([Self::fingerprint_of(board)])
        };
        self.boards().into_iter().flat_map(of_board).chain(marks_of(self.query)).collect()
    }

    /// Whether a query is about one of this question's very boards, or a side of one.
    pub fn is_repeated_by(&self, query: Query) -> bool {
        self.boards().into_iter().any(|board| match query.subject {
            Subject::Board(position) => position == board || position == board.flipped(),
            Subject::OneSide(_, side) => board.sides().contains(&side),
            Subject::Pips(..) => false,
        })
    }

    /// Whether to keep a query from everybody while a club is asked this. Every game passes through the opening, so of
    /// a question about it only the very roll is kept.
    pub fn is_given_away_by(&self, query: Query) -> bool {
        match query.subject {
            _ if query.game() != self.query.game() && query.position().is_some() => false,
            _ if self.query.is_opening() => query.is_opening() && query.dice.is_some() && query.dice == self.query.dice,
            Subject::OneSide(game, side) if is_early(game, side) => false,
            _ => self.is_repeated_by(query) || self.is_resembled_by(query),
        }
    }

    fn is_resembled_by(&self, query: Query) -> bool {
        let game = self.query.game();
        let board = self.position();
        // A side that is all home stands in many games.
        let is_counted = |side: Side| {
            let is_near = board.sides().into_iter().any(|own| distance(own, side) <= 1);
            is_near && !self.kind.is_choice() && !side.is_home() && !is_early(game, side)
        };
        match query.subject {
            Subject::Board(position) => {
                let is_near = |other: Position| {
                    distance(board.mover(), other.mover()) + distance(board.other(), other.other()) <= NEAR
                };
                let is_common = position.sides().into_iter().all(|side| is_early(game, side))
                    || board.pips().iter().sum::<u32>() < LATE;
                !is_common && (is_near(position) || is_near(position.flipped()))
                    || position.sides().into_iter().any(is_counted)
            }
            Subject::OneSide(_, side) => is_counted(side),
            Subject::Pips(..) => false,
        }
    }
}
