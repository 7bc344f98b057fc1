//! The chances and the cube decision before the roll. The closer the decision is, the deeper the search goes.

use nardy::{Game, HEAD, HOME, Position, Who};

use super::sampled::Sample;
use super::{Depth, Search};
use crate::cube::{Assessment, Decision};
use crate::evaluator::MoveFilter;
use crate::race;

/// A deeper look at a decision that is still within `margin` of going the other way.
struct Round {
    margin: f32,
    sample: Sample,
}

/// Each round looks an even number of rolls ahead. At an odd number, the value of not doubling comes out too low.
const ROUNDS: [Round; 3] = [
    Round { margin: 0.08, sample: Sample { sets: 1, turns: 3, trust: 0.9 } },
    Round { margin: 0.04, sample: Sample { sets: 1, turns: 5, trust: 0.9 } },
    Round { margin: 0.012, sample: Sample { sets: 2, turns: 7, trust: 0.9 } },
];

/// Where two rolls of look-ahead move the equity by more than this, the network is unsure of the position.
const UNSURE: f32 = 0.05;

impl Search<'_, '_> {
    pub fn assess(&mut self, depth: Depth) -> Assessment {
        let position = self.situation.position;
        if !position.has_contact() {
            return race::assess(&mut self.evaluator.runner, self.situation, depth.plies());
        }
        let (chances, values) = self.undoubled(position, Who::Mover, depth.plies(), MoveFilter::QUICK);
        let mut assessment = Assessment::new(&self.states, chances, &values, false);
        if depth != Depth::Full {
            return assessment;
        }
        let change = chances.equity() - self.evaluator.chances(position).equity();
        // Where the network is known to err, the chances deserve a deeper look even if the decision is plain.
        let is_near_koks =
            position.sides().iter().any(|side| side.is_home()) && self.evaluator.threatens_koks(position);
        let fewest_rounds = if is_back_game(position) { 2 } else { usize::from(is_near_koks || change.abs() > UNSURE) };
        for (index, round) in ROUNDS.iter().enumerate() {
            let is_close = assessment.decision.is_some_and(|decision| closeness(decision) < round.margin);
            if is_close || index < fewest_rounds {
                let (chances, values) = self.sampled(position, Who::Mover, round.sample);
                assessment = Assessment::new(&self.states, chances, &values, false);
            }
        }
        assessment
    }
}

/// How far the nearer of the two players' choices is from going the other way. The taker's equity is for twice the
/// stakes, and so are its errors.
fn closeness(decision: Decision) -> f32 {
    decision.doubling_error().min(decision.taking_error() / 2.0)
}

/// Whether a side holds two points of the other side's home in short backgammon.
fn is_back_game(position: Position) -> bool {
    position.game() == Game::Short
        && position.sides().iter().any(|side| side.made().within(HEAD - HOME + 1, HEAD).size() > 1)
}
