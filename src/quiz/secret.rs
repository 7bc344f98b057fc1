//! Which queries would give a question's answer away.

use nardy::{Game, Position, Side};

use super::{Kind, Question};
use language::{Checkers, Query};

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

/// Whether two boards have the same checkers on the same points, whichever side is on roll and whatever the game. The
/// counts of such boards are the same, and in a race so is nearly all else.
pub fn have_same_checkers(one: Position, other: Position) -> bool {
    one.sides() == other.sides() || one.sides() == [other.other(), other.mover()]
}

/// An open question, ready to be compared with many queries.
pub struct Secret {
    question: Question,
    /// The board that is asked about, and those that the question's plays lead to.
    boards: Vec<Position>,
}

impl Secret {
    pub fn new(question: Question) -> Self {
        let position = question.position();
        let plays = if question.kind == Kind::Play { &question.options[..] } else { &[] };
        let played = plays.iter().filter_map(|&option| question.play_of(option)).map(|play| play.applied_to(position));
        let boards = [position].into_iter().chain(played).chain(question.after.and_then(Query::position)).collect();
        Self { question, boards }
    }

    /// Whether a query is about one of this question's very boards, or a side of one.
    pub fn is_repeated_by(&self, query: Query) -> bool {
        self.boards.iter().any(|&board| match query.subject.checkers {
            Checkers::Board(position) => have_same_checkers(position, board),
            Checkers::OneSide(_, side) => board.sides().contains(&side),
            Checkers::Pips(..) => false,
        })
    }

    /// Whether to keep a query from the members of a club that is asked this. Every game passes through the opening,
    /// so of a question about it only the very roll is kept.
    pub fn is_given_away_by(&self, query: Query) -> bool {
        let asked = self.question.query;
        if asked.is_opening() {
            let has_its_roll = query.subject.dice.is_some() && query.subject.dice == asked.subject.dice;
            return has_its_roll && query.position() == asked.position();
        }
        let is_common = matches!(query.subject.checkers, Checkers::OneSide(game, side) if is_early(game, side));
        !is_common && (self.is_repeated_by(query) || self.is_resembled_by(query))
    }

    fn is_resembled_by(&self, query: Query) -> bool {
        let game = self.question.query.game();
        let board = self.question.position();
        // A side that is all home stands in many games.
        let is_counted = |side: Side| {
            let is_near = board.sides().into_iter().any(|own| distance(own, side) <= 1);
            is_near && !self.question.kind.is_choice() && !side.is_home() && !is_early(game, side)
        };
        match query.subject.checkers {
            Checkers::Board(position) => {
                let is_near = |other: Position| {
                    distance(board.mover(), other.mover()) + distance(board.other(), other.other()) <= NEAR
                };
                let is_common = position.sides().into_iter().all(|side| is_early(game, side))
                    || board.pips().iter().sum::<u32>() < LATE;
                !is_common && (is_near(position) || is_near(position.flipped()))
                    || position.sides().into_iter().any(is_counted)
            }
            Checkers::OneSide(_, side) => is_counted(side),
            Checkers::Pips(..) => false,
        }
    }
}
