//! A position together with what is at stake in it.

use super::{Cube, Position, Stakes};

/// All that a decision depends on, as the side on roll sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub position: Position,
    pub cube: Cube,
    pub stakes: Stakes,
}

impl Situation {
    /// Money play with the cube in the centre.
    pub fn money(position: Position) -> Self {
        Self { position, cube: Cube::CENTERED, stakes: Stakes::MONEY }
    }

    /// The same board with the other side on roll.
    pub fn flipped(self) -> Self {
        Self { position: self.position.flipped(), cube: self.cube.flipped(), stakes: self.stakes.flipped() }
    }
}
