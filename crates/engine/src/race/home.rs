//! The one-sided bear-off table: every way to stand in the home board. The build script solves it.

use nardy::Side;

use super::home_layout::{self, FIRST_FULL_BOARD, ROW_FIGURES};
use super::rolls::{Goal, MAX_ROLLS, Rolls};

/// For each home board, the rolls to a goal when every roll is played to make their mean least.
pub struct Table {
    /// The boards with a lower number than this have reached the goal.
    first: usize,
    bytes: &'static [u8],
}

static FINISH: Table = Table { first: 1, bytes: include_bytes!(concat!(env!("OUT_DIR"), "/finish.table")) };
static FIRST_OFF: Table =
    Table { first: FIRST_FULL_BOARD, bytes: include_bytes!(concat!(env!("OUT_DIR"), "/first-off.table")) };

impl Table {
    pub fn of(goal: Goal) -> &'static Self {
        if goal == Goal::Finish { &FINISH } else { &FIRST_OFF }
    }

    pub fn mean(&self, side: Side) -> f32 {
        f32::from_le_bytes(self.row(side)[0])
    }

    pub fn rolls(&self, side: Side) -> Rolls {
        let [_mean, fewest, chances @ ..] = self.row(side).map(f32::from_le_bytes);
        let mut rolls = [0.0; MAX_ROLLS];
        rolls[fewest as usize..][..chances.len()].copy_from_slice(&chances);
        Rolls(rolls)
    }

    fn row(&self, side: Side) -> &[[u8; 4]; ROW_FIGURES] {
        &self.bytes.as_chunks().0.as_chunks().0[home_layout::row(side, self.first)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::race::home_layout::{board, index};

    #[test]
    fn every_board_has_its_own_number() {
        assert!((0..54_264).all(|number| index(board(number)) == number));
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
