//! The winning chances at which this position's cube decision would change.
//!
//! Janowski's formula says how the equities move with the chances, and the search says where they stand now.
//! So a threshold is never on the wrong side of the engine's own decision.

use engine::Chances;
use engine::cube::{Assessment, CubeStates, Decision, Equities, efficiency};
use nardy::{Game, Situation, Who};

/// Equities this near to those of a game with no more doubling are those.
const SAME: f32 = 5e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The winning chance that the taker needs, with gammons as likely as they are here.
    pub take_point: f32,
    /// The winning chance that the taker would need if neither side could win a gammon.
    pub take_point_without_gammons: f32,
    /// Whether the cube is of any use to the taker afterwards.
    pub has_recube: bool,
    /// The doubler's winning chance from which a double is right, if it ever is before the taker passes.
    pub doubling_point: Option<f32>,
}

impl Window {
    /// The `chances` have no draws: see [`Chances::decisive`].
    pub fn of(game: Game, situation: Situation, chances: Chances, decision: Decision) -> Self {
        let model = Model::fitted(game, situation, chances, decision);
        let gammonless = Chances { win: chances.win, ..Chances::default() };
        let cash_point = |shape| lowest(1.0, |win| model.decision(shape, win).double_take > 1.0);
        let cashes_from = cash_point(chances);
        let doubles = |win| {
            let decision = model.decision(chances, win);
            decision.answered() >= decision.no_double
        };
        let known_double = if decision.double() { chances.win.min(cashes_from) } else { cashes_from };
        let doubling_point = (decision.double() || doubles(known_double)).then(|| lowest(known_double, doubles));
        Self {
            take_point: 1.0 - cashes_from,
            take_point_without_gammons: 1.0 - cash_point(gammonless),
            has_recube: model.take_efficiency > 0.0,
            doubling_point: doubling_point.filter(|&point| decision.double() || point >= chances.win),
        }
    }

    /// Whether gammons raise the take point by enough to speak of.
    pub fn do_gammons_matter(&self) -> bool {
        self.take_point - self.take_point_without_gammons >= 0.015
    }
}

/// The lowest chance up to `most` of which `holds` is true.
fn lowest(most: f32, holds: impl Fn(f32) -> bool) -> f32 {
    let mut low = 0.0;
    let mut high = most;
    for _ in 0..14 {
        let middle = (low + high) / 2.0;
        if holds(middle) { high = middle } else { low = middle }
    }
    high
}

struct Model {
    cube_states: CubeStates,
    take_efficiency: f32,
    hold_efficiency: f32,
    /// What the search adds to the formula.
    offset: Decision,
}

impl Model {
    fn fitted(game: Game, situation: Situation, chances: Chances, searched: Decision) -> Self {
        let cube_states = CubeStates::new(game, situation);
        let none = Decision { no_double: 0.0, double_take: 0.0, ..searched };
        let mut model = Self { cube_states, take_efficiency: 0.0, hold_efficiency: 0.0, offset: none };
        let dead = model.decision(chances, chances.win);
        // In a game that is all but won a live cube looks like a dead one, unless the score forbids its use.
        let is_decided = chances.win > 0.98 && situation.position.pips()[1] > 12;
        let fitting = |dead: f32, searched: f32| {
            if (dead - searched).abs() < SAME && !is_decided { 0.0 } else { efficiency(situation.position) }
        };
        model.take_efficiency = fitting(dead.double_take, searched.double_take);
        model.hold_efficiency = fitting(dead.no_double, searched.no_double);
        let formula = model.decision(chances, chances.win);
        model.offset.no_double = searched.no_double - formula.no_double;
        model.offset.double_take = searched.double_take - formula.double_take;
        model
    }

    /// The equities at another winning chance, each side's gammons being the same share of its wins as in `shape`.
    fn decision(&self, shape: Chances, win: f32) -> Decision {
        let won = win / shape.win.max(1e-4);
        let lost = (1.0 - win) / (1.0 - shape.win).max(1e-4);
        let chances = Chances {
            win,
            gammon: shape.gammon * won,
            backgammon: shape.backgammon * won,
            lose_gammon: shape.lose_gammon * lost,
            lose_backgammon: shape.lose_backgammon * lost,
            draw: 0.0,
        };
        let at = |efficiency: f32| {
            let values = self.cube_states.estimate(chances, efficiency);
            // A trailer with nothing to lose turns the cube back at once, which the formula does not see.
            let values = if efficiency > 0.0 { self.with_recube(values) } else { values };
            Assessment::new(&self.cube_states, chances, &values, false).decision.unwrap_or(self.offset)
        };
        Decision {
            no_double: at(self.hold_efficiency).no_double + self.offset.no_double,
            double_take: at(self.take_efficiency).double_take + self.offset.double_take,
            ..self.offset
        }
    }

    fn with_recube(&self, values: Equities) -> Equities {
        let mut redoubled = self.cube_states.with_doubles(values, Who::Other);
        redoubled[0] = values[0];
        redoubled
    }
}
