//! The rolls that hit, in a given position.

use nardy::{BAR, Game, Point, Position};

use super::rolls::{Prospects, Rolls};

/// What the side on roll can hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shots {
    /// The rolls that hit at least one checker.
    pub rolls: Rolls,
    /// Each blot within reach, by the shooter's number for its point, with the rolls that hit it.
    pub blots: Vec<(Point, Rolls)>,
    /// The rolls that hit two checkers or more.
    pub twice: Rolls,
    /// For a side on the bar, the rolls that bring every checker in.
    pub entering: Option<Rolls>,
}

impl Shots {
    pub fn of(position: Position) -> Self {
        let prospects = Prospects::of(position);
        let targets = Game::Short.all_across(position.other().blots());
        let blots = targets.map(|point| (point, prospects.allowing(|play| play.hits().contains(point))));
        Self {
            rolls: prospects.hitting(),
            blots: blots.filter(|(_, rolls)| rolls.throws() > 0).collect(),
            twice: prospects.allowing(|play| play.hits().size() > 1),
            entering: (position.mover().on(BAR) > 0).then(|| prospects.entering()),
        }
    }
}
