//! How many pips either way would change a race's cube decision.

use nardy::{Position, Situation, Who};

use super::runner::Runner;
use super::search::look_ahead;
use crate::cube::{Action, Assessment, CubeStates, Decision};

/// The nearest other decision in each direction, with its distance in pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    /// If the side on roll had this many pips fewer.
    pub better: Option<(u32, Action)>,
    /// If the other side had.
    pub worse: Option<(u32, Action)>,
}

impl Margin {
    /// How far the search goes.
    pub const REACH: u32 = 15;

    /// Moves a side's rear checker forward pip by pip. A quick search gives the change, and `decision` the level.
    pub fn of(runner: &mut Runner, situation: Situation, decision: Decision) -> Self {
        let start = situation.position;
        let states = CubeStates::of(situation);
        let plies = if start.sides().iter().all(|side| side.is_home()) { 2 } else { 0 };
        let mut quick = |position: Position| {
            let (chances, values) = look_ahead(runner, position, &states, Who::Mover, plies);
            Assessment::new(&states, chances, &values, false).decision.unwrap_or(decision)
        };
        let base = quick(start);
        let [better, worse] = Who::BOTH.map(|who| {
            let mut sides = start.sides();
            for pips in 1..=Self::REACH {
                let side = &mut sides[who.index()];
                if side.rear() <= 1 {
                    break;
                }
                *side = side.moved(side.rear(), side.rear() - 1);
                let moved = quick(start.with_sides(sides[0], sides[1]));
                let no_double = decision.no_double + moved.no_double - base.no_double;
                let action = Decision {
                    no_double: no_double.min(moved.no_double.max(1.0)),
                    double_take: decision.double_take + moved.double_take - base.double_take,
                    ..decision
                }
                .action();
                if action != decision.action() {
                    return Some((pips, action));
                }
            }
            None
        });
        Self { better, worse }
    }
}
