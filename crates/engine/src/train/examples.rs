//! What the evaluation network and the pruning network learn from, and the loss of each.

use fastrand::Rng;
use nardy::Position;

use super::learner::{Example, Slope};
use crate::Chances;
use crate::evaluator::EvaluatedPlay;
use crate::inputs::{self, BOARD_UNITS};
use crate::network::{Network, softmax};
use crate::quantized::outcomes_from;

/// The equity that is one unit of the pruning network's score.
const PRUNING_UNIT: f32 = 0.04;

/// For the evaluation network: a position and its chances.
pub struct Verdict {
    pub position: Position,
    pub chances: Chances,
}

impl Example for Verdict {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let pass = &mut slope.passes[0];
        inputs::position(self.position, network.inputs(), pass.input());
        network.run(pass);
        let mut errors = outcomes_from(std::array::from_fn(|outcome| pass.output(outcome)), self.position);
        let miss = Chances::from_outcomes(errors).equity() - self.chances.equity();
        errors.iter_mut().zip(self.chances.outcomes()).for_each(|(chance, target)| *chance -= target);
        slope.add(network, 0, &errors);
        miss * miss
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
