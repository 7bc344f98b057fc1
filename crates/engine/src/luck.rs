//! What a roll was worth beside the others.

use nardy::{Dice, Phase, State, Who};

use crate::cube::CubeStates;
use crate::evaluator::Evaluator;
use crate::search::Search;

/// Both at a glance, where winning the cube's present value is +1. Neither depends on the play made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// After the roll's best play.
    pub equity: f32,
    /// That, less the mean over all rolls.
    pub luck: f32,
}

/// For the side on roll in `state`, which has yet to throw `dice`.
pub fn luck(state: State, dice: Dice) -> Luck {
    let situation = state.situation();
    let states = CubeStates::of(situation);
    Evaluator::for_position(situation.position, |evaluator| {
        let plays = Dice::ALL
            .map(|roll| evaluator.best_play(situation.position, roll, |chances| states.worth(Who::Mover, chances)));
        let mut search = Search::new(evaluator, situation);
        let rolls = Dice::ALL.into_iter().zip(plays.map(|evaluated| search.rank(evaluated.play, 0).equity));
        // No game opens with a double, unless this one did.
        let has_doubles = state.phase() != Phase::Opening || dice.is_double();
        let rolls: Vec<_> = rolls.filter(|(roll, _)| has_doubles || !roll.is_double()).collect();
        let ways: u32 = rolls.iter().map(|(roll, _)| roll.ways()).sum();
        let mean = rolls.iter().map(|(roll, equity)| roll.ways() as f32 * equity).sum::<f32>() / ways as f32;
        let equity = rolls.iter().find(|(roll, _)| *roll == dice).map_or(mean, |&(_, equity)| equity);
        Luck { equity, luck: equity - mean }
    })
}

#[cfg(test)]
mod tests {
    use nardy::{Game, Player, Position, Side, Situation};

    use super::*;

    #[test]
    fn a_last_roll_is_as_lucky_as_it_was_unlikely() {
        // 19 rolls of 36 bear off both checkers, and otherwise the opponent wins.
        let [mover, other] = [&[5, 2][..], &[1]].map(|points| Side::of_checkers(points.iter().copied()).unwrap());
        let situation = Situation::money(Position::new(Game::Short, mover, other).unwrap());
        let state = State::new(situation, Player::First);
        for (dice, expected) in [(Dice::new(6, 6), 34.0), (Dice::new(2, 1), -38.0)] {
            assert!((36.0 * luck(state, dice.unwrap()).luck - expected).abs() < 0.01);
        }
    }
}
