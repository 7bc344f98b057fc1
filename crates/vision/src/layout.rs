//! Which game a board is set for, and where its homes are.

use nardy::{BAR, Game, Point, Position, Side};
use serde::{Deserialize, Serialize};

use crate::board::{Board, Colour, Place, Row};

/// The game, and the corner of the picture in which the lighter colour bears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Layout {
    pub game: Game,
    pub is_top: bool,
    pub is_left: bool,
}

/// As one digit, which fits in a button.
impl From<Layout> for u8 {
    fn from(layout: Layout) -> Self {
        (layout.game as u8) << 2 | u8::from(layout.is_top) << 1 | u8::from(layout.is_left)
    }
}

impl From<u8> for Layout {
    fn from(bits: u8) -> Self {
        Self { game: Game::BOTH[usize::from(bits >> 2 & 1)], is_top: bits & 2 != 0, is_left: bits & 1 != 0 }
    }
}

impl Layout {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from)
    }

    /// Where a colour's point is; [`BAR`] is its bar.
    pub fn place(self, colour: Colour, point: Point) -> Place {
        if point == BAR {
            return Place::Bar(colour);
        }
        let point = if colour == Colour::Light { point } else { self.game.across(point) };
        let from_home_edge = if point <= 12 { point - 1 } else { 24 - point };
        let column = if self.is_left { from_home_edge } else { 11 - from_home_edge };
        Place::Point(if (point <= 12) == self.is_top { column } else { 12 + column })
    }

    /// The colour whose home is in the bottom row.
    pub fn near(self) -> Colour {
        if self.is_top { Colour::Dark } else { Colour::Light }
    }

    /// The colour whose home is in a row.
    pub fn seated_at(self, row: Row) -> Colour {
        if row == Row::Bottom { self.near() } else { self.near().other() }
    }

    /// Whether a colour's home is on the left.
    pub fn is_home_left(self, colour: Colour) -> bool {
        self.is_left != (self.game == Game::Long && colour == Colour::Dark)
    }

    /// A colour's checkers, unless there are more than 15.
    pub fn side(self, board: &Board, colour: Colour) -> Option<Side> {
        Side::new((1..=BAR).map(|point| (point, board.count(self.place(colour, point), colour))))
    }

    /// The position with a colour on roll, if it is legal.
    pub fn position(self, board: &Board, mover: Colour) -> Option<Position> {
        Position::new(self.game, self.side(board, mover)?, self.side(board, mover.other())?).ok()
    }

    /// The board that shows a position in which a colour is on roll.
    pub fn board(self, position: Position, mover: Colour) -> Board {
        let mut board = Board::default();
        for (side, colour) in position.sides().into_iter().zip([mover, mover.other()]) {
            for (point, count) in side.stacks() {
                let sign = if colour == Colour::Dark && point != BAR { -1 } else { 1 };
                board[self.place(colour, point)] = sign * count as i8;
            }
        }
        board
    }
}
