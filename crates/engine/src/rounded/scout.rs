//! The small network that scores a roll's plays, so that the judge sees only the likely ones.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use nardy::{BAR, CHECKERS, Move, Play, Position, Who};

use super::blocks::{BLOCK, Block};
use super::board::{BoardLayer, BoardSums, checker_weights, row_of};
use crate::inputs::{BOARD_UNITS, SIDE_UNITS};
use crate::network::Network;

/// The one hidden layer, whose sums all fit in the registers.
pub const SCOUT_WIDTH: usize = 192;
const BLOCKS: usize = SCOUT_WIDTH / BLOCK;

#[derive(Clone, Debug)]
pub struct Scout {
    board: BoardLayer,
    /// What each hidden unit adds to the score.
    worth: Vec<Block>,
    /// The score that a total of 1 stands for.
    step: f32,
}

impl Scout {
    /// `None` for a network of another shape.
    pub fn new(network: &Network) -> Option<Self> {
        if network.layers.len() != 2 || network.inputs() != BOARD_UNITS || network.layers[0].outputs != SCOUT_WIDTH {
            return None;
        }
        // Each unit is scaled as far as no board can overflow it, and so is the total.
        let rows = checker_weights(network);
        let reach = |(unit, bias): (usize, f32)| {
            let side = |rows: &[Vec<f32>]| most_of_a_side(rows.iter().map(|row| row[unit].abs()));
            (bias.abs() + rows.chunks(SIDE_UNITS).map(side).sum::<f32>()).max(f32::EPSILON)
        };
        let scales: Vec<_> = network.biases(0).enumerate().map(|unit| 32000.0 / reach(unit)).collect();
        let worth: Vec<_> = scales.iter().enumerate().map(|(unit, scale)| network.weight(1, unit, 0) / scale).collect();
        let step = worth.iter().map(|worth| worth.abs()).sum::<f32>() / 65000.0;
        let worth = Block::rounded(worth.iter().map(|worth| worth / step));
        Some(Self { board: BoardLayer::new(network, |unit| scales[unit]), worth, step })
    }
}

/// The most that one side's checkers can add, given the size of each of its rows.
fn most_of_a_side(rows: impl Iterator<Item = f32>) -> f32 {
    let rows: Vec<_> = rows.collect();
    let spare = rows.iter().skip(3).step_by(4).copied().fold(0.0, f32::max);
    let mut sizes: Vec<_> = rows.into_iter().map(|size| size.max(spare)).collect();
    sizes.select_nth_unstable_by(CHECKERS.into(), |a, b| b.total_cmp(a)).0.iter().sum()
}

/// A scout with its working memory.
pub struct Scouting<'a> {
    scout: &'a Scout,
    level: Level,
    board: BoardSums,
    scores: Vec<f32>,
}

impl<'a> Scouting<'a> {
    pub fn new(scout: &'a Scout, level: Level) -> Self {
        Self { scout, level, board: BoardSums::new(&scout.board), scores: Vec::new() }
    }

    /// A score for each play. Only their differences mean anything.
    pub fn scores(&mut self, position: Position, plays: &[Play]) -> &[f32] {
        dispatch!(self.level, simd => self.score(simd, position, plays));
        &self.scores
    }

    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, position: Position, plays: &[Play]) {
        let scout = self.scout;
        let before = self.board.of(simd, &scout.board, position);
        let worth = &scout.worth[..BLOCKS];
        let rows = scout.board.rows.rows();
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
            *score = scout.step * total.reduce_sum() as f32;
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
