//! Questions from the engine's own games.

use engine::cube::Decision;
use engine::{Depth, Turn};
use fastrand::Rng;
use nardy::{Dice, Doubling, Game, Play, Position, Rules, Situation, Who};

use super::{CubeVerdict, Kind, Level, Question, best_play, distractors};
use crate::coach::block::Block;
use crate::coach::counting::Technique;
use crate::coach::plan;
use crate::coach::verdict::Lead;
use language::{Numbering, Query};

/// After this many games without a find, the technique is no longer insisted on.
const MAX_GAMES_FOR_TECHNIQUE: usize = 60;
/// And after this many, a plain count is asked instead.
const LAST_RESORT: usize = 600;

/// The least that a wrong answer has to lose in a cube question about a club's own position.
const CLEAR_CUBE: f32 = 0.05;

/// What kind of question is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub game: Game,
    pub rules: Rules,
    pub kind: Kind,
    pub level: Level,
    pub technique: Option<Technique>,
}

/// A question that fits the order and of which `is_new` approves.
pub fn make(mut order: Order, random: &mut Rng, mut is_new: impl FnMut(&Question) -> bool) -> Question {
    // A choice's answer is drawn first, so that all options are equally likely whatever games tend to produce.
    let wanted = if order.kind.is_about_cube() {
        CubeVerdict::OPTIONS[random.usize(..CubeVerdict::OPTIONS.len())]
    } else {
        i32::from(random.bool())
    };
    let mut games = 0;
    loop {
        games += 1;
        if games >= MAX_GAMES_FOR_TECHNIQUE {
            order.technique = None;
        }
        if games > LAST_RESORT || !order.kind.suits(order.game) {
            order.kind = Kind::Count;
        }
        let mut turns = engine::self_play(order.game, random);
        turns.drain(..turns.len().min(6));
        random.shuffle(&mut turns);
        // One find a game, and for the common kinds few tries, so that long games are not favoured.
        let tries = if order.kind.is_choice() || order.kind == Kind::Block { usize::MAX } else { 6 };
        let fitting = turns.iter().filter(|turn| is_of_level(order, turn.position)).take(tries);
        let mut questions = fitting.filter_map(|turn| from_turn(order, turn, wanted, random));
        let has_technique = |question: &Question| order.technique.is_none() || question.technique() == order.technique;
        if let Some(question) = questions.find(|question| has_technique(question) && is_new(question)) {
            return question;
        }
    }
}

/// A count is the harder the more points it has to go through.
fn is_of_level(order: Order, position: Position) -> bool {
    let points = position.mover().occupied().size();
    let (fewest, most) = order.level.pick([(3, 5), (6, 7), (8, 15)]);
    let is_count = matches!(order.kind, Kind::Count | Kind::Difference | Kind::AfterPlay);
    position.pips().iter().all(|&pips| pips >= 30) && (!is_count || (fewest..=most).contains(&points))
}

fn from_turn(order: Order, turn: &Turn, wanted: i32, random: &mut Rng) -> Option<Question> {
    // Whoever asks for a cube question by name wants a cube.
    let doubling = if order.kind.is_asked_under(order.rules) { order.rules.doubling } else { Doubling::Usual };
    let writer = if order.kind == Kind::Take { Who::Other } else { Who::Mover };
    let query =
        Query::from(Situation::money(turn.position)).written_by(writer).playing_by(Rules { doubling, ..order.rules });
    if order.kind == Kind::Play {
        return best_play::of_level(query.with_dice(Some(turn.dice)), order.level, random);
    }
    let dice = (order.kind == Kind::AfterPlay).then_some(turn.dice);
    let answer = match order.kind {
        Kind::Plan => plan(turn.position, order.level)?,
        // The quick look saves a search on most positions.
        kind if kind.is_about_cube() => {
            cube(query, order.level, Depth::Plies(0)).filter(|&answer| answer == wanted)?;
            cube(query, order.level, Depth::Plies(2))?
        }
        _ => 0,
    };
    let question = ask(query.with_dice(dice), order.kind, order.level, Some(turn.play), answer, random)?;
    (!order.kind.is_choice() || answer == wanted).then_some(question)
}

/// Run (1) or keep contact (0), where the race is far from even and the engine's plays do what it says.
fn plan(position: Position, level: Level) -> Option<i32> {
    let lead = Lead::of(position.pips(), Who::Mover);
    let (least, most) = level.pick([(30, 60), (20, 32), (14, 20)]);
    let has_runners = position.mover().rear() > 18 && position.other().rear() > 12;
    let is_clear = position.has_contact() && has_runners && (least..=most).contains(&lead.pips.abs());
    is_clear.then(|| plan::runs_or_stays(position))?.map(i32::from)
}

