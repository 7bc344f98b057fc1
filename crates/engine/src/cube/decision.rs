//! What to do with the cube.

use nardy::{Doubling, Game, Owner, Situation};

use super::{CubeStates, Equities};
use crate::Chances;

/// Equities this close are equal but for rounding.
const TIE: f32 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NoDouble,
    DoubleTake,
    DoublePass,
    /// Playing on for a gammon is worth more than the point.
    TooGood,
}

/// The equities of the side on roll, where a double and a pass is +1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub no_double: f32,
    pub double_take: f32,
    /// Whether the double may be beavered.
    pub beavers: bool,
}

impl Decision {
    pub fn double(self) -> bool {
        self.answered() >= self.no_double - TIE
    }

    /// Whether the taker should beaver: it is allowed, and with the cube he is the favourite.
    pub fn beaver(self) -> bool {
        self.beavers && self.double_take < 0.0
    }

    pub fn double_beaver(self) -> f32 {
        2.0 * self.double_take
    }

    /// The equity of a double and the best answer to it.
    pub fn answered(self) -> f32 {
        if self.beaver() { self.double_beaver() } else { self.double_take.min(1.0) }
    }

    pub fn take(self) -> bool {
        self.double_take <= 1.0 + TIE
    }

    pub fn action(self) -> Action {
        match (self.double(), self.take()) {
            (true, true) => Action::DoubleTake,
            (true, false) => Action::DoublePass,
            (false, _) if self.no_double > 1.0 => Action::TooGood,
            (false, _) => Action::NoDouble,
        }
    }

    /// What the doubler loses by the wrong choice.
    pub fn doubling_error(self) -> f32 {
        (self.answered() - self.no_double).abs()
    }

    /// What the taker loses by the wrong choice.
    pub fn taking_error(self) -> f32 {
        (self.double_take - 1.0).abs()
    }
}

/// Why the side on roll has no cube decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCube {
    /// The game is played with no cube.
    Off,
    Theirs,
    Crawford,
    /// A win at the present cube already takes the match.
    Dead,
}

impl NoCube {
    pub fn of(situation: Situation) -> Option<Self> {
        let score = situation.stakes.score();
        if situation.doubling == Doubling::Off {
            Some(Self::Off)
        } else if situation.stakes.is_crawford() {
            Some(Self::Crawford)
        } else if situation.cube.owner() == Owner::Theirs {
            Some(Self::Theirs)
        } else if score.is_some_and(|score| situation.cube.value() >= score.away()[0]) {
            Some(Self::Dead)
        } else {
            None
        }
    }
}

/// The chances and the cube decision of the side on roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    pub chances: Chances,
    pub exact: bool,
    pub decision: Option<Decision>,
}

impl Assessment {
    /// From a search's values for rolling without doubling.
    pub fn new(states: &CubeStates, chances: Chances, undoubled: &Equities, exact: bool) -> Self {
        let no_double = states.normalised(undoubled[0]);
        let beavers = states.has_beavers();
        // No cube changes what a sure draw is worth.
        let doubled = if chances.draw < 1.0 - TIE { states.doubled(undoubled) } else { None };
        let decision = doubled.map(|double_take| Decision { no_double, double_take, beavers });
        Self { chances: chances.consistent(), exact, decision }
    }
}

/// The winning chance that a take needs when no gammons are possible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TakePoint {
    /// If the cube is never turned again.
    pub dead: f32,
    /// Allowing for the taker's redouble.
    pub live: f32,
}

impl TakePoint {
    /// For a double by the side on roll, if it may double, by the match table of `game`.
    pub fn of(game: Game, situation: Situation) -> Option<Self> {
        let states = CubeStates::new(game, situation);
        let solve = |efficiency: f32| {
            let mut takes = 0.0;
            let mut passes = 1.0;
            for _ in 0..16 {
                let win = (takes + passes) / 2.0;
                let estimate = states.estimate(Chances { win, ..Chances::default() }, efficiency);
                let doubled = states.doubled(&states.with_doubles(estimate, nardy::Who::Other));
                let doubled = if efficiency > 0.0 { doubled } else { states.doubled(&estimate) }?;
                *(if doubled <= 1.0 { &mut takes } else { &mut passes }) = win;
            }
            Some(1.0 - takes)
        };
        Some(Self { dead: solve(0.0)?, live: solve(super::efficiency(situation.position))? })
    }
}
