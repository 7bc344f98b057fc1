//! Timing: how many pips a side can play before it has to break what it has built.

use nardy::{HOME, Point, Position, Side};

use crate::coach::kind::{LAST_ANCHOR, row};

/// Where the checkers stand, highest first, when a home board has nothing left to play but its own points.
const LAST_STAND: [Point; 15] = [6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1, 1, 1];

/// Short backgammon: the pips that can be played with the back checkers staying, before the home board breaks.
pub fn before_board_breaks(side: Side) -> u32 {
    let free = side.each_checker().filter(|&point| point < LAST_ANCHOR);
    free.zip(LAST_STAND).map(|(point, last)| u32::from(point.saturating_sub(last))).sum()
}

/// Long nardy: the pips to home of the mover's checkers that its longest row does not need.
pub fn before_block_breaks(position: Position) -> u32 {
    let block = position.game().all_across(row(position));
    position.mover().pips_to_home() - block.map(|point| u32::from(point.saturating_sub(HOME))).sum::<u32>()
}
