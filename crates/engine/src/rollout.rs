//! Playing a position out many times, with the luck of each roll taken off.

use nardy::{Dice, Position, Situation, Who};

use super::evaluator::Evaluator;
use crate::Chances;
use crate::cube::{Assessment, Decision, Ladder, efficiency};

/// A game in which nobody can move is stopped here, and the evaluator's word is taken.
const LONGEST_GAME: usize = 300;

/// A rollout in progress. The games have no cube, and end where the race tables take over.
#[derive(Clone, Debug)]
pub struct Rollout {
    situation: Situation,
    /// The position's mover, as the side on roll in `situation` sees it.
    start: (Position, Who),
    results: Vec<Chances>,
}

impl Rollout {
    /// For the side on roll, before it rolls.
    pub fn new(situation: Situation) -> Self {
        Self { situation, start: (situation.position, Who::Mover), results: Vec::new() }
    }

    /// For the side on roll, after it has played to `after`.
    pub fn after_play(situation: Situation, after: Position) -> Self {
        Self { situation, start: (after.flipped(), Who::Other), results: Vec::new() }
    }

    /// Plays more games. Game number `n` has the same dice in every rollout, so that plays compare fairly.
    pub fn play(&mut self, games: usize) {
        let ladder = self.ladder();
        Evaluator::with(self.situation.position.game(), |evaluator| {
            for _ in 0..games {
                self.results.push(one_game(evaluator, &ladder, self.start, self.results.len()));
            }
        });
    }

    pub fn games(&self) -> usize {
        self.results.len()
    }

    pub fn chances(&self) -> Chances {
        let weight = 1.0 / self.games() as f32;
        self.results.iter().fold(Chances::default(), |mean, &result| mean.plus(result, weight)).consistent()
    }

    /// Half the width of the 95% interval of a figure.
    pub fn margin(&self, figure: impl Fn(Chances) -> f32) -> f32 {
        let games = self.games() as f32;
        let mean = self.results.iter().map(|&result| figure(result)).sum::<f32>() / games;
        let squares: f32 = self.results.iter().map(|&result| (figure(result) - mean).powi(2)).sum();
        1.96 * (squares / (games * (games - 1.0).max(1.0))).sqrt()
    }

    /// A search's cube equities, moved by as much as the rollout's chances differ from the search's.
    pub fn corrected(&self, searched: Assessment) -> Assessment {
        let ladder = self.ladder();
        let chances = self.chances();
        let at = |chances| {
            Assessment::new(&ladder, chances, &ladder.estimate(chances, efficiency(self.start.0)), false).decision
        };
        let decision =
            searched.decision.zip(at(chances).zip(at(searched.chances))).map(|(decision, (now, before))| Decision {
                no_double: decision.no_double + now.no_double - before.no_double,
                double_take: decision.double_take + now.double_take - before.double_take,
                ..decision
            });
        Assessment { chances, exact: false, decision }
    }

    /// The equity, with the cube, that the rolled-out chances give the side on roll.
    pub fn equity(&self) -> f32 {
        let ladder = self.ladder();
        let (position, who) = self.start;
        let efficiency = if position.is_over() { 0.0 } else { efficiency(position) };
        ladder.normalised(ladder.with_doubles(ladder.estimate(self.chances(), efficiency), who)[0])
    }

    fn ladder(&self) -> Ladder {
        Ladder::of(self.situation)
    }
}

fn one_game(
    evaluator: &mut Evaluator,
    ladder: &Ladder,
    (mut position, mut who): (Position, Who),
    number: usize,
) -> Chances {
    let mut random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(number as u64).u64(..));
    let seen = |chances: Chances, who| if who == Who::Mover { chances } else { chances.flipped() };
    let mut luck = Chances::default();
    for turn in 0..LONGEST_GAME {
        if !position.has_contact() {
            break;
        }
        // The first roll goes through all 36 in turn.
        let thrown = Dice::nth(if turn == 0 { number } else { random.usize(..36) });
        let mut next = position;
        for dice in Dice::ALL {
            let best = evaluator.best_play(position, dice, |chances| ladder.worth(who, chances));
            luck = luck.plus(seen(best.chances, who), f32::from(dice == thrown) - dice.chance());
            if dice == thrown {
                next = best.next;
            }
        }
        position = next;
        who = who.flipped();
    }
    seen(evaluator.chances(position), who).plus(luck, -1.0)
}
