//! The standard odds, which need no position.

pub use language::odds::Odds;
use nardy::{Dice, HOME};

use super::rolls::Rolls;

/// The rolls that do what is asked.
pub fn rolls(odds: Odds) -> Rolls {
    Rolls::such_that(|dice| succeeds(odds, dice))
}

fn succeeds(odds: Odds, dice: Dice) -> bool {
    let faces = [dice.high(), dice.low()];
    match odds {
        Odds::Hit(distance) if dice.is_double() => (1..=4).any(|moves| moves * dice.high() == distance),
        Odds::Hit(distance) => faces.contains(&distance) || dice.pips() == distance,
        Odds::HitEither(near, far) => succeeds(Odds::Hit(near), dice) || succeeds(Odds::Hit(far), dice),
        // Which points are closed makes no difference, so they are taken to be the highest.
        Odds::Enter { checkers, closed } => {
            let open = faces.iter().filter(|&&face| face + closed <= HOME).count();
            let moves = if dice.is_double() { 2 * open } else { open };
            moves >= checkers.into()
        }
        Odds::Number(face) => faces.contains(&face),
        Odds::AnyDouble => dice.is_double(),
        Odds::Roll(wanted) => dice == wanted,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_those_of_the_textbooks() {
        let hits: Vec<_> = (1..=12).map(|distance| rolls(Odds::Hit(distance)).throws()).collect();
        assert_eq!(hits, [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]);
        let entries = |checkers| (1..=6).map(move |closed| rolls(Odds::Enter { checkers, closed }).throws());
        assert_eq!(entries(1).collect::<Vec<_>>(), [35, 32, 27, 20, 11, 0]);
        assert_eq!(entries(2).collect::<Vec<_>>(), [25, 16, 9, 4, 1, 0]);
        assert_eq!(rolls(Odds::HitEither(6, 1)).throws(), 24);
    }
}
