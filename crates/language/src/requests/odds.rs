//! Questions about odds.

use nardy::Dice;

/// What one roll is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    /// Hit a blot so many pips away, over an empty board.
    Hit(u8),
    /// Hit from either of two distances.
    HitEither(u8, u8),
    /// Enter so many checkers against so many closed points.
    Enter {
        checkers: u8,
        closed: u8,
    },
    /// Show a number on at least one die.
    Number(u8),
    AnyDouble,
    Roll(Dice),
}

impl Odds {
    /// The farthest that one roll takes a checker.
    pub const FARTHEST: u8 = 24;
}
