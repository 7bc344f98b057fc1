//! A cube decision with the one thing that most explains it.

use engine::Chances;
use engine::cube::{Action, Decision};
use nardy::{BAR, Game, Position, Situation, Who};

use super::window::Window;
use crate::coach::kind::{home_points, row};
use crate::coach::rolls::{Prospects, THROWS};
use crate::coach::verdict::{Lead, Verdict};

/// Playing on for a gammon that gains less than this is not worth advising.
const NO_GAIN: f32 = 0.005;
/// A choice that costs less than this either way is level.
const LEVEL: f32 = 0.02;
/// A money double seldom needs more wins than this.
const USUAL_DOUBLING_POINT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    NoEdge,
    /// An edge, but not enough of one.
    Wait,
    /// A double and no double are all but level.
    CloseDouble,
    /// The leader of a match needs more to double than for money.
    Score,
    /// The taker wins enough, or does not.
    TakePoint,
    /// The taker, who will never redouble, wins enough or does not.
    DeadTakePoint,
    LevelTake,
    /// With the cube the taker is the favourite.
    Beaver,
    /// The taker's wins would do, but for the gammons.
    Gammons,
    TooGood,
    /// Playing on for a gammon adds next to nothing.
    NothingToPlayOn,
    LastRoll,
    /// Both sides need two points.
    TwoAway,
    PostCrawford,
    FreeDrop,
}

/// What the doubler has going for it, where one thing stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// The other side is on the bar against so many closed points.
    Attack(u8),
    /// A row of so many points stands before the other side's rear checker.
    Row(u8),
    Race(u32),
}

impl Asset {
    pub fn of(position: Position) -> Option<Self> {
        let lead = Lead::of(position.pips(), Who::Mover);
        let closed = home_points(position.mover());
        let length = row(position).size();
        if !position.has_contact() {
            None
        } else if position.other().on(BAR) > 0 && closed >= 3 {
            Some(Self::Attack(closed))
        } else if length >= 4 {
            Some(Self::Row(length))
        } else {
            (lead.verdict == Verdict::Ahead).then_some(Self::Race(lead.pips.unsigned_abs()))
        }
    }
}

/// Everything is as the doubler sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    /// With a draw counted as half a win.
    pub chances: Chances,
    pub decision: Decision,
    pub window: Window,
    /// Why to double or not, and why to take or not.
    pub for_doubler: Ground,
    pub for_taker: Ground,
}

impl Advice {
    pub fn of(game: Game, situation: Situation, chances: Chances, decision: Decision) -> Self {
        let chances = chances.decisive();
        let window = Window::of(game, situation, chances, decision);
        let gains_nothing = decision.action() == Action::TooGood && decision.no_double < 1.0 + NO_GAIN;
        let action = if gains_nothing && !decision.take() { Action::DoublePass } else { decision.action() };
        let score = situation.stakes.score();
        let away = score.map(|score| score.away());
        let is_post_crawford = score.is_some_and(|score| score.is_post_crawford());
        let takers_wins = 1.0 - chances.win;
        let has_free_drop = is_post_crawford && away.is_some_and(|away| away[0] % 2 == 0);
        let for_taker = if action == Action::DoublePass && has_free_drop && chances.win < 0.7 {
            Ground::FreeDrop
        } else if decision.beaver() {
            Ground::Beaver
        } else if decision.taking_error() < LEVEL {
            Ground::LevelTake
        } else if !decision.take() && takers_wins > window.take_point_without_gammons {
            Ground::Gammons
        } else if window.has_recube {
            Ground::TakePoint
        } else {
            Ground::DeadTakePoint
        };
        let leads_match = away.is_some_and(|[mine, theirs]| mine < theirs);
        let needs_more = window.doubling_point.is_none_or(|point| point > USUAL_DOUBLING_POINT + 0.02);
        let for_doubler = match action {
            Action::TooGood => Ground::TooGood,
            Action::DoublePass if gains_nothing => Ground::NothingToPlayOn,
            Action::DoublePass => for_taker,
            Action::DoubleTake if is_post_crawford => Ground::PostCrawford,
            Action::DoubleTake if away == Some([2, 2]) && situation.cube.value() == 1 => Ground::TwoAway,
            Action::DoubleTake if for_taker != Ground::LevelTake && is_last_roll(situation.position) => {
                Ground::LastRoll
            }
            Action::DoubleTake => for_taker,
            Action::NoDouble if chances.win < 0.55 => Ground::NoEdge,
            Action::NoDouble if decision.doubling_error() < LEVEL => Ground::CloseDouble,
            Action::NoDouble if leads_match && needs_more && chances.win > 0.68 => Ground::Score,
            Action::NoDouble => Ground::Wait,
        };
        Self { action, chances, decision, window, for_doubler, for_taker }
    }

    /// Whether a player would give the cube a thought.
    pub fn is_near(&self) -> bool {
        self.action != Action::NoDouble || self.chances.win >= 0.62 || self.decision.doubling_error() < 0.08
    }

    /// Whether it matters more than the race: a double, or one that only the score forbids.
    pub fn is_news(&self) -> bool {
        self.action != Action::NoDouble || self.for_doubler == Ground::Score
    }

    /// Whether a player might turn the cube wrongly, or fail to turn it.
    pub fn tempts_doubler(&self) -> bool {
        self.is_near() && self.decision.doubling_error() >= 0.0005
    }

    /// Whether a player might answer a double wrongly.
    pub fn tempts_taker(&self) -> bool {
        (0.0005..0.6).contains(&self.decision.taking_error())
    }
}

/// Whether the other side bears off with any roll.
fn is_last_roll(position: Position) -> bool {
    position.other().checkers() <= 2 && Prospects::of(position.flipped()).finishing().throws() == THROWS
}
