//! The standard odds, which need no position.

use nardy::{Dice, HOME};

use super::rolls::Rolls;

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

    pub fn rolls(self) -> Rolls {
        Rolls::such_that(|dice| self.succeeds(dice))
    }

    fn succeeds(self, dice: Dice) -> bool {
        let faces = [dice.high(), dice.low()];
        match self {
            Self::Hit(distance) if dice.is_double() => (1..=4).any(|moves| moves * dice.high() == distance),
            Self::Hit(distance) => faces.contains(&distance) || dice.pips() == distance,
            Self::HitEither(near, far) => Self::Hit(near).succeeds(dice) || Self::Hit(far).succeeds(dice),
            // Which points are closed makes no difference, so they are taken to be the highest.
            Self::Enter { checkers, closed } => {
                let open = faces.iter().filter(|&&face| face + closed <= HOME).count();
                let moves = if dice.is_double() { 2 * open } else { open };
                moves >= checkers.into()
            }
            Self::Number(face) => faces.contains(&face),
            Self::AnyDouble => dice.is_double(),
            Self::Roll(wanted) => dice == wanted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_those_of_the_textbooks() {
        let hits: Vec<_> = (1..=12).map(|distance| Odds::Hit(distance).rolls().throws()).collect();
        assert_eq!(hits, [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]);
        let entries = |checkers| (1..=6).map(move |closed| Odds::Enter { checkers, closed }.rolls().throws());
        assert_eq!(entries(1).collect::<Vec<_>>(), [35, 32, 27, 20, 11, 0]);
        assert_eq!(entries(2).collect::<Vec<_>>(), [25, 16, 9, 4, 1, 0]);
        assert_eq!(Odds::HitEither(6, 1).rolls().throws(), 24);
    }
}
