//! What the evaluation network and the pruning network learn from, and the loss of each.

use fastrand::Rng;
use nardy::Position;

use super::learner::{Example, Slope};
use crate::Chances;
use crate::evaluator::EvaluatedPlay;
use crate::inputs::{self, BOARD_UNITS};
use crate::network::{Network, Pass, softmax};
use crate::quantized::outcomes_from;

/// The equity that is one unit of the pruning network's score.
const PRUNING_UNIT: f32 = 0.04;

/// A position and the chances that it should have.
pub struct Verdict {
    pub position: Position,
    pub chances: Chances,
}

/// For the evaluation network: one position, or several that one roll can leave.
///
/// An error that all the plays of a roll share changes no choice, so the part of an error that a play has alone counts
/// for more.
pub struct Verdicts {
    pub verdicts: Vec<Verdict>,
    /// The extra weight of that part.
    pub gap_weight: f32,
}

impl Example for Verdicts {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let errors = |(verdict, pass): (&Verdict, &mut Pass)| {
            inputs::position(verdict.position, network.inputs(), pass.input());
            network.run(pass);
            let chances = outcomes_from(std::array::from_fn(|outcome| pass.output(outcome)), verdict.position);
            let targets = verdict.chances.outcomes();
            std::array::from_fn(|outcome| chances[outcome] - targets[outcome])
        };
        let errors: Vec<[f32; 6]> = self.verdicts.iter().zip(&mut slope.passes).map(errors).collect();
        let count = errors.len() as f32;
        let shared: [f32; 6] =
            std::array::from_fn(|outcome| errors.iter().map(|errors| errors[outcome]).sum::<f32>() / count);
        for (pass, errors) in errors.iter().enumerate() {
            let weighted: [f32; 6] = std::array::from_fn(|outcome| {
                (errors[outcome] + self.gap_weight * (errors[outcome] - shared[outcome])) / count
            });
            slope.add(network, pass, &weighted);
        }
        shared.iter().map(|error| error * error).sum()
    }
}

/// For the pruning network: the positions that a roll can leave, each with its equity.
pub struct Choice(Vec<(Position, f32)>);

impl Choice {
    /// The best plays, which are hard to tell apart, and a sample of the rest.
    pub fn among(plays: &[EvaluatedPlay], random: &mut Rng) -> Self {
        let mut plays: Vec<_> = plays.iter().map(|play| (play.next.flipped(), play.chances.equity())).collect();
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        random.shuffle(plays.get_mut(Slope::PASSES / 3..).unwrap_or_default());
        Self(plays[..plays.len().min(Slope::PASSES)].to_vec())
    }
}

impl Example for Choice {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let mut scores = Vec::with_capacity(self.0.len());
        for (&(position, _), pass) in self.0.iter().zip(&mut slope.passes) {
            inputs::position(position, BOARD_UNITS, pass.input());
            network.run(pass);
            scores.push(pass.output(0));
        }
        let mut targets: Vec<_> = self.0.iter().map(|(_, equity)| equity / PRUNING_UNIT).collect();
        softmax(&mut scores);
        softmax(&mut targets);
        let errors = scores.iter().zip(targets).map(|(score, target)| score - target).enumerate();
        let errors: Vec<_> = errors.filter(|(_, error)| error.abs() > 1e-3).collect();
        // The errors that are kept must still add up to zero. Otherwise all the scores drift together, and the weights
        // grow too large to be rounded well.
        let drift = errors.iter().map(|(_, error)| error).sum::<f32>() / errors.len() as f32;
        for &(pass, error) in &errors {
            slope.add(network, pass, &[error - drift]);
        }
        errors.iter().map(|(_, error)| error.abs()).sum()
    }
}
