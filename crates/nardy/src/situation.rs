//! A position together with what is at stake in it.

use super::{Cube, Doubling, Position, Rules, Stakes};

/// All that a decision depends on, as the side on roll sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub position: Position,
    pub cube: Cube,
    pub stakes: Stakes,
    pub doubling: Doubling,
}

impl Situation {
    /// Money play with the cube in the centre.
    pub fn money(position: Position) -> Self {
        Self { position, cube: Cube::CENTERED, stakes: Stakes::MONEY, doubling: Doubling::Usual }
    }

    /// Applies those of the `rules` that fit the game and the stakes.
    pub fn under(self, rules: Rules) -> Self {
        let Rules { doubling, finish } = rules.fitting(self.position.game(), self.stakes);
        Self { position: self.position.with_finish(finish), doubling, ..self }
    }

    pub fn rules(self) -> Rules {
        Rules { doubling: self.doubling, finish: self.position.finish() }
    }

    /// Whether a double, now or when one comes, may be beavered.
    pub fn has_beavers(self) -> bool {
        self.doubling == Doubling::Beavers && self.stakes.score().is_none()
    }

    /// Puts the other side on roll.
    pub fn flipped(self) -> Self {
        Self { position: self.position.flipped(), cube: self.cube.flipped(), stakes: self.stakes.flipped(), ..self }
    }
}
