//! Playing a position out many times, with the cube, and with the luck of each roll taken off.

mod comparison;
mod game;
#[cfg(test)]
mod solved;

use nardy::{Position, Situation, Who};

pub use self::comparison::{Finding, Gap, RolledPlay, RolloutComparison, Trial, Verdict};
pub use self::game::Played;
use crate::cube::{Assessment, CubeStates};
use crate::evaluator::Evaluator;
use crate::{Chances, Search};

/// A figure and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f32,
    pub margin: f32,
}

impl Estimate {
    fn of(samples: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let count = samples.len() as f32;
        let mean = samples.clone().sum::<f32>() / count;
        let squares: f32 = samples.map(|sample| (sample - mean).powi(2)).sum();
        Self { mean, margin: 1.96 * (squares / (count * (count - 1.0).max(1.0))).sqrt() }
    }
}

/// A rollout in progress. Its games end where the race tables take over.
#[derive(Clone, Debug)]
pub struct Rollout {
    situation: Situation,
    states: CubeStates,
    /// The position's mover, as the side on roll in the situation sees it.
    start: (Position, Who),
    results: Vec<Played>,
}

impl Rollout {
    /// For the side on roll, before it rolls.
    pub fn new(situation: Situation) -> Self {
        Self {
            situation,
            states: CubeStates::of(situation),
            start: (situation.position, Who::Mover),
            results: Vec::new(),
        }
    }

    /// For the side on roll, after it has played to `after`.
    pub fn after_play(situation: Situation, after: Position) -> Self {
        Self { start: (after.flipped(), Who::Other), ..Self::new(situation) }
    }

    /// Plays more games.
    pub fn play(&mut self, games: usize) {
        for _ in 0..games {
            self.results.push(self.game(self.games()));
        }
    }

    pub fn games(&self) -> usize {
        self.results.len()
    }

    pub fn chances(&self) -> Chances {
        let weight = 1.0 / self.games() as f32;
        self.results.iter().fold(Chances::default(), |mean, result| mean.plus(result.chances, weight)).consistent()
    }

    /// Half the width of the 95% interval of a figure.
    pub fn margin(&self, figure: impl Fn(Chances) -> f32 + Copy) -> f32 {
        Estimate::of(self.results.iter().map(move |result| figure(result.chances))).margin
    }

    /// The equity, with the cube, of the side on roll.
    pub fn equity(&self) -> f32 {
        Estimate::of(self.equities()).mean
    }

    /// The chances and the cube decision of a rollout from before the roll.
    pub fn assessment(&self) -> Assessment {
        let mean =
            |state: usize| self.results.iter().map(|result| result.values[state]).sum::<f32>() / self.games() as f32;
        Assessment::new(&self.states, self.chances(), &std::array::from_fn(mean), false)
    }

    fn equities(&self) -> impl ExactSizeIterator<Item = f32> + Clone {
        self.results.iter().map(|result| self.states.normalised(result.values[0]))
    }

    /// Game `number` has the same dice in every rollout, so that plays compare fairly.
    fn game(&self, number: usize) -> Played {
        let (position, who) = self.start;
        Evaluator::for_position(self.situation.position, |evaluator| {
            game::play(&mut Search::new(evaluator, self.situation), position, who, number)
        })
    }
}