/// The right verdict as an option, where the best wrong one costs several times the engine's own error, but is tempting.
fn cube(query: Query, level: Level, depth: Depth) -> Option<i32> {
    let assessment = engine::assess(query.situation()?, depth);
    let decision = assessment.decision?;
    let verdict = CubeVerdict::of(decision);
    // With so little an edge that nobody would think of doubling, or too good to double and yet a take, it is no question.
    if assessment.chances.win <= 0.55 || verdict.take && decision.no_double >= 0.98 {
        return None;
    }
    // Failing to double seldom costs much more than 0.15, however right the double is.
    let is_early = verdict.take && !verdict.double;
    let clear = level.pick(if is_early { [0.2, 0.14, 0.1] } else { [0.12, 0.1, 0.08] });
    (clear..clear + 0.15).contains(&CubeVerdict::margin(decision)).then(|| verdict.option())
}

/// The answer about a club's own position: the whole verdict, or yes (1) or no (0) if only the half that is asked is clear.
fn own_cube(decision: Decision, kind: Kind) -> Option<i32> {
    if CubeVerdict::margin(decision) >= CLEAR_CUBE {
        return Some(CubeVerdict::of(decision).option());
    }
    let (is_yes, cost) = match kind {
        Kind::Double => (decision.double(), decision.doubling_error()),
        _ => (decision.take(), decision.taking_error()),
    };
    (cost >= CLEAR_CUBE).then_some(is_yes.into())
}

/// The question of a kind about a board. `choice` is the answer if the kind is a choice.
fn ask(query: Query, kind: Kind, level: Level, play: Option<Play>, choice: i32, random: &mut Rng) -> Option<Question> {
    let position = query.position()?;
    let [mine, theirs] = position.pips().map(|pips| pips as i32);
    let after =
        play.filter(|play| kind == Kind::AfterPlay && !play.moves().is_empty()).map(|play| play.applied_to(position));
    let counting = distractors::in_counting(position.mover(), level);
    let (answer, options) = match kind {
        Kind::Count => (mine, distractors::options(mine, &counting, 1, 1..=400, random)?),
        Kind::Difference => (theirs - mine, distractors::options(theirs - mine, &counting, 1, -400..=400, random)?),
        Kind::AfterPlay => {
            let left = after.filter(|after| !after.is_over())?.mover().pips() as i32;
            (left, distractors::options(left, &counting, 1, 1..=400, random)?)
        }
        Kind::Block => {
            // Far enough from 0 and 100 for wrong options to fit on either side.
            let loss = (100.0 * Block::before(position)?.mobility.loss()).round() as i32;
            let room = 3 * level.pick([10, 10, 7]);
            (room..=100 - room).contains(&loss).then_some(())?;
            (
                loss,
                distractors::options(loss, &distractors::in_estimating(level.max(Level::Medium)), 6, 0..=100, random)?,
            )
        }
        Kind::Double | Kind::Take if CubeVerdict::from_option(choice).is_some() => {
            (choice, CubeVerdict::OPTIONS.into())
        }
        Kind::Plan | Kind::Double | Kind::Take => (choice, vec![1, 0]),
        Kind::Play => return None,
    };
    // A take is asked of White, so Black doubles.
    let query = if kind == Kind::Take { query.written_by(Who::Other).with_double_offered(true) } else { query };
    let after = after.map(|after| Query::from(Situation::money(after)));
    Some(Question { kind, level, query, after, options, answer, made: None })
}

/// Why [`about`] has made no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NoDice,
    Forced,
    ClosePlays,
    NoDecision,
    CloseCube,
    /// Too few pips are left for wrong options to stand beside the right one.
    TooFewPips,
}

impl Unfit {
    pub fn of(situation: Situation, dice: Option<Dice>, kind: Kind) -> Self {
        let depth = Depth::Plies(0);
        match (kind, dice) {
            (Kind::Play, None) => Self::NoDice,
            (Kind::Play, Some(dice)) if engine::rank_plays(situation, dice, depth).len() < 2 => Self::Forced,
            (Kind::Play, _) => Self::ClosePlays,
            (Kind::Double | Kind::Take, _) => match engine::assess(situation, depth).decision {
                None => Self::NoDecision,
                Some(_) => Self::CloseCube,
            },
            _ => Self::TooFewPips,
        }
    }
}

/// A question about a club's own board. `None` if it has no answer that is beyond argument.
pub fn about(query: Query, kind: Kind, random: &mut Rng) -> Option<Question> {
    let dice = if kind == Kind::Play { query.subject.dice } else { None };
    let query = query
        .numbered(Numbering::Own)
        .written_by(Who::Mover)
        .with_dark_checkers(false)
        .with_double_offered(false)
        .with_dice(dice);
    if kind == Kind::Play {
        return best_play::about(query, random);
    }
    let mut choice = 0;
    if kind.is_about_cube() {
        choice = own_cube(engine::assess(query.situation()?, Depth::Full).decision?, kind)?;
    }
    (0..100).find_map(|_| ask(query, kind, Level::Medium, None, choice, random))
}
