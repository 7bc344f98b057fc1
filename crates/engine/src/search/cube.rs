//! The chances and the cube decision before the roll. The search goes deeper if the decision is close.

use nardy::Who;

use super::sampled::Sample;
use super::{Depth, Search};
use crate::cube::{Assessment, Decision};
use crate::evaluator::{MoveFilter, is_back_game};
use crate::race;

/// A cube decision nearer than this to the other one is looked at again, deeper.
const CLOSE_CUBE: f32 = 0.08;

/// Each sample looks an even number of rolls ahead. At an odd number, the value of not doubling comes out too low.
const USUAL: Sample = Sample { turns: 3, trust: 0.5 };
/// Where the network is known to err, what the look-ahead finds is trusted more.
const NEAR_KOKS: Sample = Sample { turns: 3, trust: 0.9 };
const BACK_GAME: Sample = Sample { turns: 5, trust: 0.9 };

impl Search<'_, '_> {
    pub fn assess(&mut self, depth: Depth) -> Assessment {
        let position = self.situation.position;
        if !position.has_contact() {
            return race::assess(&mut self.evaluator.runner, self.situation, depth.plies());
        }
        let (chances, values) = self.undoubled(position, Who::Mover, depth.plies(), MoveFilter::QUICK);
        let first = Assessment::new(&self.states, chances, &values, false);
        if depth != Depth::Full {
            return first;
        }
        let sample = if is_back_game(position) {
            BACK_GAME
        } else if position.sides().iter().any(|side| side.is_home()) && self.evaluator.threatens_koks(position) {
            NEAR_KOKS
        } else if first.decision.is_some_and(|decision| closeness(decision) < CLOSE_CUBE) {
            USUAL
        } else {
            return first;
        };
        let (chances, values) = self.sampled(position, Who::Mover, sample);
        Assessment::new(&self.states, chances, &values, false)
    }
}

/// How far the nearer of the two players' choices is from going the other way. The taker's equity is for twice the
/// stakes, and so are its errors.
fn closeness(decision: Decision) -> f32 {
    decision.doubling_error().min(decision.taking_error() / 2.0)
}
