//! How home boards are numbered, and how the bear-off table stores them. The build script shares this file.

use nardy::{CHECKERS, HOME, Side};

/// The number of the first board that has all 15 checkers.
pub const FIRST_FULL_BOARD: usize = CHOOSE[5][CHECKERS as usize] as usize;

/// How many successive numbers of rolls a row has chances for. The chance of needing more is under one in a million.
pub const SPAN: usize = 17;
/// A row is this many little-endian `f32`s: the mean number of rolls, the fewest rolls, and then the chances.
pub const ROW_FIGURES: usize = 2 + SPAN;

/// The row of a board in a table whose boards begin at number `first`. Row 0 stands for all the boards before that
/// one, which have reached the table's goal.
#[inline]
pub fn row(side: Side, first: usize) -> usize {
    (index(side) + 1).saturating_sub(first)
}

/// `CHOOSE[k][n]` is the number of ways to put fewer than `n` checkers on `k + 1` points.
const CHOOSE: [[u16; 16]; 6] = {
    let mut choose = [[0; 16]; 6];
    let mut cell = 0;
    while cell < 96 {
        let k = cell / 16;
        let n = cell % 16;
        if n > 0 {
            choose[k][n] = choose[k][n - 1] + if k == 0 { 1 } else { choose[k - 1][n] };
        }
        cell += 1;
    }
    choose
};

/// A home board's number. Boards with fewer checkers come first, and every move leads to a lower number.
#[inline]
pub fn index(side: Side) -> usize {
    let mut checkers = 0;
    (0..HOME)
        .map(|k| {
            checkers += usize::from(side.on(HOME - k));
            usize::from(CHOOSE[usize::from(k)][checkers & 15])
        })
        .sum()
}

/// The board with a number.
pub fn board(mut index: usize) -> Side {
    let mut from_the_rear = [0; 7];
    for k in (0..6).rev() {
        let checkers = CHOOSE[k].partition_point(|&first| usize::from(first) <= index) - 1;
        index -= usize::from(CHOOSE[k][checkers]);
        from_the_rear[k + 1] = checkers as u8;
    }
    Side::new((1..=HOME).rev().zip(from_the_rear.windows(2).map(|pair| pair[1] - pair[0]))).expect("up to 15 checkers")
}
