//! The network that gives the chances of the six outcomes in a position with contact.

use fearless_simd::{Level, dispatch, f32x8, i32x8, i32x16, prelude::*};
use nardy::{CHECKERS, Game, Position};

use super::blocks::{Block, Factors, Fraction, Matrix, Units};
use super::board::{BoardLayer, BoardSums};
use crate::inputs::{self, BOARD_UNITS, FEATURES};
use crate::network::{Network, softmax};

/// What stands for 1 in a unit's sum, which may thus reach 32.
const SUM: f32 = 1024.0;
/// What stands for 1 in what goes into a layer, which may reach 8.
const FACTOR: f32 = 4096.0;
/// What stands for 1 in a hidden layer's weight, which may reach 4.
const WEIGHT: f32 = 32768.0 * SUM / FACTOR;
/// What stands for 1 in an output's weight, where the products have 32 bits.
const LAST_WEIGHT: f32 = 4096.0;

#[derive(Clone, Debug)]
pub struct EvalNet {
    board: BoardLayer,
    features: Matrix,
    feature_count: usize,
    /// The hidden layers after the first, with their biases.
    layers: Vec<(Matrix, Vec<Block>)>,
    /// For each outcome, the weight of each last hidden unit, and the bias.
    outputs: [(Vec<Block>, f32); 6],
}

impl EvalNet {
    pub fn new(network: &Network) -> Self {
        let matrix = |layer: usize, first: usize| {
            let row = |input| Block::quantized(network.row(layer, input).map(|weight| WEIGHT * weight));
            Matrix::new(network.layers[layer].outputs, (first..network.layers[layer].inputs).map(row))
        };
        let biases = |layer| Block::quantized(network.biases(layer).map(|bias| SUM * bias));
        let last = network.layers.len() - 1;
        let output = |outcome| {
            let weights =
                (0..network.layers[last].inputs).map(|unit| LAST_WEIGHT * network.weight(last, unit, outcome));
            (Block::quantized(weights), network.weight(last, network.layers[last].inputs, outcome))
        };
        Self {
            board: BoardLayer::new(network, |_| SUM),
            features: matrix(0, BOARD_UNITS),
            feature_count: network.inputs() - BOARD_UNITS,
            layers: (1..last).map(|layer| (matrix(layer, 0), biases(layer))).collect(),
            outputs: std::array::from_fn(output),
        }
    }
}

/// An evaluation network with its working memory.
pub struct EvalPass<'a> {
    eval_net: &'a EvalNet,
    level: Level,
    board: BoardSums,
    factors: Factors,
    sums: Units,
}

impl<'a> EvalPass<'a> {
    pub fn new(eval_net: &'a EvalNet, level: Level) -> Self {
        Self {
            eval_net,
            level,
            board: BoardSums::new(&eval_net.board),
            factors: Factors::default(),
            sums: Units::default(),
        }
    }

    /// The chances of the six outcomes.
    pub fn outcomes(&mut self, position: Position) -> [f32; 6] {
        outcomes_from(dispatch!(self.level, simd => self.scores(simd, position)), position)
    }

    #[inline(always)]
    fn scores<S: Simd>(&mut self, simd: S, position: Position) -> [f32; 6] {
        let eval_net = self.eval_net;
        self.sums = *self.board.of(simd, &eval_net.board, position);
        self.factors.clear();
        let mut features = [0; FEATURES];
        let unrounded = inputs::features(position);
        for (rounded, unrounded) in features.as_chunks_mut().0.iter_mut().zip(unrounded.as_chunks().0) {
            let (low, high) = (f32x8::load_array_ref(simd, unrounded) * FACTOR).to_int::<i32x8<S>>().split();
            low.saturating_narrow(high).store_array(rounded);
        }
        self.factors.extend(0, &features[..eval_net.feature_count]);
        eval_net.features.add_rows::<S, Fraction>(simd, &self.factors, &mut self.sums);
        let mut blocks = eval_net.features.blocks();
        for (matrix, biases) in &eval_net.layers {
            self.factors.set_firing(simd, &self.sums[..blocks], (FACTOR / SUM) as i16);
            blocks = matrix.blocks();
            self.sums[..blocks].copy_from_slice(biases);
            matrix.add_rows::<S, Fraction>(simd, &self.factors, &mut self.sums);
        }
        let mut scores = [0.0; 6];
        for (score, (weights, bias)) in scores.iter_mut().zip(&eval_net.outputs) {
            let mut total = i32x16::splat(simd, 0);
            for (weights, sums) in weights.iter().zip(&self.sums) {
                total += sums.load(simd).max(0).pairwise_dot_product(weights.load(simd));
            }
            *score = total.reduce_sum() as f32 / (SUM * LAST_WEIGHT) + bias;
        }
        scores
    }
}

/// An evaluation network's scores as chances, with the outcomes that the rules exclude at zero.
pub fn outcomes_from(mut scores: [f32; 6], position: Position) -> [f32; 6] {
    for (first, loser) in [(0, position.other()), (3, position.mover())] {
        if loser.checkers() < CHECKERS {
            scores[first + 1] = f32::MIN;
        }
        if loser.checkers() < CHECKERS || position.game() == Game::Long {
            scores[first + 2] = f32::MIN;
        }
    }
    softmax(&mut scores);
    scores
}
