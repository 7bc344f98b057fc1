//! Who asks about a game, and how they like to see it.

use nardy::{Game, Point, Who};

use crate::Numbering;

/// The side from which an answer is told and drawn. It changes the words and the picture, and never the advice.
///
/// The default is the side on roll, with the light checkers and each side's own numbering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Viewpoint {
    /// The side that the answer calls "you".
    pub writer: Who,
    /// Whether the writer has the dark checkers.
    pub dark: bool,
    /// How the points are numbered in texts and on the picture.
    pub numbering: Numbering,
}

impl Viewpoint {
    /// The writer's viewpoint once the other side is on roll.
    pub fn turn_passed(self) -> Self {
        Self { writer: self.writer.flipped(), ..self }
    }

    /// The number by which the writer calls one of `who`'s own points.
    pub fn number(self, game: Game, who: Who, point: Point) -> Point {
        self.numbering.number(game, who == self.writer, point)
    }
}
