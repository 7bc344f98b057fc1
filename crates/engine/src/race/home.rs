//! The one-sided bear-off table: every way to stand in the home board, solved on first need.

use std::sync::LazyLock;

use nardy::{CHECKERS, Dice, HOME, Side};

use super::rolls::{Goal, Rolls};

/// Home boards with up to 15 checkers.
const BOARDS: usize = 54_264;
/// The slowest board, 15 checkers on the 6-point, is off in 30 rolls of 2-1.
const LONGEST: usize = 32;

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

/// For each home board, the rolls to a goal when every roll is played to make their mean least.
pub struct Table {
    /// The boards before this one have reached the goal.
    first: usize,
    /// Row 0 stands for all those.
    chances: Vec<[f32; LONGEST]>,
    means: Vec<f32>,
}

static FINISH: LazyLock<Table> = LazyLock::new(|| Table::solve(1));
static FIRST_OFF: LazyLock<Table> = LazyLock::new(|| Table::solve(CHOOSE[5][usize::from(CHECKERS)].into()));

impl Table {
    pub fn of(goal: Goal) -> &'static Self {
        if goal == Goal::Finish { &FINISH } else { &FIRST_OFF }
    }

    pub fn mean(&self, side: Side) -> f32 {
        self.means[self.row(side)]
    }

    pub fn rolls(&self, side: Side) -> Rolls {
        Rolls::from_slice(&self.chances[self.row(side)])
    }

    fn row(&self, side: Side) -> usize {
        (index(side) + 1).saturating_sub(self.first)
    }

    fn solve(first: usize) -> Self {
        let rows = BOARDS - first + 1;
        let mut table = Self { first, chances: vec![[0.0; LONGEST]; rows], means: vec![0.0; rows] };
        table.chances[0][0] = 1.0;
        // `best[row][die - 1][n]` is the best row to reach by playing that die n + 1 times.
        let mut best = vec![[[0_u16; 3]; 6]; rows];
        let mut next: [Vec<u16>; 6] = Default::default();
        for row in 1..rows {
            let side = board(first + row - 1);
            for (die, next) in (1..).zip(&mut next) {
                let sources = side.occupied().within(side.rear().min(die), HOME);
                next.clear();
                next.extend(sources.map(|from| table.row(side.moved(from, from.saturating_sub(die))) as u16));
            }
            let means = &table.means;
            let better = |a: u16, b: u16| if means[usize::from(b)] < means[usize::from(a)] { b } else { a };
            // The best row after one `die`, then `times` more of `then`.
            let after = |best: &[[[u16; 3]; 6]], die: usize, then: usize, times: usize| {
                let onward = |&row: &u16| if times == 0 { row } else { best[usize::from(row)][then][times - 1] };
                next[die].iter().map(onward).reduce(better).expect("any die can be played at home")
            };
            best[row] = std::array::from_fn(|die| std::array::from_fn(|times| after(&best, die, die, times)));
            let mut chances = [0.0; LONGEST];
            let mut mean = 1.0;
            for dice in Dice::ALL {
                let high = usize::from(dice.high() - 1);
                let low = usize::from(dice.low() - 1);
                let reached = usize::from(if dice.is_double() {
                    after(&best, high, high, 3)
                } else {
                    better(after(&best, high, low, 1), after(&best, low, high, 1))
                });
                let later = &table.chances[reached];
                chances[1..].iter_mut().zip(later).for_each(|(chance, later)| *chance += dice.chance() * later);
                mean += dice.chance() * means[reached];
            }
            table.chances[row] = chances;
            table.means[row] = mean;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_has_its_own_number() {
        assert!((0..BOARDS).all(|number| index(board(number)) == number));
    }

    #[test]
    fn a_checker_on_the_six_point_is_off_with_27_throws() {
        let rolls = Table::of(Goal::Finish).rolls(Side::new([(6, 1)]).unwrap());
        assert!((rolls.0[1] - 27.0 / 36.0).abs() < 1e-6);
    }

    #[test]
    fn a_closed_board_with_spares_takes_the_known_number_of_rolls() {
        // Trice's least wasteful board, 7-5-3, wastes 7.07 pips on its 79.
        let mean = Table::of(Goal::Finish).mean(Side::new([(6, 7), (5, 5), (4, 3)]).unwrap());
        assert!((mean * nardy::ROLL_PIPS - 86.07).abs() < 0.01, "{mean}");
    }
}
