//! Losing the market: the exchanges of rolls after which a double would be passed.

use engine::Chances;
use engine::cube::{CubeStates, efficiency};
use engine::evaluator::Evaluator;
use engine::race::rolls::Goal;
use nardy::{Dice, Position, Situation, Who};

/// Of the 1,296 pairs of throws, the doubler's and then the taker's, those after which the game is won or the
/// taker would pass. Each is played and judged at a glance.
pub fn losers(situation: Situation) -> u32 {
    let position = situation.position;
    let cube_states = CubeStates::of(situation);
    Evaluator::with(position.game(), |evaluator| {
        let mut losers = 0;
        for first in Dice::ALL {
            let after_first = played(evaluator, &cube_states, position, Who::Mover, first);
            for second in Dice::ALL {
                let after_both = played(evaluator, &cube_states, after_first, Who::Other, second);
                let chances = evaluator.chances(after_both);
                losers += first.ways() * second.ways() * u32::from(is_lost(&cube_states, after_both, chances));
            }
        }
        losers
    })
}

/// The position after `who`'s roll, with the other side on roll.
fn played(evaluator: &mut Evaluator, cube_states: &CubeStates, position: Position, who: Who, dice: Dice) -> Position {
    if position.is_over() {
        position.flipped()
    } else if position.has_contact() {
        evaluator.best_play(position, dice, |chances| cube_states.worth(who, chances)).next
    } else {
        let side = evaluator.runner.best(position.mover(), dice, Goal::Finish);
        position.with_sides(side, position.other()).flipped()
    }
}

fn is_lost(cube_states: &CubeStates, position: Position, chances: Chances) -> bool {
    if position.is_over() {
        return chances.win > 0.5;
    }
    cube_states.doubled(&cube_states.estimate(chances, efficiency(position))).is_some_and(|taken| taken > 1.0)
}
