//! The small network that scores a roll's plays, so that the evaluation network sees only the likely ones.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use nardy::{BAR, CHECKERS, Move, Play, Position, Who};

use super::blocks::{BLOCK, Block};
use super::board::{BoardLayer, BoardSums, checker_weights, row_of};
use crate::inputs::{BOARD_UNITS, SIDE_UNITS};
use crate::network::Network;

/// The one hidden layer, whose sums all fit in the registers.
pub const PRUNING_WIDTH: usize = 192;
const BLOCKS: usize = PRUNING_WIDTH / BLOCK;
/// The output is added up in this many separate sums, each of which takes two neighbouring units from every block.
const LANES: usize = BLOCK / 2;

#[derive(Clone, Debug)]
pub struct PruningNet {
    board: BoardLayer,
    /// What each hidden unit adds to the score.
    worth: Vec<Block>,
    /// The score that a total of 1 stands for.
    step: f32,
}

impl PruningNet {
    /// `None` for a network of another shape.
    pub fn new(network: &Network) -> Option<Self> {
        if network.layers.len() != 2 || network.inputs() != BOARD_UNITS || network.layers[0].outputs != PRUNING_WIDTH {
            return None;
        }
        // Each unit is scaled as far as no board can overflow it, and so is each lane of the total.
        let rows = checker_weights(network);
        let reach = |(unit, bias): (usize, f32)| {
            let toward = |sign: f32| {
                let side = |rows: &[Vec<f32>]| most_of_a_side(rows.iter().map(|row| (sign * row[unit]).max(0.0)));
                sign * bias + rows.chunks(SIDE_UNITS).map(side).sum::<f32>()
            };
            toward(1.0).max(toward(-1.0)).max(f32::EPSILON)
        };
        let scales: Vec<_> = network.biases(0).enumerate().map(|unit| 32000.0 / reach(unit)).collect();
        let worth: Vec<_> = scales.iter().enumerate().map(|(unit, scale)| network.weight(1, unit, 0) / scale).collect();
        let lane_total = |lane: usize| {
            let in_lane = worth.as_chunks::<2>().0.iter().skip(lane).step_by(LANES);
            in_lane.flatten().map(|worth| worth.abs()).sum::<f32>()
        };
        let step = (0..LANES).map(lane_total).fold(f32::MIN_POSITIVE, f32::max) / 32000.0;
        let worth = Block::quantized(worth.iter().map(|worth| worth / step));
        Some(Self { board: BoardLayer::new(network, |unit| scales[unit]), worth, step: step * LANES as f32 })
    }
}

/// The most that one side's checkers can add, given the size of each of its rows.
fn most_of_a_side(rows: impl Iterator<Item = f32>) -> f32 {
    let rows: Vec<_> = rows.collect();
    let spare = rows.iter().skip(3).step_by(4).copied().fold(0.0, f32::max);
    let mut sizes: Vec<_> = rows.into_iter().map(|size| size.max(spare)).collect();
    sizes.select_nth_unstable_by(CHECKERS.into(), |a, b| b.total_cmp(a)).0.iter().sum()
}

/// A pruning network with its working memory.
pub struct PruningPass<'a> {
    pruning_net: &'a PruningNet,
    level: Level,
    board: BoardSums,
    scores: Vec<f32>,
}

impl<'a> PruningPass<'a> {
    pub fn new(pruning_net: &'a PruningNet, level: Level) -> Self {
        Self { pruning_net, level, board: BoardSums::new(&pruning_net.board), scores: Vec::new() }
    }

    /// A score for each play. Only their differences mean anything.
    pub fn scores(&mut self, position: Position, plays: &[Play]) -> &[f32] {
        dispatch!(self.level, simd => self.score(simd, position, plays));
        &self.scores
    }

    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, position: Position, plays: &[Play]) {
        let pruning_net = self.pruning_net;
        let before = self.board.of(simd, &pruning_net.board, position);
        let worth = &pruning_net.worth[..BLOCKS];
        let rows = pruning_net.board.rows.rows();
        let mut counts = [0; 32];
        for (point, count) in position.mover().stacks() {
            counts[usize::from(point)] = count;
        }
        self.scores.resize(plays.len(), 0.0);
        for (score, play) in self.scores.iter_mut().zip(plays) {
            let mut sums = [i16x32::splat(simd, 0); BLOCKS];
            for block in 0..BLOCKS {
                sums[block] = before[block].load(simd);
            }
            let mut counts = counts;
            for &Move { from, to } in play.moves() {
                let lifted = &rows[row_of(Who::Mover, from, counts[usize::from(from)])];
                counts[usize::from(from)] -= 1;
                counts[usize::from(to)] += 1;
                swap(simd, &mut sums, lifted, &rows[row_of(Who::Mover, to, counts[usize::from(to)])]);
            }
            let mut on_bar = position.other().on(BAR);
            for point in play.hits() {
                on_bar += 1;
                let lifted = row_of(Who::Other, position.game().across(point), 1);
                swap(simd, &mut sums, &rows[lifted], &rows[row_of(Who::Other, BAR, on_bar)]);
            }
            let mut total = i32x16::splat(simd, 0);
            for block in 0..BLOCKS {
                total += sums[block].max(0).pairwise_dot_product(worth[block].load(simd));
            }
            *score = pruning_net.step * (total >> LANES.ilog2()).reduce_sum() as f32;
        }
    }
}

/// Takes one checker's row off the sums, and adds another.
#[inline(always)]
fn swap<S: Simd>(simd: S, sums: &mut [i16x32<S>; BLOCKS], lifted: &[Block; BLOCKS], placed: &[Block; BLOCKS]) {
    for block in 0..BLOCKS {
        sums[block] += placed[block].load(simd) - lifted[block].load(simd);
    }
}
