//! What the checkers add to a network's first layer. Each checker adds one row of weights, so a board near the last
//! one costs only the rows that differ.

use fearless_simd::prelude::*;
use nardy::{Point, Position, Side, Who};

use super::blocks::{Block, Factors, Matrix, Units, Whole};
use crate::inputs::{BOARD_UNITS, SIDE_UNITS, SPARES_IN_A_UNIT};
use crate::network::Network;

/// A side's rows: four of zeros for the checkers borne off, then its inputs.
const SIDE_ROWS: usize = 4 + SIDE_UNITS;

/// The row of the `nth` checker on a point, from 1. Those from the fourth on share a row.
#[inline(always)]
pub fn row_of(who: Who, point: Point, nth: u8) -> usize {
    const UNIT: [u8; 16] = [0, 0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3];
    who.index() * SIDE_ROWS + 4 * usize::from(point) + usize::from(UNIT[usize::from(nth) % 16])
}

/// A network's first weights for each checker, row by row.
pub fn checker_weights(network: &Network) -> Vec<Vec<f32>> {
    let row = |input| {
        let share = if input % 4 == 3 { 1.0 / SPARES_IN_A_UNIT } else { 1.0 };
        network.row(0, input).map(|weight| share * weight).collect()
    };
    (0..BOARD_UNITS).map(row).collect()
}

#[derive(Clone, Debug)]
pub struct BoardLayer {
    pub rows: Matrix,
    biases: Vec<Block>,
}

impl BoardLayer {
    /// `scale` gives the number that stands for 1 in each hidden unit.
    pub fn new(network: &Network, scale: impl Fn(usize) -> f32) -> Self {
        let width = network.layers[0].outputs;
        let scaled =
            |row: &Vec<f32>| Block::quantized(row.iter().enumerate().map(|(unit, weight)| scale(unit) * weight));
        let weights = checker_weights(network);
        let borne_off = vec![vec![0.0; width]; SIDE_ROWS - SIDE_UNITS];
        let rows = weights.chunks(SIDE_UNITS).flat_map(|side| borne_off.iter().chain(side));
        Self { rows: Matrix::new(width, rows.map(scaled)), biases: scaled(&network.biases(0).collect()) }
    }
}

/// The sums of a [`BoardLayer`] for the last board.
pub struct BoardSums {
    sides: [Side; 2],
    sums: Units,
    change: Factors,
}

impl BoardSums {
    pub fn new(layer: &BoardLayer) -> Self {
        let mut sums = Units::default();
        sums[..layer.biases.len()].copy_from_slice(&layer.biases);
        Self { sides: [Side::EMPTY; 2], sums, change: Factors::default() }
    }

    /// Moves on to `position`.
    #[inline(always)]
    pub fn of<S: Simd>(&mut self, simd: S, layer: &BoardLayer, position: Position) -> &Units {
        self.change.clear();
        for who in Who::BOTH {
            let after = position.sides()[who.index()];
            let before = std::mem::replace(&mut self.sides[who.index()], after);
            for point in before.differences(after) {
                let old = ROWS_OF_A_STACK[usize::from(before.on(point))];
                let new = ROWS_OF_A_STACK[usize::from(after.on(point))];
                let change: [_; 4] = std::array::from_fn(|unit| new[unit] - old[unit]);
                self.change.extend(row_of(who, point, 1), &change);
            }
        }
        layer.rows.add_rows::<S, Whole>(simd, &self.change, &mut self.sums);
        &self.sums
    }
}

/// How many times a stack of each height adds each of its point's rows.
const ROWS_OF_A_STACK: [[i16; 4]; 16] = {
    let mut rows = [[0; 4]; 16];
    let mut count = 1;
    while count < 16 {
        rows[count] = rows[count - 1];
        rows[count][if count < 4 { count - 1 } else { 3 }] += 1;
        count += 1;
    }
    rows
};
