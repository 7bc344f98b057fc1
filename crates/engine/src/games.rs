//! Whole games that the engine plays against itself.

use fastrand::Rng;
use nardy::{Dice, Game, Play, Position};

use super::evaluator::Evaluator;
use crate::Chances;

const LONGEST_GAME: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub position: Position,
    pub dice: Dice,
    pub play: Play,
}

/// One game from the opening to the last checker, with no cube and no look-ahead.
pub fn self_play(game: Game, random: &mut Rng) -> Vec<Turn> {
    Evaluator::with(game, |evaluator| {
        let mut position = Position::start(game);
        let mut turns = Vec::new();
        while !position.is_over() && turns.len() < LONGEST_GAME {
            let dice = Dice::nth(random.usize(..36));
            if turns.is_empty() && dice.is_double() {
                continue;
            }
            let best = evaluator.best_play(position, dice, Chances::equity);
            turns.push(Turn { position, dice, play: best.play });
            position = best.next;
        }
        turns
    })
}
