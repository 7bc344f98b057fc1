//! The pips that a side will roll but not use.

use nardy::{Points, ROLL_PIPS, Side};

use super::rolls::Goal;
use super::runner::Runner;

/// The effective pip count: the mean rolls to bear off, in pips.
pub fn effective_pips(runner: &mut Runner, side: Side) -> f32 {
    runner.rolls_looking_ahead(side, Goal::Finish).mean() * ROLL_PIPS
}

/// What makes a side waste more than an even board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    /// The low points with more checkers than Keith's count lets pass.
    pub stacked: Points,
    /// The empty points among 4, 5 and 6 that lie before the rear checker, unless others can still fill them.
    pub gaps: Points,
}

impl Waste {
    pub fn of(side: Side) -> Self {
        let stacked = [(1, 1), (2, 2), (3, 3)].iter().map(|&(point, most)| u32::from(side.on(point) > most) << point);
        let gaps = Points(!side.occupied().0).within(4, side.rear().min(6));
        let fillers = side.above(6).checkers();
        Self { stacked: Points(stacked.sum()), gaps: if fillers > gaps.size() { Points(0) } else { gaps } }
    }
}
