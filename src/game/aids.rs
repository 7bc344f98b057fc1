//! When the game is stopped for the person's sake: by the tutor, and to count.

use engine::cube::Decision;
use engine::{BLUNDER, Choice, Depth};
use fastrand::Rng;
pub use language::game::Aid;
use nardy::{Action, Dice, GameLog, GameStep, Phase, Position, Situation, State};

use super::contest::Match;
use crate::quiz::{self, Kind, Question};

/// A missed double seldom costs as much as a blunder in one turn, so the tutor stops it sooner.
const MISSED_DOUBLE: f32 = 0.04;
/// A double is near when it would lose less than this at a glance,
const NEAR_DOUBLE: f32 = 0.08;
/// and far when it would lose more than this both at a glance and a roll ahead,
const FAR_DOUBLE: f32 = 0.12;
/// or more than this at a glance.
const PLAINLY_FAR_DOUBLE: f32 = 0.3;
/// With fewer pips a player counts rolls instead.
const FEWEST_PIPS: u32 = 30;
/// A wider gap is seen with no counting.
const WIDEST_GAP: u32 = 40;
/// The fewest throws before a game's first pause, and between two.
const RESPITE: usize = 6;
/// The pips between two neighbouring options of a pause. A count that is nearly right then picks the right one.
const OPTION_GAP: i32 = 6;
const OPTIONS: i32 = 4;

/// What the person has switched on. It carries over from match to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    pub tutor: bool,
    pub pauses: bool,
    /// The dice are thrown unasked while a double is far off.
    pub auto_roll: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { tutor: true, pauses: true, auto_roll: true }
    }
}

impl Aids {
    pub const NONE: Self = Self { tutor: false, pauses: false, auto_roll: false };

    pub fn has(self, aid: Aid) -> bool {
        [self.tutor, self.pauses, self.auto_roll][aid as usize]
    }

    pub fn with(self, aid: Aid, is_on: bool) -> Self {
        match aid {
            Aid::Tutor => Self { tutor: is_on, ..self },
            Aid::Pauses => Self { pauses: is_on, ..self },
            Aid::Roll => Self { auto_roll: is_on, ..self },
        }
    }
}

/// Whether the tutor stops a choice that loses so much. A person who has let one double go is not told of it again on
/// the next turn.
pub(super) fn is_worth_stopping(game: &GameLog, choice: Choice, loss: f32) -> bool {
    if choice != Choice::NoDouble {
        return loss >= BLUNDER;
    }
    let is_own_roll = |step: &&GameStep| {
        matches!(step.action, Action::Roll(_)) && step.credit.is_choice() && step.player() == game.state().turn()
    };
    let last = game.steps().iter().rfind(is_own_roll).and_then(|step| step.credit.cost());
    loss >= MISSED_DOUBLE && last.is_none_or(|cost| cost.loss < MISSED_DOUBLE)
}

fn glance(state: State) -> Option<Decision> {
    engine::assess(state.situation(), Depth::Plies(0)).decision
}

/// What a double would lose by so deep a look. `None` where the position is too good, so that a double may be wanted.
fn doubling_loss(state: State, depth: Depth) -> Option<f32> {
    let decision = engine::assess(state.situation(), depth).decision?;
    (decision.no_double < 1.0).then_some(decision.no_double - decision.double_take)
}

pub(super) fn is_far_from_double(state: State) -> bool {
    let loses = |plies, least| doubling_loss(state, Depth::Plies(plies)).is_some_and(|loss| loss > least);
    state.phase() == Phase::ToRoll && (loses(0, PLAINLY_FAR_DOUBLE) || loses(0, FAR_DOUBLE) && loses(1, FAR_DOUBLE))
}

/// When a good player counts. Each comes once a game at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The roll can break contact, or the bot has just broken it.
    Race,
    NearDouble,
    /// No pause begins so any more, but a stored match may stand at one.
    Doubled,
}

impl Moment {
    pub fn name(self) -> &'static str {
        ["race", "near_double", "doubled"][self as usize]
    }

    /// For a person who has a choice to make. `earlier` are this game's pauses, each with the throws made by then.
    pub(super) fn of(played: &Match, earlier: &[(Self, usize)]) -> Option<Self> {
        let state = played.state();
        let position = state.position();
        let is_rested = played.throw_count() >= earlier.last().map_or(0, |&(_, throws)| throws) + RESPITE;
        let [mover, other] = position.pips();
        let needs_count = mover.min(other) >= FEWEST_PIPS && mover.abs_diff(other) <= WIDEST_GAP;
        // A double holds the player's attention, whether it is of the cube or of the dice.
        let has_doubled = played.news(state.actor()).iter().any(|step| step.action == Action::Double);
        let is_absorbed = has_doubled || state.dice().is_some_and(Dice::is_double);
        if !is_rested || !needs_count || is_absorbed || state.is_over() {
            return None;
        }
        let has_come = |moment| match moment {
            Self::Doubled => false,
            Self::NearDouble => {
                let is_near = |decision: Decision| decision.no_double.min(1.0) - decision.double_take < NEAR_DOUBLE;
                played.has_cube_decision() && glance(state).is_some_and(is_near)
            }
            Self::Race => {
                !position.has_contact() || state.plays().iter().any(|play| !play.applied_to(position).has_contact())
            }
        };
        let is_new = |moment| earlier.iter().all(|&(known, _)| known != moment);
        [Self::NearDouble, Self::Race].into_iter().find(|&moment| is_new(moment) && has_come(moment))
    }
}

/// A pause's question about the lead of the side on roll. The options are evenly spaced, and any is as likely to be right.
pub(super) fn question_about(position: Position) -> Option<Question> {
    let random = &mut Rng::with_seed(position.fingerprint());
    let question = quiz::about(Situation::money(position.plain()).into(), Kind::Difference, random)?;
    let lowest = question.answer - OPTION_GAP * random.i32(0..OPTIONS);
    Some(Question { options: (0..OPTIONS).map(|place| lowest + OPTION_GAP * place).collect(), ..question })
}
